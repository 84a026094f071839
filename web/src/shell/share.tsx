import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { toast } from "./messages.ts";

/** Shares text by the phone's share sheet, or the clipboard. Over plain HTTP there is neither, so it shows the text. */
export function ShareButton({ text, primary }: { text: string; primary?: boolean }): JSX.Element {
  const [showing, setShowing] = useState(false);

  async function share(): Promise<void> {
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      toast("Copied. Paste it anywhere.");
    } catch (error) {
      if ((error as Error).name !== "AbortError") setShowing(true);
    }
  }

  return (
    <>
      <Button primary={primary} icon="share" action="share" label="Share" onClick={share} />
      {showing && (
        <Dialog title="Copy this" onClose={() => setShowing(false)}>
          <textarea
            class="share-text"
            aria-label="Your result"
            readOnly
            rows={11}
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
