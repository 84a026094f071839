import {
  AmbientLight,
  BufferGeometry,
  Color,
  DirectionalLight,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  SphereGeometry,
} from "three";
import { Batch } from "../../../stage/batch.ts";
import { roundedRect } from "../../../stage/outlines.ts";
import { assemble, loft } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import { SOCKET } from "./palette.ts";
import { plastic } from "./plastic.ts";

/** The width of the frame around the cubes. */
export const RIM = 0.36;
/** How far the base reaches below the cubes. */
export const BASE = 0.72;

const BULBS = 40;
const BULB_OFF = new Color("#27304f");
const BULB_ON = new Color("#ffe45c");

/** The toy cabinet that holds the cubes, its light bulbs, and the lights of the scene. */
export class Cabinet {
  private readonly frame = new Mesh(new BufferGeometry(), plastic());
  private readonly back = new Mesh(new BufferGeometry(), new MeshLambertMaterial({ vertexColors: true }));
  private readonly bulbs = new Batch(new SphereGeometry(0.085, 8, 4), new MeshBasicMaterial(), BULBS);
  private readonly sun = new DirectionalLight("#fff", 1.75);
  private places: Matrix4[] = [];

  constructor(stage: Stage) {
    const rim = new DirectionalLight("#8fd8ff", 1.6);
    rim.position.set(8, 3, -1.5);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(512, 512);
    this.sun.shadow.radius = 2.5;
    this.back.receiveShadow = true;
    stage.scene.add(new AmbientLight("#fff", 1.75), this.sun, this.sun.target, rim, this.frame, this.back, this.bulbs);
  }

  /** Fit around a board whose bottom middle is the origin. */
  build(width: number, height: number): void {
    const outline = roundedRect(width + 2 * RIM, height + 2 * RIM, 0.6, 5);
    const frame = loft(
      outline,
      [
        [0, -0.6, "#39446e"],
        [0, 0.3, "#56659f"],
        [0.05, 0.46, "#6879bd"],
        [0.14, 0.52],
        [0.24, 0.5, "#5868a8"],
        [0.3, 0.4, "#39446e"],
        [0.31, -0.6, "#0c1020"],
      ],
      -0.9,
    ).translate(0, height / 2, 0);
    const base = loft(roundedRect(width + 2 * RIM + 0.1, 0.5, 0.22), [
      [0, -0.9, "#2a3356"],
      [0, 0.62, "#465389"],
      [0.05, 0.74, "#56659f"],
      [0.14, 0.78],
    ]).translate(0, 0.25 - BASE, 0);

    const sockets = Array.from({ length: width * height }, (_, n) =>
      loft(roundedRect(0.9, 0.9, 0.14, 1), [
        [0, -0.52, (n % width) % 2 === Math.floor(n / width) % 2 ? SOCKET : "#10152b"],
      ]).translate((n % width) - (width - 1) / 2, Math.floor(n / width) + 0.5, 0),
    );
    const panel = loft(outline, [[0.2, -0.55, "#090c1a"]]).translate(0, height / 2, 0);
    replace(this.frame, assemble(frame, base));
    replace(this.back, assemble(panel, ...sockets));

    // Bulbs climb both sides together, and meet at the top.
    const [side, top] = [width / 2 + RIM / 2, height + RIM / 2];
    const each = Math.min(BULBS / 2, Math.round(height + width / 2));
    const climb = Math.round((each * height) / (height + width / 2));
    this.places = Array.from({ length: 2 * each }, (_, n) => {
      const step = Math.floor(n / 2);
      const x = step < climb ? side : (width / 2) * (1 - (step - climb + 0.5) / (each - climb));
      const y = step < climb ? (height * (step + 0.5)) / climb : top;
      return new Matrix4().makeTranslation(n % 2 ? x : -x, y, 0.52);
    });

    const reach = Math.max(width, height) * 0.75 + 1;
    this.sun.target.position.set(0, height / 2, 0);
    this.sun.position.set(-7, height / 2 + 10, 18);
    Object.assign(this.sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 50 });
    this.sun.shadow.camera.updateProjectionMatrix();
  }

  /** Light a part of the bulbs, from 0 to 1. */
  light(part: number): void {
    const pairs = Math.floor((part * this.places.length) / 2);
    this.bulbs.begin();
    for (const [n, place] of this.places.entries()) this.bulbs.put(place, n < 2 * pairs ? BULB_ON : BULB_OFF);
  }
}

function replace(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
}
