/** A player's name and picture on this device. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { api, SyncError } from "../../online/api.ts";
import { Field } from "../../online/field.tsx";
import { useTask } from "../../online/task.tsx";
import { HAS_SERVER } from "../../platform/site.ts";
import { readOverview } from "../../storage/overview.ts";
import { type Card, currentPlayer, type Player } from "../../storage/player.ts";
import { addPlayer, everyone, freePicture, MOST_LETTERS, MOST_PLAYERS } from "../../storage/roster/roster.ts";
import { exportSettings } from "../../storage/sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Outlet } from "../../ui/outlet.tsx";
import { Picture } from "../../ui/picture.tsx";
import { RenamingNote } from "../../ui/players-button.tsx";
import { nameOf, pictureNames } from "./names.ts";

export function AddPlayer({ choose }: { choose(player: Player): void }): JSX.Element {
  const save = async (card: Card) => choose(await seat(card));
  return (
    <CardForm card={{ name: "", picture: freePicture() }} label={t("Start playing")} save={save}>
      <p class="note">{t("The name is shown only on this device.")}</p>
    </CardForm>
  );
}

export function EditPlayer({ done }: { done(): void }): JSX.Element {
  const { card } = currentPlayer;
  function save(changed: Card): void {
    card.choose(changed);
    done();
  }
  return (
    <>
      <CardForm
        card={{ ...card.value, picture: card.value.picture || 1 }}
        of={currentPlayer}
        label={t("Save")}
        save={save}
      >
        <div class="part">
          <RenamingNote />
        </div>
      </CardForm>
      <div class="part">
        <Outlet name="AccountButton" start="remove" label={t("Remove from this device")} />
      </div>
    </>
  );
}

/** Add a player, or say why not. */
export async function seat(card: Card): Promise<Player> {
  if (await isUnused()) {
    currentPlayer.card.choose(card);
    return currentPlayer;
  }
  if (everyone().length >= MOST_PLAYERS)
    throw new SyncError(t("this device has {most, number} players, so remove one first", { most: MOST_PLAYERS }));
  const player = addPlayer(card);
  if (!player) throw new SyncError(t("no player was added: storage is blocked or full"));
  return player;
}

/** Whether nobody has played or chosen anything here, so that the device's one seat is free. */
async function isUnused(): Promise<boolean> {
  const { language: _, ...chosen } = exportSettings(currentPlayer);
  if (everyone().length > 1 || Object.keys(chosen).length || (await currentPlayer.profile.loadName())) return false;
  if (!(await readOverview(currentPlayer, []))?.isEmpty) return false;
  // A cookie may have outlived the storage.
  return (
    !HAS_SERVER ||
    api("GET me").then(
      ({ player }) => !player,
      () => false,
    )
  );
}

function checked(typed: string, of?: Player): string {
  const name = typed
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
  if (!name) throw new SyncError(t("type your name first"));
  if ([...name].length > MOST_LETTERS)
    throw new SyncError(t("a name has at most {most, number} characters", { most: MOST_LETTERS }));
  if (everyone().some((other) => other !== of && nameOf(other).toLowerCase() === name.toLowerCase()))
    throw new SyncError(t("{name} already plays here. Choose that player, or add an initial", { name: isolate(name) }));
  return name;
}

function CardForm(props: {
  card: Card;
  of?: Player;
  label: string;
  save(card: Card): unknown;
  children: JSX.Element;
}): JSX.Element {
  const [{ name, picture }, setCard] = useState(props.card);
  const [run, outcome] = useTask();
  const save = () =>
    run(async () => {
      await props.save({ name: checked(name, props.of), picture });
      return "";
    });
  return (
    <>
      <Field
        id="card-name"
        label={t("Your name")}
        value={name}
        onInput={(name) => setCard({ name, picture })}
        onEnter={save}
      />
      <fieldset class="pictures">
        <legend>{t("Your picture")}</legend>
        {pictureNames().map((label, n) => (
          <label key={label}>
            <input
              type="radio"
              name="picture"
              aria-label={label}
              checked={picture === n + 1}
              onChange={() => setCard({ name, picture: n + 1 })}
            />
            <Picture picture={n + 1} />
          </label>
        ))}
      </fieldset>
      {props.children}
      {outcome}
      <Button primary action="save-player" label={props.label} onClick={save} />
    </>
  );
}
