import "./journal.css";
import type { JSX } from "preact";

/** A row of headline numbers. */
export function Figures({ of }: { of: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
