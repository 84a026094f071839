import { t } from "../i18n/messages.ts";
import { IS_IOS } from "../platform/device.ts";
import { SyncError } from "./api.ts";

/**
 * Give the player a file, and say whether they took it. On iOS a download goes nowhere in an installed app or another
 * app's browser, so there the share sheet saves it. That opens only within moments of a tap.
 */
export async function handOver(file: File): Promise<boolean> {
  const files = [file];
  if (IS_IOS && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
    } catch (error) {
      if ((error as Error).name === "AbortError") return false;
      throw new SyncError(t("the share sheet did not open. Tap the button again"));
    }
  } else {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return true;
}
