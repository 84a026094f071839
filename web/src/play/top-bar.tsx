import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignReport, Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { gameAddress, HUB, IS_EMBEDDED, SITE_NAME } from "../platform/site.ts";
import { isAudible, settings, toggleSound } from "../storage/settings.ts";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fit } from "../ui/fit.tsx";
import { Icon } from "../ui/icons.tsx";
import type { Entry } from "../ui/navigation.ts";
import { Outlet } from "../ui/outlet.tsx";
import { SettingsDialog } from "../ui/settings-dialog.tsx";
import { sayChallenge } from "./challenge.tsx";
import { exitToEditor } from "./made.tsx";
import type { PageProps } from "./screens.ts";

function isCampaign(report: Kind["report"]): report is CampaignReport {
  return "current" in report;
}

/** Where Back leads from a detour, in words. */
export function sayDetour(from: Entry["detour"]): string | undefined {
  return from && (from === "review" ? t("Back to the review") : t("Back to your puzzle"));
}

export function TopBar<K extends Kind>({ table, screens }: PageProps<K>): JSX.Element {
  const [{ kind, frame }, snapshot, report] = [table.router.screen.value, table.snapshot.value, table.report.value];
  const audible = isAudible(settings.value);
  const [open, setOpen] = useState<"help" | "settings" | null>(null);
  const { title, name } = table.game;
  const { subtitle = name, Help, Home, Settings } = screens;
  const show = (dialog: typeof open) => {
    table.pause();
    setOpen(dialog);
  };
  const beat = snapshot?.challenge && t("Beat {result}", { result: sayChallenge(snapshot.challenge) });
  const [review, exit] = [kind === "review", frame?.exit ?? exitToEditor(snapshot)];
  const toMenu = review || table.router.detourFrom || ((kind === "game" || kind === "question") && Home);
  const [way, goBack] =
    exit || !toMenu
      ? [exit?.label ?? t("All games"), () => location.assign(exit?.href ?? HUB)]
      : [
          review ? t("Close the review") : (sayDetour(table.router.detourFrom) ?? t("Back to the menu")),
          () => table.back(),
        ];
  const help = <IconButton icon="help" action="help" label={t("How to play")} onClick={() => show("help")} />;
  const finished = !frame && table.showsResult.value && snapshot?.finish?.leaderboard;
  return (
    <header class="top-bar">
      {IS_EMBEDDED && !table.router.detourFrom ? (
        <WayOut game={table.game.id} />
      ) : (
        <IconButton icon="back" action="back" label={way} onClick={goBack} />
      )}
      {finished ? (
        <Outlet name="LeaderboardButton" game={table.game.id} board={finished} record={snapshot?.record}>
          {help}
        </Outlet>
      ) : (
        help
      )}
      {kind === "map" && report && isCampaign(report) && (
        <Outlet name="LeaderboardButton" game={table.game.id} board={`level-${report.last ?? report.current}`} />
      )}
      <h1 class={snapshot || review ? "" : "unseen"}>
        <span class="unseen">
          <Fit text={title()} />{" "}
        </span>
        <span class={snapshot?.context.made && !screens.subtitle ? "name typed" : "name"} dir="auto">
          {frame?.title ?? (snapshot && subtitle(snapshot))}
        </span>
        {frame?.note && <small class="long"> {frame.note}</small>}
        {snapshot?.context.practice && !frame && (
          <small>
            {" "}
            <Fit text={t("Practice")} />
          </small>
        )}
        {beat && <small class="long"> {beat}</small>}
      </h1>
      <IconButton
        icon={audible ? "sound" : "muted"}
        action="sound"
        label={t("Sound")}
        pressed={audible}
        repeats
        onClick={toggleSound}
      />
      <IconButton icon="settings" action="settings" label={t("Settings")} onClick={() => show("settings")} />
      {open === "help" && (
        <Dialog title={t("How to play")} onClose={() => setOpen(null)}>
          <Help />
        </Dialog>
      )}
      {open === "settings" && <SettingsDialog onClose={() => setOpen(null)}>{Settings && <Settings />}</SettingsDialog>}
    </header>
  );
}

/** From an embedded page to the same puzzle on the whole site. */
function WayOut({ game }: { game: string }): JSX.Element {
  const [label, href] = [t("Open in {site}", { site: SITE_NAME }), gameAddress(game) + location.search + location.hash];
  return (
    <a
      class="icon-button"
      data-action="whole"
      aria-label={label}
      title={label}
      href={href}
      target="_blank"
      rel="noopener"
    >
      <Icon name="outward" />
    </a>
  );
}
