import type { ComponentChildren } from "preact";
import { type Caller, type Engine, Refusal } from "../engine/client.ts";
import type { GameRecord, Kind, Options, Snapshot } from "../engine/types.ts";
import type { Stage } from "../stage/stage.ts";
import { moveTo, moveToReplay, noteAttempt, readQuery, readReplay, shownAttempt, stepBackHome } from "./address.ts";
import type { Save } from "./database.ts";
import type { Board, Game } from "./game.ts";
import { attemptId, hostFacts, isoDate } from "./host.ts";
import { announce, clearToast, offer, toast } from "./messages.ts";
import { keepOffline } from "./offline.ts";
import { goOnline } from "./online.tsx";
import { PlayClock } from "./play-clock.ts";
import { catchUp } from "./progress.ts";
import { Queue } from "./queue.ts";
import { Slot } from "./slot.ts";
import { arrivals, type Cause } from "./storage.ts";
import { Store } from "./store.ts";

const NO_HINT = "There is no hint to give.";

/** A review, which has the board while no game is on the table. */
export interface Reviewing {
  title: string;
  record: GameRecord;
  above: ComponentChildren;
  below: ComponentChildren;
  begin(): void;
  close(): void;
}

export interface TableState<K extends Kind> {
  screen: "loading" | "home" | "play" | "problem";
  snapshot: Snapshot<K> | null;
  review?: Reviewing;
  report: K["report"] | null;
  /** The game is over and its last animation has ended. */
  result: boolean;
  paused: boolean;
  /** The hint on show, in words. */
  advice: string;
  problem: { title: string; text: string; retry: boolean } | null;
}

/**
 * Where the player, the rules, the board and the saves meet. Everything that the player asks for
 * joins one queue, so a move is always judged on the position that the moves before it left.
 */
export class Table<K extends Kind> {
  readonly state = new Store<TableState<K>>({
    screen: "loading",
    snapshot: null,
    report: null,
    result: false,
    paused: false,
    advice: "",
    problem: null,
  });
  readonly queue = new Queue(() =>
    this.fail("Something went wrong", "The game could not go on. Check your connection and try again.", true),
  );
  private readonly clock = new PlayClock();
  private board?: Board<K>;
  private slot = new Slot("");
  /** What the address asked for, as the rules read it. */
  private place = {};

  constructor(
    readonly game: Game<K>,
    private readonly engine: Engine,
  ) {}

  /** Open what the address names. Without WebGL there is no stage, and only menus work. */
  begin(stage: Stage | undefined): void {
    this.queue.stage = stage;
    this.engine.restore = (rules) => this.restore(rules);
    this.board = stage && this.game.createBoard(stage, this);
    stage?.warmUp();
    document.addEventListener("visibilitychange", () => this.runClock());
    addEventListener("pagehide", () => this.pause());
    addEventListener("popstate", () => this.queue.add(() => this.route()));
    this.queue.add(() => this.route());
    this.queue.settled.then(goOnline);
    const unwatch = this.state.watch(({ screen }) => {
      if (screen !== "play") return;
      unwatch();
      this.queue.settled.then(keepOffline);
    });
    const look = () => void (document.hidden || this.takeNews().catch(console.error));
    arrivals.watch(({ count, erased }) => (erased ? this.queue.add(() => this.startOver()) : count && look()));
    // Another tab may have played meanwhile.
    document.addEventListener("visibilitychange", look);
    addEventListener("focus", look);
  }

  /**
   * Play a move. Given a function, it is called when the move's turn comes and may return nothing,
   * as when the piece that was touched has since moved.
   */
  play(move: string | (() => string | undefined)): void {
    if (this.snapshot) this.slot.inUse = true;
    this.queue.add(async () => {
      const text = typeof move === "string" ? move : this.snapshot ? move() : undefined;
      if (text !== undefined && this.inPlay) await this.move(text);
    });
  }

  undo(): void {
    this.queue.add(async () => {
      if (this.snapshot?.can_undo) await this.present(await this.engine.call("undo", { host: hostFacts() }), "Undone.");
    });
  }

  restart(): void {
    this.queue.add(async () => {
      if (!this.snapshot) return;
      await this.part();
      const given = this.asSaved(this.snapshot);
      this.clock.reset(0);
      await this.present(await this.engine.call("restart", { host: hostFacts() }), "Restarted.");
      // Until the next move, a slip of the thumb can be taken back.
      const takeBack = () => this.queue.add(() => this.slot.write(given, "played").then(() => this.reopen()));
      if (given.underway && given.record.moves.length) offer("Restarted.", "Take it back", takeBack);
    });
  }

  hint(): void {
    this.queue.add(async () => {
      if (!this.inPlay) return;
      const snapshot = await this.engine.hint<Snapshot<K>>();
      await this.keep(snapshot, "played");
      const advice = snapshot.hint && this.board?.point(snapshot.hint);
      this.state.set({ advice: advice?.shown ?? NO_HINT });
      announce(advice?.spoken ?? NO_HINT);
    });
  }

