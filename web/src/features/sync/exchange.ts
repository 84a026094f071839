/** One round of syncing: learn who the player is, fetch what is new, and send what waits. Any step may be repeated. */

import type { GameRecord } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { api, SyncError } from "../../online/api.ts";
import type { Games, Profile } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { IS_PRIVATE } from "../../platform/site.ts";
import { update } from "../../platform/state.ts";
import type { Bookmark, Verdict } from "../../storage/database.ts";
import { levelsIn } from "../../storage/games.ts";
import { settleWords } from "../../storage/language.ts";
import { currentPlayer } from "../../storage/player.ts";
import { IS_PUPIL, isOutOfTurn } from "../../storage/seats.ts";
import { ownClubs } from "../../storage/settings.ts";
import type { FetchedGame, FetchedSave } from "../../storage/sync/syncing.ts";
import { laterMark } from "../../storage/sync/syncing.ts";
import { endVisit } from "../../ui/turns.ts";
import { agreeOnName, createPlayer, type Enrolment, identify, keepSpare } from "./identity.ts";
import { tendOthers } from "./others.ts";
import { forget, local } from "./stored.ts";
import { sendSave, submit } from "./submit.ts";
import { verdictOf } from "./verdict.ts";

/** A player is made once there is something to send, or with `enrol`. On a private site only that makes one. */
export async function exchange(enrol?: Enrolment): Promise<void> {
  if (isOutOfTurn()) return;
  // Read before the server is asked, so that another tab cannot move it past the server's answer.
  let bookmark = await local.loadBookmark();
  let { player, deleted, unlinked, seats } = await identify(bookmark?.mark);
  if (isOutOfTurn()) return;
  // Their card has been replaced, or they have been deleted. Their games must not become a new player's.
  if (IS_PUPIL && !player) return endVisit();
  if (deleted && bookmark === undefined) throw new SyncError(t("this browser's storage does not answer"));
  if (deleted && bookmark) await forget();
  if (unlinked) await local.noteUnlinked();
  if (!player && (enrol || (!IS_PRIVATE && (await hasNews())))) player = await createPlayer(enrol);
  player &&= await agreeOnName(player);
  update(syncState, { player });
  if (ownClubs.value.count !== (player?.clubs ?? 0)) ownClubs.choose({ count: player?.clubs ?? 0 });
  if (player) {
    if (bookmark?.player !== player.id || hasGoneBack(player, bookmark)) bookmark = await local.startAfresh(player.id);
    await keepSpare(player);
    await new Round(player, bookmark).run();
  }
  // Another's trouble is not this player's to be told of, and the next round tries again.
  await tendOthers(seats).catch(() => {});
}

async function hasNews(): Promise<boolean> {
  const name = await currentPlayer.profile.loadName();
  if (name?.wanted && name.isPublic) return true;
  return (await currentPlayer.games.hasRecords()) || Boolean((await currentPlayer.database.read(levelsIn))?.length);
}

/** Whether the server has been restored from a backup that lacks some of what this device knows. */
function hasGoneBack({ rewound, last_game, last_save }: Profile, { games, saves, sent = 0 }: Bookmark): boolean {
  return rewound || games > last_game || Math.max(saves, sent) > last_save;
}

/** The fetching and sending. Each request names the latest mark, so that a restore in the midst of it stops it. */
class Round {
  private since?: string;
  private savesFetched: number;

  constructor(
    private readonly player: Profile,
    private readonly bookmark: Bookmark,
  ) {
    [this.since, this.savesFetched] = [bookmark.mark, bookmark.saves];
  }

  async run(): Promise<void> {
    if (this.bookmark.games < this.player.last_game) await this.fetchGames();
    if (this.bookmark.saves < this.player.last_save) await this.fetchSaves();
    let stuck: SyncError | undefined;
    for (const key of await local.waiting()) {
      try {
        await (typeof key === "number" ? this.sendRecord(key) : this.sendSave(key));
      } catch (error) {
        // A server or proxy that chokes on this one may still take the rest.
        if (!(error instanceof SyncError && [400, 413, 422, 500].includes(error.status))) throw error;
        stuck = error;
      }
    }
    // With storage full, the server is the one place where these can be kept.
    for (const record of currentPlayer.games.unfiled)
      if (!syncState.value.verdicts[record.id]) await this.submit(record);
    if (stuck) throw stuck;
  }

  private async fetchGames(): Promise<void> {
    let news = false;
    try {
      for (let after: number | null = this.bookmark.games; after !== null; ) {
        const page: Games = await api("GET games", { parameters: { after, since: this.since } });
        const games = page.games.map((game) => ({ ...game, verdict: verdictOf(game) }) as unknown as FetchedGame);
        news = (await local.takeGames(this.player.id, games)) || news;
        settleWords(games.map(({ record }) => record));
        [after, this.since] = [page.next, laterMark(this.since, page.games.at(-1)?.mark)];
      }
    } finally {
      if (news) currentPlayer.games.announce();
    }
  }

  private async fetchSaves(): Promise<void> {
    for (let more = true; more; ) {
      const { saves, next } = await api("GET saves", { parameters: { after: this.savesFetched } });
      if (await local.takeSaves(this.player.id, saves as unknown as FetchedSave[])) currentPlayer.games.announce();
      [more, this.savesFetched] = [next !== null, saves.at(-1)?.position ?? this.savesFetched];
    }
  }

  private async sendRecord(key: number): Promise<void> {
    const record = await local.unsentRecord(key);
    if (record) await local.recordSent(this.player.id, key, record.id, await this.submit(record), this.since);
  }

  private async submit(record: GameRecord): Promise<Verdict> {
    const [verdict, mark] = await submit(record, this.since);
    this.since = mark;
    update(syncState, { verdicts: { ...syncState.value.verdicts, [record.id]: verdict } });
    return verdict;
  }

  private async sendSave(slot: string): Promise<void> {
    const answer = await sendSave(local, this.player.id, slot);
    if (answer instanceof SyncError) update(syncState, { refusal: answer });
    else if (answer && !answer.kept) await this.fetchSaves();
  }
}
