import "./bars.css";
import type { JSX } from "preact";

/** A bar chart of wins in one try, in two and so on, and then of losses. */
export function Bars({ caption, spread }: { caption: string; spread: number[] }): JSX.Element {
  const longest = Math.max(1, ...spread);
  return (
    <table class="spread">
      <caption>{caption}</caption>
      <tbody>
        {spread.map((games, n) => (
          <tr key={n} class={n < spread.length - 1 && games ? "some" : ""}>
            <th scope="row">{n < spread.length - 1 ? n + 1 : "Lost"}</th>
            <td>
              <span style={{ width: `${(100 * games) / longest}%` }}>{games}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
