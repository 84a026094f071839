import type { JSX } from "preact";
import { t } from "../i18n/messages.ts";

/** Strokes on a 24-unit square. */
const ICONS = {
  back: "M14.5 5 7.5 12l7 7",
  up: "M5 15l7-7 7 7",
  onward: "m9.5 5 7 7-7 7",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20.5a7.5 5.5 0 0 1 15 0",
  next: "M4.5 12h14M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  help: "M8.2 8.6a3.9 3.9 0 1 1 5.9 3.3c-1.3.800-2.1 1.4-2.1 2.9M12 19.2v.1",
  sound: "M4 9.5v5h3.2l4.3 4v-13l-4.3 4zM15.2 9.2a4 4 0 0 1 0 5.6M18 6.2a8 8 0 0 1 0 11.6",
  muted: "M4 9.5v5h3.2l4.3 4v-13l-4.3 4zM16 9.5l5 5M21 9.5l-5 5",
  settings: "M4 7.5h7m6 0h3M4 16.5h3m6 0h7M14 4.7a2.8 2.8 0 1 0 .01 0M10 13.7a2.8 2.8 0 1 0 .01 0",
  restart: "M19.3 13.5A7.5 7.5 0 1 1 17.5 7l2 2M20 4v5.3h-5.3",
  undo: "M8.5 4.5 4 9l4.5 4.5M4.5 9H14a5.25 5.25 0 0 1 0 10.5H9",
  hint: "M9 16.5c0-2.5-3-3.3-3-7.2a6 6 0 0 1 12 0c0 3.9-3 4.7-3 7.2zM10 20.7h4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  play: "M8 5.5v13L18.5 12z",
  calendar: "M4.5 6.5h15V20h-15zM4.5 11h15M8.5 4v4M15.5 4v4",
  dice: "M4.5 4.5h15v15h-15zM9 9v.1M15 9v.1M12 12v.1M9 15v.1M15 15v.1",
  grid: "M4.5 4.5h5.5V10H4.5zM14 4.5h5.5V10H14zM4.5 14H10v5.5H4.5zM14 14h5.5v5.5H14z",
  share: "M12 15V4M8 7.5 12 3.5l4 4M5 12.5V20h14v-7.5",
  outward: "M14 4.5h5.5V10M19.5 4.5 11.5 12.5M10 6.5H5.5v12h12V14",
  code: "m8 7-5 5 5 5M16 7l5 5-5 5",
  download: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  chart: "M5.5 20v-7M12 20V4M18.5 20V9",
  keyboard: "M3 6.5h18v12H3zM7.5 10.5v.1M12 10.5v.1M16.5 10.5v.1M8.5 14.5h7",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  shuffle: "M3.5 7.5H7l8 9h5M3.5 16.5H7l8-9h5M17.5 4.5l3 3-3 3M17.5 13.5l3 3-3 3",
  moon: "M19.5 14.5A8 8 0 1 1 9.5 4.5a6.5 6.5 0 0 0 10 10z",
  flame: "M12 3c1 4.5 6.5 6.5 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.3-4.7.3 1.5 1 2.2 1.7 2.2C9 8.5 10 5.5 12 3z",
  diamond: "M10 6l6 6-6 6-6-6zM20 6v12",
  stop: "M7 7h10v10H7zM9 9h6v6H9zM11 11h2v2h-2z",
  review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5l5 5",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  minus: "M5 12h14",
  plus: "M12 5v14M5 12h14",
  people: "M9 5a3.4 3.4 0 1 0 .01 0M2.5 20a6.5 5 0 0 1 13 0M15.5 5.2a3.4 3.4 0 0 1 0 6.4M18 15.4q3.5 1.4 3.5 4.6",
  key: "M7.5 11.5a4 4 0 1 0 .01 0M10.5 12.5 19.5 3.5M16.5 6.5l3 3M13.7 9.3l2 2",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  redo: "m15.5 4.5 4.5 4.5-4.5 4.5M19.5 9H10a5.25 5.25 0 0 0 0 10.5h5",
  mirror: "M12 3v3m0 3v6m0 3v3M8.5 7 3 17h5.5zM15.5 7 21 17h-5.5z",
  fill: "m4 12 7-7 7 7-7 7zM8 2l3 3M5 12h12M20.5 16.5v3",
  erase: "m4 15 9-10 7 6-8 9H9zM8 10.5l7 6M12 20h8",
  bin: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  flag: "M6 21V4M6 5q3.5-2 6.5 0T19 5v8.5q-3.5 2-6.5 0T6 13.5",
  crown: "M5 18.5 3.5 8l5 4L12 5.5 15.5 12l5-4L19 18.5z",
  screen: "M3.5 4.5h17v11.5h-17zM8.5 20h7M12 16v4",
  trophy: "M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4q0 5 4 5M16.5 6.5H20q0 5-4 5M12 15v4.5M8 20h8",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <svg class={earned ? "star earned" : "star"} viewBox="0 0 24 24" aria-hidden="true">
      <path d="m12 2.6 2.9 5.7 6.4 1-4.5 4.6 1 6.4-5.8-2.9-5.8 2.9 1-6.4L2.7 9.3l6.4-1z" />
      <path class="shine" d="m12 5.8-1.9 4-3.8.7" />
    </svg>
  );
}

export function Stars({ earned }: { earned: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("{earned, number} of 3 stars", { earned })}>
      {[1, 2, 3].map((n) => (
        <Star key={n} earned={n <= earned} />
      ))}
    </span>
  );
}

/** Stars that are on offer. They are hollow, since they have yet to be earned. */
export function HollowStars({ count }: { count: number }): JSX.Element {
  return (
    <>
      {[1, 2, 3].slice(0, count).map((n) => (
        <Star key={n} earned={false} />
      ))}
    </>
  );
}

/** The number beside an icon. A screen reader cannot see the icon, so it is given words instead. */
export function Tally({ shown, spoken }: { shown: string; spoken: string }): JSX.Element {
  return (
    <>
      <span aria-hidden="true"> {shown}</span>
      <span class="unseen">{spoken}</span>
    </>
  );
}
