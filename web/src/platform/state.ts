import type { Signal } from "@preact/signals";

/** Change some of the keys of a signal's object. */
export function update<T extends object>(state: Signal<T>, change: Partial<T>): void {
  state.value = { ...state.peek(), ...change };
}
