/** Opening a player with their key, beside those who are here. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/messages.ts";
import { api, SyncError } from "../../online/api.ts";
import { Field } from "../../online/field.tsx";
import { useTask } from "../../online/task.tsx";
import { HAS_SERVER } from "../../platform/site.ts";
import { currentPlayer, type Player } from "../../storage/player.ts";
import { admitPupil, everyone, freePicture } from "../../storage/roster/roster.ts";
import { Syncing } from "../../storage/sync/syncing.ts";
import { Button } from "../../ui/button.tsx";
import { seat } from "./card-form.tsx";

const NO_SEAT = "none";

/** It is taken out of the address, so that the next person does not find it in the history. */
export function takeKeyFromAddress(): string {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key !== null) history.replaceState(history.state, "", location.pathname + location.search);
  return key ?? "";
}

export function EnterKey(props: {
  isCard: boolean;
  scanned?: string;
  choose(player: Player): void;
  onFailure?(): void;
}): JSX.Element {
  const [key, setKey] = useState(props.scanned ?? "");
  const [run, outcome] = useTask();
  const open = () =>
    run(async () => {
      const opening = openWith(key);
      opening.catch(() => {
        // It must not stay on the screen, for the next child to find.
        if (key === props.scanned) setKey("");
        props.onFailure?.();
      });
      props.choose(await opening);
      return "";
    });
  useEffect(() => void (props.scanned && open()), []);
  return (
    <>
      {props.isCard && <p>{t("Scan your card with this device’s camera, or type its letters.")}</p>}
      <Field
        id="key"
        label={props.isCard ? t("The letters on your card") : t("The letters on your key")}
        value={key}
        onInput={setKey}
        onEnter={open}
        isCode
      />
      {!props.isCard && (
        <p class="note">{t("Or scan its QR code with this device’s camera. Nobody else’s games are changed.")}</p>
      )}
      {outcome}
      <Button primary action="open-key" label={t("Open my games")} disabled={!key.trim()} onClick={open} />
    </>
  );
}

async function openWith(key: string): Promise<Player> {
  if (!HAS_SERVER) throw new SyncError(t("this site has no server, so it has no keys"));
  const { id, token } = await api("POST keys/open", { body: { key } });
  const { player: profile } = await api("GET me", { token, seat: NO_SEAT });
  const name = profile?.known_as ?? "";
  if (profile?.card) {
    const pupil = admitPupil(id, { name, picture: profile.card });
    if (!pupil) throw new SyncError(t("no player was added: storage is blocked or full"));
    return withToken(pupil, id, token);
  }
  const here = await seatOf(id);
  // Their seat may still have a token that works, and a second would show as another device.
  if (here && (await api("GET me", { seat: here.seat })).player?.id === id) {
    if (here !== currentPlayer) await api("DELETE cookie", { token, seat: NO_SEAT });
    return here;
  }
  const player = here ?? (await seat({ name, picture: freePicture() }));
  if (!player.card.value.picture) player.card.choose({ name, picture: 1 });
  return withToken(player, id, token);
}

async function withToken(player: Player, id: string, token: string): Promise<Player> {
  await new Syncing(player.database).keepSpare({ player: id, token });
  await api("POST cookie", { token, seat: player.seat });
  return player;
}

async function seatOf(id: string): Promise<Player | undefined> {
  for (const player of everyone()) {
    const stored = new Syncing(player.database);
    if (((await stored.loadSpare()) ?? (await stored.loadBookmark()))?.player === id) return player;
  }
  return (await api("GET me")).player?.id === id ? currentPlayer : undefined;
}
