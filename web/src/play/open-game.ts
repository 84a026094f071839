import { type Caller, type Bridge, Refusal } from "../bridge/client.ts";
import type { Answer, Host, Kind, Snapshot } from "../bridge/types.ts";
import { asSentence, say, sentences, t } from "../i18n/messages.ts";
import type { Store } from "../platform/store.ts";
import type { Save } from "../storage/database.ts";
import { keepData } from "../storage/offline.ts";
import { catchUp } from "../storage/progress.ts";
import { SaveSlot } from "../storage/save-slot.ts";
import { type Cause, loadRecord, secure } from "../storage/games.ts";
import { announce, clearToast, toast } from "../ui/toast.ts";
import { noteAttemptId, shownAttemptId } from "./route.ts";
import type { Board, Shown } from "./board.ts";
import { PlayClock } from "./clock.ts";
import type { Game } from "./game.ts";
import { hostFacts } from "./host.ts";
import type { TableState } from "./table-state.ts";

/** The solver works for so long at a time, so that a move never waits longer for it. */
const THINKING_MS = 12;
/** A running clock is saved this often, because a page that is killed has no last word. */
const CLOCK_SAVED_MS = 1000;
/** Filing a game takes many turns of the page, which a finale's heavy frames would hold up. So it starts first. */
const HEAD_START_MS = 100;

/** How a position came to be on the table. */
interface Arrival {
  /** For screen readers. */
  news?: string;
  cause?: Cause;
  resumed?: boolean;
  undone?: string;
}

/** The game that is on the table. It keeps the rules, the board, the clock and the save at one position. */
export class Attempt<K extends Kind> {
  readonly clock = new PlayClock();
  board?: Board<K>;
  slot = new SaveSlot("");
  /** What the address asked for. */
  private query: Record<string, string> = {};
  private clockSaver?: number;

  constructor(
    private readonly game: Game<K>,
    private readonly bridge: Bridge,
    private readonly state: Store<TableState<K>>,
  ) {}

  get snapshot(): Snapshot<K> | null {
    return this.state.value.snapshot;
  }

  get inPlay(): boolean {
    return this.snapshot?.view.status === "playing" && !this.state.value.paused;
  }

  get isTimed(): boolean {
    return this.snapshot?.timed === true;
  }

  /** When, on the play clock, the game will make a move by itself. */
  get wakesAt(): number | null {
    return this.inPlay ? (this.snapshot?.wakes_at ?? null) : null;
  }

  get isDue(): boolean {
    return this.clock.read() >= (this.wakesAt ?? Infinity);
  }

  get host(): Host {
    return hostFacts(this.game.way?.());
  }

  /** Tells one position of one attempt from any other. */
  get position(): string {
    const record = this.snapshot?.record;
    return `${record?.id} ${record?.moves.length} ${record?.undos}`;
  }

  async open(query: Record<string, string>, sure: boolean): Promise<void> {
    const { host } = this;
    const place = await this.bridge.call("locate", { query, host });
    const slots = place.slots.map((name) => new SaveSlot(name));
    const saves = await Promise.all(slots.map((slot) => slot.open()));
    const finished = (place.finished && (await loadRecord(place.finished))) || null;
    const ask = (saves: (Save | undefined)[]) => {
      const given = saves.map((save) => (save ? { record: save.record ?? {}, context: save.context } : null));
      return this.bridge.call("open", { query, host, saves: given, finished, showing: shownAttemptId(), sure });
    };
    let damaged = false;
    const opened = await ask(saves).catch(async (error) => {
      if (!saves[0] || !(error instanceof Refusal || error.name === "PythonError")) throw error;
      const fresh = await ask([undefined]);
      await slots[0]?.setAside(saves[0]);
      damaged = true;
      return fresh;
    });
    const [snapshot, chosen] = [this.own(opened.snapshot), place.slots.indexOf(opened.slot)];
    const save = saves[chosen];
    [this.slot, this.query] = [slots[chosen] as SaveSlot, query];
    const { id, at } = snapshot.record;
    const resumed = id === save?.record?.id;
    this.clock.reset(resumed ? Math.max(Number(save.played) || 0, at?.at(-1) ?? 0, this.clock.recall(id)) : 0);
    // A daily's finish replaces a stale game on the other devices too.
    await this.present(snapshot, { cause: save?.underway && snapshot.finish ? "played" : "open", resumed });
    if (damaged) toast(t("The saved game could not be read, so this one starts afresh."));
    else if (place.ignored[0])
      toast(t('This game has no option "{name}", so it was ignored.', { name: place.ignored[0].slice(0, 24) }));
    else if (opened.own_way && !snapshot.finish && this.game.explainWay) toast(this.game.explainWay(snapshot));
  }

