import {
  type Box3,
  DirectionalLight,
  Group,
  OrthographicCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { settings } from "../storage/settings.ts";
import { type Camera, type FitOptions, fitCamera } from "./fit.ts";
import { Motion } from "./motion.ts";
import { Quality } from "./quality.ts";

const AMBIENT_FRAME_MS = 66;
const AMBIENT_FOR_MS = 30_000;

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/**
 * The canvas and its frame loop. The canvas covers the page, so that effects can fly anywhere, and
 * the camera is fitted to the `area` that the page's layout leaves for the board. Frames are drawn
 * only on demand.
 */
export class Stage {
  readonly scene = new Scene();
  /** All that only decorates, and that plain boards leave out. */
  readonly scenery = new Group();
  readonly motion = new Motion(() => this.invalidate());
  /** For DOM that lies over the board. Its coordinates are the canvas's. */
  readonly overlay = Object.assign(document.createElement("div"), { className: "overlay" });
  camera: Camera = new OrthographicCamera();
  /** Fit the camera, and place whatever depends on it. */
  onLayout = (): void => {};
  /** Idle movement, given seconds on a clock that stands still while the page rests. */
  onAmbient?: (seconds: number) => void;

  /** Whether the board is on the screen, and not a menu. */
  shown = false;
  /** Where the area began at the last layout. */
  areaTop = 0;

  private readonly painters: ((now: number) => unknown)[] = [];
  private readonly raycaster = new Raycaster();
  private readonly size = new Vector2(1, 1);
  private readonly quality = new Quality();
  /** When the last frame began, if it asked for this one straight away. */
  private chained?: number;
  private afterFrame: (() => void)[] = [];
  private frame = 0;
  private ambientTimer = 0;
  private ambientSeconds = 0;
  private lastFrame = 0;
  private lastInput = performance.now();

  /** Undefined where there is no WebGL, or for as long as its context is lost. */
  static create(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext | null,
    area: HTMLElement,
  ): Stage | undefined {
    if (!context || context.isContextLost()) return undefined;
    try {
      return new Stage(canvas, area, new WebGLRenderer({ canvas, context, alpha: true }));
    } catch (error) {
      if (!context.isContextLost()) throw error;
      return undefined;
    }
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    readonly area: HTMLElement,
    private readonly renderer: WebGLRenderer,
  ) {
    renderer.shadowMap.enabled = true;
    renderer.debug.checkShaderErrors = import.meta.env.DEV;
    area.append(this.overlay);
    const resized = new ResizeObserver(() => this.layout());
    resized.observe(canvas);
    resized.observe(area);
    // Three.js uploads everything again by itself; it only needs a frame in which to do so.
    canvas.addEventListener("webglcontextrestored", () => {
      renderer.shadowMap.needsUpdate = true;
      this.invalidate();
    });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.rest() : this.invalidate()));
    for (const type of ["pointerdown", "pointermove", "keydown"]) addEventListener(type, () => this.rouse(), true);
    this.scene.add(this.scenery);
    settings.state.subscribe(() => {
      this.scenery.visible = !this.plain;
      this.layout();
    });
  }

  /** Whether to leave out shakes, particles and ambient movement. */
  get calm(): boolean {
    return settings.value.reducedMotion;
  }

  /** Whether to draw strong outlines and large marks. */
  get plain(): boolean {
    return settings.value.plain;
  }

  get width(): number {
    return this.size.x;
  }

  /** Compile the shaders while the rules are still downloading. No move then waits for a shader. */
  warmUp(): void {
    const { renderer } = this;
    this.resize(innerWidth, innerHeight);
    renderer.compile(this.scene, this.camera);
    // A frame that touches no pixel also readies the shadows' shaders, the textures and the models.
    renderer.setScissor(0, 0, 0, 0);
    renderer.setScissorTest(true);
    renderer.render(this.scene, this.camera);
    renderer.setScissorTest(false);
  }

  setShown(shown: boolean): void {
    this.shown = shown;
    if (shown) this.layout();
    else this.rest();
  }

  /** Run `painter` before each frame. It returns true for as long as it needs another. */
  beforeFrame(painter: (now: number) => unknown): void {
    this.painters.push(painter);
  }

  invalidate(): void {
    if (this.shown && !document.hidden) this.frame ||= requestAnimationFrame((time) => this.draw(time));
  }

  /** Resolves once the scene as it now stands has been drawn, or at once if it is out of sight. */
  async drawn(): Promise<void> {
    if (this.frame) await new Promise<void>((resolve) => this.afterFrame.push(resolve));
  }

  layout(): void {
    if (!this.shown || !this.area.clientHeight) return;
    this.resize(this.canvas.clientWidth, this.canvas.clientHeight);
    this.areaTop = this.area.getBoundingClientRect().top;
    this.onLayout();
    this.invalidate();
  }

  /** Make `bounds` fill the area. Returns the pixels to one world unit. */
  fit(bounds: Box3, options?: FitOptions): number {
    return fitCamera(this.camera, bounds, this.area.getBoundingClientRect(), this.size, options);
  }

  /** Stand a board on the area's floor, as large as it can be, and tell the page's character what room is left above. */
  stand(bounds: Box3): number {
    const { top, width, height } = this.area.getBoundingClientRect();
    const maxScale = Math.max(96, Math.min(width, height) / 4.5);
    const scale = this.fit(bounds, { align: this.plain || this.area.closest(".beside, .editing") ? 0.5 : 1, maxScale });
    const spare = this.project(0, bounds.max.y, 0).y - top;
    this.area.parentElement?.style.setProperty("--spare", `${Math.max(0, spare)}px`);
    return scale;
  }

  /** Where a point of the world is on the canvas. */
  project(x: number, y: number, z: number): Point {
    const clip = new Vector3(x, y, z).project(this.camera);
    return { x: ((clip.x + 1) / 2) * this.size.x, y: ((1 - clip.y) / 2) * this.size.y };
  }

  /** The place on the canvas of an upright rectangle, given its centre. */
  rectAt(x: number, y: number, z: number, width: number, height: number): Rect {
    const centre = this.project(x, y, z);
    const across = this.project(x + width / 2, y, z).x - this.project(x - width / 2, y, z).x;
    const down = this.project(x, y - height / 2, z).y - this.project(x, y + height / 2, z).y;
    return { x: centre.x - across / 2, y: centre.y - down / 2, width: across, height: down };
  }

  /**
   * Where the ray under a point of the canvas meets the upright plane at depth `z`. Boards pick by
   * this rather than by mesh: no gap between pieces is dead, and no bounding volume goes stale when
   * instances move.
   */
  pick({ x, y }: Point, z: number): Vector3 {
    this.raycaster.setFromCamera(new Vector2((2 * x) / this.size.x - 1, 1 - (2 * y) / this.size.y), this.camera);
    const { ray } = this.raycaster;
    return ray.at((z - ray.origin.z) / ray.direction.z, new Vector3());
  }

  /** The part of the upright plane at depth `z` that the canvas shows. */
  visible(z: number): { left: number; right: number; top: number; bottom: number } {
    const [first, last] = [this.pick({ x: 0, y: 0 }, z), this.pick(this.size, z)];
    return { left: first.x, right: last.x, top: first.y, bottom: last.y };
  }

  private resize(width: number, height: number): void {
    const { ratio } = this.quality;
    if (this.size.x === width && this.size.y === height && this.renderer.getPixelRatio() === ratio) return;
    this.size.set(width, height);
    this.renderer.setDrawingBufferSize(width, height, ratio);
  }

  private draw(time: number): void {
    if (this.chained !== undefined && this.quality.took(time - this.chained)) this.stepDown();
    const now = performance.now();
    // While `frame` is still set, what runs below cannot ask for a frame that nothing needs.
    const alive = !this.calm && now - this.lastInput < AMBIENT_FOR_MS;
    if (alive) this.ambientSeconds += Math.min(now - this.lastFrame, 250) / 1000;
    this.lastFrame = now;
    this.onAmbient?.(this.ambientSeconds);
    let moving = this.motion.update(now);
    for (const painter of this.painters) moving = painter(now) === true || moving;
    this.renderer.render(this.scene, this.camera);
    this.frame = 0;
    this.release();

    clearTimeout(this.ambientTimer);
    this.ambientTimer = 0;
    this.chained = moving ? time : undefined;
    if (moving) this.invalidate();
    else if (alive && this.onAmbient) this.ambientTimer = window.setTimeout(() => this.invalidate(), AMBIENT_FRAME_MS);
  }

  private stepDown(): void {
    this.layout();
    if (this.quality.shadows) return;
    // Turning shadows off outright would compile every shader again.
    this.renderer.shadowMap.autoUpdate = false;
    this.scene.traverse((light) => {
      if (light instanceof DirectionalLight) light.shadow.intensity = 0;
    });
  }

  private rouse(): void {
    this.lastInput = performance.now();
    if (!this.ambientTimer && !this.calm) this.invalidate();
  }

  /** Stop drawing, and let go of everything that was waiting for a frame. */
  private rest(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.ambientTimer);
    this.frame = this.ambientTimer = 0;
    this.chained = undefined;
    this.motion.finishAll();
    this.release();
  }

  private release(): void {
    for (const resolve of this.afterFrame) resolve();
    this.afterFrame = [];
  }
}
