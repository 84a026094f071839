import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

/** Shows a text to be copied. Over plain HTTP there is no clipboard, so the player must select it. */
export function CopyDialog(props: {
  title: string;
  text: string;
  onClose(): void;
  children?: ComponentChildren;
}): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  const copy = () =>
    navigator.clipboard.writeText(props.text).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {props.children}
      <textarea
        class="share-text"
        aria-label={t("Text to copy")}
        readOnly
        rows={9}
        value={props.text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {navigator.clipboard && copied !== false && (
        <Button
          primary
          icon={copied ? "check" : undefined}
          action="copy"
          label={copied ? t("Copied") : t("Copy")}
          onClick={copy}
        />
      )}
    </Dialog>
  );
}
