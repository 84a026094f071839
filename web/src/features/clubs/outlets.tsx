/** What a member sees of their clubs on the hub and on a daily's result. Only members download it. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { syncState } from "../../online/state.ts";
import { useToday } from "../../platform/dates.ts";
import { CLUBS, queryFor } from "../../platform/site.ts";
import { IS_PUPIL } from "../../storage/seats.ts";
import { ownClubs } from "../../storage/settings.ts";
import { Icon } from "../../ui/icons.tsx";
import type { Fillings, Outlets } from "../../ui/outlet.tsx";
import { clubAddress } from "./addresses.ts";
import { useFresh } from "./asking.ts";
import { ClubLink } from "./club-link.tsx";
import { sayVariant } from "./games.ts";
import { keepToDo } from "./sets/kept.ts";
import { OwnSets } from "./sets/set-links.tsx";

/** The hub has room for so many rows. */
const ROWS = 3;
const MOST_PLACES = 2;

function OwnClubs({ children }: { children?: JSX.Element }): JSX.Element | undefined {
  const date = useToday();
  const clubs = useFresh("GET clubs", ownClubs.value.count || IS_PUPIL ? { date } : undefined).answer?.clubs;
  useEffect(() => clubs && keepToDo(clubs), [clubs]);
  if (!clubs?.length) return children;
  const racingFirst = [...clubs.filter(({ race }) => race), ...clubs.filter(({ race }) => !race)];
  return (
    <>
      {racingFirst.slice(0, clubs.length > ROWS ? ROWS - 1 : ROWS).map((club) => (
        <ClubLink key={club.id} club={club} />
      ))}
      {clubs.length > ROWS && children}
    </>
  );
}

/** The player's place at this daily in their clubs. Where they have none, it leaves the line to its children. */
function ClubPlace({ record, children }: Outlets["ClubPlace"]): JSX.Element | undefined {
  const { player } = syncState.value;
  const { daily } = record.options;
  const wanted = player?.clubs && daily ? { id: record.id } : undefined;
  const { places = [], elsewhere = [] } = useFresh("GET games/{id}/places", wanted).answer ?? {};
  const [[first], [other]] = [places, elsewhere];
  if (!first && other) {
    return (
      <a class="club-place" href={queryFor(other.puzzle)} data-action="club-daily">
        <Icon name="people" />
        <span>
          {t("{club} plays another word: {puzzle}", {
            club: isolate(other.name),
            puzzle: sayVariant(record.game, other.puzzle),
          })}
        </span>
        <Icon name="onward" />
      </a>
    );
  }
  if (!first) return children;
  return (
    <a class="club-place" href={places.length > 1 ? CLUBS : clubAddress(first.id)} data-action="club">
      <Icon name="people" />
      <span>
        {places.slice(0, MOST_PLACES).map(({ id, name, rank, of }) => (
          <span key={id} class="typed">
            {of > 1
              ? t("{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {of, number} in {club}", {
                  rank,
                  of,
                  club: isolate(name),
                })
              : t("First to play in {club}", { club: isolate(name) })}
          </span>
        ))}
      </span>
      <Icon name="onward" />
    </a>
  );
}

export const fillings: Fillings = { OwnClubs, OwnSets, ClubPlace };