  async move(move: string): Promise<void> {
    let answer: Answer<"play">;
    try {
      answer = await this.bridge.call("play", { move, at: this.clock.read(), host: this.host });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const text = asSentence(say(error.reason, this.bridge.english));
      announce(text);
      return this.board?.refuse({ move, cells: error.cells, text });
    }
    await this.actOut(this.own(answer));
  }

  /** Let the game make its own move, if the time for it has come. */
  async wake(): Promise<void> {
    if (this.isDue)
      await this.actOut(this.own(await this.bridge.call("wake", { at: this.clock.read(), host: this.host })));
  }

  async undo(sure: boolean): Promise<void> {
    if (!this.snapshot?.can_undo) return;
    const undone = this.snapshot.record.moves.at(-1);
    await this.present(this.own(await this.bridge.call("undo", { host: this.host, sure })), {
      news: t("Undone."),
      undone,
    });
  }

  /** Returns the save that was given up. */
  async restart(sure: boolean): Promise<Omit<Save, "touched"> | undefined> {
    if (!this.snapshot) return;
    const given = this.asSaved(this.snapshot);
    const snapshot = this.own(await this.bridge.call("restart", { host: this.host, sure }));
    await secure(given);
    this.clock.reset(snapshot.record.at?.at(-1) ?? 0);
    await this.present(snapshot, { news: t("Restarted.") });
    if (given.context?.interim) await this.count();
    return given;
  }

  /** Work towards a hint for a moment. Resolves to whether there is more to do. */
  think(): Promise<boolean> {
    return this.bridge.work("think", THINKING_MS);
  }

  async hint(): Promise<void> {
    const { snapshot, hint } = await this.bridge.call("hint", { host: this.host });
    await this.keep(this.own(snapshot), "played");
    const none = t("There is no hint to give.");
    const { shown = none, spoken = none } = (hint && this.board?.point(hint)) ?? {};
    this.state.set({ advice: shown });
    announce(spoken);
  }

  /** What has become of this game elsewhere. */
  async news(): ReturnType<SaveSlot["news"]> {
    return this.snapshot ? this.slot.news(this.asSaved(this.snapshot)) : undefined;
  }

  /** Ask again whether the game counts, now that the day has turned or the rules know of more finished ones. */
  async judge(): Promise<void> {
    const before = this.snapshot;
    if (!before) return;
    const snapshot = this.own(await this.bridge.call("judge", { host: this.host }));
    this.show(snapshot);
    if (snapshot.clock_held !== before.clock_held) this.runClock();
    if (snapshot.context.practice !== before.context.practice) await this.slot.write(this.asSaved(snapshot), "open");
  }

  /** Bring a new worker to this position. */
  async restore(rules: Caller): Promise<void> {
    if (this.snapshot)
      await rules.call("restore", { query: this.query, host: this.host, saved: this.asSaved(this.snapshot) });
  }

  runClock(running = this.inPlay && this.isInView() && !this.state.value.asking): void {
    this.clock.run(running && !this.snapshot?.clock_held && this.bridge.state.value.isUp);
    clearInterval(this.clockSaver);
    if (!running || !this.isTimed) return;
    const save = () => this.snapshot && this.slot.write(this.asSaved(this.snapshot), "open");
    this.clockSaver = window.setInterval(save, CLOCK_SAVED_MS);
  }

  isInView(): boolean {
    return !document.hidden && !this.state.value.graphicsLost;
  }

  async saveClock(): Promise<void> {
    if (this.snapshot) await this.slot.write(this.asSaved(this.snapshot), this.slot.inUse ? "played" : "open");
  }

