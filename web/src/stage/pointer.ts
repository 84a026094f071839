import type { Point } from "./stage.ts";

const LONGEST_TAP_MS = 450;
const FURTHEST_TAP_PX = 20;

export interface Touch extends Point {
  /** When the finger came down, on the `performance.now()` clock. */
  began: number;
}

export interface PointerHandlers {
  /** Any finger came down, even while another is held. */
  down?(touch: Touch): void;
  /** A mouse moved over the canvas, or a finger came down or moved. Null when it has gone. */
  over?(point: Point | null): void;
  /** The pointer that is being followed came down, or moved while down. */
  hold?(touch: Touch): void;
  /** A press ended. It is no tap if it was dragged, or if a finger rested for longer than a tap takes. */
  up?(touch: Touch, isTap: boolean): void;
}

/**
 * Follow one pointer at a time. Only pointer events are used, never the mouse events and the click
 * that a browser sends after a touch, so one touch is one action.
 */
export function followPointer(canvas: HTMLElement, { down, over, hold, up }: PointerHandlers): void {
  let held: (Touch & { id: number; isDrag?: boolean }) | null = null;
  const at = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down?.({ ...at(event), began: event.timeStamp });
    if (held && !event.isPrimary) return;
    held = { ...at(event), id: event.pointerId, began: event.timeStamp };
    over?.(at(event));
    hold?.({ ...at(event), began: held.began });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (held ? held.id === event.pointerId : event.pointerType !== "touch") over?.(at(event));
    if (held?.id !== event.pointerId) return;
    held.isDrag ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > FURTHEST_TAP_PX;
    hold?.({ ...at(event), began: held.began });
  });
  canvas.addEventListener("pointerup", (event) => {
    if (held?.id !== event.pointerId) return;
    const { began, isDrag } = held;
    held = null;
    up?.(
      { ...at(event), began },
      !isDrag && (event.pointerType === "mouse" || event.timeStamp - began <= LONGEST_TAP_MS),
    );
    if (event.pointerType === "touch") over?.(null);
  });
  for (const type of ["pointercancel", "pointerleave"] as const) {
    canvas.addEventListener(type, (event) => {
      if (held && held.id !== event.pointerId) return;
      held = null;
      over?.(null);
    });
  }
  // A held finger must not open a menu, and Safari zooms on a double tap whatever touch-action says.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
