import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { api, SyncError } from "../../online/api.ts";
import { Field } from "../../online/field.tsx";
import type { Profile } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { useTask } from "../../online/task.tsx";
import { HAS_LEADERBOARDS, IS_PRIVATE } from "../../platform/site.ts";
import type { NameOffer } from "../../storage/database.ts";
import { currentPlayer } from "../../storage/player.ts";
import { followName, MOST_LETTERS } from "../../storage/roster/roster.ts";
import { settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Outlets } from "../../ui/outlet.tsx";
import { RenamingNote } from "../../ui/players-button.tsx";
import { Switch } from "../../ui/settings-dialog.tsx";
import { sayRefused } from "./identity.ts";
import { betweenRounds, sync } from "./schedule.ts";

/** The player's name, to change. One that only the server can change is merely shown while that is away. */
export function PlayerName(): JSX.Element | undefined {
  const player = HAS_LEADERBOARDS ? syncState.value.player : undefined;
  const { namedLinks } = settings.value;
  const name = currentPlayer.profile.name.value;
  const [hasPlayed, setHasPlayed] = useState(false);
  useEffect(() => void currentPlayer.games.hasRecords().then(setHasPlayed), [currentPlayer.games.news.value]);
  if (name === undefined && !player) return undefined;
  const isFixed = HAS_LEADERBOARDS && !player && name?.chosen && !name.wanted;
  const note = hasPlayed
    ? t("You get a name for the leaderboards once your games have been sent.")
    : t("Finish a game, and you get a name for the leaderboards.");
  return (
    <>
      {isFixed ? (
        <p>{t("Your name is {name}.", { name: isolate(name.text) })}</p>
      ) : (
        <NameForm name={player?.name ?? name?.text ?? ""} />
      )}
      <OfferedName />
      {HAS_LEADERBOARDS && !player && !name?.text && <p class="note">{note}</p>}
      {name?.chosen && (
        <Switch
          label={t("My name on shared results")}
          on={namedLinks}
          set={(namedLinks) => settings.choose({ namedLinks })}
        />
      )}
    </>
  );
}

/** A name that the player can make public with one tap, or the reason why one that they chose was refused. */
export function OfferedName(): JSX.Element | undefined {
  const name = currentPlayer.profile.name.value;
  const [run, outcome] = useTask();
  const offer = name?.offer;
  if (!offer || offer.isDismissed || IS_PRIVATE) return undefined;
  const dismiss = () =>
    currentPlayer.profile.keepName({ ...name, offer: offer.refusal ? undefined : { ...offer, isDismissed: true } });
  return (
    <div class="part offer">
      <p>{sayOffer(offer)}</p>
      <div class="choices">
        {!offer.refusal && (
          <Button action="take-name" label={t("Make it public")} onClick={() => run(() => saveName(offer.text))} />
        )}
        <Button action="dismiss" label={offer.refusal ? t("Close") : t("No, thanks")} onClick={dismiss} />
      </div>
      {outcome}
    </div>
  );
}

export function sayOffer(offer: NameOffer): string {
  return offer.refusal
    ? sayRefused(offer)
    : t("Your name {name} is not on the leaderboards, where anyone could see it.", { name: isolate(offer.text) });
}

/** Asks for a name, so that the player's links can carry it. */
export function NameDialog({ onClose }: Outlets["NameDialog"]): JSX.Element {
  return (
    <Dialog title={t("Add my name")} onClose={onClose}>
      <NameForm name="" onSaved={onClose} />
      <p class="note">{t("From now on, whoever opens a result that you share sees whose it is.")}</p>
    </Dialog>
  );
}

export async function rename(name: string): Promise<void> {
  await betweenRounds(async () => {
    await api("PATCH me", { body: { name, confirmed: true } });
    const own = await currentPlayer.profile.loadName();
    if (own?.offer) await currentPlayer.profile.keepName({ ...own, offer: undefined });
  });
  await sync();
}

/** See to it that the server has this player. */
export async function introduce(invite?: string): Promise<Profile> {
  await sync({ invite });
  const { player, failure } = syncState.value;
  if (!player) throw failure;
  return player;
}

/** Returns the words for its success. With the server away, the name is kept here until it can be checked. */
async function saveName(typed: string): Promise<string> {
  const text = typed.trim();
  if (!text) throw new SyncError(t("type your name first"));
  if (HAS_LEADERBOARDS && !syncState.value.player) await sync({});
  if (HAS_LEADERBOARDS && syncState.value.player) {
    await rename(text);
    return t("Saved.");
  }
  if ([...text].length > MOST_LETTERS)
    throw new SyncError(t("a name has at most {most, number} characters", { most: MOST_LETTERS }));
  await currentPlayer.profile.keepName({ text, chosen: true, wanted: !IS_PRIVATE, isPublic: HAS_LEADERBOARDS });
  return HAS_LEADERBOARDS ? t("Kept on this device, until the server can check it.") : t("Saved.");
}

function NameForm({ name, onSaved }: { name: string; onSaved?(): void }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const [run, outcome] = useTask();
  const save = () =>
    run(async () => {
      const said = await saveName(typed ?? name);
      followName((typed ?? name).trim(), name);
      setTyped(null);
      onSaved?.();
      return said;
    });
  return (
    <div class="part">
      <Field
        id="player-name"
        label={HAS_LEADERBOARDS ? t("Your public name") : t("Your name")}
        value={typed ?? name}
        onInput={setTyped}
        onEnter={save}
      >
        <Button action="rename" label={t("Save")} disabled={typed === null} onClick={save} />
      </Field>
      {typed !== null && name && <RenamingNote />}
      {HAS_LEADERBOARDS && (
        <p class="note">{t("Anyone can see it on the leaderboards. In a club you have a name of your own.")}</p>
      )}
      {outcome}
    </div>
  );
}
