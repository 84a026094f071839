import { type Color, InstancedBufferAttribute, type Material, type Matrix4, PlaneGeometry } from "three";
import { Batch } from "./batch.ts";

/** Unit squares in one draw call, each showing one frame of a texture that is laid out as a grid. */
export class Atlas extends Batch {
  private readonly frames: InstancedBufferAttribute;
  private readonly grid: { columns: number; rows: number };

  constructor(material: Material, columns: number, rows: number, capacity: number) {
    super(new PlaneGeometry(), material, capacity);
    this.frames = new InstancedBufferAttribute(new Float32Array(2 * capacity), 2);
    this.geometry.setAttribute("frame", this.frames);
    this.grid = { columns, rows };
    material.customProgramCacheKey = () => `atlas ${columns} ${rows}`;
    material.onBeforeCompile = (shader) => {
      shader.vertexShader = `attribute vec2 frame;\n${shader.vertexShader}`.replace(
        "#include <uv_vertex>",
        `vec2 inFrame = (uv + frame) / vec2(${columns}, ${rows}); vec2 uv = inFrame;\n$&`,
      );
    };
  }

  /** Frames count from 0 at the top left, in reading order. */
  putFrame(frame: number, matrix: Matrix4, colour?: Color): void {
    const { columns, rows } = this.grid;
    this.frames.setXY(this.count, frame % columns, rows - 1 - Math.floor(frame / columns));
    this.frames.needsUpdate = true;
    this.put(matrix, colour);
  }
}
