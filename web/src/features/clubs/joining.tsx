/** The ways into a club: the player's list, starting one, and following an invite. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { api, SyncError } from "../../online/api.ts";
import { Field } from "../../online/field.tsx";
import type { Invited } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { useTask } from "../../online/task.tsx";
import { useToday } from "../../platform/dates.ts";
import { CLUBS, HUB, IS_PRIVATE } from "../../platform/site.ts";
import { wordLanguage } from "../../storage/language.ts";
import { currentPlayer } from "../../storage/player.ts";
import { followName } from "../../storage/roster/roster.ts";
import { IS_PUPIL, seats } from "../../storage/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Outlet } from "../../ui/outlet.tsx";
import { PlayersButton } from "../../ui/players-button.tsx";
import { clubAddress } from "./addresses.ts";
import { useFresh } from "./asking.ts";
import { ClubLink } from "./club-link.tsx";
import { Frame, Pending } from "./frame.tsx";
import picture from "./together.svg";

export function ListScreen(): JSX.Element {
  const { player, failure: away } = syncState.value;
  const date = useToday();
  const { answer, failure } = useFresh("GET clubs", player ? { date } : undefined);
  const [open, setOpen] = useState<"new" | "paste" | null>(null);
  const clubs = player === null ? [] : answer?.clubs;
  const isOutside = IS_PRIVATE && !player;
  return (
    <Frame title={t("Clubs")} back={HUB} kind="narrow">
      {!clubs ? (
        <Pending failure={failure ?? away ?? undefined} />
      ) : clubs.length ? (
        <nav class="panel club-links" aria-label={t("Your clubs")}>
          {clubs.map((club) => (
            <ClubLink key={club.id} club={club} />
          ))}
        </nav>
      ) : (
        <Pitch heading={t("Puzzles are better together")}>
          {isOutside && <p>{t("This site is private. Without an invite, your games stay on this device.")}</p>}
        </Pitch>
      )}
      <div class="choices">
        {!isOutside && !IS_PUPIL && (
          <Button primary icon="plus" action="new-club" label={t("Start a club")} onClick={() => setOpen("new")} />
        )}
        <Button
          primary={isOutside}
          action="paste-invite"
          label={t("I have an invite")}
          onClick={() => setOpen("paste")}
        />
      </div>
      {open && (
        <Dialog title={open === "new" ? t("Start a club") : t("Join a club")} onClose={() => setOpen(null)}>
          {open === "new" ? (
            <Entrance ask={t("The club’s name")} label={t("Start the club")} enter={found} />
          ) : (
            <Entrance ask={t("The code, or the invite’s link")} label={t("Join")} enter={join} />
          )}
        </Dialog>
      )}
    </Frame>
  );
}

export function JoinScreen({ invite }: { invite: string }): JSX.Element {
  const [invited, setInvited] = useState<Invited>();
  const [failure, setFailure] = useState<SyncError>();
  useEffect(() => {
    api("POST clubs/invited", { body: { invite } }).then(setInvited, setFailure);
    // A member whose cookie was lost is known only once the page has synced.
  }, [invite, syncState.value.player?.id]);
  return (
    <Frame title={t("You are invited")} back={CLUBS} kind="narrow">
      {invited ? (
        <Pitch heading={invited.name} members={invited.members}>
          <Acceptance invited={invited} invite={invite} />
        </Pitch>
      ) : (
        <Pending failure={failure} />
      )}
    </Frame>
  );
}

/** The device may have changed hands, so even a member is told who they are before they are let in. */
function Acceptance({ invited: { id, member_name }, invite }: { invited: Invited; invite: string }): JSX.Element {
  const known = currentPlayer.profile.name.value;
  const name = member_name || currentPlayer.card.value.name || known?.text;
  const [hasPlayed, setHasPlayed] = useState(false);
  useEffect(() => void currentPlayer.games.hasRecords().then(setHasPlayed), []);
  useEffect(() => void (member_name && followName(member_name)), [member_name]);
  const joining = name
    ? t("You will join with the games of {name}.", { name: isolate(name) })
    : hasPlayed
      ? t("You will join with the games that are on this device.")
      : t("You will join as a new player.");
  return (
    <>
      <p class="as-whom">{id ? t("You are in this club as {name}.", { name: isolate(name ?? "") }) : joining}</p>
      <PlayersButton start={seats().length > 1 ? undefined : "add-player"} label={t("Someone else")} />
      {id ? (
        <Button primary action="enter" label={t("Open the club")} onClick={() => location.replace(clubAddress(id))} />
      ) : (
        <Entrance label={t("Join")} enter={(name) => join(name, invite)} />
      )}
    </>
  );
}

