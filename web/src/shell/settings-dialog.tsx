import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "./dialog.tsx";
import { Online } from "./online.tsx";
import { settings } from "./settings.ts";
import { useStore } from "./store.ts";

/** The settings of all the games, then those of this one. */
export function SettingsDialog(props: { onClose(): void; children?: ComponentChildren }): JSX.Element {
  const { music, effects, muted, vibration, reducedMotion } = useStore(settings);
  // The sound button mutes both. Turning one back on here leaves the other silent.
  const hear = (change: { music: boolean } | { effects: boolean }) =>
    settings.choose({ music: music && !muted, effects: effects && !muted, muted: false, ...change });
  return (
    <Dialog title="Settings" onClose={props.onClose}>
      <Switch label="Music" on={music && !muted} set={(music) => hear({ music })} />
      <Switch label="Sound effects" on={effects && !muted} set={(effects) => hear({ effects })} />
      {"vibrate" in navigator && (
        <Switch label="Vibration" on={vibration} set={(vibration) => settings.choose({ vibration })} />
      )}
      <Switch label="Reduced motion" on={reducedMotion} set={(reducedMotion) => settings.choose({ reducedMotion })} />
      {props.children}
      <Online screen="AccountButton" />
    </Dialog>
  );
}

export function Switch({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }): JSX.Element {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => set(!on)}>
      {label}
    </button>
  );
}
