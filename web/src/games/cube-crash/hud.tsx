import type { JSX } from "preact";
import { Button } from "../../shell/button.tsx";
import { isFirstMove } from "../../shell/campaign.ts";
import type { PlayProps } from "../../shell/game.ts";
import { Figure, HintButton, Meter, Score, Strip, UndoButton } from "../../shell/hud.tsx";
import { Star } from "../../shell/icons.tsx";
import { figure } from "../../shell/messages.ts";
import { RestartButton } from "../../shell/restart.tsx";
import { useStore } from "../../shell/store.ts";
import type { CubeCrash } from "./types.ts";

export function Hud({ snapshot }: PlayProps<CubeCrash>): JSX.Element {
  const { score, target, goals, stars, secured, moves_left, groups } = snapshot.view;
  const full = goals.at(-1) ?? target;
  const nextStar = secured ? goals[stars] : undefined;
  return (
    <section class="hud" aria-label="Progress">
      <dl>
        <Score snapshot={snapshot} />
        {target > 0 && <Figure name={nextStar ? "Next star" : "Target"}>{figure(nextStar ?? target)}</Figure>}
        <Figure
          name={moves_left === null ? "Groups left" : "Moves left"}
          alarm={moves_left !== null && moves_left <= 3}
        >
          {moves_left ?? groups.length}
        </Figure>
      </dl>
      {target > 0 && (
        <Meter label="Score towards the target" value={score} max={target} full={full}>
          {goals.map((goal, n) => (
            <span key={goal} class="goal" style={{ left: `${(100 * goal) / full}%` }}>
              <Star earned={n < stars} />
            </span>
          ))}
        </Meter>
      )}
    </section>
  );
}

export function Dock(props: PlayProps<CubeCrash>): JSX.Element {
  const { table, snapshot } = props;
  const { advice } = useStore(table.state);
  const { view, parting_move, begun, record } = snapshot;
  const { classic, level } = record.options;
  const secured =
    view.target === 0 ? "Finish when you like." : view.stars === 3 ? "All three stars!" : "Target reached!";
  const lesson =
    (isFirstMove(snapshot) || (classic && !begun)) && `Tap a group of ${classic ? "two" : "three"} or more alike.`;
  return (
    <>
      {parting_move ? (
        <div class="strip banner">
          <p class={advice ? "advice" : ""}>
            {advice || secured}
            {!advice && view.stars % 3 > 0 && <small>Keep crashing for more stars.</small>}
          </p>
          <Button primary action="finish" label="Finish" onClick={() => table.play(parting_move)} />
        </div>
      ) : (
        <Strip text={advice || lesson || (level ? view.name : "")} />
      )}
      <RestartButton {...props} />
      <UndoButton {...props} />
      <HintButton table={table} />
    </>
  );
}
