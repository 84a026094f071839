import {
  AmbientLight,
  BufferGeometry,
  Color,
  DirectionalLight,
  Matrix4,
  Mesh,
  type MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Object3D,
} from "three";
import { Batch } from "../../../stage/batch.ts";
import { roundedRect } from "../../../stage/outlines.ts";
import { assemble, loft } from "../../../stage/shapes.ts";
import type { Stage } from "../../../stage/stage.ts";
import { drawGlyphs, type Glyphs } from "./glyphs.ts";
import type { Box, Layout } from "./layout.ts";
import { lookOf, type Mark } from "./palette.ts";
import { biscuit, sprinkles } from "./sweets.ts";

/** From a slab's middle to its face. */
export const DEPTH = 7;
const MOST = 40;
const ROSE = new Color("#7d2a55");

/** A tile or a key, as tweens see it. */
export class Slab {
  box: Box = { x: 0, y: 0, width: 1, height: 1 };
  mark?: Mark;
  /** The label is only a hint's suggestion. */
  faint = false;
  /** Radians about X. */
  flip = 0;
  scale = 1;
  /** 0 to 1: how far a key is pushed in. */
  sunk = 0;
  dx = 0;
  dy = 0;

  constructor(public label = "") {}
}

/** Draws the tiles, the keys, their letters and the two backings, and lights them. */
export class Slabs {
  // The highlight is so tight that only bevels catch it, and faces keep their exact colour.
  private readonly material = new MeshPhongMaterial({ shininess: 220, specular: "#303030", vertexColors: true });
  /** One for each size, because stretching one shape would stretch its bevels. */
  private readonly batches = new Map<string, Batch>();
  private glyphs?: Glyphs;
  private readonly backing = new Mesh(new BufferGeometry(), new MeshLambertMaterial({ vertexColors: true }));
  private readonly sun = new DirectionalLight("#fff", 1.3);
  private readonly pose = new Object3D();
  private readonly spot = new Matrix4();
  private readonly colour = new Color();

  constructor(
    private readonly stage: Stage,
    private readonly all: () => Slab[],
  ) {
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(1024, 1024);
    this.sun.shadow.radius = 3;
    this.backing.receiveShadow = true;
    stage.scene.add(new AmbientLight("#fff", 2.05), this.sun, this.sun.target, this.backing);
    stage.beforeFrame(() => this.paint());
  }

  setLetters(language: string, font: string): void {
    const old = this.glyphs?.atlas.removeFromParent();
    old?.geometry.dispose();
    (old?.material as MeshBasicMaterial | undefined)?.alphaMap?.dispose();
    this.glyphs = drawGlyphs(language, font, 4 * MOST);
    this.stage.scene.add(this.glyphs.atlas);
    this.stage.invalidate();
  }

