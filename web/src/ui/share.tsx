import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages.ts";
import { Button, IconButton } from "./button.tsx";
import { CopyDialog } from "./copy-dialog.tsx";
import { EmbedButton, type Embedded } from "./embed-button.tsx";
import { notice, offer, toast } from "./toast.ts";

const COPIED_MS = 2500;

/** Shares text by the phone's share sheet, or the clipboard. Over plain HTTP there is neither, so it shows the text. */
export function ShareButton({
  text,
  icon,
  primary,
  label = t("Share"),
  next,
  embed,
}: {
  text: string;
  icon?: boolean;
  primary?: boolean;
  label?: string;
  /** What to offer once it has been shared. */
  next?: { label: string; take(): void };
  /** A puzzle that is offered for embedding too, once this has been pressed. */
  embed?: Embedded;
}): JSX.Element {
  const [showing, setShowing] = useState(false);
  const [copied, setCopied] = useState(false);
  const [wasPressed, setPressed] = useState(false);
  const Opener = icon ? IconButton : Button;

  /** The button says so too, since a dialog hides the toast and some pages have none. */
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    toast(t("Copied. Paste it anywhere."));
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  }

  async function share(): Promise<void> {
    setPressed(true);
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) await navigator.share({ text });
      else await copy();
      if (next) offer(notice.value.toast || t("Shared."), next.label, next.take);
    } catch (error) {
      if ((error as Error).name !== "AbortError") setShowing(true);
    }
  }

  return (
    <>
      <Opener
        icon={copied ? "check" : "share"}
        action="share"
        label={copied ? t("Copied") : label}
        primary={primary}
        onClick={share}
      />
      {embed && wasPressed && <EmbedButton {...embed} />}
      {showing && <CopyDialog title={t("Copy this")} text={text} onClose={() => setShowing(false)} />}
    </>
  );
}
