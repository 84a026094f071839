import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../../audio/sound.ts";
import { hasStars, isFirstMove } from "../../../campaign/levels.ts";
import { Primer } from "../../../campaign/primer.tsx";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/messages.ts";
import { Companion } from "../../../play/companion.tsx";
import { Figure, HintButton, Meter, RestartButton, Score, Strip, UndoButton } from "../../../play/hud.tsx";
import type { PlayProps } from "../../../play/screens.ts";
import { Button } from "../../../ui/button.tsx";
import { takeFocus } from "../../../ui/focus.ts";
import { HollowStars } from "../../../ui/icons.tsx";
import { announce } from "../../../ui/toast.ts";
import ghost from "../art/map/ghost.svg";
import type { HalloweenConnect } from "../types.gen.ts";
import { clockFace, sayWind } from "../words.ts";
import { LESSONS, Picture } from "./lessons.tsx";
import { Sketch } from "./screens.tsx";

const LAST_MS = 10_000;
/** Screen readers are told the time at these seconds. */
const CALLS = [60, 30, 10];

/** Follow the play clock: redraw as it runs, and tick ever faster near the end. */
function usePlayed({ table, snapshot: { view, record } }: PlayProps<HalloweenConnect>): number {
  const paused = table.isPaused.value;
  const [, redraw] = useState(0);
  const running = !paused && view.status === "playing" ? view.limit : null;
  useEffect(() => {
    if (running === null) return;
    let [nextTick, said] = [running - LAST_MS, 0];
    const timer = setInterval(() => {
      const left = running - table.played;
      const second = Math.ceil(left / 1000);
      redraw(Math.ceil(left / 250));
      if (second !== said && CALLS.includes(second))
        announce(t("{seconds, plural, one {# second} other {# seconds}} left.", { seconds: second }));
      said = second;
      if (left > 0 && table.played >= nextTick) {
        sound("clock");
        nextTick = table.played + 160 + left / 14;
      }
    }, 50);
    return () => clearInterval(timer);
  }, [table, running, record.id]);
  return table.played;
}

/** Where on the time bar a star is lost. It is white, since it has yet to be earned. */
function StarMark({
  stars,
  par,
  at,
  missed,
}: {
  stars: number;
  par: number;
  at: number;
  missed: boolean;
}): JSX.Element {
  const label = t("{stars, plural, one {# star} other {# stars}} within {time}", { stars, time: clockFace(par) });
  return (
    <span class={`mark of-${stars}`} style={{ left: `${at}%` }} role="img" aria-label={label} hidden={missed}>
      <HollowStars count={stars} />
    </span>
  );
}

export function Hud(props: PlayProps<HalloweenConnect>): JSX.Element {
  const { limit, combo, combo_until, pairs_left, wind } = props.snapshot.view;
  const pars = hasStars(props.snapshot) ? props.snapshot.view.pars : [];
  const played = usePlayed(props);
  const left = Math.max(0, (limit ?? 0) - played);
  const chain = combo_until !== null && played <= combo_until ? combo : 1;
  return (
    <>
      <section class={limit !== null && left <= LAST_MS ? "hud late" : "hud"} aria-label={t("Progress")}>
        <Primer {...props} lessons={LESSONS} Picture={Picture} />
        <dl>
          <Score snapshot={props.snapshot} />
          {limit !== null && (
            <Figure name={t("Combo")}>
              <span key={chain} class={chain > 1 ? "chain" : ""}>
                ×{formatNumber(chain)}
              </span>
            </Figure>
          )}
          {wind ? (
            <Figure name={t("Wind")}>
              <span key={wind} class="vane" role="img" aria-label={sayWind(wind)}>
                <Picture name={wind} />
              </span>
            </Figure>
          ) : (
            <Figure name={t("Pairs")}>{formatNumber(pairs_left)}</Figure>
          )}
          {limit !== null && (
            <Figure name={t("Time")} alarm={left <= LAST_MS}>
              <span role="timer">{clockFace(left)}</span>
            </Figure>
          )}
        </dl>
        {limit !== null && (
          <div class="time-bar">
            <Meter label={t("Seconds left")} value={Math.ceil(left / 1000)} max={limit / 1000} />
            {pars.map((par, n) => (
              <StarMark key={par} stars={n + 2} par={par} at={(100 * (limit - par)) / limit} missed={played > par} />
            ))}
          </div>
        )}
      </section>
      <Companion
        snapshot={props.snapshot}
        picture={ghost}
        isThrilled={chain > 2}
        isWorried={limit !== null && left <= 2 * LAST_MS}
      >
        <p>
          <Sketch rows={["a"]} />
          <Sketch rows={["a"]} />×{formatNumber(pairs_left)}
        </p>
      </Companion>
    </>
  );
}

export function Dock(props: PlayProps<HalloweenConnect>): JSX.Element {
  const { table, snapshot } = props;
  const [advice, paused] = [table.advice.value, table.isPaused.value];
  const { limit, shuffles_left, guide, teaches } = snapshot.view;
  if (paused) return <Paused {...props} />;
  return (
    <>
      <Strip
        text={
          advice ||
          (guide && LESSONS[teaches ?? ""]?.line()) ||
          (isFirstMove(snapshot) ? t("Join two alike, in two bends or fewer.") : "")
        }
      />
      {limit === null ? (
        <>
          <RestartButton table={table} />
          <UndoButton {...props} />
        </>
      ) : (
        <Button icon="pause" action="pause" label={t("Pause")} onClick={() => table.pause()} />
      )}
      <HintButton table={table} />
      <Button
        icon="shuffle"
        action="shuffle"
        label={t("Shuffle {left, number}", { left: shuffles_left })}
        disabled={!shuffles_left}
        onClick={() => table.play("shuffle")}
      />
    </>
  );
}

function Paused(props: PlayProps<HalloweenConnect>): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => takeFocus(card.current?.querySelector("button")), []);
  return (
    <div class="result-veil paused">
      <section ref={card} class="card" role="dialog" aria-label={t("Paused")}>
        <h2>{t("Paused")}</h2>
        <p class="note">{t("The clock has stopped, and the tiles are hiding.")}</p>
        <div class="choices">
          <Button primary icon="play" action="resume" label={t("Resume")} onClick={() => props.table.resume()} />
          <RestartButton table={props.table} />
        </div>
      </section>
    </div>
  );
}