  /** Make the shapes for a layout, once every slab has its box. */
  build({ panel, tray }: Layout, sockets: Box[]): void {
    for (const batch of this.batches.values()) {
      batch.removeFromParent().geometry.dispose();
      batch.dispose();
    }
    this.batches.clear();
    for (const { box } of this.all()) {
      if (this.batches.has(sizeOf(box))) continue;
      const batch = new Batch(slabGeometry(box), this.material, MOST);
      batch.castShadow = true;
      this.batches.set(sizeOf(box), batch);
      this.stage.scene.add(batch);
    }
    // A tray that all but fills the screen runs off its sides, so that no sliver shows there.
    const spill = this.stage.canvas.clientWidth - tray.width < 16 ? 48 : 0;
    this.backing.geometry.dispose();
    const { plain } = this.stage;
    this.backing.geometry = assemble(
      ...(plain ? [] : biscuit(panel)),
      backingGeometry(panel, panel.height / 26),
      ...(tray.height ? [backingGeometry({ ...tray, width: tray.width + spill }, 14)] : []),
      ...sockets.map((box) => socketGeometry(box, plain)),
      ...(plain ? [] : sockets.flatMap(sprinkles)),
    );

    const top = panel.y + panel.height / 2;
    this.sun.target.position.set(0, top / 2, 0);
    this.sun.position.set(-260, top / 2 + 420, 760);
    const reach = Math.max(top, tray.width + 2 * tray.x) * 0.62;
    Object.assign(this.sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 1600 });
    this.sun.shadow.camera.updateProjectionMatrix();
  }

  private paint(): void {
    const { pose, colour } = this;
    for (const batch of [this.glyphs?.atlas, ...this.batches.values()]) batch?.begin();
    for (const { box, label, mark, faint, flip, scale, sunk, dx, dy } of this.all()) {
      if (!scale) continue;
      const { fill, ink } = lookOf(mark);
      // A turning tile rises, or it would cut through the backing.
      pose.position.set(box.x + dx, box.y + dy - 2 * sunk, (Math.abs(Math.sin(flip)) * box.height) / 2 - 6 * sunk);
      pose.rotation.x = flip;
      pose.scale.setScalar(scale * (1 - 0.07 * sunk));
      pose.updateMatrix();
      colour.set(fill).lerp(ROSE, mark ? 0 : Math.max(0, sunk));
      this.batches.get(sizeOf(box))?.put(pose.matrix, colour);

      // The letter makes room for the mark, or a W would touch it.
      const size = Math.min(box.height * 0.74, box.width * 0.78) * (mark ? 0.86 : 1);
      if (label) this.write(label, 0, mark ? -0.08 * box.height : 0, size, colour.set(faint ? "#d9b3c8" : ink));
      const [small, inset] = [
        Math.min(size / 2, Math.max(12, size * 0.34)),
        gapOf(box) / 2 + Math.min(size * 0.25, Math.max(7, size * 0.21)),
      ];
      if (mark) this.write(`sign ${mark}`, box.width / 2 - inset, box.height / 2 - inset, small, colour.set(ink));
    }
  }

  private write(name: string, x: number, y: number, size: number, ink: Color): void {
    this.spot.makeScale(size, size, 1).setPosition(x, y, DEPTH + 0.5);
    this.glyphs?.atlas.putFrame(this.glyphs.frames.indexOf(name), this.spot.premultiply(this.pose.matrix), ink);
  }
}

function sizeOf({ width, height }: Box): string {
  return `${width} ${height}`;
}

function gapOf({ width, height }: Box): number {
  return Math.max(3, Math.min(width, height) * 0.09);
}

/** Bevelled on both faces, since a flip shows the back. */
function slabGeometry(box: Box): BufferGeometry {
  const side = Math.min(box.width, box.height);
  const bevel = Math.max(3, side * 0.075);
  const half = () =>
    loft(roundedRect(box.width - gapOf(box), box.height - gapOf(box), side * 0.2), [
      [0, 0, "#e4e4e4"],
      [bevel * 0.25, DEPTH - bevel * 0.6, "#fff"],
      [bevel, DEPTH - 0.2],
      [bevel * 1.3, DEPTH],
    ]);
  return assemble(half(), half().rotateX(Math.PI));
}

/** The hollow in which a tile will sit. */
function socketGeometry(box: Box, plain: boolean): BufferGeometry {
  const outline = (inset: number) =>
    roundedRect(box.width - gapOf(box), box.height - gapOf(box), box.width * 0.2)(inset);
  const lip = loft(outline, [[0.5, -7.8, plain ? "#333" : "#f0a6c8"]]);
  return assemble(lip, loft(outline, [[2, -7.6, plain ? "#fff" : "#fbcfe3"]]).translate(0, -1.2, 0)).translate(
    box.x,
    box.y,
    0,
  );
}

function backingGeometry({ x, y, width, height }: Box, radius: number): BufferGeometry {
  const outline = roundedRect(width, height, radius, 5);
  const face = loft(outline, [
    [0, -16, "#ffd0e4"],
    [1, -10, "#fff"],
    [3, -8],
    [4, -8, "#ffeef6"],
  ]);
  return assemble(face, loft(outline, [[0, -20, "#a01262"]]).translate(0, -5, 0)).translate(x, y, 0);
}
