/** A club's members, and all that its owner can do with it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { WORD_LANGUAGES } from "../../i18n/language.ts";
import { t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import { Field } from "../../online/field.tsx";
import type { ClubDetails } from "../../online/routes.gen.ts";
import { useTask } from "../../online/task.tsx";
import { Avatar, Name } from "../../ui/avatar.tsx";
import { Button, IconButton, LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { RenamingNote } from "../../ui/players-button.tsx";
import { Select } from "../../ui/select.tsx";
import { Switch } from "../../ui/settings-dialog.tsx";
import { cardsAddress } from "./addresses.ts";
import { useOwnId } from "./asking.ts";
import { DownloadButton } from "./download.tsx";
import { aboutClosing, aboutInvite, aboutLeaving, aboutMember, type Question } from "./questions.ts";

interface Props {
  club: ClubDetails;
  onChange(): void;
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
      {own && !club.cards[own] && <RenameMember club={club} onChange={onChange} player={own} />}
      {isOwner && <OwnerSettings club={club} onChange={onChange} />}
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
                  onClick={() => ask(aboutMember(club, member.id))}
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
        {own && !club.cards[own] && club.members.some(({ id }) => id !== own && !club.cards[id]) && (
          <Button action="leave" label={t("Leave the club")} onClick={() => ask(aboutLeaving(club, own))} />
        )}
        {isOwner && <Button action="delete" label={t("Close the club")} onClick={() => ask(aboutClosing(club))} />}
      </div>
      {question && <Ask question={question} club={club} onChange={onChange} onClose={() => ask(undefined)} />}
    </>
  );
}

function OwnerSettings({ club, onChange }: Props): JSX.Element {
  const [run, outcome] = useTask();
  const change = (body: { has_points: boolean } | { language: string }) =>
    run(async () => {
      await api("PATCH clubs/{club}", { parameters: { club: club.id }, body });
      onChange();
      return "";
    });
  return (
    <>
      <Switch label={t("Points for the dailies")} on={club.has_points} set={(has_points) => change({ has_points })} />
      <Select
        label={t("Words in")}
        action="club-language"
        among={WORD_LANGUAGES}
        value={club.language}
        set={(language) => change({ language })}
      />
      {outcome}
      <LinkButton icon="key" action="cards" label={t("Class cards")} href={cardsAddress(club.id)} />
      <DownloadButton club={club} />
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
