import { type Caller, type Bridge, Refusal, Unconfirmed } from "../bridge/client.ts";
import type { Answer, CampaignReport, GameRecord, Kind, Options } from "../bridge/types.ts";
import { asSentence, say, t } from "../i18n/messages.ts";
import { busyUntil } from "../platform/busy.ts";
import { onDayTurn } from "../platform/dates.ts";
import { Preferences } from "../storage/preferences.ts";
import { queryFor } from "../platform/site.ts";
import { Store } from "../platform/store.ts";
import type { Stage } from "../stage/stage.ts";
import { catchUp } from "../storage/progress.ts";
import { SaveSlot } from "../storage/save-slot.ts";
import { externalChanges, secureLeftGames } from "../storage/games.ts";
import { onTravel } from "../ui/navigation.ts";
import { announce, clearToast, offer, toast } from "../ui/toast.ts";
import { moveTo, moveToDetour, moveToReplay, readQuery, readReplay, shownAttemptId, stepBackHome } from "./route.ts";
import { Alarm } from "./alarm.ts";
import { Attempt } from "./open-game.ts";
import type { Board, Play } from "./board.ts";
import type { Game } from "./game.ts";
import { Queue } from "./queue.ts";
import type { Reviewing, TableState } from "./table-state.ts";

/** The warnings that this device has given, and need not give again. */
const warned = new Preferences("puzzlebox.warned", () => ({ hint: false }));

/** The review feature, as the table needs it. */
export interface Reviews {
  pack(record: GameRecord): Promise<string>;
  /** Undefined if the packed record is damaged. */
  open<K extends Kind>(
    packed: string,
    table: Table<K>,
    bridge: Bridge,
    board: Board<K>,
  ): Promise<Reviewing | undefined>;
}

/**
 * Takes what the player asks for, and shows what the address names. Everything joins one queue, so a
 * move is always judged on the position that the moves before it left.
 */
export class Table<K extends Kind> {
  readonly state = new Store<TableState<K>>({
    screen: "loading",
    snapshot: null,
    report: null,
    levels: [],
    result: false,
    paused: false,
    graphicsLost: false,
    advice: "",
    problem: null,
  });
  readonly queue = new Queue(() =>
    this.fail(t("Something went wrong"), t("The game could not go on. Check your connection and try again."), true),
  );
  private readonly attempt: Attempt<K>;
  /** The position for which a hint is on its way. */
  private thinking?: string;
  private setUpStage = async (): Promise<void> => {};

  constructor(
    readonly game: Game<K>,
    private readonly bridge: Bridge,
    private readonly loadReviews: () => Promise<Reviews>,
  ) {
    const attempt = new Attempt(game, bridge, this.state);
    this.attempt = attempt;
    const wake = () => {
      this.act(() => attempt.wake(), { isInput: false });
      return this.queue.settled;
    };
    const alarm = new Alarm(() => attempt.isDue, wake);
    bridge.state.watch(() => attempt.runClock());
    let wasAsking = false;
    this.state.watch(({ paused, asking }) => {
      // No time runs under a question.
      if (wasAsking !== Boolean(asking)) {
        wasAsking = !wasAsking;
        attempt.runClock();
      }
      attempt.board?.conceal?.(paused);
      alarm.set(attempt.wakesAt !== null);
    });
  }

  /** Without WebGL there is no stage, and only menus work. One may still come, if its context was merely lost. */
  takeStage(stage: Stage, makeBoard: Awaited<ReturnType<Game<K>["loadBoard"]>>): void {
    this.queue.stage = stage;
    this.attempt.board = makeBoard(stage, (move) => this.play(move));
    stage.warmUp();
    if (this.state.value.screen === "problem") this.queue.add(() => this.reopen());
  }

  setGraphicsLost(graphicsLost: boolean): void {
    this.state.set({ graphicsLost });
    this.runClock();
  }

