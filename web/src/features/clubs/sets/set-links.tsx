/** The ways to a player's sets: on the hub, and on a club's page. */

import "./set-links.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n/messages.ts";
import { Name } from "../../../ui/avatar.tsx";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icons.tsx";
import { setAddress } from "../addresses.ts";
import { useFresh } from "../asking.ts";
import { kept, openedSet, type ToDo, tasksOf } from "./kept.ts";
import { sayDone, sayDue } from "./words.ts";

const SHORT = 4;

export function OwnSets(): JSX.Element | false {
  return <SetLinks kind="continue" title={t("Your sets")} sets={kept.value.toDo} />;
}

export function ClubSets({ club, isOwner }: { club: string; isOwner: boolean }): JSX.Element | false {
  const sets = useFresh("GET clubs/{club}/sets", { club }).answer?.sets ?? [];
  return (
    <SetLinks kind="panel" title={t("Sets")} sets={sets.map((own) => ({ ...own, club_id: club }))} isOwner={isOwner} />
  );
}

function SetLinks(props: { kind: string; title: string; sets: ToDo[]; isOwner?: boolean }): JSX.Element | false {
  const { kind, title, sets, isOwner } = props;
  const [isWhole, setWhole] = useState(false);
  return (
    sets.length > 0 && (
      <section class={`${kind} set-links`} aria-labelledby="sets">
        <h2 id="sets">{title}</h2>
        {sets.slice(0, isWhole ? undefined : SHORT).map((own) => (
          <SetLink key={own.id} set={own} isOwner={isOwner} />
        ))}
        {!isWhole && sets.length > SHORT && (
          <Button
            action="all-sets"
            label={t("Show all {count, number}", { count: sets.length })}
            onClick={() => setWhole(true)}
          />
        )}
      </section>
    )
  );
}

function SetLink({
  set: { id, club_id, title, due, count, done: told },
  isOwner,
}: {
  set: ToDo;
  isOwner?: boolean;
}): JSX.Element {
  const opened = openedSet(id);
  const done = Math.min(count, Math.max(told, opened ? tasksOf(opened).filter(({ isDone }) => isDone).length : 0));
  const figure = isOwner ? t("{count, plural, one {# puzzle} other {# puzzles}}", { count }) : sayDone(done, count);
  const state = isOwner ? "given" : done === count ? "done" : "open";
  return (
    <a class="set-link" href={setAddress(club_id, id)} data-set={id} data-state={state}>
      <Icon name={({ given: "grid", done: "check", open: "play" } as const)[state]} />
      <span>
        <Name name={title} />
        <small>{[figure, state !== "done" && sayDue(due)].filter(Boolean).join(" · ")}</small>
      </span>
      <Icon name="onward" />
    </a>
  );
}
