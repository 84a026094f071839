/** The clubs' page. Its address chooses the screen: an invite, one club, that club's big screen, or the list. */

import "../../boot/base.css";
import "../../ui/controls.css";
import "../../ui/plain-page.css";
import "./page.css";
import { type JSX, render } from "preact";
import { t } from "../../i18n/messages.ts";
import { HAS_SERVER, HUB } from "../../platform/site.ts";
import { keepOffline } from "../../storage/offline.ts";
import { doubleTapEnded } from "../../ui/double-tap.ts";
import { fillOutletsWhenOnline } from "../../ui/outlet.tsx";
import { startPage } from "../../ui/start.ts";
import { ClubScreen } from "./club.tsx";
import { Frame } from "./frame.tsx";
import { JoinScreen, ListScreen } from "./joining.tsx";
import { BigScreen } from "./race/big-screen.tsx";

function Screen(): JSX.Element {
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
  return query.has("screen") ? <BigScreen club={club} /> : <ClubScreen club={club} />;
}

async function start(): Promise<void> {
  document.title = t("{game} - Puzzlebox", { game: t("Clubs") });
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<Screen />, root);
  // An invite that is opened over this page changes only what follows the "#".
  addEventListener("hashchange", () => location.reload());
  await Promise.all([doubleTapEnded(), fillOutletsWhenOnline(() => import("../sync/index.ts"))]);
  document.body.dataset.state = "ready";
  keepOffline();
}

startPage(start, () => import("../players/index.tsx"));
