/** What lasts for as long as the editor's page does: the open draft, its proof, and the tools in hand. */

import { computed, signal } from "@preact/signals";
import { type Bridge, Refusal } from "../../bridge/client.ts";
import type { Cell, Kind } from "../../bridge/types.ts";
import { OWN_BOARD } from "../../campaign/levels.ts";
import { formatDetails } from "../../i18n/format.ts";
import { named, say, t } from "../../i18n/messages.ts";
import { SyncError } from "../../online/api.ts";
import { queryFor } from "../../platform/site.ts";
import { token } from "../../platform/token.ts";
import type { Game } from "../../play/game.ts";
import type { Screens } from "../../play/screens.ts";
import { type KeptLevel, Levels, MOST_LEVELS } from "../../storage/levels/levels.ts";
import { currentPlayer } from "../../storage/player.ts";
import { rename } from "../../ui/navigation.ts";
import { painted, regionOf, withMirrored } from "./canvas.ts";
import { Draft } from "./draft.ts";
import { type Brush, type Design, EMPTY, type Kit } from "./kit.ts";
import { Proving } from "./proving.ts";

const OWN_GAMES = 3;

export class Workshop<K extends Kind> {
  readonly levels: Levels;
  readonly proving: Proving;
  readonly draft;
  /** Its place in the palette. The one past the last erases. */
  readonly brush = signal(0);
  readonly isFilling = signal(false);
  readonly isMirroring = signal(false);
  /** Nothing has been painted on a blank yet. */
  readonly isBlank = computed(() => String(Object.values(this.draft.value.design.value)) === String(this.kit.blank));

  constructor(
    readonly game: Game<K> & Screens<K>,
    readonly kit: Kit<K>,
    readonly bridge: Bridge,
  ) {
    this.levels = new Levels(currentPlayer, game.id);
    this.proving = new Proving(bridge);
    this.draft = signal(this.drafted(token(12), { [kit.key]: kit.blank }));
  }

  /** Prove each design as it comes. */
  async begin(): Promise<void> {
    this.proving.ownLines = (await this.levels.played()).slice(0, OWN_GAMES).map(({ moves }) => moves);
    computed(() => this.draft.value.design.value).subscribe((design) => this.proving.prove(design));
  }

  /** Use the tool in hand on a cell. One stroke is undone as a whole. */
  paint(cell: Cell, stroke: unknown): void {
    const draft = this.draft.value;
    const rows = draft.rows.value;
    const brush: Pick<Brush, "pieces" | "over"> = this.kit.brushes()[this.brush.value] ?? { pieces: EMPTY };
    const cells = this.isFilling.value ? regionOf(rows, cell) : [cell];
    draft.paint(painted(rows, this.isMirroring.value ? withMirrored(rows, cells) : cells, brush), stroke);
  }

  describe(piece: string): string {
    const names = this.kit.brushes().flatMap(({ name, pieces }) => (pieces.includes(piece) ? name : []));
    return formatDetails(names) || t("empty");
  }

  /** A new draft is kept from its first change on. With nothing to start from, it is a blank. */
  async start(from: { level?: number; design?: string } = {}): Promise<void> {
    if (((await this.levels.all())?.length ?? 0) >= MOST_LEVELS)
      throw new SyncError(t("you have {most, number} levels in this game, so delete one first", { most: MOST_LEVELS }));
    const isBlank = from.level === undefined && from.design === undefined;
    const design = isBlank ? { [this.kit.key]: this.kit.blank } : await this.read(from);
    if (from.level !== undefined) design.name = named(String(design.name));
    this.draft.value = this.drafted(token(12), design, from.level === undefined ? [] : undefined);
    rename(location.pathname + queryFor(from));
  }

  /** A level from a file is the player's own, so it is kept at once. */
  async take(design?: Design): Promise<void> {
    await this.start({ design: JSON.stringify(design) });
    await this.draft.value.settle({});
  }

  async resume({ id, draft = "", inherited = "" }: KeptLevel): Promise<void> {
    const design = this.ownDesign(draft) ?? (await this.read({ design: draft }));
    this.draft.value = this.drafted(id, design, inherited.split(" ").filter(Boolean));
    rename(location.pathname + queryFor({ draft: id }));
  }

  /** A draft may be one that the rules refuse, so only its board is looked at. */
  private ownDesign(text: string): Design | undefined {
    const design = parsed(text);
    const rows = design[this.kit.key];
    const pieces =
      EMPTY +
      this.kit
        .brushes()
        .map((brush) => brush.pieces)
        .join("");
    const isRow = (row: unknown) =>
      typeof row === "string" && row.length <= this.kit.columns[1] && [...row].every((own) => pieces.includes(own));
    const isBoard = Array.isArray(rows) && rows.length > 0 && rows.length <= this.kit.rows[1] && rows.every(isRow);
    return isBoard ? design : undefined;
  }

  private async read({ level, design }: { level?: number; design?: string }): Promise<Design> {
    try {
      const read = await this.bridge.call("draft", { level: level ?? null, design: design ?? null });
      if (read.name === OWN_BOARD) delete read.name;
      return read;
    } catch (error) {
      if (!(error instanceof Refusal)) throw new SyncError(t("the editor did not download. Check your connection"));
      throw new SyncError(say(error.reason, this.bridge.english));
    }
  }

  private drafted(id: string, design: Design, inherited?: string[]): Draft<K> {
    return new Draft(this.kit, this.levels, id, design, inherited);
  }
}

/** Empty if it is no JSON object. */
export function parsed(text: unknown): Design {
  try {
    return { ...JSON.parse(String(text)) };
  } catch {
    return {};
  }
}
