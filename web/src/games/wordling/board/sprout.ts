import { CapsuleGeometry, Group, Mesh, MeshPhongMaterial, SphereGeometry, TorusGeometry } from "three";
import { both, disc } from "../../../stage/parts.ts";
import { assemble, tinted } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import type { Box } from "./layout.ts";

const [MINT, DEEP_MINT, PLUM] = ["#7fe8c8", "#4fcfa8", "#3d0828"];
/** How far it reaches past the edge that it hides behind, in its own radii. */
const REACH = 1.95;
const [SMALLEST, LARGEST] = [20, 62];

/** The Wordling: a mint gumdrop with a sprout, who peers round the board and watches each letter. */
export class Sprout {
  mood: "calm" | "glad" | "sad" = "calm";
  /** Where it looks, from -1 (left) to 1. */
  gaze = 0;

  private readonly all = new Group();
  private readonly body = new Group();
  private readonly pupils: Mesh;
  private readonly mouth: Mesh;
  private hop = 0;
  /** How far it leans out, to keep its face upright when it peers round the side. */
  private lean = 0;

  constructor(private readonly stage: Stage) {
    const material = new MeshPhongMaterial({ shininess: 60, specular: "#202020", vertexColors: true });
    const ball = (
      x: number,
      y: number,
      z: number,
      [width, height, depth]: [number, number, number],
      colour: string,
      turn = 0,
    ) =>
      tinted(new SphereGeometry(1, 18, 10), colour)
        .scale(width, height, depth)
        .rotateZ(turn)
        .translate(x, y, z);
    const shell = assemble(
      ball(0, 0.25, -0.6, [1.22, 1.1, 0.4], MINT),
      tinted(new CapsuleGeometry(0.045, 0.3, 2, 6), "#2f9e4a").translate(0, 1.46, -0.6),
      ...both((s) => [
        ball(s * 0.25, 1.68, -0.6, [0.3, 0.14, 0.06], s < 0 ? "#6fd84f" : "#9bea5c", s * 0.5),
        disc([s * 0.4, 0.7, -0.19], 0.29, 0.32, PLUM, 20),
        disc([s * 0.4, 0.7, -0.18], 0.25, 0.28, "#fff", 20),
        disc([s * 0.8, 0.36, -0.18], 0.16, 0.1, "#ff8fb8", 12),
      ]),
    );
    const pupil = (s: number) => [
      disc([s * 0.4, 0, 0], 0.15, 0.17, PLUM, 14),
      disc([s * 0.4 - 0.05, 0.06, 0.01], 0.055, 0.055, "#fff"),
    ];
    this.pupils = new Mesh(assemble(...both(pupil)), material);
    this.mouth = new Mesh(tinted(new TorusGeometry(0.15, 0.04, 4, 10, Math.PI), PLUM).rotateZ(Math.PI), material);
    const paws = assemble(...both((s) => ball(s * 1.05, 0.04, 0.3, [0.26, 0.19, 0.15], DEEP_MINT)));
    this.body.add(new Mesh(shell, material), this.pupils, this.mouth);
    stage.scenery.add(this.all.add(this.body, new Mesh(paws, material)));
  }

  /** Peer over the top of the board if there is `above` for it, or else round the side. */
  place(panel: Box, above: number, beside: number): void {
    const onTop = above >= Math.min(beside, 36 * REACH);
    const radius = Math.min((onTop ? above : beside) / REACH, LARGEST, panel.width / 4.5);
    this.all.visible = radius >= SMALLEST;
    this.all.scale.set(radius, radius, 30);
    this.all.rotation.z = onTop ? 0 : -Math.PI / 2;
    this.lean = onTop ? 0 : 1;
    if (onTop) this.all.position.set(panel.x, panel.y + panel.height / 2 + 4, -16);
    else this.all.position.set(panel.x + panel.width / 2 + 4, panel.y - panel.height / 10, -16);
  }

  /** Bob up, or for a negative `height`, duck. */
  bounce(height: number, times = 1): void {
    if (this.stage.calm) return;
    void this.stage.motion.tween({ ms: 340 * times }, (part) => {
      this.hop = height * Math.abs(Math.sin(part * times * Math.PI));
    });
  }

  pose(seconds: number): void {
    const { body, pupils, mouth, mood, gaze } = this;
    const sad = mood === "sad";
    body.position.set(0.3 * this.lean, this.hop - (sad ? 0.1 : 0) + 0.7 * this.lean, 0);
    body.scale.y = 1 + 0.02 * Math.sin(seconds * 2) + 0.2 * this.hop;
    body.rotation.z = 1.1 * this.lean - 0.07 * gaze + 0.03 * Math.sin(seconds * 0.9);
    pupils.position.set(0.08 * gaze, mood === "glad" ? 0.72 : 0.63, -0.16);
    pupils.scale.y = seconds % 4.3 > 4.15 && !this.stage.calm ? 0.15 : 1;
    mouth.position.set(0, sad ? 0.22 : 0.37, -0.16);
    mouth.rotation.z = sad ? Math.PI : 0;
    mouth.scale.setScalar(mood === "glad" ? 1.5 : 1);
  }
}
