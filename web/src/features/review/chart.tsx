import type { JSX } from "preact";
import type { Study } from "../../bridge/types.ts";

/** How the game stood at each position, with the turning points flagged. Its words are in the panel around it. */
export function Chart({ findings: { values, turning_points }, at }: { findings: Study; at: number }): JSX.Element {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const x = (index: number) => (100 * index) / Math.max(1, values.length - 1);
  const y = (index: number) => (high > low ? 86 - (72 * ((values[index] ?? low) - low)) / (high - low) : 50);
  const drawn = values.flatMap((value, index) => (value === null ? [] : [index]));
  const line = drawn.map((index) => `${x(index)},${y(index)}`).join(" ");
  const spot = (index: number) => ({ left: `${x(index)}%`, top: `${y(index)}%` });
  return (
    <div class="chart" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`${x(drawn[0] ?? 0)},100 ${line} ${x(drawn.at(-1) ?? 0)},100`} />
        <polyline points={line} />
      </svg>
      <i class="cursor" style={{ left: `${x(at)}%` }} />
      {turning_points.map((index) => (
        <i key={index} class="turning" style={spot(index)} />
      ))}
    </div>
  );
}
