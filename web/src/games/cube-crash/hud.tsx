import type { JSX } from "preact";
import { Button } from "../../shell/button.tsx";
import { Counter } from "../../shell/counter.tsx";
import type { PlayProps } from "../../shell/game.ts";
import { Star } from "../../shell/icons.tsx";
import { figure } from "../../shell/messages.ts";
import { RestartButton } from "../../shell/restart.tsx";
import { useStore } from "../../shell/store.ts";
import type { CubeCrash } from "./types.ts";
import { isFirstMove } from "./words.ts";

export function Hud({ snapshot: { view, record } }: PlayProps<CubeCrash>): JSX.Element {
  const { score, target, goals, stars, secured, moves_left } = view;
  const full = (goals.at(-1) ?? target) || 1;
  const nextStar = secured ? goals[stars] : undefined;
  return (
    <section class="hud" aria-label="Progress">
      <dl>
        <div class="score">
          <dt>Score</dt>
          <dd>
            <Counter key={record.id} value={score} />
          </dd>
        </div>
        {target > 0 && (
          <div>
            <dt>{nextStar ? "Next star" : "Target"}</dt>
            <dd>{figure(nextStar ?? target)}</dd>
          </div>
        )}
        <div class={moves_left !== null && moves_left <= 3 ? "few" : ""}>
          <dt>{moves_left === null ? "Groups" : "Moves left"}</dt>
          <dd>{moves_left ?? view.groups.length}</dd>
        </div>
      </dl>
      {target > 0 && (
        <div
          class={secured ? "meter secured" : "meter"}
          role="progressbar"
          aria-label="Score towards the target"
          aria-valuemax={target}
          aria-valuenow={Math.min(score, target)}
        >
          <span class="fill" style={{ width: `${Math.min(100, (100 * score) / full)}%` }} />
          {goals.map((goal, n) => (
            <span key={goal} class="goal" style={{ left: `${(100 * goal) / full}%` }}>
              <Star earned={n < stars} />
            </span>
          ))}
        </div>
      )}
    </section>
  );
}

export function Dock({ table, snapshot }: PlayProps<CubeCrash>): JSX.Element {
  const { advice } = useStore(table.state);
  const { view, parting_move, can_undo, record } = snapshot;
  const over = view.status !== "playing";
  const secured =
    view.target === 0 ? "Finish when you like." : view.stars === 3 ? "All three stars!" : "Target reached!";
  const smallest = record.options.classic ? "two" : "three";
  const line = parting_move
    ? secured
    : isFirstMove(snapshot) || (record.options.classic && !can_undo)
      ? `Tap ${smallest} or more cubes of one colour.`
      : "";
  return (
    <>
      <div class={parting_move ? "strip banner" : "strip"}>
        <p class={advice ? "advice" : line ? "" : "level-name"}>
          {advice || line || (record.options.level && !record.practice ? view.name : "")}
          {parting_move && !advice && view.stars % 3 > 0 && <small>Keep crashing for more stars.</small>}
        </p>
        {parting_move && <Button primary action="finish" label="Finish" onClick={() => table.play(parting_move)} />}
      </div>
      <RestartButton table={table} snapshot={snapshot} />
      <Button icon="undo" action="undo" label="Undo" disabled={!can_undo} onClick={() => table.undo()} />
      <Button icon="hint" action="hint" label="Hint" disabled={over} onClick={() => table.hint()} />
    </>
  );
}
