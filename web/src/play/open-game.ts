import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import { type Caller, Refusal } from "../bridge/client.ts";
import type { Answer, Kind, Snapshot } from "../bridge/types.ts";
import { asSentence, say, sentences, t } from "../i18n/messages.ts";
import type { Save } from "../storage/database.ts";
import type { Cause } from "../storage/games.ts";
import { keepClock, recallClock } from "../storage/notes.ts";
import { keepData } from "../storage/offline.ts";
import type { SaveSlot } from "../storage/save-slot.ts";
import { announce, clearToast, toast } from "../ui/toast.ts";
import type { Shown } from "./board.ts";
import { PlayClock } from "./clock.ts";
import type { Found } from "./find-game.ts";
import type { PageParts } from "./page-parts.ts";
import type { Query } from "./route.ts";

/** The solver works for so long at a time, so that a move never waits longer for it. */
const THINKING_MS = 12;
/** A running clock is saved this often, because a page that is killed has no last word. */
const CLOCK_SAVED_MS = 1000;
/** Filing a game takes many turns of the page, which a finale's heavy frames would hold up. So it starts first. */
const HEAD_START_MS = 100;

/** The game that is on the table, through any restarts. It keeps the rules, the board and the save at one position. */
export class OpenGame<K extends Kind> {
  readonly snapshot: Signal<Snapshot<K>>;
  readonly slot: SaveSlot;
  readonly clock: PlayClock;
  readonly isPaused = signal(false);
  /** The game is over, and its last animation has ended. */
  readonly showsResult = signal(false);
  /** The game is over, but its result is yet to be shown. */
  readonly isEnding = computed(() => Boolean(this.snapshot.value.finish) && !this.showsResult.value);
  /** The hint on show, in words. */
  readonly advice = signal("");
  private readonly isClosed = signal(false);
  readonly inPlay = computed(
    () => this.snapshot.value.view.status === "playing" && !this.isPaused.value && !this.isClosed.value,
  );
  /** While a timed game's clock stands, its pieces are hidden. */
  readonly isConcealed = computed(
    () => this.snapshot.value.timed && (this.isPaused.value || !!this.parts.question.value),
  );
  readonly isClockRunning = computed(() => {
    const { isInView, question, bridge } = this.parts;
    return (
      this.inPlay.value && isInView.value && !question.value && bridge.isUp.value && !this.snapshot.value.clock_held
    );
  });
  private readonly stopWatching: () => void;
  private savedAt = 0;
  private isWaking = false;

  constructor(
    private readonly parts: PageParts<K>,
    private readonly query: Query,
    { snapshot, slot, save }: Found<K>,
  ) {
    [this.snapshot, this.slot] = [signal(snapshot), slot];
    const { id, at } = snapshot.record;
    const isResumed = id === save?.record?.id;
    this.isPaused.value = isResumed && snapshot.timed && !snapshot.clock_held;
    this.showsResult.value = Boolean(snapshot.finish);
    this.clock = new PlayClock(this.isClockRunning, () => this.tick());
    if (isResumed) this.clock.reset(Math.max(Number(save.played) || 0, at?.at(-1) ?? 0, recallClock(id)));
    // A clock never starts again where the player cannot see it.
    this.stopWatching = effect(
      () => void (this.inPlay.value && !parts.isInView.value && untracked(() => this.pause())),
    );
  }

  /** Tells one position of one attempt from any other. */
  get position(): string {
    const { id, moves, undos } = this.snapshot.value.record;
    return `${id} ${moves.length} ${undos} ${this.isClosed.value}`;
  }

  async begin({ snapshot, save, isFirstScreen, remark }: Found<K>): Promise<void> {
    if (isFirstScreen) this.parts.bridge.outdate();
    // A daily's finish replaces a stale game on the other devices too.
    await this.present(snapshot, save?.underway && snapshot.finish ? "played" : "open");
    if (remark) toast(remark);
  }

  async move(move: string): Promise<void> {
    const { bridge, host, board } = this.parts;
    let answer: Answer<"play">;
    try {
      answer = await bridge.call("play", { move, at: this.clock.read(), host });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const text = asSentence(say(error.reason, bridge.english));
      announce(text);
      return board?.refuse({ move, cells: error.cells, text });
    }
    await this.actOut(answer);
  }

  async undo(sure: boolean): Promise<void> {
    const { can_undo, record } = this.snapshot.value;
    if (!can_undo) return;
    const answer = await this.parts.bridge.call("undo", { host: this.parts.host, sure });
    await this.present(answer, "played", t("Undone."), record.moves.at(-1));
  }

  /** Returns the save that was given up. */
  async restart(sure: boolean): Promise<Omit<Save, "touched">> {
    const given = this.asSaved();
    const answer = await this.parts.bridge.call("restart", { host: this.parts.host, sure });
    await this.parts.player.games.fileInterim(given);
    this.clock.reset(answer.record.at?.at(-1) ?? 0);
    this.isPaused.value = false;
    await this.present(answer, "played", t("Restarted."));
    if (given.context?.interim) await this.count();
    return given;
  }

  /** Work towards a hint for a moment. Resolves to whether there is more to do. */
  think(): Promise<boolean> {
    return this.parts.bridge.work("think", THINKING_MS);
  }

  async hint(): Promise<void> {
    const { snapshot, hint } = await this.parts.bridge.call("hint", { host: this.parts.host });
    await this.keep(snapshot, "played");
    const none = t("There is no hint to give.");
    const { shown = none, spoken = none } = (hint && this.parts.board?.point(hint)) ?? {};
    this.advice.value = shown;
    announce(spoken);
  }

