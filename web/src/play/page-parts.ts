import { computed, signal } from "@preact/signals";
import type { Bridge } from "../bridge/client.ts";
import type { Host, Kind, Question } from "../bridge/types.ts";
import { isoDate } from "../platform/dates.ts";
import { token } from "../platform/token.ts";
import type { Player } from "../storage/player.ts";
import type { Board } from "./board.ts";
import type { Game } from "./game.ts";
import { Queue } from "./queue.ts";

export interface Asking extends Question {
  proceed(): void;
}

/** What lasts for as long as a game's page does, and is shared by its table, its router and each game that it opens. */
export class PageParts<K extends Kind> {
  readonly queue: Queue;
  board?: Board<K>;
  /** Downloads the board, and sets it if the browser can draw. */
  loadBoard = async (): Promise<void> => {};
  readonly report = signal<K["report"] | null>(null);
  /** What the player is being asked, before a step that would cost a daily something. */
  readonly question = signal<Asking>();
  readonly isHidden = signal(document.hidden);
  /** The system has taken the graphics away. */
  readonly isGraphicsLost = signal(false);
  readonly isInView = computed(() => !this.isHidden.value && !this.isGraphicsLost.value);

  constructor(
    readonly game: Game<K>,
    readonly bridge: Bridge,
    readonly player: Player,
    onFault: () => void,
  ) {
    this.queue = new Queue(onFault);
    document.addEventListener("visibilitychange", () => (this.isHidden.value = document.hidden));
  }

  /** What the rules do without: the date, chance, and how the player has chosen to play. */
  get host(): Host {
    // An attempt's id begins with the time, so that games from two devices can be put in order.
    const attempt_id = Date.now().toString(36) + token(12);
    return { today: isoDate(), now: Date.now(), seed: token(10), attempt_id, way: this.game.way?.() ?? {} };
  }

  /** Have the rules count the finished games that they have not seen. */
  async count(): Promise<void> {
    this.report.value = await this.player.progress.catchUp(this.bridge, this.game.id);
  }
}
