import type { JSX } from "preact";

/** A toy town at night. The board sets `--floor`, so that the cabinet stands on the ground. */
export function Backdrop(): JSX.Element {
  return (
    <>
      <div class="night" />
      <div class="town" />
      <div class="ground" />
    </>
  );
}
