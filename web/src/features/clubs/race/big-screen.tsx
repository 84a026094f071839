/** A club's races for a projector: the way in, the racers and the podium. It shows nothing of any puzzle. */

import "./big-screen.css";
import type { JSX } from "preact";
import { formatClock } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { QrCode } from "../../../online/qr-code.tsx";
import type { Race, Racer } from "../../../online/routes.gen.ts";
import { CLUBS } from "../../../platform/site.ts";
import { Avatar, Name } from "../../../ui/avatar.tsx";
import { clubAddress } from "../addresses.ts";
import { useFresh } from "../asking.ts";
import { Frame } from "../frame.tsx";
import { gameOf } from "../games.ts";
import { ShortCode } from "../invite.tsx";
import { NoClub } from "../joining.tsx";
import picture from "../together.svg";
import { type Live, useRace, useRaceClock } from "./live.ts";
import { NewRaceButton } from "./new-race.tsx";
import { Lineup, RacePodium, RematchButton, Start, sayPlace, sayState, useMayOpen } from "./parts.tsx";
import { useWakeLock } from "./wake-lock.ts";

const LANES_A_COLUMN = 14;

export function BigScreen({ club }: { club: string }): JSX.Element {
  const live = useRace(club);
  const { answer: invite, failure } = useFresh("GET clubs/{club}/invite", { club, page: CLUBS }, [live.isBarred]);
  const race = live.news?.race;
  const mayOpen = useMayOpen(race);
  useWakeLock();
  if (!invite || !live.news) return <NoClub failure={failure ?? live.failure} />;
  return (
    <Frame title={invite.name} back={clubAddress(club)} kind="big-screen">
      <section class="panel way-in">
        {/* The winners need not wait for the last racer. */}
        {race?.phase === "running" && <RacePodium race={{ ...race, racers: race.racers.filter(isOnPodium) }} />}
        <QrCode rows={invite.qr} />
        <h2>{t("Scan to join")}</h2>
        <ShortCode key={invite.link} club={club} />
      </section>
      <section class="panel arena">
        {race?.racers.length || (race && race.phase !== "over") ? (
          <Goings club={club} race={race} live={live} />
        ) : (
          <img class="idle" src={picture} alt="" />
        )}
        {live.failure && <p class="outcome failed">{live.failure.message}</p>}
        {race?.phase !== "countdown" && mayOpen && (
          <div class="choices">
            {race?.phase === "over" && <RematchButton club={club} race={race} />}
            <NewRaceButton club={club} primary={!race} />
          </div>
        )}
      </section>
    </Frame>
  );
}

function isOnPodium({ state }: Racer, place: number): boolean {
  return state === "won" && place < 3;
}

function Goings({ club, race, live }: { club: string; race: Race; live: Live }): JSX.Element {
  const [clock, game] = [useRaceClock(live), gameOf(race.game)];
  return (
    <>
      <header class="race-head">
        <img src={game.art} alt="" />
        <h2>{t("Race: {game}", { game: game.title() })}</h2>
        {race.phase === "running" && <b role="timer">{formatClock(Math.max(0, clock ?? 0))}</b>}
      </header>
      <div class="goings" data-phase={race.phase} style={{ "--racers": race.racers.length }}>
        {race.phase === "over" ? (
          <RacePodium race={race} />
        ) : race.phase === "running" ? (
          <Lanes race={race} />
        ) : (
          <>
            <Lineup race={race} />
            <Start club={club} race={race} clock={clock} />
          </>
        )}
      </div>
    </>
  );
}

/** Each racer keeps their lane, so that they can find it at a glance. */
function Lanes({ race }: { race: Race }): JSX.Element {
  const racers = [...race.racers].sort((one, other) =>
    (one.name + one.player).localeCompare(other.name + other.player),
  );
  const columns = Math.min(4, Math.ceil(racers.length / LANES_A_COLUMN));
  return (
    <ul class="lanes" style={{ "--columns": columns, "--rows": Math.ceil(racers.length / columns) }}>
      {racers.map((racer) => (
        <li key={racer.player} data-racer={racer.state} data-rank={racer.state === "won" ? racer.rank : undefined}>
          <i style={{ width: `${racer.percent}%` }} />
          <Avatar {...racer} />
          <Name name={racer.name} />
          {racer.state === "won" && <b>{sayPlace(racer.rank)}</b>}
          <span>{sayState(racer)}</span>
        </li>
      ))}
    </ul>
  );
}
