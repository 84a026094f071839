import { computed, effect, signal } from "@preact/signals";
import { type Caller, Refusal, Unconfirmed } from "../bridge/client.ts";
import { firstScreen } from "../bridge/first-screen.ts";
import type { CampaignReport, FirstScreen, GameRecord, Kind, Options } from "../bridge/types.ts";
import { asSentence, say, t } from "../i18n/messages.ts";
import { closeDialogs, type Entry, entry, note, onTravel, stepBack } from "../ui/navigation.ts";
import { announce, clearToast } from "../ui/toast.ts";
import type { Board } from "./board.ts";
import { findGame } from "./find-game.ts";
import { OpenGame } from "./open-game.ts";
import type { PageParts } from "./page-parts.ts";
import { moveTo, moveToDetour, moveToReplay, type Query, type Route, readRoute } from "./route.ts";
import type { Frame, Reviewing, Screen } from "./screen.ts";

/** The features that have screens of their own. Each downloads when it is first asked for. */
export interface Features<K extends Kind> {
  packReplay(record: GameRecord): Promise<string>;
  /** Undefined if the packed record is damaged. */
  openReplay(packed: string, query: Query, board: Board<K>): Promise<Reviewing<K> | undefined>;
  /** That of the race or the set that a puzzle is played in, if any. */
  frameOf(query: Query): Promise<Frame<K> | undefined>;
}

/** Owns the address, the history and what is shown. All that changes them is a job of the page's queue. */
export class Router<K extends Kind> {
  readonly screen = signal<Screen<K>>({ kind: "loading" });
  readonly game = computed(() => (this.screen.value.kind === "game" ? this.screen.value.game : undefined));

  constructor(
    private readonly parts: PageParts<K>,
    private readonly features: Features<K>,
  ) {
    parts.bridge.restore = (rules) => this.restore(rules);
    effect(() => {
      const snapshot = this.game.value?.snapshot.value;
      if (!snapshot) return;
      const { view, context, record } = snapshot;
      const standing = context.practice ? "practice" : "counts";
      Object.assign(document.body.dataset, { status: view.status, score: view.score, standing });
      // An entry's attempt survives a reload, and not a new visit. Safari throws if history is rewritten too often.
      if (record.id !== entry().attempt) note({ attempt: record.id });
    });
  }

  begin(): void {
    const follow = () => this.parts.queue.add(() => this.follow());
    onTravel(follow);
    follow();
  }

  get query(): Query {
    return readRoute().query;
  }

  /** What is behind the screen, if it is a lesson or a try from a review. */
  get detourFrom(): Entry["detour"] {
    return entry().detour;
  }

  go(options: Options): Promise<void> {
    return moveTo(options, this.screen.value.kind === "map").then(() => this.follow());
  }

  /** Open a puzzle from which `back` leads to this one. */
  detour(options: Options): Promise<void> {
    return moveToDetour(options).then(() => this.follow());
  }

  async review(record: GameRecord): Promise<void> {
    await moveToReplay(await this.features.packReplay(record));
    await this.follow();
  }

  back(): Promise<void> {
    return entry().fromHome ? stepBack() : this.go({});
  }

  /** Show the address again as its slot now has it, or with `options`, another in its place. */
  async reopen(options?: Options, sure = false): Promise<void> {
    this.close();
    if (options) await moveTo(options);
    const { game } = this.parts;
    if (game.landing && readRoute().kind === "map") await moveTo(game.landing());
    try {
      await this.open(readRoute(), sure);
    } catch (error) {
      if (error instanceof Refusal) return this.refuseLink(asSentence(say(error.reason, this.parts.bridge.english)));
      if (!(error instanceof Unconfirmed)) throw error;
      this.show({ kind: "question" });
      const proceed = () => this.parts.queue.add(() => this.reopen(undefined, true));
      this.parts.question.value = { ...error.question, proceed };
    }
  }

  /** Bring the map to a level. It stays there until the player next comes to it afresh. */
  async showOnMap(level: number): Promise<void> {
    await closeDialogs();
    note({ near: level === (this.parts.report.value as CampaignReport).current ? undefined : level });
    this.screen.value = await this.map();
  }

