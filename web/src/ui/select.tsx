import type { JSX } from "preact";
import { ownNameOf } from "../i18n/format.ts";
import { Fit } from "./fit.tsx";

interface Props {
  label: string;
  action: string;
  among: string[];
  value: string;
  set(value: string): void;
  /** Without it, the choices are languages, each named in itself. */
  nameOf?(value: string): string;
}

export function Select({ label, action, among, value, set, nameOf }: Props): JSX.Element {
  return (
    <label class="language">
      <span>
        <Fit text={label} />
      </span>
      <select
        class="picker"
        data-action={action}
        translate={false}
        value={value}
        onChange={({ currentTarget }) => set(currentTarget.value)}
      >
        {among.map((own) => (
          <option key={own} value={own} lang={nameOf ? undefined : own}>
            {(nameOf ?? ownNameOf)(own)}
          </option>
        ))}
      </select>
    </label>
  );
}
