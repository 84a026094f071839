import "../../boot/base.css";
import "../../ui/controls.css";
import "../../ui/plain-page.css";
import "./hub.css";
import "./today.css";
import { GAMES } from "virtual:games";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import icon from "../../boot/icon.svg";
import { formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { CLUBS, HAS_SERVER, IS_PRIVATE, queryFor, SITE_NAME } from "../../platform/site.ts";
import { isSavingData, keepOffline } from "../../storage/offline.ts";
import { currentPlayer } from "../../storage/player.ts";
import { IS_PUPIL } from "../../storage/seats.ts";
import { ownClubs } from "../../storage/settings.ts";
import { IconButton } from "../../ui/button.tsx";
import { doubleTapEnded } from "../../ui/double-tap.ts";
import { Icon, Star, Tally } from "../../ui/icons.tsx";
import type { ListedGame } from "../../ui/listing.ts";
import { fillOutletsOnce, fillOutletsWhenOnline, Outlet } from "../../ui/outlet.tsx";
import { PlayersButton } from "../../ui/players-button.tsx";
import { SettingsDialog } from "../../ui/settings-dialog.tsx";
import { startPage } from "../../ui/start.ts";
import { FirstLaunch, InstallButton } from "./install.tsx";
import { followOverview, overview } from "./overview.ts";
import { Continue, Today } from "./today.tsx";

/** A browser opens six connections to a host, and one is left for the player's next tap. */
const AT_ONCE = 5;

const loadPlayers = () => import("../players/index.tsx");
const loadClubs = () => import("../clubs/outlets.tsx");
const hasPicture = () => currentPlayer.card.value.picture > 0;

function Hub(): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { isEmpty } = overview.value;
  // A pupil's first page knows of their club before it has synced.
  const count = ownClubs.value.count || Number(IS_PUPIL);
  return (
    <div class="hub">
      <header>
        <img src={icon} alt="" width="52" height="52" />
        <h1 translate={false} class={SITE_NAME.length > 10 ? "long" : ""}>
          {SITE_NAME}
        </h1>
        {!hasPicture() && <PlayersButton />}
        <Outlet name="AccountButton" icon />
        <IconButton icon="settings" action="settings" label={t("Settings")} onClick={() => setSettingsOpen(true)} />
        {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
      </header>
      {hasPicture() && (
        <Outlet name="WhoseTurn">
          <PlayersButton />
        </Outlet>
      )}
      <Unread />
      <FirstLaunch />
      <main>
        {count > 0 && <Outlet name="OwnSets" />}
        {!isEmpty && <Today />}
        <Continue />
        {HAS_SERVER && count > 0 && <Clubs count={count} />}
        {GAMES.map((game) => (
          <div key={game.id} class="game-cell">
            <Card game={game} />
          </div>
        ))}
        {HAS_SERVER && !count && <Clubs count={0} />}
        {isEmpty ? <Today /> : <Outlet name="ToyBox" />}
      </main>
      <footer>
        <InstallButton />
        {t("Every deal can be won. No ads, no sign-up.")}
      </footer>
    </div>
  );
}

function Unread(): JSX.Element | false {
  return (
    overview.value.isEmpty === undefined && (
      <p class="unread" role="alert">
        {t("Your stars and streaks cannot be read just now: storage is blocked, or does not answer.")}
      </p>
    )
  );
}

/** A member's clubs fill it once they have downloaded. It has their height from the start, so that nothing moves. */
function Clubs({ count }: { count: number }): JSX.Element {
  return (
    <section class="continue clubs" aria-labelledby="clubs" style={{ "--rows": Math.max(1, Math.min(count, 3)) }}>
      <h2 id="clubs">{count ? t("Your clubs") : t("Play together")}</h2>
      <Outlet name="OwnClubs">
        <a href={CLUBS} data-action="clubs">
          <Icon name="people" />
          <span>
            {count ? t("See your clubs") : IS_PRIVATE ? t("Join a club") : t("Start a club")}
            <small>{t("Compare dailies, and race live.")}</small>
          </span>
          <Icon name="onward" />
        </a>
      </Outlet>
    </section>
  );
}

function Card({ game: { id, title, pitch, art, first } }: { game: ListedGame }): JSX.Element {
  const { reports, underway } = overview.value;
  const stars = reports[id]?.stars ?? 0;
  const isNew = !stars && !underway.some(({ record }) => record.game === id);
  return (
    <a class="game-card" href={`${id}/${queryFor((isNew && first) || {})}`} data-game={id}>
      <img src={art} alt="" />
      <h2>{title()}</h2>
      <p>{pitch()}</p>
      <span class="foot">
        <span class="button primary">
          <Icon name="play" /> {t("Play")}
        </span>
        {stars > 0 && (
          <span class="earned-stars">
            <Star earned />
            <Tally shown={formatNumber(stars)} spoken={t("{stars, plural, one {# star} other {# stars}}", { stars })} />
          </span>
        )}
      </span>
    </a>
  );
}

/** While the player chooses, fetch what the games need. The build lists it in the page, the most urgent first. */
async function fetchAhead(): Promise<void> {
  await Promise.allSettled([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  const files = document.querySelector<HTMLMetaElement>('meta[name="ahead"]')?.content.split(" ") ?? [];
  async function download(): Promise<void> {
    for (let file = files.shift(); file; file = files.shift()) await (await fetch(file, { priority: "low" })).blob();
  }
  if (!isSavingData()) await Promise.allSettled(Array.from({ length: AT_ONCE }, download));
}

async function start(): Promise<void> {
  // What stands at the top must be there from the start, or the page would move under a finger.
  const atTop = [hasPicture() && loadPlayers, (IS_PUPIL || ownClubs.value.hasSets) && loadClubs];
  await Promise.all([followOverview(), ...atTop.map((load) => load && fillOutletsWhenOnline(load))]);
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<Hub />, root);
  await doubleTapEnded();
  document.body.dataset.state = "ready";
  fillOutletsOnce(() => ownClubs.value.count, loadClubs);
  fillOutletsOnce(hasPicture, loadPlayers);
  const features = [() => import("../sync/index.ts"), () => import("./toy-box.tsx")];
  await Promise.all([...features.map(fillOutletsWhenOnline), fetchAhead()]);
  keepOffline();
}

startPage(start, loadPlayers);