  /** Stop a timed game until `resume`. Other games have nothing to stop. */
  pause(): void {
    const { timed, record } = this.snapshot.value;
    if (!timed || !this.inPlay.value) return;
    this.isPaused.value = true;
    keepClock(record.id, this.clock.read());
    this.parts.queue.add(() => this.saveClock());
  }

  resume(): void {
    this.slot.inUse = true;
    // Another tab may have had the tiles in view for longer.
    this.clock.reset(Math.max(this.clock.read(), recallClock(this.snapshot.value.record.id)));
    this.isPaused.value = false;
  }

  /** What has become of this game elsewhere. */
  news(): ReturnType<SaveSlot["news"]> {
    return this.slot.news(this.asSaved());
  }

  /** Ask again whether the game counts, now that the day has turned or the rules know of more finished ones. */
  async judge(): Promise<void> {
    const before = this.snapshot.value.context.practice;
    this.snapshot.value = (await this.parts.bridge.call("judge", { host: this.parts.host })) as Snapshot<K>;
    if (this.snapshot.value.context.practice !== before) await this.slot.write(this.asSaved(), "open");
  }

  /** Bring a worker to this position. */
  async restore(rules: Caller): Promise<void> {
    await rules.call("restore", { query: this.query, host: this.parts.host, saved: this.asSaved() });
  }

  /** It takes no more input, and its clock stands for good. */
  close(): void {
    this.isClosed.value = true;
    this.stopWatching();
    this.clock.dispose();
  }

  /** The player has gone to another screen. Unless they `willReturn`, a save that is worth nothing is dropped. */
  async leave(willReturn: boolean): Promise<void> {
    const { worth_saving, timed, record } = this.snapshot.value;
    if (!worth_saving && !willReturn) await this.slot.drop(record);
    else if (timed && !this.isPaused.value) await this.saveClock();
  }

  private tick(): void {
    const [{ timed, wakes_at, record }, now, { bridge, queue }] = [this.snapshot.value, this.clock.read(), this.parts];
    if (timed && Math.abs(now - this.savedAt) >= CLOCK_SAVED_MS) {
      this.savedAt = now;
      keepClock(record.id, now);
      this.slot.write(this.asSaved(), "open");
    }
    if (wakes_at === null || now < wakes_at || this.isWaking) return;
    this.isWaking = true;
    // The game makes a move by itself, unless one that was waiting before it has put that off.
    queue.add(async () => {
      this.isWaking = false;
      if (!this.inPlay.value || this.clock.read() < (this.snapshot.value.wakes_at ?? Infinity)) return;
      await this.actOut(await bridge.call("wake", { at: this.clock.read(), host: this.parts.host }));
    }, false);
  }

  private async saveClock(): Promise<void> {
    await this.slot.write(this.asSaved(), this.slot.inUse ? "played" : "open");
  }

  /** Save a move while the board animates it. */
  private async actOut(answer: Answer<"play">): Promise<void> {
    const snapshot = answer as Snapshot<K>;
    if (snapshot.open_instead) {
      this.snapshot.value = snapshot;
      return;
    }
    const isOver = Boolean(snapshot.finish);
    announce(this.parts.game.narrate(snapshot));
    const saving = this.keep(snapshot, isOver ? "finished" : "played");
    if (isOver) await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
    await Promise.all([
      saving.then(() => (isOver ? this.count() : undefined)),
      this.parts.board?.animate(this.forBoard(snapshot)),
    ]);
    this.showsResult.value = isOver;
    this.teach();
  }

  /** Put a position on the table at once. `news` is for screen readers. */
  private async present(
    answer: Answer<"play"> | Snapshot<K>,
    cause: Cause,
    news?: string,
    undone?: string,
  ): Promise<void> {
    const snapshot = answer as Snapshot<K>;
    const saving = this.keep(snapshot, cause);
    this.showsResult.value = Boolean(snapshot.finish);
    this.parts.board?.show({ ...this.forBoard(snapshot), undone });
    announce(sentences(news, this.parts.game.narrate(snapshot)));
    this.teach(news);
    await saving;
  }

  /** In a first daily, point a move out, under one of the game's three tips. It is no hint, and costs nothing. */
  private teach(news?: string): void {
    const [snapshot, { game, board }] = [this.snapshot.value, this.parts];
    const line = snapshot.tip && game.tips?.(snapshot.view)[snapshot.record.moves.length];
    if (!snapshot.tip || !line) return;
    const advice = board?.point({ move: snapshot.tip });
    this.advice.value = line;
    announce(sentences(news, game.narrate(snapshot), line, advice?.spoken));
  }

  /** Take a snapshot as the current one, and save it. */
  private async keep(answer: Answer<"play"> | Snapshot<K>, cause: Cause): Promise<void> {
    this.slot.inUse ||= cause !== "open";
    clearToast();
    batch(() => {
      this.snapshot.value = answer as Snapshot<K>;
      this.advice.value = "";
      if (answer.finish) this.isPaused.value = false;
    });
    await this.slot.write(this.asSaved(), cause);
    if (cause === "finished" && answer.view.status === "won") keepData();
  }

  /** Count what has been filed. Another tab's finish may turn out to have come first. */
  private async count(): Promise<void> {
    await this.parts.count();
    await this.judge();
  }

  private forBoard(snapshot: Snapshot<K>): Shown<K> {
    const { view, events, record, begun, finish } = snapshot;
    const lesson = this.parts.game.needsLesson(snapshot, this.parts.report.value);
    return { view, events, attemptId: record.id, begun, lesson, newBest: finish?.new_best };
  }

  private asSaved(): Omit<Save, "touched"> {
    const { record, context, begun, view } = this.snapshot.value;
    return { record, context, played: this.clock.read(), underway: begun && view.status === "playing" };
  }
}
