import "../shell/base.css";
import "../shell/controls.css";
import "./hub.css";
import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CampaignReport } from "../engine/types.ts";
import { IconButton } from "../shell/button.tsx";
import { Icon, Star } from "../shell/icons.tsx";
import { SettingsDialog } from "../shell/settings-dialog.tsx";
import { loadProgress } from "../shell/storage.ts";
import { GAMES, type Listing } from "./games.ts";
import icon from "./icon.svg";

function Hub(): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div class="hub">
      <header>
        <img src={icon} alt="" width="52" height="52" />
        <h1>Puzzlebox</h1>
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

function Card({ game: { id, title, pitch, art } }: { game: Listing }): JSX.Element {
  // The figures are the ones that the game's rules last worked out.
  const [report, setReport] = useState<Partial<CampaignReport>>({});
  useEffect(() => {
    const load = () => void loadProgress(id).then((cached) => setReport(cached?.report ?? {}));
    load();
    // The Back button may bring this page back from memory, with old figures.
    addEventListener("pageshow", load);
    return () => removeEventListener("pageshow", load);
  }, [id]);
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
