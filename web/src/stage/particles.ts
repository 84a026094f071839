import {
  type BufferGeometry,
  Color,
  type ColorRepresentation,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  Vector3,
} from "three";
import { between } from "./motion.ts";
import type { Stage } from "./stage.ts";

export interface Burst {
  at: { x: number; y: number; z: number };
  count: number;
  colours: ColorRepresentation[];
  /** World units a second, outwards. */
  speed: number;
  size: number;
  seconds: number;
  /** Upward speed added to all. */
  lift?: number;
  gravity?: number;
  /** How fast they tumble; 1 by default. */
  tumble?: number;
}

class Particle {
  readonly from = new Vector3();
  readonly velocity = new Vector3();
  readonly spin = new Vector3(between(-9, 9), between(-9, 9), between(-9, 9));
  readonly colour = new Color();
  born = 0;
  seconds = 0;
  size = 0;
  gravity = 0;
  tumble = 1;
}

/** A fixed pool, drawn in one call. When it is full, the oldest particle makes way. */
export class Particles {
  private readonly mesh: InstancedMesh;
  private readonly fade: InstancedBufferAttribute;
  private readonly pool: Particle[];
  private readonly pose = new Object3D();
  private next = 0;

  /** The geometry's vertex colours, if it has any, shade each particle's own colour. */
  constructor(
    private readonly stage: Stage,
    geometry: BufferGeometry,
    capacity: number,
  ) {
    this.pool = Array.from({ length: capacity }, () => new Particle());
    this.fade = new InstancedBufferAttribute(new Float32Array(capacity), 1).setUsage(DynamicDrawUsage);
    const material = new MeshBasicMaterial({
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
      depthWrite: false,
      vertexColors: geometry.hasAttribute("color"),
    });
    material.onBeforeCompile = (shader) => {
      shader.vertexShader = `attribute float fade; varying float vFade;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "$&\nvFade = fade;",
      );
      shader.fragmentShader = `varying float vFade;\n${shader.fragmentShader}`.replace(
        "#include <opaque_fragment>",
        "diffuseColor.a *= vFade;\n$&",
      );
    };
    this.mesh = new InstancedMesh(geometry.setAttribute("fade", this.fade), material, capacity);
    this.mesh.setColorAt(0, new Color());
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 10;
    stage.scene.add(this.mesh);
    stage.beforeFrame((now) => this.paint(now));
  }

  burst({ at, count, colours, speed, size, seconds, lift = 0, gravity = 20, tumble = 1 }: Burst): void {
    if (this.stage.calm) return;
    for (let n = 0; n < count; n++) {
      const particle = this.pool[this.next++ % this.pool.length] as Particle;
      const angle = between(0, 2 * Math.PI);
      const pace = speed * between(0.3, 1);
      particle.from.copy(at);
      particle.velocity.set(Math.cos(angle) * pace, Math.sin(angle) * pace + lift, between(0.5, 2));
      particle.colour.set(colours[n % colours.length] ?? "white");
      particle.born = performance.now();
      particle.seconds = seconds * between(0.7, 1);
      particle.size = size * between(0.6, 1.2);
      particle.gravity = gravity;
      particle.tumble = tumble;
    }
    this.stage.invalidate();
  }

  clear(): void {
    for (const particle of this.pool) particle.seconds = 0;
  }

  /** A particle's place is a function of its age, so a dropped frame changes nothing. */
  private paint(now: number): boolean {
    const { mesh, pose } = this;
    let count = 0;
    for (const { from, velocity, spin, colour, born, seconds, size, gravity, tumble } of this.pool) {
      const age = Math.max(0, now - born) / 1000;
      if (age >= seconds) continue;
      const left = 1 - age / seconds;
      pose.position.copy(from).addScaledVector(velocity, age);
      pose.position.y -= (gravity * age * age) / 2;
      const turn = (age + 1) * tumble;
      pose.rotation.set(spin.x * turn, spin.y * turn, spin.z * turn);
      pose.scale.setScalar(size * (0.5 + left / 2));
      pose.updateMatrix();
      mesh.setMatrixAt(count, pose.matrix);
      mesh.setColorAt(count, colour);
      this.fade.setX(count++, Math.min(1, left * 2.5));
    }
    mesh.count = count;
    for (const buffer of [mesh.instanceMatrix, mesh.instanceColor, this.fade]) {
      if (buffer && count) buffer.needsUpdate = true;
    }
    return count > 0;
  }
}
