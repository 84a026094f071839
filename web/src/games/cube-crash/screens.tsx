import type { JSX } from "preact";
import type { CampaignReport } from "../../engine/types.ts";
import { Button } from "../../shell/button.tsx";
import { Counter } from "../../shell/counter.tsx";
import type { PlayProps } from "../../shell/game.ts";
import { Stars } from "../../shell/icons.tsx";
import { LevelMap } from "../../shell/level-map.tsx";
import { figure } from "../../shell/messages.ts";
import { ResultCard } from "../../shell/result.tsx";
import { useStore } from "../../shell/store.ts";
import type { Table } from "../../shell/table.ts";
import { cellsOf, rowAndColumn } from "../../stage/cells.ts";
import { paintOf } from "./palette.ts";
import type { CubeCrash } from "./types.ts";

export function Home({ table, report }: { table: Table<CubeCrash>; report: CampaignReport }): JSX.Element {
  const logo = (
    <p class="logo" aria-hidden="true">
      <span class="blocks">
        {[..."CUBE"].map((letter) => (
          <b key={letter}>{letter}</b>
        ))}
      </span>
      <span class="word">CRASH</span>
    </p>
  );
  const classic = () => table.go({ level: report.levels.length, classic: true, seed: null });
  return (
    <LevelMap report={report} go={(options) => table.go(options)} logo={logo}>
      <Button icon="grid" action="classic" label="Classic" onClick={classic} />
    </LevelMap>
  );
}

export function Result({ table, snapshot }: PlayProps<CubeCrash>): JSX.Element {
  const { report } = useStore(table.state);
  const { view, record, next, best, new_best, can_undo } = snapshot;
  const won = view.status === "won";
  const finale = won && report?.complete && !record.practice && record.options.level === report.levels.length;
  const praise = finale ? "All levels won!" : ["Well played!", "Level won!", "Great crashing!", "Perfect!"][view.stars];
  const title = won ? praise : view.moves_left === 0 ? "Out of moves" : "No groups left";
  const nextStar = view.goals[view.stars];
  const notes = [
    new_best ? "New best!" : best !== null && `Best ${figure(best)}`,
    won ? nextStar && `Next star at ${figure(nextStar)}` : `Target ${figure(view.target)}`,
    finale && `Campaign total ${figure(report.total)}`,
  ];
  return (
    <ResultCard title={title ?? ""} won={won}>
      {view.goals.length > 0 && <Stars earned={view.stars} />}
      <div class="tally">
        <p class="final">
          <Counter from={0} value={view.score} />
        </p>
        <p class="note">{notes.filter(Boolean).join(" · ") || "points"}</p>
        {!won && <p class="note">Clear what lies between two groups, and crash them as one.</p>}
      </div>
      <div class="choices">
        {won && next && (
          <Button
            primary
            icon="next"
            action="next"
            label={"seed" in next ? "New board" : "Next level"}
            onClick={() => table.go(next)}
          />
        )}
        {won && !next && <Button primary icon="grid" action="menu" label="All levels" onClick={() => table.back()} />}
        <Button
          primary={!won}
          icon="restart"
          action="restart"
          label={won ? "Replay" : "Try again"}
          onClick={() => table.restart()}
        />
        {!won && can_undo && <Button icon="undo" action="undo" label="Undo" onClick={() => table.undo()} />}
        {(!won || next) && <Button icon="grid" action="menu" label="Levels" onClick={() => table.back()} />}
      </div>
    </ResultCard>
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <ul class="steps">
        <li>
          <Sketch rows={["cEd", "EEb", "abb"]} />
          Tap three or more touching cubes of one colour to crash them.
        </li>
        <li>
          <Sketch rows={["ddd", "BBB", "ddd"]} />
          Cubes fall, so clear what keeps a colour apart. Twice the cubes score four times the points.
        </li>
        <li>
          <Sketch rows={["a..", "ac.", "eeb"]} />
          Reach the target before the groups or the moves run out. Go further for more stars.
        </li>
      </ul>
      <p class="note">Hold a finger on a group to see its points. On a keyboard, use the arrow keys and Enter.</p>
    </>
  );
}

/** A few cubes, flat. Capital letters are the ones picked out. */
function Sketch({ rows }: { rows: string[] }): JSX.Element {
  const cubes = cellsOf(rows).filter(([, piece]) => piece !== ".");
  return (
    <svg width="78" height="78" viewBox="-.55 -.55 3.1 3.1" aria-hidden="true">
      {cubes.map(([cell, piece]) => {
        const { colour, mark, markColour } = paintOf(piece.toLowerCase());
        const [row, column] = rowAndColumn(cell);
        return (
          <g key={cell} transform={`translate(${column} ${row}) scale(1 -1)`}>
            <rect
              x="-.45"
              y="-.45"
              width=".9"
              height=".9"
              rx=".2"
              fill={colour}
              stroke="#fff"
              stroke-width={piece < "a" ? 0.1 : 0}
            />
            <polygon points={mark(0).join(" ")} fill={markColour} />
          </g>
        );
      })}
    </svg>
  );
}
