import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SIZES = ["", ...[0.92, 0.84, 0.76, 0.68, 0.6].map((part) => `max(12px, ${part}em)`)];
/** How much room a button keeps around its label. Anything else may be filled. */
const MARGIN_PX = 8;

/** A label that gets smaller if it would otherwise spill out of its parent or break in mid-word, as a translation may. */
export function Fit({ text }: { text: string }): JSX.Element {
  const label = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const fit = () => label.current && shrink(label.current);
    // This is before the first paint, but after a dialog around the label has opened.
    queueMicrotask(fit);
    // The page may choose another layout after this event, and before the frame.
    addEventListener("resize", () => requestAnimationFrame(fit), stop);
    document.fonts.addEventListener("loadingdone", fit, stop);
    return () => stop.abort();
  }, [text]);
  return (
    <span ref={label} style={{ overflowWrap: "normal" }}>
      {text}
    </span>
  );
}

function shrink(label: HTMLElement): void {
  const parent = label.parentElement as HTMLElement;
  const margin = parent.matches("button, a") ? MARGIN_PX : -1;
  const contents = new Range();
  contents.selectNodeContents(parent);
  label.style.overflowWrap = "normal";
  for (const size of SIZES) {
    label.style.fontSize = size;
    // Both widths are as drawn, so a card that is still growing into place measures true.
    const spill = contents.getBoundingClientRect().width / parent.getBoundingClientRect().width;
    if (!(spill > 1 - margin / parent.offsetWidth)) return;
  }
  label.style.overflowWrap = "";
}
