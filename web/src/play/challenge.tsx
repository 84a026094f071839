/** Results to beat: the link that sets one, and how it is shown before and after the game. The rules do the comparing. */

import "./challenge.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Challenge, Kind, Snapshot } from "../bridge/types.ts";
import { isolate } from "../i18n/format.ts";
import { t } from "../i18n/messages.ts";
import { gameAddress, queryToSend } from "../platform/site.ts";
import { currentPlayer } from "../storage/player.ts";
import { IS_PUPIL } from "../storage/seats.ts";
import { settings } from "../storage/settings.ts";
import { Avatar, Name } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Fit } from "../ui/fit.tsx";
import { Icon } from "../ui/icons.tsx";
import { Outlet } from "../ui/outlet.tsx";
import { sayResult } from "../ui/results.ts";
import { ShareButton } from "../ui/share.tsx";
import { toast } from "../ui/toast.ts";
import type { PlayProps } from "./screens.ts";

export function sayChallenge(challenge: Challenge): string {
  const result = sayResult(challenge);
  return challenge.hints ? t("{result}, with help", { result }) : result;
}

/** Shares a result, in words that are made around its link. The link has the player's name, if they have chosen one. */
export function ChallengeButton<K extends Kind>(props: {
  snapshot: Snapshot<K>;
  /** The game's. */
  title: string;
  words(link: string): string;
  primary?: boolean;
}): JSX.Element {
  const [name, { namedLinks }] = [currentPlayer.profile.name.value, settings.value];
  const [naming, setNaming] = useState(false);
  const { record, finish } = props.snapshot;
  const options = { ...finish?.link, ...(name?.chosen && namedLinks && { beat_name: name.text }) };
  return (
    <>
      <ShareButton
        primary={props.primary}
        label={isToSend(props.snapshot) ? t("Send it to your friend") : undefined}
        text={props.words(gameAddress(record.game) + queryToSend(options))}
        embed={{ game: record.game, name: props.title, options: finish?.link ?? {} }}
        next={name?.chosen || IS_PUPIL ? undefined : { label: t("Add my name"), take: () => setNaming(true) }}
      />
      {naming && <Outlet name="NameDialog" onClose={() => setNaming(false)} />}
    </>
  );
}

/** Whether this is a rematch that the friend has yet to play. */
export function isToSend<K extends Kind>({ context, challenge }: Snapshot<K>): boolean {
  return Boolean(context.rematch && !challenge);
}

/** Says who scored what, as a friend's link opens. It bars nothing, and goes with the first move. */
export function Greeting<K extends Kind>({ snapshot }: { snapshot: Snapshot<K> }): JSX.Element | null {
  const { challenge, challenger, begun } = snapshot;
  if (!challenge || !challenger || begun) return null;
  const [name, result] = [isolate(challenger), sayChallenge(challenge)];
  return (
    <p class="greeting" role="status">
      <Avatar name={challenger} />
      {challenge.won === false
        ? t("{name} did not win this one. Can you?", { name })
        : challenge.measure
          ? t("{name} won with {result}. Can you beat that?", { name, result })
          : t("{name} scored {result}. Can you beat that?", { name, result })}
    </p>
  );
}

/** The two results, side by side. */
export function Versus<K extends Kind>({ snapshot }: { snapshot: Snapshot<K> }): JSX.Element | null {
  const { challenge, challenger, finish } = snapshot;
  if (!challenge || !finish?.outcome) return null;
  const { lead, own } = finish.outcome;
  return (
    <>
      <dl class="versus">
        <Side name={t("You")} result={{ ...own, hints: snapshot.record.hints }} isAhead={lead > 0} />
        <Side name={challenger ?? t("Your friend")} result={challenge} isAhead={lead < 0} />
      </dl>
      <p class="note">{sayOutcome(snapshot)}</p>
    </>
  );
}

function Side({ name, result, isAhead }: { name: string; result: Challenge; isAhead: boolean }): JSX.Element {
  return (
    <div class={isAhead ? "leader" : ""}>
      <dt>
        {isAhead && <Icon name="crown" />}
        <Name name={name} />
      </dt>
      <dd>
        <Fit text={result.won === false ? t("Lost") : sayResult(result)} />
        {Boolean(result.hints) && (
          <small>{t("{hints, plural, one {# hint} other {# hints}}", { hints: Number(result.hints) })}</small>
        )}
      </dd>
    </div>
  );
}

export function RematchButton<K extends Kind>(props: PlayProps<K> & { primary?: boolean }): JSX.Element {
  const { table, snapshot, primary } = props;
  async function go(): Promise<void> {
    table.go(snapshot.finish?.rematch ?? {});
    await table.queue.settled;
    toast(t("A fresh deal. Share your result, and it is your friend’s turn."));
  }
  return <Button primary={primary} icon="dice" action="rematch" label={t("Rematch")} onClick={go} />;
}

function sayOutcome<K extends Kind>({ challenge, finish }: Snapshot<K>): string {
  if (!challenge || !finish?.outcome) return "";
  const { lead, by, own } = finish.outcome;
  const result = sayResult(challenge);
  if (by === "win") return lead > 0 ? t("You won where they lost") : t("They won, with {result}", { result });
  if (by === "score" && lead && challenge.measure) {
    const [yours, theirs] = [own.score, challenge.score];
    return lead > 0
      ? t("Level on {result}, so points decide: you win, {yours, number} to their {theirs, number}", {
          result,
          yours,
          theirs,
        })
      : t("Level on {result}, so points decide: you lose, {yours, number} to their {theirs, number}", {
          result,
          yours,
          theirs,
        });
  }
  if (!lead) return t("You matched {result}", { result });
  return lead > 0 ? t("You beat {result}", { result }) : t("You fell short of {result}", { result });
}
