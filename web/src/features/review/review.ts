import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import { isRecord } from "../../bridge/shape.ts";
import type { Hint, Kind, Moment, Said, Study } from "../../bridge/types.ts";
import { say, sentences, t } from "../../i18n/messages.ts";
import { update } from "../../platform/state.ts";
import type { Advice, Board, Shown } from "../../play/board.ts";
import type { Table } from "../../play/table.ts";
import { entry, note } from "../../ui/navigation.ts";
import { announce } from "../../ui/toast.ts";
import { unpack } from "./link.ts";

const BETWEEN_MOVES_MS = 550;
const SLICE_MS = 40;
/** The coach's findings are fetched after this many slices of its work. */
const SLICES_A_REPORT = 5;

interface State<K extends Kind> {
  /** How many moves the scrubber stands after. The board follows it as fast as it can. */
  made: number;
  moment: Moment<K>;
  findings: Study;
  /** The better move that the board is pointing out. */
  advice?: Advice;
  playing: boolean;
  studying: boolean;
}

/** Plays a record back on the real board while the coach studies it. Nothing here is saved or counted. */
export class Review<K extends Kind> {
  readonly state: Signal<State<K>>;
  private closed = false;
  private timer = 0;
  private pointed?: string;

  static async open<K extends Kind>(text: string, table: Table<K>, board: Board<K>): Promise<Review<K> | undefined> {
    // A clubmate's has no id.
    const record = { id: "replay", ...((await unpack(text)) as object) };
    if (!isRecord(record)) return undefined;
    const { bridge, player } = table;
    const own = Boolean(await player.games.loadRecord(record.id));
    const { end, study } = await bridge.call("review", { record, own });
    const start = await bridge.call("revisit", { made: entry().made ?? 0 });
    return new Review(table, board, own, end as Moment<K>, start as Moment<K>, study);
  }

  private constructor(
    readonly table: Table<K>,
    private readonly board: Board<K>,
    readonly own: boolean,
    readonly end: Moment<K>,
    start: Moment<K>,
    findings: Study,
  ) {
    this.state = signal<State<K>>({
      made: start.record.moves.length,
      moment: start,
      findings,
      playing: false,
      studying: false,
    });
  }

  get length(): number {
    return this.end.record.moves.length;
  }

  /** The coach's sentences, in the player's language. */
  say(messages: Said[]): string {
    return sentences(...messages.map((message) => say(message, this.table.bridge.english)));
  }

  begin(): void {
    this.board.show(this.adopt(this.state.value.moment));
    this.study();
  }

  close(): void {
    this.closed = true;
    this.pause();
    this.stopStudying();
  }

  /** Go to a position by hand, which stops the playback. */
  seek(made: number): void {
    this.pause();
    this.moveTo(made);
  }

  nextTurningPoint(): void {
    const { made, findings } = this.state.value;
    this.seek(findings.turning_points.find((index) => index > made) ?? findings.turning_points[0] ?? made);
  }

  play(): void {
    const { made } = this.state.value;
    update(this.state, { playing: true });
    this.moveTo(made < this.length ? made + 1 : 0);
  }

  pause(): void {
    clearTimeout(this.timer);
    update(this.state, { playing: false });
  }

  tryFromHere(): void {
    const { record } = this.state.value.moment;
    note({ made: record.moves.length });
    this.table.takeUp(record, {}, true, record.at?.at(-1) ?? 0);
  }

  async study(): Promise<void> {
    const serial = ++this.studies;
    update(this.state, { studying: true });
    for (let slice = 0, more = true; more; slice++) {
      more = await this.table.bridge.work("study", SLICE_MS);
      if (serial !== this.studies) return;
      if (more && slice % SLICES_A_REPORT) continue;
      const findings = await this.table.bridge.call("findings", {});
      if (serial !== this.studies) return;
      update(this.state, { findings, studying: more });
      if (this.betterMove()?.move !== this.pointed) this.moveTo(this.state.value.made);
      if (!more) announce(this.say(findings.summary_messages));
    }
  }

  stopStudying(): void {
    this.studies++;
    update(this.state, { studying: false });
  }

  private studies = 0;

  private betterMove(): Hint | undefined {
    const { findings, made } = this.state.value;
    return findings.notes[made]?.better ?? undefined;
  }

  private moveTo(wanted: number): void {
    const made = Math.max(0, Math.min(wanted, this.length));
    const [moved, isNews] = [made !== this.state.value.made, made === this.state.value.moment.record.moves.length];
    if (moved) update(this.state, { made, advice: undefined });
    else if (!isNews) return;
    this.table.queue.add(async () => {
      // A dragged scrubber asks for many positions, and only the last matters.
      if (this.closed || made !== this.state.value.made) return;
      const stepped = made === this.state.value.moment.record.moves.length + 1;
      const moment = (await this.table.bridge.call("revisit", { made })) as Moment<K>;
      const shown = this.adopt(moment);
      if (stepped) await this.board.animate(shown);
      else this.board.show(shown);
      if (this.closed || made !== this.state.value.made) return;
      this.comment(moment, moved, stepped);
      clearTimeout(this.timer);
      if (made === this.length) this.pause();
      else if (this.state.value.playing) this.timer = window.setTimeout(() => this.moveTo(made + 1), BETWEEN_MOVES_MS);
    }, moved);
  }

  private comment(moment: Moment<K>, aloud: boolean, stepped: boolean): void {
    const { findings, made, playing } = this.state.value;
    const better = this.betterMove();
    const advice = better && this.board.point(better);
    this.pointed = better?.move;
    update(this.state, { advice });
    const news = this.table.game.narrate(stepped ? moment : { ...moment, events: [] });
    const remark =
      made < this.length &&
      t("Move {move, number}: {note}", { move: made + 1, note: this.say(findings.notes[made]?.messages ?? []) });
    if (aloud) announce(playing ? news : sentences(news, remark, advice?.spoken));
  }

  private adopt(moment: Moment<K>): Shown<K> {
    update(this.state, { moment });
    Object.assign(document.body.dataset, { status: moment.view.status, score: moment.view.score });
    return { view: moment.view, events: moment.events, attemptId: null, begun: true };
  }
}
