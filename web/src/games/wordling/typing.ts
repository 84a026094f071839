/** A physical keyboard, in any layout. */

/** The letter, "enter" or "backspace" that a key press means, if any. */
function keyFor(event: KeyboardEvent): string | undefined {
  const { key = "", code } = event;
  // 229 is the key code of everything that an input method takes for itself.
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === 229) return;
  if (/^([a-zA-Z]|Enter|Backspace)$/.test(key)) return key.toLowerCase();
  // A layout with no Latin letters, such as Greek, types the one printed beside its own.
  const otherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return otherScript ? /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase() : undefined;
}

export function followTyping(type: (key: string) => void): void {
  addEventListener("keydown", (event) => {
    const key = keyFor(event);
    const focused = document.activeElement;
    if (!key || event.defaultPrevented || document.querySelector("dialog[open], [role=dialog]")) return;
    if (focused instanceof HTMLButtonElement) {
      if (key === "enter") return;
      // Having typed, the player means Enter for the guess, and not for the button last pressed.
      focused.blur();
    }
    event.preventDefault();
    if (!(event.repeat && key === "enter")) type(key);
  });
}
