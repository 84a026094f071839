/** How tiles and keys move and sound. */

import { PlaneGeometry } from "three";
import { sound } from "../../../audio/sound.ts";
import { Easing, wobble } from "../../../stage/motion.ts";
import { Particles } from "../../../stage/particles.ts";
import type { Stage } from "../../../stage/stage.ts";
import { vibrate } from "../../../storage/settings.ts";
import type { Box } from "./layout.ts";
import type { Mark } from "./palette.ts";
import type { Slab } from "./slabs.ts";

const FLIP_MS = 460;
const FLIP_GAP_MS = 130;
const CONFETTI = ["#ffd700", "#ff3366", "#ffffff", "#4fd8ff", "#8f5bff", "#5cf08a"];

export class Effects {
  private readonly confetti: Particles;

  constructor(private readonly stage: Stage) {
    this.confetti = new Particles(stage, new PlaneGeometry(1, 0.6), 240);
  }

  clear(): void {
    this.confetti.clear();
  }

  press(key: Slab): void {
    sound("key");
    vibrate(50);
    key.sunk = 1;
    const ease = this.stage.calm ? Easing.Linear.None : Easing.Back.Out;
    void this.stage.motion.tween({ ms: this.stage.calm ? 1 : 180, delay: 70, ease }, (part) => {
      key.sunk = 1 - part;
    });
  }

  /** A fresh row of tiles springs up from its sockets. */
  arrive(tiles: Slab[]): void {
    for (const [n, tile] of tiles.entries()) {
      const timing = this.stage.calm ? { ms: 1 } : { ms: 200, delay: n * 25, ease: Easing.Back.Out };
      void this.stage.motion.tween(timing, (part) => {
        tile.scale = part;
      });
    }
  }

  pop(tile: Slab): void {
    if (this.stage.calm) return;
    void this.stage.motion.tween({ ms: 150 }, (part) => {
      tile.scale = 1 + 0.16 * Math.sin(part * Math.PI) * (1 - part / 2);
    });
  }

  /** Turn each tile right round in turn. It takes its colour while its back is showing. */
  async reveal(tiles: Slab[], marks: string): Promise<void> {
    const { motion, calm } = this.stage;
    sound("whoosh");
    await Promise.all(
      tiles.map((tile, n) =>
        motion.tween(
          calm ? { ms: 1 } : { ms: FLIP_MS, delay: n * FLIP_GAP_MS, ease: Easing.Sinusoidal.InOut },
          (part) => {
            tile.flip = part < 1 ? part * 2 * Math.PI : 0;
            if (part < 0.5 || tile.mark) return;
            tile.mark = marks[n] as Mark;
            sound(`flip-${tile.mark}`, n);
          },
        ),
      ),
    );
  }

  async shake(tiles: Slab[]): Promise<void> {
    sound("wobble");
    if (this.stage.calm) return;
    await this.stage.motion.tween({ ms: 420 }, (part) => {
      for (const tile of tiles) tile.dx = part < 1 ? tile.box.width * 0.2 * wobble(part, 3.5) : 0;
    });
  }

  /** The winning row leaps in a wave, under confetti. */
  async celebrate(tiles: Slab[], panel: Box): Promise<void> {
    const { motion, calm } = this.stage;
    sound("win");
    if (calm) return;
    const leaps = tiles.map(async (tile, n) => {
      await motion.wait(n * 70);
      const { x, y } = tile.box;
      const reach = panel.height;
      this.confetti.burst({
        at: { x, y, z: 120 },
        count: 40,
        colours: CONFETTI,
        speed: reach * 0.55,
        lift: reach * 0.6,
        gravity: reach * 0.8,
        size: 22,
        seconds: 3,
      });
      await motion.tween({ ms: 520 }, (part) => {
        tile.dy = tile.box.height * 0.5 * Math.abs(wobble(part, 1));
        tile.scale = 1 + 0.3 * Math.abs(wobble(part, 1));
      });
    });
    await Promise.all(leaps);
  }
}
