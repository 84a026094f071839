/** The level editor's page. One serves every game that has a campaign. */

import "../../boot/base.css";
import { render } from "preact";
import { Bridge } from "../../bridge/client.ts";
import type { Kind } from "../../bridge/types.ts";
import { t } from "../../i18n/messages.ts";
import { SyncError } from "../../online/api.ts";
import { nameTab } from "../../platform/site.ts";
import type { Game } from "../../play/game.ts";
import type { Screens } from "../../play/screens.ts";
import { keepOffline } from "../../storage/offline.ts";
import { doubleTapEnded } from "../../ui/double-tap.ts";
import { fillOutletsWhenOnline } from "../../ui/outlet.tsx";
import { startPage } from "../../ui/start.ts";
import type { Kit } from "./kit.ts";
import { EditorPage, type Opening } from "./page.tsx";
import { Workshop } from "./workshop.ts";

export function mountEditor<K extends Kind>(
  game: Game<K> & Screens<K>,
  packs: Record<string, string>,
  kit: Kit<K>,
): void {
  const bridge = new Bridge(packs, "design");
  async function show(): Promise<void> {
    nameTab(t("Make a level"));
    const shop = new Workshop(game, kit, bridge);
    const downloads = Promise.all([import("../../stage/stage.ts"), game.loadBoard(), import("./easel.ts")]);
    bridge.prefetch();
    bridge.prefetch("proof");
    const [opening, parts] = await Promise.all([open(shop), downloads.catch(() => {})]);
    if (!parts) return void dispatchEvent(new Event("downloadfailed"));
    const [{ Stage }, makeBoard, { setUpEasel }] = parts;
    await shop.begin();
    function takeCanvas(canvas: HTMLCanvasElement, area: HTMLElement, glass: HTMLElement): boolean {
      canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
      const stage = Stage.create(canvas, canvas.getContext("webgl2", { alpha: true }), area);
      if (stage)
        setUpEasel(
          shop,
          stage,
          makeBoard(stage, () => {}),
          glass,
        );
      stage?.setShown(true);
      return Boolean(stage);
    }
    document.getElementById("app")?.remove();
    render(
      <EditorPage shop={shop} opening={opening} takeCanvas={takeCanvas} />,
      document.body.appendChild(document.createElement("div")),
    );
    await doubleTapEnded();
    document.body.dataset.state = "ready";
    await fillOutletsWhenOnline(() => import("../sync/index.ts"));
    keepOffline();
  }
  startPage(show, () => import("../players/index.tsx"));
}

/** Start from what the address names. With nothing named, whoever has levels already is shown them. */
async function open<K extends Kind>(shop: Workshop<K>): Promise<Opening> {
  const { draft, level, design } = Object.fromEntries(new URLSearchParams(location.search));
  const kept = await shop.levels.all();
  const own = kept?.find((one) => one.id === draft && one.draft);
  try {
    if (own) await shop.resume(own);
    else if (design !== undefined) await shop.start({ design });
    else if (level !== undefined) await shop.start({ level: Number(level) || 0 });
    else if (draft) throw new SyncError(t("that level is not on this device"));
    else return { showsLevels: Boolean(kept?.length) };
    return {};
  } catch (error) {
    if (!(error instanceof SyncError)) throw error;
    return { showsLevels: true, problem: error.message };
  }
}
