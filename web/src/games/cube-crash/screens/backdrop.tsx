import type { JSX } from "preact";

/** Each chapter's world at night. The board sets `--floor`, so that the cabinet stands on the ground. */
export function Backdrop(): JSX.Element {
  return (
    <>
      <div class="night" />
      <div class="skyline" />
      <div class="ground" />
    </>
  );
}
