import { t } from "../../../i18n/messages.ts";
import { type Outline, traced } from "../../../stage/outlines.ts";

export interface Paint {
  name(): string;
  colour: string;
  /** Its colour and its mark together. */
  look(): string;
  markColour: string;
  mark: Outline;
}

const { sin, cos } = Math;

/** A point of a regular polygon whose corners are rounded by `soft`. */
function polygon(sides: number, soft: number): (turn: number) => [number, number] {
  return (turn) => [-sin(turn) + soft * sin((sides - 1) * turn), cos(turn) + soft * cos((sides - 1) * turn)];
}

export const PAINTS: Record<string, Paint> = {
  a: {
    name: () => t("green"),
    colour: "#4dee2a",
    look: () => t("green triangle"),
    markColour: "#0f8f1e",
    mark: triangle(),
  },
  b: { name: () => t("orange"), colour: "#ff8a14", look: () => t("orange star"), markColour: "#fff3c2", mark: star() },
  c: {
    name: () => t("purple"),
    colour: "#8d4bfa",
    look: () => t("purple diamond"),
    markColour: "#dcc4ff",
    mark: diamond(),
  },
  d: { name: () => t("cyan"), colour: "#19dcf5", look: () => t("cyan circle"), markColour: "#0673b8", mark: circle() },
  e: { name: () => t("pink"), colour: "#ff2f95", look: () => t("pink heart"), markColour: "#ffe0f0", mark: heart() },
};

/** The lightest that lies under a cube. Every colour has a contrast of 3 to 1 with it. */
export const SOCKET = "#151b36";

export const [BATTERY, ACROSS, UPRIGHT] = ["z", "h", "v"];

export function isFrozen(piece: string): boolean {
  return piece !== piece.toLowerCase();
}

export function paintOf(piece: string): Paint {
  return PAINTS[piece.toLowerCase()] as Paint;
}

function triangle(): Outline {
  const curve = polygon(3, 0.3);
  return traced(0.245, 15, (turn) => [curve(turn)[0], curve(turn)[1] - 0.22]);
}

function star(): Outline {
  return traced(0.32, 10, (turn, n) => [-sin(turn) * (n % 2 ? 0.52 : 1), cos(turn) * (n % 2 ? 0.52 : 1) - 0.06]);
}

function diamond(): Outline {
  const curve = polygon(4, 0.17);
  return traced(0.275, 16, (turn) => [curve(turn)[0] * 0.8, curve(turn)[1]]);
}

function circle(): Outline {
  return traced(0.23, 16, (turn) => [cos(turn), sin(turn)]);
}

function heart(): Outline {
  return traced(0.28, 20, (turn) => [
    -(sin(turn) ** 3) * 0.75 - sin(turn) * 0.25,
    (13 * cos(turn) - 5 * cos(2 * turn) - 2 * cos(3 * turn) - 0.6 * cos(4 * turn)) / 15.5 + 0.14,
  ]);
}
