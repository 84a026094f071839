/** One club: its sets, its race, its week and its day. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import type { Race } from "../../online/routes.gen.ts";
import { CLUBS, HUB } from "../../platform/site.ts";
import { IS_PUPIL } from "../../storage/seats.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Outlet } from "../../ui/outlet.tsx";
import { FinishedButton } from "../../ui/players-button.tsx";
import { bigScreenAddress, cardsAddress, raceAddress, setAddress } from "./addresses.ts";
import { useFresh, useOwnId } from "./asking.ts";
import { Frame } from "./frame.tsx";
import { gameOf } from "./games.ts";
import { InviteButton } from "./invite.tsx";
import { NoClub } from "./joining.tsx";
import { ManageButton } from "./manage.tsx";
import { useRace } from "./race/live.ts";
import { NewRaceButton } from "./race/new-race.tsx";
import { useMayOpen } from "./race/parts.tsx";
import { ClubSets } from "./sets/set-links.tsx";
import { Day, Week } from "./tables.tsx";

export function ClubScreen({ club: id }: { club: string }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const live = useRace(id);
  const race = live.news?.race;
  const [own, mayOpen] = [useOwnId(), useMayOpen(race)];
  const { answer: club, failure } = useFresh("GET clubs/{club}", { club: id }, [changes, live.isBarred]);
  if (!club) return <NoClub failure={failure} />;
  const isOwner = club.owner === own;
  const isAlone = club.members.length === 1;
  const isOn = race && race.phase !== "over";
  return (
    <Frame
      title={club.name}
      back={IS_PUPIL ? HUB : CLUBS}
      kind={club.has_points ? "" : "narrow"}
      buttons={<ManageButton club={club} onChange={() => setChanges(changes + 1)} />}
    >
      <div class="doings">
        <ClubSets club={id} isOwner={isOwner} />
        <p class="unseen" role="status">
          {isOn && t("Join the race: {game}", { game: gameOf(race.game).title() })}
        </p>
        {isOn && <RaceCall club={id} race={race} />}
        <div class="choices">
          {mayOpen && (
            <NewRaceButton
              club={id}
              primary={!isAlone && !isOn && !Object.keys(club.cards).length}
              onOpen={(opened) => location.assign(raceAddress(id, opened))}
            />
          )}
          {!IS_PUPIL && <InviteButton club={id} primary={isAlone && !isOn} />}
          {isOwner && isAlone && (
            <LinkButton icon="key" action="cards" label={t("Class cards")} href={cardsAddress(id)} />
          )}
          {isOwner && (
            <LinkButton icon="plus" action="new-set" label={t("New set")} href={setAddress(id, undefined, "edit")} />
          )}
          {!IS_PUPIL && (
            <LinkButton icon="screen" action="big-screen" label={t("Big screen")} href={bigScreenAddress(id)} />
          )}
          <FinishedButton />
        </div>
        {isOwner && <Outlet name="KeepSafe" />}
        {race && !isOn && <LastRace club={id} race={race} />}
        {failure && <p class="outcome failed">{failure.message}</p>}
      </div>
      {club.has_points && <Week club={club} />}
      {club.has_points && <Day club={club} />}
    </Frame>
  );
}

function RaceCall({ club, race }: { club: string; race: Race }): JSX.Element {
  const [own, game] = [useOwnId(), gameOf(race.game)];
  const isIn = race.racers.some(({ player }) => player === own);
  return (
    <section class="panel race-call">
      <img src={game.art} alt="" />
      <h2>
        {t("Race: {game}", { game: game.title() })}{" "}
        <small>
          {race.phase === "running"
            ? t("{count, plural, one {# player is} other {# players are}} racing.", { count: race.racers.length })
            : t("{count, plural, =0 {Nobody has joined yet.} one {# player is ready.} other {# players are ready.}}", {
                count: race.racers.length,
              })}
        </small>
      </h2>
      <LinkButton primary action="join-race" label={isIn ? t("Rejoin") : t("Join")} href={raceAddress(club, race)} />
    </section>
  );
}

function LastRace({ club, race }: { club: string; race: Race }): JSX.Element | null {
  const own = useOwnId();
  const [winner] = race.racers;
  const hasLeft = !race.closed && race.racers.some(({ player, state }) => player === own && state === "away");
  if (winner?.state !== "won" && !hasLeft) return null;
  return (
    <a class="last-race note" href={raceAddress(club, race)}>
      {winner?.state === "won"
        ? t("{name} won the last race, at {game}.", { name: isolate(winner.name), game: gameOf(race.game).title() })
        : t("Go back to your race")}
    </a>
  );
}
