/** A race on a game's page: its lobby, the track above the board, and its result. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Kind, Options } from "../../../bridge/types.ts";
import { t } from "../../../i18n/messages.ts";
import { api, type SyncError } from "../../../online/api.ts";
import type { Notice, Racer, Race as RaceView } from "../../../online/routes.gen.ts";
import { HAS_SERVER, HUB } from "../../../platform/site.ts";
import { ResultCard } from "../../../play/result.tsx";
import type { Frame } from "../../../play/screen.ts";
import type { Table } from "../../../play/table.ts";
import { IS_PUPIL } from "../../../storage/seats.ts";
import { Button, LinkButton } from "../../../ui/button.tsx";
import { bigScreenAddress, clubAddress, raceAddress, readRace } from "../addresses.ts";
import { useOwnId } from "../asking.ts";
import { gameOf } from "../games.ts";
import { InviteButton } from "../invite.tsx";
import { type Live, useRace, useRaceClock } from "./live.ts";
import { Lineup, RacePodium, RematchButton, Start } from "./parts.tsx";
import { useFinish, useReports } from "./reports.ts";
import { Track } from "./track.tsx";
import { useWakeLock } from "./wake-lock.ts";

interface Props {
  id: string;
  table: Pick<Table<Kind>, "snapshot" | "showsResult" | "advice" | "go" | "review" | "undo" | "restart">;
  game: string;
}

/** The lobby and the game have frames alike, so the race is followed without a break from one to the other. */
export function frameRace<K extends Kind>(table: Table<K>, id: string): Frame<K> {
  const Shown = HAS_SERVER ? Race : NoServer;
  return {
    title: t("Race"),
    exit: { label: t("Back to the club"), href: clubAddress(readRace(id).club) },
    last: <Shown key={id} id={id} game={table.game.id} table={table} />,
    line: table.game.raceLine,
  };
}

function Race(props: Props): JSX.Element {
  const { id, game, table } = props;
  const [snapshot, isOver] = [table.snapshot.value, table.showsResult.value];
  const place = readRace(id);
  const [live, own] = [useRace(place.club, place.number), useOwnId()];
  const race = live.news?.race;
  const self = race?.racers.find(({ player }) => player === own);
  const hasFinished = self?.state === "won" || self?.state === "lost";
  // Someone who comes to a race that others have finished has come to see who won, unless they ask to play on.
  const [playsOn, playOn] = useState(false);
  const isDecided = race?.phase === "over" && race.racers.some(({ ms }) => ms !== null);
  const mayRace = Boolean(own && race && !race.closed && (snapshot || playsOn || !isDecided));
  const isRacing = mayRace && !hasFinished && !live.isBarred && race?.game === game;
  const percent = snapshot?.percent_done ?? self?.percent ?? 0;
  useReports(place, isRacing, percent, race?.racers.length ?? 0);
  // A loss that can be taken back only costs time.
  const isStuck = snapshot?.view.status === "lost" && snapshot.can_undo;
  const unsent = useFinish(place, snapshot?.finish && !isStuck && !hasFinished ? snapshot.record : undefined);

  const puzzle = isRacing && !snapshot && (race.options as Options | null);
  useEffect(() => void (puzzle && table.go({ ...puzzle, practice: true, race: id })), [Boolean(puzzle)]);
  useEffect(() => void (race && race.game !== game && location.replace(raceAddress(place.club, race))), [race?.game]);

  // A lobby that has been replaced leads on to its successor.
  const successor = race?.starts === null && live.news?.later;
  useEffect(() => void (successor && location.replace(raceAddress(place.club, successor))), [Boolean(successor)]);

  // The player may have finished on another device.
  if (snapshot && !isOver && (snapshot.finish || !hasFinished))
    return <Track live={live} own={own} percent={percent} />;
  if (snapshot || (race && own && !isRacing && !live.isBarred)) {
    return (
      <>
        {snapshot && <Track live={live} own={own} percent={percent} />}
        {isStuck && !hasFinished ? (
          <Stuck {...props} />
        ) : (
          <Result {...props} live={live} self={self} unsent={unsent} playOn={() => playOn(true)} />
        )}
      </>
    );
  }
  if (race && !live.isBarred) return <Lobby club={place.club} race={race} live={live} />;
  return live.failure ? <Problem text={live.failure.message} /> : <p id="loading">{t("Loading…")}</p>;
}

