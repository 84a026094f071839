import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages.ts";
import { closeDialogs } from "./navigation.ts";
import { Select } from "./select.tsx";

/** A language is taken only once its file has arrived, so a choice made offline breaks nothing. */
export function LanguagePicker(props: {
  label: string;
  among: string[];
  value: string;
  action: string;
  fileOf(tag: string): string | undefined;
  set(tag: string): void;
}): JSX.Element {
  const { label, among, value, action, fileOf, set } = props;
  const [{ shown, hasFailed }, show] = useState({ shown: value, hasFailed: false });
  async function choose(tag: string): Promise<void> {
    show({ shown: tag, hasFailed: false });
    const file = fileOf(tag);
    const response = file ? await fetch(file).catch(Response.error) : undefined;
    if (response && !response.ok) return show({ shown: value, hasFailed: true });
    await closeDialogs();
    set(tag);
  }
  return (
    <>
      <Select label={label} action={action} among={among} value={shown} set={choose} />
      {hasFailed && (
        <p class="note" role="alert">
          {t("That language did not download. Check your connection.")}
        </p>
      )}
    </>
  );
}
