/** The level that is being made, with its undo and its redo. Every change is kept at once. */

import { computed, signal } from "@preact/signals";
import type { Kind, Options } from "../../bridge/types.ts";
import { busyUntil } from "../../platform/busy.ts";
import { queryFor } from "../../platform/site.ts";
import type { Levels } from "../../storage/levels/levels.ts";
import { rename } from "../../ui/navigation.ts";
import { resized } from "./canvas.ts";
import type { Design, Kit } from "./kit.ts";

const MOST_STEPS = 200;
/** These belong to a campaign's own board, and would be wrong for another. */
const OF_THE_BOARD = ["line", "guided", "teaches", "lesson", "then", "weekday"];

interface State {
  design: Design;
  /** The limits that were set for this very board by a proof or a campaign, and not by the maker. */
  inherited: string[];
}

export class Draft<K extends Kind> {
  private readonly state = signal<State>({ design: {}, inherited: [] });
  readonly design = computed(() => this.state.value.design);
  /** The design's board, made a whole rectangle. */
  readonly rows = computed(() => {
    const rows = this.design.value[this.kit.key] as string[];
    return resized(rows, Math.max(this.kit.columns[0], rows[0]?.length ?? 0), rows.length);
  });
  readonly past = signal<State[]>([]);
  readonly future = signal<State[]>([]);
  /** Changes that give the same one in a row are undone together. */
  private lastStep?: unknown;

  constructor(
    private readonly kit: Kit<K>,
    private readonly levels: Levels,
    readonly id: string,
    design: Design,
    inherited = kit.proposed,
  ) {
    this.state.value = { design, inherited };
  }

  isChosen(key: string): boolean {
    return key in this.design.value && !this.state.value.inherited.includes(key);
  }

  paint(painting: string[], step: unknown): void {
    const { kit } = this;
    const rows = kit.tidy?.(painting) ?? painting;
    if (String(rows) === String(this.design.value[kit.key])) return;
    const all = rows.join("");
    const used = kit.brushes().filter(({ pieces }) => [...pieces].some((piece) => all.includes(piece)));
    const mechanics = [...new Set(used.flatMap(({ mechanic }) => mechanic ?? []))];
    this.change({ [kit.key]: rows, mechanics: mechanics.length ? mechanics : undefined }, step);
  }

  /** Undefined takes a key away. A change that bears on the play also ends whatever was inherited. */
  change(values: Design, step: unknown): void {
    const before = this.state.value;
    const isLooks = Object.keys(values).every((key) => ["name", "chapter"].includes(key));
    const stale = isLooks ? [] : [...OF_THE_BOARD, ...before.inherited];
    const entries = Object.entries({ ...before.design, ...values });
    const design = entries.filter(([key, value]) => value !== undefined && (key in values || !stale.includes(key)));
    if (step !== this.lastStep) this.past.value = [...this.past.value.slice(1 - MOST_STEPS), before];
    [this.lastStep, this.future.value] = [step, []];
    this.take({ design: Object.fromEntries(design), inherited: isLooks ? before.inherited : [] });
  }

  /** Fix what a proof has proposed, so that the level which is tried or shared stays that level. */
  settle(proved: Design, link?: Options): Promise<unknown> {
    const { design, inherited } = this.state.value;
    const added = Object.entries(proved).filter(([key]) => this.kit.proposed.includes(key) && !(key in design));
    const line = proved.line ? { line: proved.line } : {};
    const all = [...inherited, ...added.map(([key]) => key)];
    return this.take({ design: { ...design, ...Object.fromEntries(added), ...line }, inherited: all }, link);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const state = from.value.at(-1);
    if (!state) return;
    [from.value, to.value, this.lastStep] = [from.value.slice(0, -1), [...to.value, this.state.value], undefined];
    this.take(state);
  }

  private take(state: State, link?: Options): Promise<unknown> {
    const { id } = this;
    this.state.value = state;
    rename(location.pathname + queryFor({ draft: id }));
    const kept = this.levels.keep({
      id,
      draft: JSON.stringify(state.design),
      inherited: state.inherited.join(" "),
      link,
    });
    busyUntil(kept);
    return kept;
  }
}
