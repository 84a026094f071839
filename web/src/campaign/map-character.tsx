import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { currentPlayer } from "../storage/player.ts";
import { settings } from "../storage/settings.ts";
import { place, type Route } from "./route.ts";

/** A walk has so many hops, and one more for each step. */
const FEWEST_HOPS = 2;
const POINTS_A_STEP = 10;
const HOP_MS = 250;
/** After more wins than this, the walk begins so many levels back, at about the edge of the screen. */
const LONGEST_WALK = 4;
/** Time to see where the character was. */
const PAUSE_MS = 350;

/** The level at which each game's character was last seen. */
const lastSeen = currentPlayer.preferences<{ levels: Record<string, number> | null }>("map", () => ({ levels: {} }));

/** The game's character. It stands at `level`, and walks there if it was last seen further back. */
export function Character(props: { game: string; picture: string; route: Route; level: number }): JSX.Element {
  const { game, route, level } = props;
  const figure = useRef<HTMLDivElement>(null);
  const [x, y] = route.at(level);

  useLayoutEffect(() => {
    const { levels } = lastSeen.value;
    const from = Math.max(levels?.[game] ?? 1, level - LONGEST_WALK, route.stretches[0]?.first ?? 1);
    lastSeen.choose({ levels: { ...levels, [game]: level } });
    const steps = level - from;
    if (!(steps > 0) || settings.value.reducedMotion) return;
    const translate = Array.from({ length: steps * POINTS_A_STEP + 1 }, (_, n) => {
      const [atX, atY] = route.at(from + n / POINTS_A_STEP);
      return `calc(${atX - x} * var(--unit)) calc(${y - atY} * var(--unit))`;
    });
    const iterations = FEWEST_HOPS + steps;
    figure.current?.animate({ translate }, { duration: HOP_MS * iterations, delay: PAUSE_MS, fill: "backwards" });
    figure.current?.firstElementChild?.animate(
      {
        translate: ["0 0", "0 -20%", "0 0"],
        scale: ["1.1 .88", ".96 1.05", "1.1 .88"],
        easing: ["ease-out", "ease-in"],
      },
      { duration: HOP_MS, delay: PAUSE_MS, iterations },
    );
  }, [level]);

  return (
    <div ref={figure} class="character" style={place([x, y])}>
      <img src={props.picture} alt="" />
    </div>
  );
}