  async leave(): Promise<void> {
    if (!this.snapshot) return;
    const { view, record, context, begun } = this.snapshot;
    // A daily's save also remembers that today's attempt has been made, and a race's may hold a finish yet to be sent.
    if (!record.options.daily && !context.race && (view.status !== "playing" || !begun)) await this.slot.drop(record);
    else if (this.isTimed && !this.state.value.paused) await this.saveClock();
  }

  /** Save a move while the board animates it. */
  private async actOut(snapshot: Snapshot<K>): Promise<void> {
    if (snapshot.open_instead) return this.show(snapshot);
    const over = snapshot.view.status !== "playing";
    announce(this.game.narrate(snapshot));
    const saving = this.keep(snapshot, over ? "finished" : "played");
    if (over) await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
    await Promise.all([
      saving.then(() => (over ? this.count() : undefined)),
      this.board?.animate(this.forBoard(snapshot)),
    ]);
    this.state.set({ result: over });
    this.teach();
  }

  /** Put a position on the table at once. */
  private async present(snapshot: Snapshot<K>, { news, cause = "played", resumed, undone }: Arrival): Promise<void> {
    const saving = this.keep(snapshot, cause);
    this.state.set({
      screen: "play",
      race: snapshot.context.race,
      review: undefined,
      problem: null,
      asking: undefined,
      result: snapshot.view.status !== "playing",
      // A clock never starts where the player cannot see it.
      paused: (resumed === true || !this.isInView()) && this.isTimed && !snapshot.clock_held,
    });
    this.runClock();
    this.board?.show({ ...this.forBoard(snapshot), undone });
    announce(sentences(news, this.game.narrate(snapshot)));
    this.teach(news);
    noteAttemptId(snapshot.record.id);
    await saving;
  }

  /** In a first daily, point a move out, under one of the game's three tips. It is no hint, and costs nothing. */
  teach(news?: string): void {
    const { snapshot } = this;
    const tip = snapshot?.tip;
    const line = tip && this.game.tips?.()[snapshot.record.moves.length];
    if (!line || this.state.value.paused) return;
    const advice = this.board?.point({ move: tip });
    this.state.set({ advice: line });
    announce(sentences(news, this.game.narrate(snapshot), line, advice?.spoken));
  }

  /** Take a snapshot as the current one, and save it. */
  private async keep(snapshot: Snapshot<K>, cause: Cause): Promise<void> {
    const { view } = snapshot;
    const isReleased = this.snapshot?.clock_held && !snapshot.clock_held;
    const finished = cause === "finished";
    this.slot.inUse ||= cause !== "open";
    clearToast();
    this.state.set({ advice: (snapshot.context.race && this.game.raceLine?.(snapshot)) || "" });
    this.show(snapshot);
    if (isReleased) this.runClock();
    if (finished) {
      this.runClock(false);
      this.state.set({ paused: false });
    }
    await this.slot.write(this.asSaved(snapshot), cause);
    if (finished && view.status === "won") keepData();
  }

  private show(snapshot: Snapshot<K>): void {
    const { view, context } = snapshot;
    this.state.set({ snapshot });
    const standing = context.practice ? "practice" : "counts";
    Object.assign(document.body.dataset, { status: view.status, score: view.score, standing });
  }

  /** Count what has been filed. Another tab's finish may turn out to have come first. */
  private async count(): Promise<void> {
    this.state.set({ report: await catchUp(this.bridge, this.game.id) });
    await this.judge();
  }

  /** These are this game's rules, so what they say is of this game's kind. */
  private own(snapshot: Answer<"play">): Snapshot<K> {
    return snapshot as Snapshot<K>;
  }

  private forBoard(snapshot: Snapshot<K>): Shown<K> {
    const { view, events, record, begun, finish } = snapshot;
    const lesson = this.game.needsLesson(snapshot, this.state.value.report);
    return { view, events, attemptId: record.id, begun, lesson, newBest: finish?.new_best };
  }

  private asSaved({ record, context, begun, view }: Snapshot<K>): Omit<Save, "touched"> {
    return { record, context, played: this.clock.read(), underway: begun && view.status === "playing" };
  }
}
