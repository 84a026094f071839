/** A club's members, and all that its owner can do with it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { sentences, t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import { Field } from "../../online/field.tsx";
import type { ClubDetails, Member } from "../../online/routes.gen.ts";
import { useTask } from "../../online/task.tsx";
import { CLUBS } from "../../platform/site.ts";
import { Avatar, Name } from "../../ui/avatar.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { RenamingNote } from "../../ui/players-button.tsx";
import { useOwnId } from "./asking.ts";
import { DownloadButton } from "./download.tsx";

interface Props {
  club: ClubDetails;
  onChange(): void;
}

/** Something that cannot be taken back, and so is asked about first. */
interface Question {
  title: string;
  text: string;
  answers: { action: string; label: string; take(): Promise<unknown> }[];
  /** The member whom it is about, who can be renamed there too. */
  member?: string;
}

export function ManageButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="more" action="manage" label={t("Members and settings")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("Members and settings")} onClose={() => setOpen(false)}>
          <Manage {...props} />
        </Dialog>
      )}
    </>
  );
}

function Manage({ club, onChange }: Props): JSX.Element {
  const own = useOwnId();
  const [question, ask] = useState<Question>();
  const isOwner = club.owner === own;
  return (
    <>
      {isOwner && (
        <Rename
          id="club-name"
          label={t("The club’s name")}
          name={club.name}
          save={(name) => api("PATCH clubs/{club}", { parameters: { club: club.id }, body: { name } }).then(onChange)}
        />
      )}
      {own && <RenameMember club={club} onChange={onChange} player={own} />}
      {isOwner && <DownloadButton club={club} />}
      <ul class="members" aria-label={t("Members")}>
        {club.members.map((member) => (
          <li key={member.id}>
            <Avatar name={member.name} player={member.id} />
            <Name name={member.name} />
            {member.id === club.owner ? (
              <small>{t("Owner")}</small>
            ) : (
              isOwner && (
                <IconButton
                  icon="more"
                  action="member"
                  label={t("Rename or remove {name}, or hand the club over", { name: isolate(member.name) })}
                  onClick={() => ask(aboutMember(club, member))}
                />
              )
            )}
          </li>
        ))}
      </ul>
      <div class="part">
        {isOwner && (
          <Button action="replace-invite" label={t("Replace the invite")} onClick={() => ask(aboutInvite(club))} />
        )}
        {own && club.members.length > 1 && (
          <Button action="leave" label={t("Leave the club")} onClick={() => ask(aboutLeaving(club, own))} />
        )}
        {isOwner && <Button action="delete" label={t("Close the club")} onClick={() => ask(aboutClosing(club))} />}
      </div>
      {question && <Ask question={question} club={club} onChange={onChange} onClose={() => ask(undefined)} />}
    </>
  );
}

function Rename(props: {
  id: string;
  label: string;
  name: string;
  isOwn?: boolean;
  save(name: string): Promise<unknown>;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [run, outcome] = useTask();
  const name = typed ?? props.name;
  const save = () => run(() => props.save(name).then(() => t("Saved.")));
  return (
    <div class="part">
      <Field id={props.id} label={props.label} value={name} onInput={setTyped} onEnter={save}>
        <Button action="rename" label={t("Save")} disabled={name === props.name} onClick={save} />
      </Field>
      {props.isOwn && name !== props.name && <RenamingNote />}
      {outcome}
    </div>
  );
}

function RenameMember({ club, onChange, player }: Props & { player: string }): JSX.Element {
  const isOwn = player === useOwnId();
  return (
    <Rename
      isOwn={isOwn}
      id={isOwn ? "own-name" : "member-name"}
      label={isOwn ? t("Your name in the club") : t("Their name in the club")}
      name={club.members.find(({ id }) => id === player)?.name ?? ""}
      save={(name) =>
        api("PATCH clubs/{club}/members/{player}", { parameters: { club: club.id, player }, body: { name } }).then(
          onChange,
        )
      }
    />
  );
}

function Ask(props: Props & { question: Question; onClose(): void }): JSX.Element {
  const { title, text, answers, member } = props.question;
  const [run, outcome] = useTask();
  const answer = (take: () => Promise<unknown>) =>
    run(async () => {
      await take();
      props.onChange();
      props.onClose();
      return "";
    });
  return (
    <Dialog title={title} onClose={props.onClose}>
      {member && <RenameMember club={props.club} onChange={props.onChange} player={member} />}
      <p>{text}</p>
      {outcome}
      <div class="part">
        {answers.map(({ action, label, take }) => (
          <Button key={action} action={action} label={label} onClick={() => answer(take)} />
        ))}
      </div>
    </Dialog>
  );
}

function remove({ id }: ClubDetails, player: string): Promise<unknown> {
  return api("DELETE clubs/{club}/members/{player}", { parameters: { club: id, player } });
}

function replaceInvite({ id }: ClubDetails): Promise<unknown> {
  return api("POST clubs/{club}/invite", { parameters: { club: id } });
}

/** It never resolves, since the club that the page shows is no longer there to ask about. */
function goToList(): Promise<never> {
  return new Promise(() => location.replace(CLUBS));
}

function aboutMember(club: ClubDetails, { id }: Member): Question {
  return {
    title: t("Member"),
    text: t("Removing a member also replaces the invite, so that they cannot come back with it."),
    answers: [
      { action: "remove", label: t("Remove"), take: () => remove(club, id) },
      {
        action: "hand-over",
        label: t("Make them the owner instead of me"),
        take: () => api("PATCH clubs/{club}", { parameters: { club: club.id }, body: { owner: id } }),
      },
    ],
    member: id,
  };
}

function aboutInvite(club: ClubDetails): Question {
  return {
    title: t("Replace the invite?"),
    text: t("The old link and its QR code will stop working. Everyone who has joined stays."),
    answers: [{ action: "confirm", label: t("Replace the invite"), take: () => replaceInvite(club) }],
  };
}

function aboutLeaving(club: ClubDetails, own: string): Question {
  const heir = club.owner === own && club.members[1];
  return {
    title: t("Leave the club?"),
    text: sentences(
      t("Your past results stay in its tables, without your name. You keep your games and your streaks."),
      heir && t("{name} becomes its owner.", { name: isolate(heir.name) }),
    ),
    answers: [{ action: "confirm", label: t("Leave the club"), take: () => remove(club, own).then(goToList) }],
  };
}

function aboutClosing({ id }: ClubDetails): Question {
  const close = () => api("DELETE clubs/{club}", { parameters: { club: id } }).then(goToList);
  return {
    title: t("Close the club?"),
    text: t("Its tables and races go for everyone, and cannot be brought back. Each player keeps their own games."),
    answers: [{ action: "delete", label: t("Close the club"), take: close }],
  };
}
