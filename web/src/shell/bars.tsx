import "./bars.css";
import type { JSX } from "preact";
import { figure } from "./messages.ts";

/** A bar chart, which is also a table. */
export function Bars({ caption, rows }: { caption: string; rows: [label: string, value: number][] }): JSX.Element {
  const longest = Math.max(1, ...rows.map(([, value]) => value));
  return (
    <table class="spread">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(([label, value]) => (
          <tr key={label} class={value && label !== LOST ? "some" : ""}>
            <th scope="row">{label}</th>
            <td>
              <span style={{ width: `${(100 * value) / longest}%` }}>{figure(value)}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const LOST = "Lost";

/** Label the counts of wins in one try, in two and so on, and then of losses. */
export function byTries(spread: number[]): [string, number][] {
  return spread.map((games, n) => [n < spread.length - 1 ? String(n + 1) : LOST, games]);
}
