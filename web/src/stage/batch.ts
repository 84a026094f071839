import { type BufferGeometry, Color, DynamicDrawUsage, InstancedMesh, type Material, type Matrix4 } from "three";

const WHITE = new Color("white");

/** Instances that are listed afresh for every frame: `begin`, then `put` each one. */
export class Batch extends InstancedMesh {
  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    // Having colours from the start keeps the shader from being compiled again in mid-game.
    this.setColorAt(0, WHITE);
    this.frustumCulled = false;
    this.count = 0;
  }

  begin(): void {
    this.count = 0;
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }

  put(matrix: Matrix4, colour = WHITE): void {
    this.setMatrixAt(this.count, matrix);
    this.setColorAt(this.count++, colour);
  }
}
