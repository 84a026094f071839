import {
  AmbientLight,
  BufferGeometry,
  Color,
  DirectionalLight,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  SRGBColorSpace,
} from "three";
import type { Cell } from "../../../bridge/types.ts";
import { Atlas } from "../../../stage/atlas.ts";
import { Batch } from "../../../stage/batch.ts";
import { cellsOf, rowAndColumn } from "../../../stage/cells.ts";
import { roundedRect } from "../../../stage/outlines.ts";
import { paintedTexture } from "../../../stage/painted.ts";
import { assemble, loft } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import { BACK, COLUMNS, facesImage, frameOf, GRAVESTONE, HIDDEN, ROWS } from "./faces.ts";
import { coffinGeometry, gravestoneGeometry } from "./models.ts";

/** From a tile's middle to its face. */
export const FACE = 0.2;
/** The room around the board for a path, in cells. */
export const MARGIN = 0.42;

const CAPACITY = 400;
const WOOD = new Color("#d9b48a");
const CHALK = new Color(1.4, 1.4, 1.4);
const CHOSEN = new Color("#8dff4d");
const HINTED = new Color("#8ff4ff");
const SMOKE = new Color(0.5, 1.8, 0.3);
const WHITE = new Color("white");

/** One tile, as tweens see it. */
export class Tile {
  scale = 1;
  /** Radians about Y. */
  turn = 0;
  /** 0 to 1: how far it has gone up in smoke. */
  smoke = 0;

  constructor(
    public piece: string,
    public x: number,
    public y: number,
  ) {}
}

/** Draws the tiles, their faces, their glow and the slab that they float on, and lights them. */
export class Tiles {
  readonly at = new Map<Cell, Tile>();
  /** The selected tile, and then the pair that is being joined. */
  raised: Cell[] = [];
  hinted: Cell[] = [];
  facesHidden = false;

  private readonly bodies: Batch;
  private readonly coffins: Batch;
  private readonly halos: Batch;
  private readonly faces: Atlas;
  private readonly slab = new Mesh(new BufferGeometry(), new MeshLambertMaterial({ vertexColors: true }));
  private readonly moonlight = new DirectionalLight("#fff", 1.7);
  private readonly pose = new Object3D();
  private readonly onFace = new Matrix4().makeScale(0.85, 0.85, 1).setPosition(0, 0, FACE + 0.01);
  private readonly placed = new Matrix4();
  private readonly colour = new Color();

  constructor(private readonly stage: Stage) {
    const shape = roundedRect(0.94, 0.94, 0.16, 2);
    const half = () =>
      loft(shape, [
        [0, 0, "#999"],
        [0, FACE - 0.05, "#fff"],
        [0.05, FACE],
      ]);
    this.bodies = new Batch(
      assemble(half(), half().rotateY(Math.PI)),
      new MeshLambertMaterial({ vertexColors: true }),
      CAPACITY,
    );
    this.bodies.castShadow = true;
    this.coffins = new Batch(coffinGeometry(), this.bodies.material as Material, CAPACITY);
    const halo = loft(roundedRect(1.14, 1.14, 0.26), [[0, 0]]);
    this.halos = new Batch(halo, new MeshBasicMaterial({ transparent: true, opacity: 0.9, depthWrite: false }), 4);

    const map = paintedTexture(COLUMNS * 200, ROWS * 200, (pen) => pen.drawImage(facesImage, 0, 0));
    map.colorSpace = SRGBColorSpace;
    this.faces = new Atlas(new MeshBasicMaterial({ map, transparent: true }), COLUMNS, ROWS, CAPACITY);

    this.moonlight.castShadow = true;
    this.moonlight.position.set(6, 9, 16);
    this.moonlight.shadow.radius = 2;
    this.slab.receiveShadow = true;
    stage.scene.add(
      new AmbientLight("#d9ccff", 1.9),
      this.moonlight,
      this.slab,
      this.bodies,
      this.coffins,
      this.faces,
      this.halos,
    );
    // Its shader is compiled ahead, and would be made for a shape with no normals.
    this.build(["o"]);
    stage.beforeFrame(() => this.paint());
  }

  /** Lay the slab under a board's shape, centred on the origin, with its gravestones, and fit the shadows to it. */
  build(shape: string[]): void {
    const [width, height] = [shape[0]?.length ?? 0, shape.length];
    const parts = cellsOf(shape).flatMap(([cell, piece]) => {
      if (piece === ".") return [];
      const [row, column] = rowAndColumn(cell);
      const rim = loft(roundedRect(1.34, 1.34, 0.28, 2), [
        [0, -0.9, "#1a1236"],
        [0, -0.42, "#7a68b5"],
        [0.05, -0.36, "#9684d6"],
      ]);
      const ground = loft(roundedRect(1.14, 1.14, 0.18, 1), [[0, -0.31, "#150e30"]]);
      const top =
        piece === GRAVESTONE ? gravestoneGeometry() : loft(roundedRect(0.9, 0.9, 0.2, 1), [[0, -0.29, "#261c4e"]]);
      return [rim, ground, top].map((part) => part.translate(column - (width - 1) / 2, (height - 1) / 2 - row, 0));
    });
    this.slab.geometry.dispose();
    this.slab.geometry = assemble(...parts);
    const reach = Math.max(width, height) * 0.7 + 1;
    Object.assign(this.moonlight.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 50 });
    this.moonlight.shadow.camera.updateProjectionMatrix();
  }

  private paint(): void {
    const { pose, colour } = this;
    const { plain } = this.stage;
    for (const batch of [this.bodies, this.coffins, this.faces, this.halos]) batch.begin();
    for (const [cell, { piece, x, y, scale, turn, smoke }] of this.at) {
      const raised = this.raised.includes(cell);
      const glow = raised ? CHOSEN : this.hinted.includes(cell) ? HINTED : undefined;
      pose.position.set(x, y, (raised ? 0.45 : glow ? 0.22 : 0) + Math.abs(Math.sin(turn)) * 0.4);
      pose.rotation.y = turn;
      pose.scale.setScalar(scale * (raised ? 1.12 : 1));
      pose.updateMatrix();
      if (piece === HIDDEN) {
        this.coffins.put(pose.matrix);
        continue;
      }
      // Brighter than white, or the moonlight would turn the glow muddy.
      this.bodies.put(pose.matrix, glow ? colour.copy(glow).multiplyScalar(1.5) : plain ? CHALK : WOOD);
      if (glow) this.halos.put(pose.matrix, glow);
      this.faces.putFrame(
        this.facesHidden ? BACK : frameOf(piece),
        this.placed.multiplyMatrices(pose.matrix, this.onFace),
        colour.lerpColors(WHITE, SMOKE, smoke),
      );
    }
  }
}
