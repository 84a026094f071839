import "../ui/controls.css";
import "../stage/stage.css";
import "./layout.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kind } from "../bridge/types.ts";
import { t } from "../i18n/messages.ts";
import { useStore } from "../platform/store.ts";
import { nextTask } from "../platform/tasks.ts";
import type { Stage } from "../stage/stage.ts";
import { storageState } from "../storage/connection.ts";
import { Button } from "../ui/button.tsx";
import { Notices } from "../ui/notices.tsx";
import { Outlet } from "../ui/outlet.tsx";
import { Greeting } from "./challenge.tsx";
import type { PageProps } from "./screens.ts";
import { Ask } from "./standing.tsx";
import type { TableState } from "./table-state.ts";
import { TopBar } from "./top-bar.tsx";
import { Waiting } from "./waiting.tsx";

/** The frame of a game's page: the canvas, the top bar, and whichever screen the table is showing. */
export function Page<K extends Kind>({ table, screens }: PageProps<K>): JSX.Element {
  const { screen, snapshot, report, levels, result, problem, asking, review, race, advice, graphicsLost } = useStore(
    table.state,
  );
  const { Backdrop, Home, Hud, Dock, Result } = screens;
  const beside = useMedia(screens.beside ?? "not all");
  const { isUp } = useStore(table.rules);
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
      table.setGraphicsLost(true);
    });
    canvas.current?.addEventListener("webglcontextrestored", () => {
      setUp();
      table.setGraphicsLost(false);
    });
    table.begin(setUp);
  }, [table]);
  // Until there is a screen to show, the page's own splash stands over the backdrop.
  useLayoutEffect(() => void (screen !== "loading" && document.getElementById("app")?.remove()), [screen]);
  useLayoutEffect(() => stage.current?.setShown(screen === "play"), [screen]);

  return (
    <div class={`page on-${screen} ${review ? "reviewing" : beside ? "beside" : ""}`}>
      <div class="backdrop" aria-hidden="true">
        <Backdrop />
      </div>
      <div aria-hidden="true">
        <canvas ref={canvas} class="stage" />
      </div>
      {screen !== "loading" && <TopBar table={table} screens={screens} />}
      <main hidden={screen === "loading"}>
        {screen === "home" && report && Home && <Home table={table} report={report} levels={levels} />}
        {screen === "problem" && problem && <Problem problem={problem} onHome={() => table.back()} />}
        {asking && <Ask table={table} asking={asking} />}
        {snapshot && <Hud table={table} snapshot={snapshot} />}
        {review?.above}
        <div ref={area} class="board-area" />
        {review?.below}
        {snapshot && <div class="dock">{!result && <Dock table={table} snapshot={snapshot} />}</div>}
        {snapshot && result && !race && <Result table={table} snapshot={snapshot} />}
        {race && (
          <Outlet
            name="Race"
            key={race}
            id={race}
            game={table.game.id}
            snapshot={snapshot}
            isOver={result}
            note={advice}
            table={table}
          >
            {snapshot ? undefined : <p id="loading">{t("Loading…")}</p>}
          </Outlet>
        )}
        {screen === "play" && graphicsLost && !result && <GraphicsLost />}
      </main>
      {snapshot?.challenger && <Greeting key={snapshot.record.id} snapshot={snapshot} />}
      {screen === "play" && !isUp && <Waiting />}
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

function Problem(props: { problem: NonNullable<TableState<Kind>["problem"]>; onHome(): void }): JSX.Element {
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
function GraphicsLost(): JSX.Element {
  const { failing } = useStore(storageState);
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