/** In place of a club that cannot be shown. A device that is no member, such as a classroom's, is given the ways in. */
export function NoClub({ failure }: { failure?: SyncError }): JSX.Element {
  const [isJoining, setJoining] = useState(false);
  return (
    <Frame title={t("Clubs")} back={CLUBS} kind="narrow">
      {failure?.refusal?.code === "club.unknown" ? (
        <section class="panel pending">
          <p role="alert">{failure.message}</p>
          <p class="note">
            {t(
              "If you are a member on another device, choose “Show a code” under its person icon, and enter the code here.",
            )}
          </p>
          <Outlet name="AccountButton" start="enter" label={t("Enter a code")} />
          <Button action="paste-invite" label={t("I have an invite")} onClick={() => setJoining(true)} />
        </section>
      ) : (
        <Pending failure={failure} />
      )}
      {isJoining && (
        <Dialog title={t("Join a club")} onClose={() => setJoining(false)}>
          <Entrance ask={t("The code, or the invite’s link")} label={t("Join")} enter={join} />
        </Dialog>
      )}
    </Frame>
  );
}

function Pitch(props: { heading: string; members?: number; children?: JSX.Element | false }): JSX.Element {
  const { heading, members, children } = props;
  return (
    <section class="panel pitch">
      <img src={picture} alt="" width="300" height="130" />
      <h2>
        <bdi translate={members === undefined}>{heading}</bdi>
      </h2>
      <p class="note">
        {members
          ? t("Compare the daily puzzles with {members, plural, one {# player} other {# players}}, and race live.", {
              members,
            })
          : t("Compare the daily puzzles with family, friends or a class, crown a winner each week, and race live.")}
      </p>
      {children}
    </section>
  );
}

async function introduce(invite?: string): Promise<void> {
  await (await import("../sync/index.ts")).introduce(invite);
}

async function found(member_name: string, name: string): Promise<{ id: string }> {
  await introduce();
  return api("POST clubs", { body: { name, member_name, language: wordLanguage() } });
}

async function join(name: string, invite: string): Promise<{ id: string }> {
  await introduce(invite);
  return api("POST clubs/join", { body: { invite, name } });
}

/** Takes the player's name in the club, and the answer to `ask` if there is one, and leads into the club. */
function Entrance(props: {
  ask?: string;
  label: string;
  enter(name: string, answer: string): Promise<{ id: string }>;
}): JSX.Element {
  const known = currentPlayer.profile.name.value;
  const [answer, setAnswer] = useState("");
  const [typed, setTyped] = useState<string>();
  const [run, outcome] = useTask();
  const name = typed ?? (currentPlayer.card.value.name || (known?.chosen ? known.text : ""));
  const go = () =>
    run(async () => {
      if (!name.trim()) throw new SyncError(t("type your name first"));
      const { id } = await props.enter(name, answer);
      followName(name.trim());
      // An invite's page gives way, so that Back does not lead to it again.
      if (location.href.includes(id)) location.reload();
      else location[location.hash ? "replace" : "assign"](clubAddress(id));
      return "";
    });
  return (
    <>
      {props.ask && <Field id="club-answer" label={props.ask} value={answer} onInput={setAnswer} onEnter={go} />}
      <Field id="member-name" label={t("Your name in the club")} value={name} onInput={setTyped} onEnter={go} />
      <p class="note">{t("Only the club’s members see it.")}</p>
      {outcome}
      <Button primary action="enter" label={props.label} onClick={go} />
    </>
  );
}
