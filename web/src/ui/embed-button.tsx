import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/messages.ts";
import { isoDate } from "../platform/dates.ts";
import { HUB, queryFor, SITE_NAME } from "../platform/site.ts";
import { Button } from "./button.tsx";
import { CopyDialog } from "./copy-dialog.tsx";

export interface Embedded {
  game: string;
  /** The game's title, by which a screen reader names the frame. */
  name: string;
  /** Those of its link. */
  options: object;
}

/** Gives the HTML that puts a puzzle in another site's page. */
export function EmbedButton(props: Embedded): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="code" action="embed" label={t("Embed")} onClick={() => setOpen(true)} />
      {isOpen && (
        <CopyDialog title={t("Embed")} text={htmlFor(props)} onClose={() => setOpen(false)}>
          <p class="note">{t("Paste this into the HTML of any web page, and the puzzle can be played there.")}</p>
        </CopyDialog>
      )}
    </>
  );
}

/** The sharer's own result stays out of it, and today's puzzle becomes each day's. */
function htmlFor({ game, name, options }: Embedded): string {
  const own = Object.fromEntries(Object.entries(options).filter(([option]) => !/^(beat|rematch)/.test(option)));
  const { rules: _, ...unpinned } = own;
  const address = `${HUB}embed/${game}/${queryFor(own.daily === isoDate() ? { ...unpinned, daily: "today" } : own)}`;
  const [src, title] = [address, `${name} - ${SITE_NAME}`].map((text) =>
    text.replaceAll("&", "&amp;").replaceAll('"', "&quot;"),
  );
  return `<iframe src="${src}" title="${title}" width="400" height="680" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
}
