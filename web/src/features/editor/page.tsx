import "../../ui/controls.css";
import "../../stage/stage.css";
import "../../play/layout.css";
import "./editor.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kind } from "../../bridge/types.ts";
import { sentences, t } from "../../i18n/messages.ts";
import { busyUntil } from "../../platform/busy.ts";
import { queryFor } from "../../platform/site.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { Notices } from "../../ui/notices.tsx";
import { toast } from "../../ui/toast.ts";
import { LevelSettings } from "./level-settings.tsx";
import { MyLevels } from "./my-levels.tsx";
import type { Verdict } from "./proving.ts";
import { Sharing } from "./sharing.tsx";
import type { Workshop } from "./workshop.ts";

export interface Opening {
  showsLevels?: boolean;
  /** Why the address could not be opened. */
  problem?: string;
}

interface Props<K extends Kind> {
  shop: Workshop<K>;
  opening: Opening;
  /** Says whether the browser can draw. */
  takeCanvas(canvas: HTMLCanvasElement, area: HTMLElement, glass: HTMLElement): boolean;
}

export function EditorPage<K extends Kind>({ shop, opening, takeCanvas }: Props<K>): JSX.Element {
  const [open, setOpen] = useState<"levels" | "settings" | "share" | null>(opening.showsLevels ? "levels" : null);
  const [canDraw, setCanDraw] = useState(true);
  const [canvas, area, glass] = [
    useRef<HTMLCanvasElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  const [draft, verdict] = [shop.draft.value, shop.proving.verdict.value];
  const { Backdrop } = shop.game;
  const close = () => setOpen(null);
  const problem = useRef(opening.problem);

  useLayoutEffect(() => {
    if (canvas.current && area.current && glass.current)
      setCanDraw(takeCanvas(canvas.current, area.current, glass.current));
  }, []);
  useEffect(() => {
    addEventListener("keydown", (event) => {
      const key = (event.ctrlKey || event.metaKey) && !document.querySelector("dialog") && event.key.toLowerCase();
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      shop.draft.value[key === "y" || event.shiftKey ? "redo" : "undo"]();
    });
  }, []);

  async function tryIt(): Promise<void> {
    const { finding, remark } = await shop.proving.judged();
    if (!finding) return void toast(remark || t("The solver could not go on. Check your connection."));
    await draft.settle(finding.design, finding.link);
    location.assign(`../${queryFor({ ...finding.link, draft: draft.id })}`);
  }

  async function share(): Promise<void> {
    if ((await shop.proving.judged()).finding?.winnable) setOpen("share");
    else toast(t("Only a level that can be won can be shared. Mend it, or win it yourself with Try it."));
  }

  return (
    <div class="page on-play editing">
      <div class="backdrop" aria-hidden="true">
        <Backdrop />
      </div>
      <div aria-hidden="true">
        <canvas ref={canvas} class="stage" />
      </div>
      <header class="top-bar">
        <a class="icon-button" href="../" aria-label={t("Back to the menu")} data-action="back">
          <Icon name="back" />
        </a>
        <IconButton icon="grid" action="levels" label={t("My levels")} onClick={() => setOpen("levels")} />
        <h1 class="unseen">{t("Make a level")}</h1>
        <IconButton
          icon="undo"
          action="undo"
          label={t("Undo")}
          repeats
          disabled={!draft.past.value.length}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="redo"
          action="redo"
          label={t("Redo")}
          repeats
          disabled={!draft.future.value.length}
          onClick={() => draft.redo()}
        />
      </header>
      <main>
        <VerdictLine verdict={verdict} isBlank={shop.isBlank.value} canDraw={canDraw} />
        <div class="easel">
          <div ref={area} class="board-area" />
        </div>
        <div ref={glass} class="glass" />
        <Tools shop={shop} onSettings={() => setOpen("settings")} />
        <div class="doings">
          <Button icon="play" action="try" label={t("Try it")} onClick={() => busyUntil(tryIt())} />
          <Button
            primary={verdict.status === "winnable" && !shop.isBlank.value}
            icon={verdict.status === "winnable" ? "share" : "lock"}
            action="share-level"
            label={t("Share")}
            onClick={() => busyUntil(share())}
          />
        </div>
      </main>
      {open === "levels" && (
        <MyLevels
          shop={shop}
          problem={problem.current}
          onClose={() => {
            problem.current = undefined;
            close();
          }}
        />
      )}
      {open === "settings" && <LevelSettings shop={shop} onClose={close} />}
      {open === "share" && <Sharing shop={shop} onClose={close} />}
      <Notices />
    </div>
  );
}

function sayGrade(grade: number): string {
  const names = [t("very easy"), t("easy"), t("middling"), t("hard", {}, "grade.hard"), t("very hard")];
  return t("Grade {grade, number} of 5: {name}.", { grade, name: names[grade - 1] ?? "" });
}

function sayVerdict(
  { status, isWorking, remark, finding }: Verdict,
  isBlank: boolean,
): [heading: string, detail: string] {
  if (isBlank) return [t("Make a level"), t("Pick a piece, and paint it on the board.")];
  if (status === "thinking") return [t("Thinking…"), ""];
  if (status === "failed") return [t("No win found yet"), t("The solver could not go on. Check your connection.")];
  if (status === "unwinnable") return [t("Cannot be won"), remark];
  if (status === "unknown")
    return [t("No win found yet"), remark || t("If you win it with Try it, that is a proof too.")];
  return [t("Can be won"), sentences(finding?.grade ? sayGrade(finding.grade) : isWorking && t("Grading…"), remark)];
}

function VerdictLine({
  verdict,
  isBlank,
  canDraw,
}: {
  verdict: Verdict;
  isBlank: boolean;
  canDraw: boolean;
}): JSX.Element {
  const [heading, detail] = canDraw
    ? sayVerdict(verdict, isBlank)
    : [t("No 3D graphics"), t("This game needs WebGL 2, which this browser lacks, has turned off, or has just lost.")];
  const status = isBlank ? "blank" : verdict.status;
  const icons: Record<string, IconName> = { blank: "pencil", winnable: "check", unwinnable: "close", thinking: "more" };
  return (
    <p class="verdict" role="status" data-verdict={status} data-working={verdict.isWorking}>
      <Icon name={icons[status] ?? "help"} />
      <span>
        <b>{heading}</b> <small>{detail}</small>
      </span>
    </p>
  );
}

function Tools<K extends Kind>({ shop, onSettings }: { shop: Workshop<K>; onSettings(): void }): JSX.Element {
  const brushes = [...shop.kit.brushes(), { name: t("Erase"), picture: <Icon name="erase" />, pieces: "." }];
  const { brush, isFilling, isMirroring } = shop;
  return (
    <section class="tools" aria-label={t("Tools")}>
      <fieldset class="palette">
        <legend>{brushes[brush.value]?.name}</legend>
        {brushes.map(({ name, picture, pieces }, n) => (
          <label key={name} title={name}>
            <input
              type="radio"
              name="brush"
              aria-label={name}
              data-brush={pieces.charAt(0)}
              checked={n === brush.value}
              onChange={() => (brush.value = n)}
            />
            {picture}
          </label>
        ))}
      </fieldset>
      <div class="modes">
        <Button
          icon="fill"
          action="fill"
          label={t("Fill")}
          repeats
          pressed={isFilling.value}
          onClick={() => (isFilling.value = !isFilling.value)}
        />
        <Button
          icon="mirror"
          action="mirror"
          label={t("Mirror")}
          repeats
          pressed={isMirroring.value}
          onClick={() => (isMirroring.value = !isMirroring.value)}
        />
        <Button icon="settings" action="level-settings" label={t("Size and rules")} onClick={onSettings} />
      </div>
    </section>
  );
}
