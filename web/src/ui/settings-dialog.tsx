import { LANGUAGES } from "virtual:languages";
import type { ComponentChildren, JSX } from "preact";
import { catalogueOf, ENGLISH } from "../i18n/language.ts";
import { t } from "../i18n/messages.ts";
import { CAN_VIBRATE, IS_IOS } from "../platform/device.ts";
import { IS_EMBEDDED, VERSION } from "../platform/site.ts";
import { keepOffline, offline } from "../storage/offline.ts";
import { settings, TEXT_SIZES } from "../storage/settings.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icons.tsx";
import { LanguagePicker } from "./language-picker.tsx";
import { Outlet } from "./outlet.tsx";

/** The settings of all the games, then those of this one. */
export function SettingsDialog(props: { onClose(): void; children?: ComponentChildren }): JSX.Element {
  const { music, effects, muted, vibration } = settings.value;
  // The sound button mutes both. Turning one back on here leaves the other silent.
  const hear = (change: { music: boolean } | { effects: boolean }) =>
    settings.choose({ music: music && !muted, effects: effects && !muted, muted: false, ...change });
  return (
    <Dialog title={t("Settings")} onClose={props.onClose}>
      <Switch label={t("Music")} on={music && !muted} set={(music) => hear({ music })} />
      <Switch label={t("Sound effects")} on={effects && !muted} set={(effects) => hear({ effects })} />
      {IS_IOS && <p class="note aside">{t("No sound? Check the silent switch.")}</p>}
      {CAN_VIBRATE && (
        <Switch label={t("Vibration")} on={vibration} set={(vibration) => settings.choose({ vibration })} />
      )}
      <Comfort />
      {/* These start the page again, or open another puzzle. */}
      {!IS_EMBEDDED && (
        <>
          <LanguagePicker
            label={t("Language")}
            action="language"
            among={LANGUAGES}
            value={document.documentElement.lang}
            fileOf={(tag) => (tag === ENGLISH ? undefined : catalogueOf(tag))}
            set={(tag) => location.replace(addressIn(tag))}
          />
          {props.children}
        </>
      )}
      <Outlet name="AccountButton" />
      {!IS_EMBEDDED && <OfflineStatus />}
      <p class="note" translate={false} data-version>
        Puzzlebox {VERSION}
      </p>
    </Dialog>
  );
}

function Comfort(): JSX.Element {
  const { textSize, plain, takeTime, reducedMotion } = settings.value;
  const sizes = [t("Normal text"), t("Large text"), t("Largest text")];
  return (
    <section class="comfort" aria-labelledby="comfort">
      <h3 id="comfort">{t("Comfort")}</h3>
      <fieldset class="text-sizes" aria-label={t("Text size")}>
        <span aria-hidden="true">{t("Text size")}</span>
        {TEXT_SIZES.map((size, n) => (
          <button
            key={size}
            type="button"
            data-action={`text-${size}`}
            aria-label={sizes[n]}
            aria-pressed={size === textSize}
            style={{ fontSize: `${size / 6}px` }}
            onClick={() => settings.choose({ textSize: size })}
          >
            <span translate={false}>A</span>
          </button>
        ))}
      </fieldset>
      <Switch label={t("Plain boards")} on={plain} set={(plain) => settings.choose({ plain })} />
      <Switch label={t("Take your time")} on={takeTime} set={(takeTime) => settings.choose({ takeTime })} />
      <p class="note">{sayTakingTime()}</p>
      <Switch
        label={t("Reduced motion")}
        on={reducedMotion}
        set={(reducedMotion) => settings.choose({ reducedMotion })}
      />
    </section>
  );
}

export function sayTakingTime(): string {
  return t(
    "From your next game: no clock in Halloween Connect, and no move limit in Bug Match. A win earns one star, and no rank.",
  );
}

/** The page starts again in the new language. Its game is saved, so nothing is lost. */
function addressIn(tag: string): URL {
  const address = new URL(location.href);
  address.searchParams.set("lang", tag);
  return address;
}

export function Switch({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }): JSX.Element {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} data-repeats onClick={() => set(!on)}>
      {label}
    </button>
  );
}

function OfflineStatus(): JSX.Element {
  const status = offline.value;
  const words = {
    ready: t("Ready to play offline."),
    storing: t("Getting ready to play offline…"),
    interrupted: t("Offline play is not ready yet. It needs a connection to finish."),
    held: t("Offline play is not ready, because you are saving data."),
    impossible: isSecureContext
      ? t("Offline play is not available in this browser window.")
      : t("Offline play is not available without HTTPS."),
  };
  return (
    <>
      <p class="note offline" role="status" data-offline={status}>
        <Icon name={status === "ready" ? "check" : "download"} />
        {words[status]}
      </p>
      {status === "held" && (
        <Button action="keep-offline" label={t("Get it now (1 MB)")} onClick={() => keepOffline(true)} />
      )}
    </>
  );
}