function Problem({ text }: { text: string }): JSX.Element {
  return (
    <section class="card problem" role="alert">
      <h2>{t("No race here")}</h2>
      <p>{text}</p>
      <LinkButton primary label={t("All games")} href={HUB} />
    </section>
  );
}

function Lobby({ club, race, live }: { club: string; race: RaceView; live: Live }): JSX.Element {
  const clock = useRaceClock(live);
  useWakeLock();
  async function watchInstead(): Promise<void> {
    const parameters = { club, number: race.number };
    await api("DELETE clubs/{club}/races/{number}/racer", { parameters }).catch(() => {});
    location.replace(bigScreenAddress(club));
  }
  return (
    <section class="card problem lobby">
      <h2>{t("Race: {game}", { game: gameOf(race.game).title() })}</h2>
      <p class="note">{t("Everyone gets the same new puzzle, and the first to win it wins the race.")}</p>
      <Lineup race={race} />
      <Start club={club} race={race} clock={clock} />
      {live.failure && <p class="outcome failed">{live.failure.message}</p>}
      {clock === null && !IS_PUPIL && (
        <div class="choices">
          <InviteButton club={club} />
          <Button icon="screen" action="big-screen" label={t("Big screen")} onClick={watchInstead} />
        </div>
      )}
    </section>
  );
}

function Stuck({ table }: Props): JSX.Element {
  return (
    <ResultCard title={t("No moves left")} won={false}>
      <div class="tally">{t("The race goes on, so try another way.")}</div>
      <div class="choices">
        <Button primary icon="restart" action="restart" label={t("Try again")} onClick={() => table.restart()} />
        <Button icon="undo" action="undo" label={t("Undo")} onClick={() => table.undo()} />
      </div>
    </ResultCard>
  );
}

function Result(props: Props & { live: Live; self?: Racer; unsent?: SyncError; playOn(): void }): JSX.Element {
  const { id, game, table, live, self, unsent, playOn } = props;
  const snapshot = table.snapshot.value;
  const { club } = readRace(id);
  const { race, later } = live.news ?? {};
  const failure = unsent ?? live.failure;
  const enter = (next: Notice) =>
    next.game === game ? table.go({ race: `${club}.${next.number}` }) : location.assign(raceAddress(club, next));
  return (
    <ResultCard title={headingOf(self, Boolean(snapshot))} won={self?.state === "won"}>
      <div class="race-result">
        {self?.state === "lost" && <p>{table.advice.value}</p>}
        {race && !live.isBarred && <RacePodium race={race} />}
        {failure && (
          <p class="outcome failed" role="alert">
            {failure.isPermanent || !unsent
              ? failure.message
              : t("Your finish has not arrived yet. Keep this page open.")}
          </p>
        )}
        <p class="unseen" role="status">
          {later && t("Another race is on.")}
        </p>
      </div>
      <div class="choices">
        {live.isBarred ? (
          <LinkButton primary label={t("All games")} href={HUB} />
        ) : later ? (
          <Button
            primary
            icon="flag"
            action="rematch"
            label={
              later.game === game
                ? t("Join the rematch")
                : t("Join the race: {game}", { game: gameOf(later.game).title() })
            }
            onClick={() => enter(later)}
          />
        ) : (
          race && <RematchButton club={club} race={race} onOpen={enter} />
        )}
        {!live.isBarred && <LinkButton icon="people" action="club" label={t("Club")} href={clubAddress(club)} />}
        {self?.state === "away" && !snapshot && !race?.closed && (
          <Button icon="play" action="play-on" label={t("Play on")} onClick={playOn} />
        )}
        {snapshot?.finish && (
          <Button icon="review" action="review" label={t("Review")} onClick={() => table.review()} />
        )}
      </div>
    </ResultCard>
  );
}

function headingOf(self: Racer | undefined, hasPlayed: boolean): string {
  if (self?.state === "lost") return t("Not this time");
  if (self?.state !== "won") return hasPlayed ? t("Finished") : t("The race is over");
  const { rank } = self;
  return rank === 1
    ? t("You won the race!")
    : t("You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { rank });
}

function NoServer({ table }: Props): JSX.Element | null {
  return table.snapshot.value && !table.showsResult.value ? null : (
    <div class="result-veil">
      <Problem text={t("This site has no server, so it has no races.")} />
    </div>
  );
}
