/** What a club asks before a step that cannot be taken back. */

import { isolate } from "../../i18n/format.ts";
import { sentences, t } from "../../i18n/messages.ts";
import { api } from "../../online/api.ts";
import type { ClubDetails } from "../../online/routes.gen.ts";
import { CLUBS } from "../../platform/site.ts";
import { cardsAddress } from "./addresses.ts";

export interface Question {
  title: string;
  text: string;
  answers: { action: string; label: string; take(): Promise<unknown> }[];
  /** The member whom it is about, who can be renamed there too. */
  member?: string;
}

function remove({ id }: ClubDetails, player: string, erase = false): Promise<unknown> {
  return api("DELETE clubs/{club}/members/{player}", { parameters: { club: id, player, erase } });
}

function replaceInvite({ id }: ClubDetails): Promise<unknown> {
  return api("POST clubs/{club}/invite", { parameters: { club: id } });
}

/** It never resolves, since the club that the page shows is no longer there to ask about. */
function goToList(): Promise<never> {
  return new Promise(() => location.replace(CLUBS));
}

export function aboutMember(club: ClubDetails, id: string): Question {
  if (club.cards[id]) return aboutPupil(club, id);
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

function aboutPupil(club: ClubDetails, id: string): Question {
  const replace = () => new Promise(() => location.assign(`${cardsAddress(club.id)}&replace=${id}`));
  return {
    title: t("Pupil"),
    text: t("If you keep a removed pupil’s data, their card still opens their games. Deleting it cannot be undone."),
    answers: [
      { action: "replace-card", label: t("Replace the card"), take: replace },
      { action: "confirm", label: t("Remove, and keep their data"), take: () => remove(club, id) },
      { action: "remove", label: t("Remove, and delete their data"), take: () => remove(club, id, true) },
    ],
    member: id,
  };
}

export function aboutInvite(club: ClubDetails): Question {
  return {
    title: t("Replace the invite?"),
    text: t("The old link and its QR code will stop working. Everyone who has joined stays."),
    answers: [{ action: "confirm", label: t("Replace the invite"), take: () => replaceInvite(club) }],
  };
}

export function aboutLeaving(club: ClubDetails, own: string): Question {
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

export function aboutClosing({ id, cards }: ClubDetails): Question {
  const close = (erase: boolean) => () =>
    api("DELETE clubs/{club}", { parameters: { club: id, erase } }).then(goToList);
  const hasPupils = Object.keys(cards).length > 0;
  return {
    title: t("Close the club?"),
    text: sentences(
      t("Its tables, sets and races go for everyone, and cannot be brought back."),
      hasPupils
        ? t("You can also delete the pupils who have its cards, with all their games.")
        : t("Each player keeps their own games."),
    ),
    answers: hasPupils
      ? [
          { action: "confirm", label: t("Close, and keep the pupils’ data"), take: close(false) },
          { action: "delete", label: t("Close, and delete the pupils’ data"), take: close(true) },
        ]
      : [{ action: "delete", label: t("Close the club"), take: close(false) }],
  };
}
