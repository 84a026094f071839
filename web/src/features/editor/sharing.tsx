/** A proved level's title, and its link as text and as a QR code. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import type { Finding, Kind } from "../../bridge/types.ts";
import { OWN_BOARD } from "../../campaign/levels.ts";
import { t } from "../../i18n/messages.ts";
import { Field } from "../../online/field.tsx";
import { QrCode } from "../../online/qr-code.tsx";
import { gameAddress, queryToSend } from "../../platform/site.ts";
import { currentPlayer } from "../../storage/player.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { EmbedButton } from "../../ui/embed-button.tsx";
import { ShareButton } from "../../ui/share.tsx";
import { parsed, type Workshop } from "./workshop.ts";

const [MOST_TITLE, MOST_NAME] = [40, 24];
/** No QR code holds more. */
const MOST_QR = 2900;

/** The name is given only by a maker who types it, and is then remembered. */
const signature = currentPlayer.preferences("maker", () => ({ name: "" }));

export function Sharing<K extends Kind>({ shop, onClose }: { shop: Workshop<K>; onClose(): void }): JSX.Element {
  const draft = shop.draft.value;
  // The proof stands as it was when this opened, so that the link does not change under the maker's finger.
  const [{ design, link: proved }] = useState(shop.proving.verdict.peek().finding as Finding);
  const [title, setTitle] = useState(String(draft.design.peek().name ?? ""));
  const [showsCode, setShowsCode] = useState(false);
  const [name, maker] = [cleaned(title, MOST_TITLE).trim(), cleaned(signature.value.name, MOST_NAME).trim()];
  const { proof, ...rest } = proved;
  const text = JSON.stringify({ ...parsed(proved.design), name: name || OWN_BOARD });
  const options = { ...rest, design: text, ...(maker && { maker }), ...(proof && { proof }) };
  const link = gameAddress(shop.game.id) + queryToSend(options);
  useEffect(() => {
    if (name !== (draft.design.value.name ?? "")) draft.change({ name: name || undefined }, "title");
    draft.settle(design, options);
  }, [link]);
  const code = useMemo(
    () => showsCode && encode(link, { ecc: "L", border: 0 }).data.map((row) => row.map(Number).join("")),
    [link, showsCode],
  );
  return (
    <Dialog title={t("Share your level")} onClose={onClose}>
      <Field
        id="level-title"
        label={t("Its title")}
        value={title}
        onInput={(typed) => setTitle(cleaned(typed, MOST_TITLE))}
        onEnter={() => {}}
      />
      <Field
        id="level-maker"
        label={t("Your name, if you wish")}
        value={signature.value.name}
        onInput={(typed) => signature.choose({ name: cleaned(typed, MOST_NAME) })}
        onEnter={() => {}}
      />
      <p class="note">{t("The link holds the whole level, and the proof that it can be won.")}</p>
      <input
        class="share-text"
        aria-label={t("Text to copy")}
        data-level-link
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="choices">
        <ShareButton primary label={t("Send the link")} text={link} />
        {link.length <= MOST_QR && (
          <Button action="qr" label={t("QR code")} pressed={showsCode} onClick={() => setShowsCode(!showsCode)} />
        )}
        <EmbedButton game={shop.game.id} name={name || shop.game.title()} options={options} />
      </div>
      {code && (
        <div class="level-code" ref={(shown) => shown?.scrollIntoView?.()}>
          <QrCode rows={code} />
        </div>
      )}
    </Dialog>
  );
}

function cleaned(typed: string, most: number): string {
  return [...typed.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ")].slice(0, most).join("");
}
