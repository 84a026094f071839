import "../ui/controls.css";
import "../stage/stage.css";
import "./layout.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { WIDE } from "../platform/device.ts";
import { nextTask } from "../platform/tasks.ts";
import type { Stage } from "../stage/stage.ts";
import { Button } from "../ui/button.tsx";
import { Notices } from "../ui/notices.tsx";
import { Greeting } from "./challenge.tsx";
import { MadeNote } from "./made.tsx";
import type { Screen } from "./screen.ts";
import type { PageProps } from "./screens.ts";
import { Ask } from "./standing.tsx";
import { TopBar } from "./top-bar.tsx";
import { Waiting } from "./waiting.tsx";

/** The screens that share their styles with another. */
const LAYOUTS: Partial<Record<Screen<Kind>["kind"], string>> = {
  map: "home",
  game: "play",
  review: "play",
  question: "problem",
};

/** The outline of a game's page: the canvas, the top bar, and whichever screen the table is showing. */
export function Page<K extends Kind>({ table, screens }: PageProps<K>): JSX.Element {
  const [screen, snapshot, report] = [table.router.screen.value, table.snapshot.value, table.report.value];
  const [{ kind, frame }, result, asking] = [screen, table.showsResult.value, table.question.value];
  const hasBoard = kind === "game" || kind === "review";
  const { Backdrop, Home, Hud, Dock, Result } = screens;
  const beside = useMedia(WIDE) && !screens.hasOwnLayout && kind === "game";
  const canvas = useRef<HTMLCanvasElement>(null);
  const area = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | undefined>(undefined);

  useLayoutEffect(() => {
    async function setUp(): Promise<void> {
      const download = Promise.all([import("../stage/stage.ts"), table.game.loadBoard()]);
      // At two or more device pixels to one, edges are already smooth and multisampling is wasted.
      const context = canvas.current?.getContext("webgl2", { alpha: true, antialias: devicePixelRatio < 2 }) ?? null;
      const [{ Stage }, makeBoard] = await download;
      // The line would stand idle while the board is built. The requests go out only once this task has ended.
      for (const { family } of document.fonts) document.fonts.load(`700 1em ${family}`, "a").catch(() => {});
      await nextTask(4);
      if (stage.current || !canvas.current || !area.current) return;
      stage.current = Stage.create(canvas.current, context, area.current);
      if (stage.current) table.takeStage(stage.current, makeBoard);
    }
    canvas.current?.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to give the context back.
      event.preventDefault();
      table.isGraphicsLost.value = true;
    });
    canvas.current?.addEventListener("webglcontextrestored", () => {
      setUp();
      table.isGraphicsLost.value = false;
    });
    table.begin(setUp);
  }, [table]);
  // Until there is a screen to show, the page's own splash stands over the backdrop.
  useLayoutEffect(() => void (kind !== "loading" && document.getElementById("app")?.remove()), [kind]);
  useLayoutEffect(() => stage.current?.setShown(hasBoard), [hasBoard]);

  return (
    <div class={`page on-${LAYOUTS[kind] ?? kind} ${kind === "review" ? "reviewing" : beside ? "beside" : ""}`}>
      <div class="backdrop" aria-hidden="true">
        <Backdrop />
        <div class="weather" />
      </div>
      <div aria-hidden="true">
        <canvas ref={canvas} class="stage" />
      </div>
      {kind !== "loading" && <TopBar table={table} screens={screens} />}
      <main hidden={kind === "loading"}>
        {screen.kind === "map" && report && Home && (
          <Home table={table} report={report} levels={screen.levels} near={screen.near} />
        )}
        {screen.kind === "problem" && <Problem problem={screen} onHome={() => table.back()} />}
        {asking && <Ask table={table} asking={asking} />}
        {snapshot && (
          <div class="above">
            <MadeNote snapshot={snapshot} />
            <Greeting snapshot={snapshot} />
            <Hud table={table} snapshot={snapshot} />
          </div>
        )}
        {frame?.above}
        <div ref={area} class="board-area" />
        {frame?.below}
        {snapshot && <div class="dock">{!result && <Dock table={table} snapshot={snapshot} />}</div>}
        {frame?.last ?? (snapshot && result && <Result table={table} snapshot={snapshot} />)}
        {hasBoard && table.isGraphicsLost.value && !result && (
          <GraphicsLost failing={table.player.database.isFailing.value} />
        )}
      </main>
      {hasBoard && !table.bridge.isUp.value && <Waiting />}
      <Notices />
    </div>
  );
}

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

function Problem(props: { problem: { title: string; text: string; retry: boolean }; onHome(): void }): JSX.Element {
  const { title, text, retry } = props.problem;
  return (
    <section class="card problem" role="alert">
      <h2>{title}</h2>
      <p>{text}</p>
      {retry ? (
        <Button primary label={t("Try again")} onClick={() => location.reload()} />
      ) : (
        <Button primary label={t("Choose a puzzle")} onClick={props.onHome} />
      )}
    </section>
  );
}

/** As a dialog, it keeps the keyboard from playing moves that nobody can see. */
function GraphicsLost({ failing }: { failing: boolean }): JSX.Element {
  return (
    <div class="result-veil graphics-lost">
      <section class="card problem" role="dialog" aria-label={t("Waiting for the picture")}>
        <h2>{t("Waiting for the picture")}</h2>
        <p role="alert">
          {failing
            ? t("This device has reset its graphics. No time is running.")
            : t("This device has reset its graphics. No time is running, and your game is saved.")}
        </p>
        {!failing && <Button primary label={t("Reload")} onClick={() => location.reload()} />}
      </section>
    </div>
  );
}
