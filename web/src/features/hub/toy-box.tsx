/** What the player has earned: a toy for each chapter, and a trophy for each month. It loads after the hub is up. */

import "./toy-box.css";
import { GAMES } from "virtual:games";
import type { JSX } from "preact";
import { formatDate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { useToday } from "../../platform/dates.ts";
import type { ListedGame } from "../../ui/listing.ts";
import type { Fillings } from "../../ui/outlet.tsx";
import { useToys } from "../../ui/toys.ts";
import { sayMilestone } from "./milestone.tsx";
import { overview } from "./overview.ts";
import trophies from "./trophies.svg";

function ToyBox(): JSX.Element {
  const { reports, habit } = overview.value;
  const months = habit?.calendar ?? [];
  const today = useToday();
  const now = months.find(({ month, until }) => today.startsWith(month) && today <= until);
  const nameOf = (month: string) => formatDate(`${month}-01`, { month: "long", year: "numeric" });
  return (
    <section class="toy-box" aria-labelledby="toy-box">
      <h2 id="toy-box">{t("Your puzzle box")}</h2>
      <ul>
        {GAMES.map((game) => (
          <Shelf key={game.id} game={game} finished={reports[game.id]?.finished ?? []} />
        ))}
        {habit?.milestones?.map((days) => (
          <Toy key={days} href={`${trophies}#streak${days}`} name={sayMilestone(days)} earned />
        ))}
        {months.flatMap(({ month, to_go }) =>
          to_go ? (
            []
          ) : (
            <Toy key={month} href={`${trophies}#month${Number(month.slice(5))}`} name={nameOf(month)} earned />
          ),
        )}
      </ul>
      <p class="note">
        {t("Each of a game’s first four chapters earns a toy.")}{" "}
        {now?.to_go
          ? t("Play on {days, plural, one {# more day} other {# more days}} this month for its trophy.", {
              days: now.to_go,
            })
          : ""}
      </p>
    </section>
  );
}

function Shelf({ game, finished }: { game: ListedGame; finished: number[] }): JSX.Element {
  const toys = useToys(game.toys);
  return (
    <>
      {toys?.names().map((name, n) => {
        const earned = finished.includes(n + 1);
        const label = earned
          ? name
          : t("{game}, chapter {chapter, number}: not yet earned", { game: game.title(), chapter: n + 1 });
        return <Toy key={name} href={`${toys.picture}#toy${n + 1}`} name={label} earned={earned} />;
      })}
    </>
  );
}

function Toy({ href, name, earned }: { href: string; name: string; earned: boolean }): JSX.Element {
  return (
    <li class={earned ? "earned" : ""}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <use href={href} />
      </svg>
      <span class={earned ? "" : "unseen"}>{name}</span>
    </li>
  );
}

export const fillings: Fillings = { ToyBox };
