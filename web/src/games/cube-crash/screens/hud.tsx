import type { JSX } from "preact";
import { isFirstMove } from "../../../campaign/levels.ts";
import { Primer } from "../../../campaign/primer.tsx";
import { formatNumber } from "../../../i18n/format.ts";
import { named, t } from "../../../i18n/messages.ts";
import { Companion } from "../../../play/companion.tsx";
import { Figure, HintButton, Meter, RestartButton, Score, Strip, UndoButton } from "../../../play/hud.tsx";
import type { PlayProps } from "../../../play/screens.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon, Star, Tally } from "../../../ui/icons.tsx";
import robot from "../art/map/robot.svg";
import type { CubeCrash } from "../types.gen.ts";
import { sayBatteries, starsIn } from "../words.ts";
import { LESSONS, Picture } from "./lessons.tsx";

export function Hud({ table, snapshot }: PlayProps<CubeCrash>): JSX.Element {
  const { score, target, secured, moves_left, groups, batteries } = snapshot.view;
  const { stars, goals } = starsIn(snapshot);
  const full = goals.at(-1) ?? target;
  const nextStar = secured ? goals[Math.max(stars, snapshot.stars_owned)] : undefined;
  const isThrilled = snapshot.events.some(({ type }) => type === "star" || type === "secured");
  return (
    <>
      <section class="hud" aria-label={t("Progress")}>
        <Primer table={table} snapshot={snapshot} lessons={LESSONS} Picture={Picture} />
        <dl>
          <Score snapshot={snapshot} />
          {target > 0 && (
            <Figure name={nextStar ? t("Next star") : t("Target")}>{formatNumber(nextStar ?? target)}</Figure>
          )}
          <Figure
            name={moves_left === null ? t("Groups left") : t("Moves left")}
            alarm={moves_left !== null && moves_left <= 3}
          >
            {formatNumber(moves_left ?? groups.length)}
          </Figure>
        </dl>
        <div class="aims">
          {batteries > 0 && (
            <p class="batteries">
              <Picture name="battery" />
              <Tally shown={formatNumber(batteries)} spoken={sayBatteries(batteries)} />
            </p>
          )}
          {target > 0 && (
            <Meter label={t("Score towards the target")} value={score} max={target} full={full}>
              {goals.map((goal, n) => (
                <span key={goal} class="goal" style={{ left: `${(100 * goal) / full}%` }}>
                  <Star earned={n < stars} />
                </span>
              ))}
            </Meter>
          )}
        </div>
      </section>
      <Companion
        snapshot={snapshot}
        picture={robot}
        isThrilled={isThrilled}
        isWorried={!secured && (moves_left ?? groups.length) <= 3}
      >
        {target > 0 && (
          <p>
            <Icon name="flag" />
            {formatNumber(nextStar ?? target)}
          </p>
        )}
      </Companion>
    </>
  );
}

export function Dock(props: PlayProps<CubeCrash>): JSX.Element {
  const { table, snapshot } = props;
  const advice = table.advice.value;
  const { view, begun, record } = snapshot;
  const { stars } = starsIn(snapshot);
  const { classic, level } = record.options;
  const secured =
    view.target === 0 ? t("Finish when you like.") : stars === 3 ? t("All three stars!") : t("Target reached!");
  const lesson =
    (isFirstMove(snapshot) || (classic && !begun)) &&
    (classic ? t("Tap a group of two or more alike.") : t("Tap a group of three or more alike."));
  const taught = (view.guide || !begun) && LESSONS[view.teaches ?? ""]?.line();
  const owed = begun && view.batteries > 0 && sayBatteries(view.batteries);
  return (
    <>
      {view.secured && view.score > 0 && view.status === "playing" ? (
        <div class="strip banner">
          <p class={advice ? "advice" : ""}>
            {advice || secured}
            {!advice && stars % 3 > 0 && <small>{t("Keep crashing for more stars.")}</small>}
          </p>
          <Button primary action="finish" label={t("Finish")} onClick={() => table.play("finish")} />
        </div>
      ) : (
        <Strip text={advice || lesson || taught || owed || (level ? named(view.name) : "")} />
      )}
      <RestartButton table={props.table} />
      <UndoButton {...props} />
      <HintButton table={table} />
    </>
  );
}
