import "../shell/base.css";
import "../shell/controls.css";
import "./hub.css";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CampaignReport } from "../engine/types.ts";
import { IconButton } from "../shell/button.tsx";
import { Icon, Star } from "../shell/icons.tsx";
import { goOnline, Online } from "../shell/online.tsx";
import { SettingsDialog } from "../shell/settings-dialog.tsx";
import { arrivals, loadProgress, recordsAfter } from "../shell/storage.ts";
import { useStore } from "../shell/store.ts";
import { GAMES, type Listing } from "./games.ts";
import icon from "./icon.svg";

function Hub(): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div class="hub">
      <header>
        <img src={icon} alt="" width="52" height="52" />
        <h1>Puzzlebox</h1>
        <Online screen="AccountButton" icon />
        <IconButton icon="settings" action="settings" label="Settings" onClick={() => setSettingsOpen(true)} />
        {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
      </header>
      <main>
        {GAMES.map((game) => (
          <Card key={game.id} game={game} />
        ))}
      </main>
      <footer>Every deal can be won. No ads, no sign-up.</footer>
    </div>
  );
}

/** The figures that a game's rules last worked out, and then new ones if games have come that they have not seen. */
async function loadReport(game: Listing, show: (report: object) => void): Promise<void> {
  const cached = await loadProgress(game.id);
  show(cached?.report ?? {});
  const [uncounted] = await recordsAfter(game.id, cached?.upto ?? 0, 1);
  const report = uncounted.length && (await (await import("./recount.ts")).recount(game));
  if (report) show(report);
}

function Card({ game }: { game: Listing }): JSX.Element {
  const { id, title, pitch, art } = game;
  const { count } = useStore(arrivals);
  const [report, setReport] = useState<Partial<CampaignReport>>({});
  useEffect(() => {
    const load = () => void loadReport(game, setReport).catch(() => {});
    load();
    // The Back button may bring this page back from memory, with old figures.
    addEventListener("pageshow", load);
    return () => removeEventListener("pageshow", load);
  }, [game, count]);
  return (
    <a class="game-card" href={`${id}/`} data-game={id}>
      <img src={art} alt="" />
      <h2>{title}</h2>
      <p>{pitch}</p>
      <span class="foot">
        <span class="button primary">
          <Icon name="play" /> Play
        </span>
        {Boolean(report.stars) && (
          <span class="earned-stars">
            <Star earned /> {report.stars}
            <span class="unseen"> stars</span>
          </span>
        )}
      </span>
    </a>
  );
}

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<Hub />, root);
document.body.dataset.state = "ready";
goOnline();
