import { CapsuleGeometry, CircleGeometry, CylinderGeometry, Group, Mesh, SphereGeometry, TorusGeometry } from "three";
import { roundedRect } from "../../../stage/outlines.ts";
import { both } from "../../../stage/parts.ts";
import { assemble, loft, tinted } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import { paintOf } from "./palette.ts";
import { plastic } from "./plastic.ts";

/** From the ground to the tip of its aerial, at scale 1 and at the top of its highest jump. */
export const MASCOT_HEIGHT = 2.5;

const YELLOW = "#ffd23f";
const DARK = "#1b1633";

/** The little robot who watches the game, cheers big crashes and droops at a loss. */
export class Mascot extends Group {
  private readonly body = new Group();
  private readonly eyes: Mesh;
  private readonly smile: Mesh;
  private readonly arms: Mesh[];
  private cheering = 0;
  private hop = 0;
  mood: "calm" | "glad" | "sad" = "calm";
  /** Where it looks, from -1 (left) to 1. */
  gaze = 0;

  constructor(private readonly stage: Stage) {
    super();
    const material = plastic();
    const head = loft(roundedRect(1.5, 1.22, 0.36, 4), [
      [0, -0.55, "#d99a12"],
      [0, 0.3, YELLOW],
      [0.05, 0.46],
      [0.15, 0.54],
      [0.17, 0.5, "#c98a00"],
      [0.19, 0.5, DARK],
      [0.3, 0.5],
    ]);
    const shell = assemble(
      head.translate(0, 0.8, 0),
      tinted(new CylinderGeometry(0.035, 0.045, 0.3, 6), "#aab6e8").translate(0, 1.52, 0),
      tinted(
        loft(
          paintOf("e").mark,
          [
            [0, -0.04],
            [0, 0.04],
          ],
          0.16,
        ),
        "#ff2f95",
      ).translate(0, 1.82, 0),
      ...both((side) =>
        tinted(new SphereGeometry(0.24, 10, 5), "#ff8a14")
          .scale(1.15, 0.62, 1.2)
          .translate(side * 0.36, 0.12, 0.2),
      ),
      ...both((side) =>
        tinted(new CircleGeometry(0.085, 10), "#ff2f95")
          .scale(1, 0.6, 1)
          .translate(side * 0.41, 0.66, 0.51),
      ),
    );
    const eye = (side: number) =>
      tinted(loft(roundedRect(0.19, 0.3, 0.09), [[0, 0]]), "#8ff7ff").translate(side * 0.26, 0, 0);
    this.eyes = new Mesh(assemble(...both(eye)), material);
    this.smile = new Mesh(tinted(new TorusGeometry(0.13, 0.032, 4, 8, Math.PI), "#8ff7ff").rotateZ(Math.PI), material);
    const arm = tinted(new CapsuleGeometry(0.11, 0.3, 3, 8), "#ff8a14").translate(0, -0.24, 0);
    this.arms = [-1, 1].map((side) => new Mesh(arm, material).translateX(side * 0.74).translateY(0.8));
    this.body.add(new Mesh(shell, material), this.eyes, this.smile, ...this.arms);
    this.add(this.body);
  }

  /** Jump for joy. `size` from 0 to 1 says how high and how long. */
  cheer(size: number): void {
    if (this.stage.calm) return;
    const hops = size > 0.7 ? 2 : 1;
    void this.stage.motion.tween({ ms: 380 * hops }, (part) => {
      this.hop = Math.abs(Math.sin(part * hops * Math.PI)) * (0.08 + 0.3 * size);
      this.cheering = Math.min(1, 3 * Math.sin(part * Math.PI)) * Math.min(1, size * 2);
    });
  }

  pose(seconds: number): void {
    const sad = this.mood === "sad";
    const breath = Math.sin(seconds * 2.2);
    const blink = seconds % 3.7 > 3.55 && !this.stage.calm;
    const raised = Math.max(this.cheering, this.mood === "glad" ? 0.85 : 0);
    this.body.position.y = this.hop;
    this.body.scale.y = (sad ? 0.9 : 1) + 0.018 * breath + this.hop * 0.2;
    this.body.rotation.set(sad ? 0.15 : -0.08, this.gaze * 0.3, 0.03 * Math.sin(seconds * 1.1));
    this.eyes.position.set(this.gaze * 0.06, sad ? 0.84 : 0.9, 0.52);
    this.eyes.scale.y = blink ? 0.15 : sad ? 0.45 : 1;
    this.smile.position.set(this.gaze * 0.05, sad ? 0.53 : 0.68, 0.52);
    this.smile.rotation.z = sad ? Math.PI : 0;
    this.smile.scale.setScalar(1 + 0.25 * raised);
    for (const [n, arm] of this.arms.entries()) {
      arm.rotation.z = (n ? 1 : -1) * ((sad ? 0.25 : 0.6) + 1.9 * raised + 0.1 * breath);
    }
  }
}
