import type { JSX } from "preact";
import { Dialog } from "./dialog.tsx";
import { choose, type Settings, settings } from "./settings.ts";
import { useStore } from "./store.ts";

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Switch name="music" label="Music" />
      <Switch name="effects" label="Sound effects" />
      {"vibrate" in navigator && <Switch name="vibration" label="Vibration" />}
      <Switch name="reducedMotion" label="Reduced motion" />
    </Dialog>
  );
}

function Switch({ name, label }: { name: keyof Settings; label: string }): JSX.Element {
  const on = useStore(settings)[name];
  // Turning a sound on should make it heard, even if the sound button had muted everything.
  const unmute = !on && (name === "music" || name === "effects") ? { muted: false } : {};
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => choose({ [name]: !on, ...unmute })}
    >
      {label}
    </button>
  );
}