  /** Whether the rules have arrived. A board may be up before them. */
  get rules(): Bridge["state"] {
    return this.bridge.state;
  }

  /** Download all that a game needs, before one is chosen. */
  async getReady(): Promise<void> {
    await this.setUpStage();
    await this.bridge.start();
  }

  /** Open what the address names. `setUpStage` downloads the board, and gives a stage to `takeStage` if it can. */
  begin(setUpStage: () => Promise<void>): void {
    this.setUpStage = setUpStage;
    this.bridge.restore = (rules) => this.restore(rules);
    document.addEventListener("visibilitychange", () => this.runClock());
    addEventListener("pagehide", () => {
      this.pause();
      // If Back brings this page out of memory, it catches up as one that has just been opened would.
      this.attempt.slot.inUse = false;
    });
    onTravel(() => this.queue.add(() => this.route()));
    this.queue.add(() => this.route());
    const look = () => void (document.hidden || this.takeNews().catch(console.error));
    externalChanges.watch(({ count, erased }) => (erased ? this.queue.add(() => this.startOver()) : count && look()));
    // Another tab may have played meanwhile.
    document.addEventListener("visibilitychange", look);
    addEventListener("focus", look);
    onDayTurn(look);
    addEventListener("pageshow", ({ persisted }) => persisted && look());
  }

  play(move: Parameters<Play>[0]): void {
    const { attempt } = this;
    if (attempt.snapshot) attempt.slot.inUse = true;
    this.act(async () => {
      const text = typeof move === "string" ? move : attempt.snapshot ? move() : undefined;
      if (text !== undefined && attempt.inPlay) await attempt.move(text);
    });
  }

  undo(): void {
    this.act((sure) => this.attempt.undo(sure));
  }

  restart(): void {
    this.act(async (sure) => {
      const given = await this.attempt.restart(sure);
      if (!given?.underway || !given.record.moves.length) return;
      // Until the next move, a slip of the thumb can be taken back.
      const takeBack = () => this.attempt.slot.write(given, "played").then(() => this.reopen());
      offer(t("Restarted."), t("Take it back"), () => this.queue.add(takeBack));
    });
  }

  /** The solver thinks outside the queue, so that the player need not wait for it. A move calls the hint off. */
  hint(): void {
    const { attempt } = this;
    const think = async (position: string) => {
      while (attempt.position === position && (await attempt.think()));
      this.act(async () => {
        this.thinking = undefined;
        if (attempt.position === position && attempt.snapshot) await attempt.hint();
      });
    };
    this.act(async (sure) => {
      if (!attempt.inPlay || this.state.value.race || this.thinking === attempt.position) return;
      if (sure) warned.choose({ hint: true });
      if (attempt.snapshot?.may_rank && !warned.value.hint) throw new Unconfirmed({ step: "hint", instead: {} });
      if (!(await attempt.think())) return attempt.hint();
      this.thinking = attempt.position;
      this.state.set({ advice: t("Thinking…") });
      busyUntil(think(attempt.position).catch((error) => this.queue.add(() => Promise.reject(error))));
    });
  }

  /** Milliseconds on the play clock. */
  get played(): number {
    return this.attempt.clock.read();
  }

  /** Stop a timed game until `resume`. Other games have nothing to stop. */
  pause(): void {
    const { snapshot, isTimed, clock } = this.attempt;
    if (!snapshot || !isTimed || this.state.value.paused) return;
    this.attempt.runClock(false);
    clock.remember(snapshot.record.id);
    this.state.set({ paused: true });
    this.queue.add(() => this.attempt.saveClock());
  }

  resume(): void {
    this.queue.add(async () => {
      this.attempt.slot.inUse = true;
      this.state.set({ paused: false });
      this.runClock();
      this.attempt.teach();
    });
  }

  /** Open a puzzle. */
  go(options: Options): void {
    this.queue.add(() => this.visit(options));
  }

