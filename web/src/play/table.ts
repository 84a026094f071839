import { computed } from "@preact/signals";
import { type Bridge, Refusal, Unconfirmed } from "../bridge/client.ts";
import type { Answer, GameRecord, Kind, Options } from "../bridge/types.ts";
import { asSentence, say, t } from "../i18n/messages.ts";
import { busyUntil } from "../platform/busy.ts";
import { IS_EMBEDDED, queryFor } from "../platform/site.ts";
import type { Stage } from "../stage/stage.ts";
import type { Player } from "../storage/player.ts";
import type { Preferences } from "../storage/preferences.ts";
import { SaveSlot } from "../storage/save-slot.ts";
import { offer } from "../ui/toast.ts";
import type { SendMove } from "./board.ts";
import { followElsewhere, offerToCatchUp } from "./elsewhere.ts";
import type { Game } from "./game.ts";
import type { OpenGame } from "./open-game.ts";
import { PageParts } from "./page-parts.ts";
import { type Features, Router } from "./router.ts";

/** Takes what the player asks for. It all joins one queue, so a move is judged on the position that the last one left. */
export class Table<K extends Kind> extends PageParts<K> {
  readonly router: Router<K>;
  readonly snapshot = computed(() => this.open?.snapshot.value);
  readonly isPaused = computed(() => this.open?.isPaused.value ?? false);
  readonly showsResult = computed(() => this.open?.showsResult.value ?? false);
  readonly isEnding = computed(() => this.open?.isEnding.value ?? false);
  /** The line under the board. */
  readonly advice = computed(() => {
    const { open } = this;
    return (open && (open.advice.value || this.router.screen.value.frame?.line?.(open.snapshot.value))) || "";
  });
  /** The warnings that have been given, and need not be given again. */
  private readonly warned: Preferences<{ hint: boolean }>;
  /** The position for which a hint is on its way. */
  private thinking?: string;

  constructor(game: Game<K>, bridge: Bridge, player: Player, features: Features<K>) {
    super(game, bridge, player, () =>
      this.router.fail(t("Something went wrong"), t("The game could not go on. Check your connection and try again.")),
    );
    this.router = new Router(this, features);
    this.warned = player.preferences("warned", () => ({ hint: false }));
    computed(() => this.open?.isConcealed.value ?? false).subscribe((hidden) => this.board?.conceal?.(hidden));
  }

  /** Open what the address names. `loadBoard` downloads the board, and gives a stage to `takeStage` if it can. */
  begin(loadBoard: () => Promise<void>): void {
    this.loadBoard = loadBoard;
    this.router.begin();
    followElsewhere(this, this.router);
    // What a result offers next depends on the player's choices.
    computed(() => JSON.stringify(this.game.way?.())).subscribe(
      () => this.snapshot.peek()?.finish && this.queue.add(async () => this.open?.judge()),
    );
  }

  /** Without WebGL there is no stage, and only menus work. One may still come, if its context was merely lost. */
  takeStage(stage: Stage, makeBoard: Awaited<ReturnType<Game<K>["loadBoard"]>>): void {
    this.queue.stage = stage;
    this.board = makeBoard(stage, (move) => this.play(move));
    stage.warmUp();
    if (this.router.screen.value.kind === "problem") this.queue.add(() => this.router.reopen());
  }

  /** Milliseconds on the play clock. */
  get played(): number {
    return this.open?.clock.read() ?? 0;
  }

  play(move: Parameters<SendMove>[0]): void {
    if (this.open) this.open.slot.inUse = true;
    this.actOnGame(async (game) => {
      const text = typeof move === "string" ? move : move();
      if (text !== undefined && game.inPlay.value) await game.move(text);
    });
  }

  undo(): void {
    this.actOnGame((game, sure) => game.undo(sure));
  }

  restart(): void {
    this.actOnGame(async (game, sure) => {
      const given = await game.restart(sure);
      if (!given.underway || !given.record.moves.length) return;
      // Until the next move, a slip of the thumb can be taken back.
      const takeBack = () => game.slot.write(given, "played").then(() => this.router.reopen());
      offer(t("Restarted."), t("Take it back"), () => this.queue.add(takeBack));
    });
  }

