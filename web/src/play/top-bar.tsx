import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CampaignReport, Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { sayResult } from "../i18n/results.ts";
import { CLUBS, HUB, queryFor, readRace } from "../platform/site.ts";
import { useStore } from "../platform/store.ts";
import { isAudible, settings, toggleSound } from "../storage/settings.ts";
import { Name } from "../ui/avatar.tsx";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fit } from "../ui/fit.tsx";
import { Outlet } from "../ui/outlet.tsx";
import { SettingsDialog } from "../ui/settings-dialog.tsx";
import { isDetour, readQuery } from "./route.ts";
import type { PageProps } from "./screens.ts";

function isCampaign(report: Kind["report"]): report is CampaignReport {
  return "current" in report;
}

export function TopBar<K extends Kind>({ table, screens }: PageProps<K>): JSX.Element {
  const { screen, snapshot, report, review, asking, result, race } = useStore(table.state);
  const audible = isAudible(useStore(settings));
  const [open, setOpen] = useState<"help" | "settings" | null>(null);
  const { title, name } = table.game;
  const { subtitle = name, Help, Home, Settings } = screens;
  const show = (dialog: typeof open) => {
    table.pause();
    setOpen(dialog);
  };
  const beat = snapshot?.challenge && t("Beat {result}", { result: sayResult(snapshot.challenge) });
  const toMenu = review || ((screen === "play" || asking) && Home);
  // A clubmate's replay says whose it is, and in which club.
  const { club, by } = review ? readQuery() : { club: race && readRace(race).club, by: "" };
  const [way, goBack] = club
    ? [t("Back to the club"), () => location.assign(CLUBS + queryFor({ club }))]
    : !toMenu
      ? [t("All games"), () => location.assign(HUB)]
      : [
          review ? t("Close the review") : isDetour() ? t("Back to your puzzle") : t("Back to the menu"),
          () => table.back(),
        ];
  const help = <IconButton icon="help" action="help" label={t("How to play")} onClick={() => show("help")} />;
  const finished = !race && snapshot?.finish?.leaderboard;
  return (
    <header class="top-bar">
      <IconButton icon="back" action="back" label={way} onClick={goBack} />
      {result && finished ? (
        <Outlet name="LeaderboardButton" game={table.game.id} board={finished} record={snapshot?.record}>
          {help}
        </Outlet>
      ) : (
        help
      )}
      {screen === "home" && report && isCampaign(report) && (
        <Outlet name="LeaderboardButton" game={table.game.id} board={`level-${report.last ?? report.current}`} />
      )}
      <h1 class={screen === "play" ? "" : "unseen"}>
        <span class="unseen">
          <Fit text={title()} />{" "}
        </span>
        <span class="name">{race ? t("Race") : snapshot ? subtitle(snapshot) : review?.title}</span>
        {review && <small class="long"> {by ? <Name name={by} /> : t("Review", {}, "title.review")}</small>}
        {snapshot?.context.practice && !race && (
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