  /** Open a puzzle from which `back` leads to this one. */
  detour(options: Options): void {
    this.queue.add(() => moveToDetour(options).then(() => this.route()));
  }

  /** The slots in which `go` would look for a game to take up: the puzzle's own, and those of earlier rules. */
  async slotsOf(options: Options): Promise<string[]> {
    const query = Object.fromEntries(new URLSearchParams(queryFor(options)));
    return (await this.bridge.call("locate", { query, host: this.attempt.host })).slots;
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

  /** Take this game's moves up under other options, as practice. */
  carryOn(change: Options): void {
    const record = this.attempt.snapshot?.record;
    if (record) this.takeUp(record, change, false, this.played);
  }

  /** Play on from a record as practice, in a slot apart from any game that counts. */
  takeUp(from: GameRecord, change: Options, restart_here: boolean, played: number): void {
    this.act(async (sure) => {
      const { host } = this.attempt;
      const { options, slot, ...saved } = await this.bridge.call("branch", {
        record: from,
        change,
        restart_here,
        host,
        sure,
      });
      const branch = new SaveSlot(slot);
      await branch.open();
      await branch.write({ ...saved, played, underway: saved.record.moves.length > 0 }, "played");
      await this.visit(options);
    });
  }

  review(): void {
    this.queue.add(async () => {
      const record = this.attempt.snapshot?.record;
      if (!record) return;
      await moveToReplay(await (await this.loadReviews()).pack(record));
      await this.route();
    });
  }

  back(): void {
    this.queue.add(async () => {
      if (!(await stepBackHome())) await this.visit({});
    });
  }

  /** Queue a step that the rules may want confirmed, or after which a daily may have to give way. */
  private act(step: (sure: boolean) => Promise<unknown>, { sure = false, isInput = true } = {}): void {
    this.queue.add(async () => {
      if (this.state.value.asking) this.state.set({ asking: undefined });
      await step(sure).then(
        () => this.giveWay(),
        (error) => this.ask(error, step),
      );
      if (this.attempt.inPlay && this.attempt.slot.isOutrun) this.offerToCatchUp("further");
    }, isInput);
  }

  private ask(error: unknown, step: (sure: boolean) => Promise<unknown>): void {
    if (!(error instanceof Unconfirmed)) throw error;
    this.state.set({ asking: { ...error.question, proceed: () => this.act(step, { sure: true }) } });
  }

  private async giveWay(): Promise<void> {
    const { open_instead, record } = this.attempt.snapshot ?? {};
    if (!open_instead) return;
    const isNewDay = open_instead.daily !== record?.options.daily;
    if (isNewDay) await moveTo(open_instead, false);
    await this.reopen();
    this.pause();
    toast(isNewDay ? t("A new day: this is today’s puzzle.") : t("You have finished this puzzle elsewhere."));
  }

  /** Count the finished games. The map also needs its levels' names. */
  private async count(forMap: boolean): Promise<void> {
    const report = await catchUp(this.bridge, this.game.id);
    const count = forMap && (report as Partial<CampaignReport>).levels?.length;
    this.state.set({ report, levels: count ? await this.bridge.call("levels", { count }) : this.state.value.levels });
  }

  /** Games have come from another tab or device, or the day has turned. Counting them may take long, so it is done outside the queue. */
  private async takeNews(): Promise<void> {
    // A window may get its focus as it opens, and that must not make an early board wait for the rules.
    await this.queue.settled;
    await this.bridge.untilDownloaded();
    await catchUp(this.bridge, this.game.id);
    this.queue.add(async () => {
      await this.count(this.state.value.screen === "home");
      const news = await this.attempt.news();
      if (news && !this.attempt.slot.inUse) {
        await this.reopen();
        return toast(t("Caught up with your game."));
      }
      await this.attempt.judge();
      if (this.attempt.snapshot?.open_instead) return this.giveWay();
      if (news) this.offerToCatchUp(news);
    }, false);
  }

  private offerToCatchUp(news: "further" | "ended"): void {
    const text = news === "further" ? t("This game went on elsewhere.") : t("This game has ended elsewhere.");
    offer(text, t("Catch up"), () => this.queue.add(() => this.reopen()));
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
    await this.attempt.restore(rules);
    const { review } = this.state.value;
    if (review) await rules.call("review", { record: review.record, own: review.own });
  }

  private runClock(): void {
    if (!this.attempt.isInView()) this.pause();
    this.attempt.runClock();
  }

  private async visit(options: Options): Promise<void> {
    await moveTo(options, this.state.value.screen === "home");
    await this.route();
  }

  private async route(): Promise<void> {
    const { attempt } = this;
    this.state.value.review?.close();
    attempt.runClock(false);
    // A replay takes nothing off the table: the game that was there stays saved as it stands.
    if (readReplay() === undefined) await attempt.leave();
    else if (attempt.inPlay && attempt.isTimed) await attempt.saveClock();
    await this.reopen();
  }

  /** Show what the address names, as its slot now has it. */
  private async reopen(sure = false): Promise<void> {
    this.attempt.runClock(false);
    const replay = readReplay();
    if (this.game.landing && replay === undefined && !Object.keys(readQuery()).length)
      await moveTo(this.game.landing(), false);
    const query = readQuery();
    const isHome = replay === undefined && !Object.keys(query).length;
    if (replay === undefined) this.bridge.expect(this.game.id, query, this.attempt.host);
    const isStaged =
      isHome ||
      this.setUpStage().then(
        () => true,
        () => false,
      );
    await secureLeftGames(shownAttemptId());
    await this.count(isHome);
    if (isHome) return this.clear("home");
    if (!(await isStaged)) {
      dispatchEvent(new Event("downloadfailed"));
      return this.fail(t("Something went wrong"), t("Puzzlebox did not download. Check your connection."), true);
    }
    // The picture has all that it needs, so the rules may have the line.
    this.bridge.prefetch();
    const { board } = this.attempt;
    if (!board) {
      return this.fail(
        t("No 3D graphics"),
        t("This game needs WebGL 2, which this browser lacks, has turned off, or has just lost."),
        true,
      );
    }
    if (query.race && !query.seed) return this.clear("lobby", query.race);
    try {
      if (replay !== undefined) return await this.watch(replay, board);
      await this.attempt.open(query, sure);
      if (this.attempt.snapshot?.open_instead) this.queue.add(() => this.giveWay());
      if (!this.rules.value.isUp) this.bridge.start().catch((error) => this.queue.add(() => Promise.reject(error)));
    } catch (error) {
      if (error instanceof Refusal) return this.refuseLink(asSentence(say(error.reason, this.bridge.english)));
      this.state.set({ problem: null });
      this.clear("problem");
      this.ask(error, () => this.reopen(true));
    }
  }

  private async watch(replay: string, board: Board<K>): Promise<void> {
    this.bridge.prefetch("coach");
    const review = await (await this.loadReviews()).open(replay, this, this.bridge, board);
    if (!review) return this.refuseLink(t("The replay in it is damaged or cut short. Ask for the link again."));
    this.clear("play");
    this.state.set({ review, problem: null });
    review.begin();
  }

  private clear(screen: TableState<K>["screen"], race?: string): void {
    clearToast();
    if (this.state.value.snapshot) announce("");
    this.state.set({
      screen,
      race,
      snapshot: null,
      review: undefined,
      asking: undefined,
      result: false,
      paused: false,
      advice: "",
    });
    for (const name of ["status", "score", "standing"]) delete document.body.dataset[name];
  }

  private refuseLink(text: string): void {
    this.fail(t("This link does not work"), text, false);
  }

  private fail(title: string, text: string, retry: boolean): void {
    this.state.set({ problem: { title, text, retry } });
    this.clear("problem");
  }
}