  /** The solver thinks outside the queue, so that the player need not wait for it. A move calls the hint off. */
  hint(): void {
    const think = async (game: OpenGame<K>, position: string) => {
      while (game.position === position && (await game.think()));
      this.act(async () => {
        this.thinking = undefined;
        if (game.position === position) await game.hint();
      });
    };
    this.actOnGame(async (game, sure) => {
      const { can_hint, unranked } = game.snapshot.value;
      if (!game.inPlay.value || !can_hint || this.thinking === game.position) return;
      if (sure) this.warned.choose({ hint: true });
      if (!unranked && !this.warned.value.hint && !IS_EMBEDDED) throw new Unconfirmed({ step: "hint", instead: {} });
      if (!(await game.think())) return game.hint();
      this.thinking = game.position;
      game.advice.value = t("Thinking…");
      busyUntil(think(game, game.position).catch((error) => this.queue.add(() => Promise.reject(error))));
    });
  }

  pause(): void {
    this.open?.pause();
  }

  resume(): void {
    this.queue.add(async () => this.open?.resume());
  }

  go(options: Options): void {
    this.queue.add(() => this.router.go(options));
  }

  detour(options: Options): void {
    this.queue.add(() => this.router.detour(options));
  }

  showOnMap(level: number): void {
    this.queue.add(() => this.router.showOnMap(level));
  }

  review(): void {
    this.actOnGame((game) => this.router.review(game.snapshot.value.record));
  }

  back(): void {
    this.queue.add(() => this.router.back());
  }

  /** Take this game's moves up under other options, as practice. */
  carryOn(change: Options): void {
    if (this.snapshot.value) this.takeUp(this.snapshot.value.record, change, false, this.played);
  }

  /** Play on from a record as practice, in a slot of its own. */
  takeUp(record: GameRecord, change: Options, restart_here: boolean, played: number): void {
    this.act(async (sure) => {
      const asked = { record, change, restart_here, host: this.host, sure };
      const { options, slot, ...saved } = await this.bridge.call("branch", asked);
      const branch = new SaveSlot(this.player.games, slot);
      await branch.open();
      await branch.write({ ...saved, played, underway: saved.record.moves.length > 0 }, "played");
      await this.router.go(options);
    });
  }

  /** The slots in which `go` would look for a game to take up: the puzzle's own, and those of earlier rules. */
  async slotsOf(options: Options): Promise<string[]> {
    const query = Object.fromEntries(new URLSearchParams(queryFor(options)));
    return (await this.bridge.call("locate", { query, host: this.host })).slots;
  }

  /** Have the rules make a puzzle of the player's own text. If they refuse it, this says why. */
  async compose(text: string, language: string): Promise<Answer<"compose"> | string> {
    try {
      return await this.bridge.call("compose", { text, language });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return asSentence(say(error.reason, this.bridge.english));
    }
  }

  private get open(): OpenGame<K> | undefined {
    return this.router.game.value;
  }

  /** It is for whichever game is open when its turn comes, unless that has ended and the player had yet to see the result. */
  private actOnGame(step: (game: OpenGame<K>, sure: boolean) => Promise<unknown>): void {
    const sawResult = this.showsResult.value;
    this.act(async (sure) => this.open && (sawResult || !this.showsResult.value) && step(this.open, sure));
  }

  /** Queue a step that the rules may want confirmed. */
  private act(step: (sure: boolean) => Promise<unknown>, sure = false): void {
    this.queue.add(async () => {
      if (this.router.screen.value.kind !== "question") this.question.value = undefined;
      await step(sure).catch((error) => {
        if (!(error instanceof Unconfirmed)) throw error;
        this.question.value = { ...error.question, proceed: () => this.act(step, true) };
      });
      if (this.open?.inPlay.value && this.open.slot.isOutrun) offerToCatchUp(this, this.router, "further");
    });
  }
}