  /** Milliseconds on the play clock. */
  get played(): number {
    return this.clock.read();
  }

  /** Stop a timed game until `resume`. Other games have nothing to stop. */
  pause(): void {
    if (!this.snapshot || !this.isTimed || this.state.value.paused) return;
    this.clock.run(false);
    this.clock.remember(this.snapshot.record.id);
    this.state.set({ paused: true });
    this.queue.add(() => this.saveClock());
  }

  resume(): void {
    this.queue.add(async () => {
      this.slot.inUse = true;
      this.state.set({ paused: false });
      this.runClock();
    });
  }

  /** Open a puzzle. */
  go(options: Options): void {
    this.queue.add(() => this.visit(options));
  }

  /** Take this game's moves up under other options, as practice. */
  carryOn(change: Options): void {
    const record = this.snapshot?.record;
    if (record) this.takeUp(record, { ...record.options, ...change }, this.played);
  }

  /** Play on from a record as practice, in a slot apart from any game that counts. */
  takeUp(from: GameRecord, options: Options, played: number): void {
    this.queue.add(async () => {
      const query = { ...options, practice: true };
      const record = { ...from, id: attemptId(), options, practice: true };
      const { slot } = await this.engine.call<{ slot: string }>("locate", { query, today: isoDate() });
      await new Slot(slot).write({ record, played, underway: record.moves.length > 0 }, "played");
      await this.visit(query);
    });
  }

  review(): void {
    this.queue.add(async () => {
      if (!this.snapshot) return;
      moveToReplay(await (await import("../review/index.tsx")).pack(this.snapshot.record));
      await this.route();
    });
  }

  back(): void {
    this.queue.add(async () => {
      if (!(await stepBackHome())) await this.visit({});
    });
  }

  /** Games have come from another tab or device. Counting them may take long, so it is done outside the queue. */
  private async takeNews(): Promise<void> {
    await catchUp(this.engine, this.game.id);
    this.queue.add(async () => {
      this.state.set({ report: await catchUp(this.engine, this.game.id) });
      if (!this.snapshot) return;
      const news = await this.slot.news(this.asSaved(this.snapshot).underway);
      if (news && !this.slot.inUse) {
        await this.reopen();
        return toast("Caught up with your game.");
      }
      if (this.snapshot.view.status === "playing") {
        const { practice } = this.snapshot.record;
        const snapshot = await this.engine.call<Snapshot<K>>("reconsider");
        this.state.set({ snapshot });
        if (snapshot.record.practice !== practice) await this.slot.write(this.asSaved(snapshot), "opened");
      }
      if (news)
        offer(news === "further" ? "This game went on elsewhere." : "This game has ended elsewhere.", "Catch up", () =>
          this.queue.add(() => this.reopen()),
        );
    }, false);
  }

  /** The player's data has been deleted, and the game on the table goes with it. */
  private async startOver(): Promise<void> {
    if (this.state.value.review) return;
    this.state.set({ snapshot: null });
    await this.reopen();
  }

  /** Bring a new worker to where the crashed one was. */
  private async restore(rules: Caller): Promise<void> {
    await catchUp(rules, this.game.id);
    const saved = this.snapshot?.record;
    if (saved) await rules.call("open", { ...this.place, saved, showing: saved.id, host: hostFacts() });
    const record = this.state.value.review?.record;
    if (record) await rules.call("review", { record });
  }

  private get snapshot(): Snapshot<K> | null {
    return this.state.value.snapshot;
  }

  private get inPlay(): boolean {
    return this.snapshot?.view.status === "playing" && !this.state.value.paused;
  }

  private get isTimed(): boolean {
    return this.snapshot?.view.status === "playing" && this.game.isTimed?.(this.snapshot.view) === true;
  }

  private runClock(): void {
    if (document.hidden) this.pause();
    this.clock.run(this.inPlay && !document.hidden);
  }

  private visit(options: Options): Promise<void> {
    moveTo(options, this.state.value.screen === "home");
    return this.route();
  }

  private async route(): Promise<void> {
    this.state.value.review?.close();
    // A replay takes nothing off the table: the game that was there stays saved as it stands.
    if (readReplay() === undefined) await this.leave();
    else if (this.inPlay && this.isTimed) await this.saveClock();
    await this.reopen();
  }

