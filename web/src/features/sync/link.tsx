/** The two ends of linking a device: showing a code, and entering it. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isolate } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { api, type SyncError } from "../../online/api.ts";
import { QrCode } from "../../online/qr-code.tsx";
import type { Code, Profile } from "../../online/routes.gen.ts";
import { syncState } from "../../online/state.ts";
import { useTask } from "../../online/task.tsx";
import { HUB, IS_PRIVATE } from "../../platform/site.ts";
import { Button } from "../../ui/button.tsx";
import { introduce, rename } from "./name.tsx";
import { betweenRounds, sync } from "./schedule.ts";

type Joined = { name: string; other_name: string | null };

const KEY_LETTERS = 18;
const WATCH_MS = 2500;

/** The code in a scanned address. It is taken out, so that a reload or a bookmark does not offer it again. */
export function takeCodeFromAddress(): string {
  const code = new URLSearchParams(location.hash.slice(1)).get("link") ?? "";
  if (code) history.replaceState(history.state, "", location.pathname + location.search);
  return code;
}

export function ShowCode({ done }: { done(): void }): JSX.Element {
  const { player } = syncState.value;
  const [shown, show] = useState<(Code & { until: number; devices: number }) | null>(null);
  const [expired, setExpired] = useState(false);
  const [run, outcome] = useTask();
  const linked = shown && player && player.devices > shown.devices;

  const ask = () =>
    run(async () => {
      // All of this device's history goes up first, to be there when the other asks for it.
      const player = await introduce();
      const code = await api("POST me/code", { body: { page: HUB } });
      show({ ...code, until: Date.now() + 1000 * code.seconds, devices: player.devices });
      setExpired(false);
      return "";
    });
  useEffect(() => void ask(), []);
  useEffect(() => {
    // Once linked, the other device may yet choose the name.
    if (!shown || expired) return;
    const timer = setInterval(() => (Date.now() > shown.until ? setExpired(true) : sync()), WATCH_MS);
    return () => clearInterval(timer);
  }, [shown, expired]);

  if (linked) return <Linked done={done} />;
  if (!shown || expired) {
    return (
      <>
        {expired && <p>{t("That code has run out.")}</p>}
        {outcome}
        <Button primary action="new-code" label={t("Get a new code")} onClick={ask} />
      </>
    );
  }
  return (
    <>
      <p>
        {t(
          "Scan this with your other device. Or open Puzzlebox there, and choose “Enter a code” under the person icon.",
        )}
      </p>
      <QrCode rows={shown.qr} />
      <p class="code" translate={false} data-code={shown.code}>
        {shown.code.match(/.../g)?.join(" ")}
      </p>
      <p class="note">
        {t(
          "It works once, within {minutes, plural, one {# minute} other {# minutes}}. Whoever has it gets all your games.",
          { minutes: shown.seconds / 60 },
        )}
      </p>
    </>
  );
}

export function EnterCode({ scanned, done }: { scanned: string; done(): void }): JSX.Element {
  const [code, setCode] = useState(scanned);
  const [linked, setLinked] = useState<Joined>();
  const [run, outcome] = useTask();
  const before = useRef<Profile | null>(undefined);
  /** The reply to a link may be lost, so a failure is checked against who this device now is. */
  async function recover(error: unknown): Promise<Joined> {
    await sync();
    const [was, now] = [before.current, syncState.value.player];
    // An installed app may have been given the browser's cookie, and so be linked from the start.
    if (now && (error as SyncError).refusal?.code === "link.own") return { name: now.name, other_name: null };
    if (!was || !now || now.id === was.id || now.devices < 2) throw error;
    return { name: now.name, other_name: was.chosen && was.name !== now.name ? was.name : null };
  }
  // A scanned code still waits for a tap: a stranger's link must not walk off with anyone's games.
  const link = () =>
    run(async () => {
      // A key is twice as long as a code, and whoever has one may well try it here.
      if (code.replace(/[\s-]/g, "").length === KEY_LETTERS) {
        location.assign(`${HUB}#key=${encodeURIComponent(code)}`);
        return "";
      }
      // If this device's last player has been deleted, its games must go before they can follow it.
      await sync();
      before.current ??= syncState.value.player;
      const joined = await betweenRounds(() => api("POST link", { body: { code } })).catch(recover);
      await sync();
      setLinked(joined);
      return "";
    });
  if (linked?.other_name) {
    const chosen = () => setLinked({ ...linked, other_name: null });
    return <ChooseName names={[linked.name, linked.other_name]} done={chosen} />;
  }
  if (linked) return <Linked done={done} />;
  return (
    <>
      <div class="part">
        <label for="link-code">{t("The code on your other device")}</label>
        <input
          id="link-code"
          class="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={code}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && link()}
        />
        {outcome}
      </div>
      <p class="note">{t("Both devices will share all their games from now on, so use only a code of your own.")}</p>
      <Button primary action="link" label={t("Link")} disabled={!code.trim()} onClick={link} />
    </>
  );
}

function ChooseName({ names, done }: { names: string[]; done(): void }): JSX.Element {
  const [run, outcome] = useTask();
  const choose = (name: string) =>
    run(async () => {
      await rename(name);
      done();
      return "";
    });
  useEffect(() => document.querySelector<HTMLElement>('[data-action="keep-name"]')?.focus(), []);
  return (
    <>
      <p role="status">
        {t("Your devices are linked, and each had a name. Which will you keep? Until you choose, it is the first.")}
      </p>
      <div class="part" translate={false}>
        {names.map((name) => (
          <Button key={name} action="keep-name" label={isolate(name)} onClick={() => choose(name)} />
        ))}
      </div>
      {outcome}
    </>
  );
}

function Linked({ done }: { done(): void }): JSX.Element {
  const { player, failure } = syncState.value;
  useEffect(() => document.querySelector<HTMLElement>('[data-action="done"]')?.focus(), []);
  return (
    <>
      <p role="status">
        {player && !failure
          ? t("Linked! You are {name} on both devices, and their games are merged.", {
              name: isolate(IS_PRIVATE ? player.known_as : player.name),
            })
          : t("Linked! The games will be merged when the server can be reached.")}
      </p>
      <Button primary action="done" label={t("Done")} onClick={done} />
    </>
  );
}