  /** Count the finished games again. A map may then have more levels. */
  async recount(): Promise<void> {
    await this.parts.count();
    if (this.screen.value.kind === "map") this.screen.value = await this.map();
  }

  fail(title: string, text: string, retry = true): void {
    this.close();
    this.show({ kind: "problem", title, text, retry });
  }

  /** The address has changed. A replay takes nothing off the table: the game that was there stays saved as it stands. */
  private async follow(): Promise<void> {
    this.close();
    await this.game.value?.leave(readRoute().kind === "replay");
    await this.reopen();
  }

  private async open(route: Route, sure: boolean): Promise<void> {
    const { parts } = this;
    const { bridge, player, game } = parts;
    const coming = this.firstScreen(route);
    const downloads =
      route.kind !== "map" && Promise.all([this.features.frameOf(route.query), parts.loadBoard()]).catch(() => {});
    await player.games.fileLeft(entry().attempt);
    const first = coming && (await player.progress.isNew(game.id)) ? await coming : undefined;
    if (first) parts.report.value = first.report;
    else await parts.count();
    if (route.kind === "map") return this.show(await this.map(first));
    const downloaded = await downloads;
    if (!downloaded) {
      dispatchEvent(new Event("downloadfailed"));
      return this.fail(t("Something went wrong"), t("Puzzlebox did not download. Check your connection."));
    }
    // The picture has all that it needs, so the rules may download.
    bridge.prefetch(route.kind === "replay" ? "coach" : (first?.pack ?? undefined));
    if (!parts.board) {
      return this.fail(
        t("No 3D graphics"),
        t("This game needs WebGL 2, which this browser lacks, has turned off, or has just lost."),
      );
    }
    const [frame] = downloaded;
    if (route.kind === "lobby") return this.show({ kind: "lobby", frame });
    if (route.kind === "replay")
      return this.watch(await this.features.openReplay(route.packed, route.query, parts.board));
    const found = await findGame(parts, route.query, entry().attempt ?? null, sure, first);
    const opened = new OpenGame(parts, route.query, found);
    this.show({ kind: "game", game: opened, frame });
    await opened.begin(found);
    if (!bridge.isUp.value) bridge.start().catch((error) => parts.queue.add(() => Promise.reject(error)));
  }

  /** It is worth asking for unless the rules are here, or stored on this device. */
  private firstScreen({ kind, query }: Route): Promise<FirstScreen | undefined> | undefined {
    const { bridge, game, host } = this.parts;
    if (kind === "replay" || bridge.isUp.value || navigator.serviceWorker?.controller) return;
    return firstScreen(game.id, bridge.packs.rules ?? "", query, host);
  }

  private async map(first?: FirstScreen): Promise<Screen<K>> {
    const { levels, current } = this.parts.report.value as CampaignReport;
    const near = entry().near ?? current;
    const given = near === current && first?.levels;
    return {
      kind: "map",
      near,
      levels: given || (await this.parts.bridge.call("levels", { near, shown: levels.length })),
    };
  }

  private watch(review?: Reviewing<K>): void {
    if (review) this.show({ kind: "review", review, frame: review.frame });
    else this.refuseLink(t("The replay in it is damaged or cut short. Ask for the link again."));
    review?.begin();
  }

  private refuseLink(text: string): void {
    this.fail(t("This link does not work"), text, false);
  }

  /** Stop whatever is running. It stays in sight until the next screen is ready. */
  private close(): void {
    const screen = this.screen.value;
    if (screen.kind === "game") screen.game.close();
    if (screen.kind === "review") screen.review.close();
  }

  private show(screen: Screen<K>): void {
    clearToast();
    if (this.game.value && screen.kind !== "game") announce("");
    for (const name of ["status", "score", "standing"]) delete document.body.dataset[name];
    this.parts.question.value = undefined;
    this.screen.value = screen;
  }

  private async restore(rules: Caller): Promise<void> {
    await this.parts.player.progress.catchUp(rules, this.parts.game.id);
    const screen = this.screen.value;
    if (screen.kind === "game") await screen.game.restore(rules);
    if (screen.kind === "review") await screen.review.restore(rules);
  }
}