  /** Show what the address names, as its slot now has it. */
  private async reopen(): Promise<void> {
    const replay = readReplay();
    if (this.game.landing && replay === undefined && !Object.keys(readQuery()).length)
      moveTo(this.game.landing(), false);
    const query = readQuery();
    this.state.set({ report: await catchUp(this.engine, this.game.id) });
    if (replay === undefined && !Object.keys(query).length) return this.clear("home");
    if (!this.board) {
      return this.fail("No 3D graphics", "This game needs WebGL 2, which this browser lacks or has turned off.", true);
    }
    try {
      if (replay !== undefined) return await this.watch(replay, this.board);
      const { slot, ignored, ...place } = await this.engine.call<{ slot: string; ignored: string[] }>("locate", {
        query,
        today: isoDate(),
      });
      await this.open(place, new Slot(slot));
      if (ignored[0]) toast(`This game has no option "${ignored[0].slice(0, 24)}", so it was ignored.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fail("This link does not work", error.message, false);
    }
  }

  private async watch(replay: string, board: Board<K>): Promise<void> {
    this.engine.prefetch("coach");
    const review = await (await import("../review/index.tsx")).open(replay, this, this.engine, board);
    this.clear("play");
    this.state.set({ review, problem: null });
    review.begin();
  }

  private async open(place: object, slot: Slot): Promise<void> {
    const ask = (saved: unknown) =>
      this.engine.call<Snapshot<K>>("open", {
        ...place,
        saved,
        showing: shownAttempt(),
        host: hostFacts(),
      });
    const save = await slot.open();
    let damaged = false;
    const snapshot = await ask(save ? (save.record ?? {}) : null).catch(async (error) => {
      if (!save || !(error instanceof Refusal || error.name === "PythonError")) throw error;
      const fresh = await ask(null);
      await slot.setAside(save);
      damaged = true;
      return fresh;
    });
    [this.slot, this.place] = [slot, place];
    const { id, at } = snapshot.record;
    const resumed = id === save?.record?.id;
    this.clock.reset(resumed ? Math.max(Number(save.played) || 0, at?.at(-1) ?? 0, this.clock.recall(id)) : 0);
    await this.present(snapshot, "", "opened", resumed);
    if (damaged) toast("The saved game could not be read, so this one starts afresh.");
  }

  private async move(move: string): Promise<void> {
    let snapshot: Snapshot<K>;
    try {
      snapshot = await this.engine.call("play", { move, at: this.played });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      announce(error.message);
      return this.board?.refuse(error, move);
    }
    const over = snapshot.view.status !== "playing";
    announce(this.game.narrate(snapshot));
    await Promise.all([this.keep(snapshot, over ? "finished" : "played"), this.board?.animate(snapshot)]);
    this.state.set({ result: over });
  }

  /** Put a position on the table at once. */
  private async present(snapshot: Snapshot<K>, news: string, cause: Cause = "played", resumed = false): Promise<void> {
    const saving = this.keep(snapshot, cause);
    this.state.set({
      screen: "play",
      review: undefined,
      problem: null,
      result: snapshot.view.status !== "playing",
      paused: resumed && this.isTimed,
    });
    this.runClock();
    this.board?.show(snapshot);
    announce(`${news} ${this.game.narrate(snapshot)}`.trim());
    noteAttempt(snapshot.record.id);
    await saving;
  }

  /** Take a snapshot as the current one, and save it. */
  private async keep(snapshot: Snapshot<K>, cause: Cause): Promise<void> {
    const { view } = snapshot;
    const finished = cause === "finished";
    this.slot.inUse ||= cause !== "opened";
    clearToast();
    this.state.set({ snapshot, advice: "" });
    Object.assign(document.body.dataset, { status: view.status, score: view.score });
    if (finished) {
      this.clock.run(false);
      this.state.set({ paused: false });
    }
    await this.slot.write(this.asSaved(snapshot), cause);
    if (finished) this.state.set({ report: await catchUp(this.engine, this.game.id) });
  }

  private asSaved({ record, begun, view }: Snapshot<K>): Omit<Save, "touched"> {
    return { record, played: this.played, underway: begun && view.status === "playing" };
  }

  private async saveClock(): Promise<void> {
    if (this.snapshot) await this.slot.write(this.asSaved(this.snapshot), this.slot.inUse ? "played" : "opened");
  }

  /** Play the move that keeps what the player has earned, if they are walking away from any. */
  private async part(): Promise<void> {
    const move = this.snapshot?.parting_move;
    // If the game has gone on elsewhere, it is not this page's to end.
    if (move && !(await this.slot.news(true)))
      await this.keep(await this.engine.call("play", { move, at: this.played }), "finished");
  }

  private async leave(): Promise<void> {
    await this.part();
    if (!this.snapshot) return;
    const { view, record, begun } = this.snapshot;
    // A daily's save also remembers that today's attempt has been made.
    if (!record.options.daily && (view.status !== "playing" || !begun)) await this.slot.drop(record);
    else if (this.isTimed && !this.state.value.paused) await this.saveClock();
  }

  private clear(screen: TableState<K>["screen"]): void {
    clearToast();
    this.state.set({ screen, snapshot: null, review: undefined, result: false, paused: false, advice: "" });
    delete document.body.dataset.status;
    delete document.body.dataset.score;
  }

  private fail(title: string, text: string, retry: boolean): void {
    this.state.set({ problem: { title, text, retry } });
    this.clear("problem");
  }
}
