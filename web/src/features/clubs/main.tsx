/** The clubs' page. Its address chooses the screen: an invite, the list, one club, or a part of that club. */

import "../../boot/base.css";
import "../../ui/controls.css";
import "../../ui/plain-page.css";
import "./page.css";
import { type JSX, render } from "preact";
import { t } from "../../i18n/messages.ts";
import { HAS_SERVER, HUB, nameTab } from "../../platform/site.ts";
import { keepOffline } from "../../storage/offline.ts";
import { doubleTapEnded } from "../../ui/double-tap.ts";
import { fillOutletsWhenOnline } from "../../ui/outlet.tsx";
import { startPage } from "../../ui/start.ts";
import { ClubScreen } from "./club.tsx";
import { Frame } from "./frame.tsx";
import { JoinScreen, ListScreen } from "./joining.tsx";
import { BigScreen } from "./race/big-screen.tsx";

/** Sets and cards download only for those who use them. */
async function chooseScreen(): Promise<JSX.Element> {
  const query = new URLSearchParams(location.search);
  const [club, invite] = [query.get("club"), new URLSearchParams(location.hash.slice(1)).get("join")];
  if (!HAS_SERVER) {
    return (
      <Frame title={t("Clubs")} back={HUB}>
        <p class="panel">{t("This site has no server, so it has no clubs. You can still share any result.")}</p>
      </Frame>
    );
  }
  if (invite) return <JoinScreen invite={invite} />;
  if (!club) return <ListScreen />;
  const [screen, set] = [query.get("screen"), query.get("set") ?? undefined];
  if (screen === "cards") return import("./cards/cards.tsx").then(({ CardsScreen }) => <CardsScreen club={club} />);
  if (screen === "edit" || screen === "copy") {
    const { SetEditor } = await import("./sets/editor.tsx");
    return <SetEditor club={club} set={set} isCopy={screen === "copy"} />;
  }
  if (set) return import("./sets/set.tsx").then(({ SetScreen }) => <SetScreen club={club} set={set} />);
  return screen === null ? <ClubScreen club={club} /> : <BigScreen club={club} />;
}

async function start(): Promise<void> {
  nameTab(t("Clubs"));
  const root = document.getElementById("app") as HTMLElement;
  const screen = await chooseScreen().catch(() => void dispatchEvent(new Event("downloadfailed")));
  if (!screen) return;
  root.replaceChildren();
  render(screen, root);
  // An invite that is opened over this page changes only what follows the "#".
  addEventListener("hashchange", () => location.reload());
  await Promise.all([doubleTapEnded(), fillOutletsWhenOnline(() => import("../sync/index.ts"))]);
  document.body.dataset.state = "ready";
  keepOffline();
}

startPage(start, () => import("../players/index.tsx"));
