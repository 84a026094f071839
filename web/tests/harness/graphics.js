/** Runs first in a page that has its real board. It stands in for what happy-dom lacks: a renderer, and sizes. */

const { window } = harness;
const { prototype } = window.HTMLElement;
const boxOf = (element) =>
  element.matches("canvas")
    ? new window.DOMRect(0, 0, 390, 844)
    : new window.DOMRect(...(element.matches(".board-area") ? [0, 120, 390, 600] : []));

prototype.getBoundingClientRect = function () {
  return boxOf(this);
};
for (const [name, side] of Object.entries({ clientWidth: "width", clientHeight: "height" }))
  Object.defineProperty(prototype, name, {
    configurable: true,
    get() {
      return boxOf(this)[side];
    },
  });
prototype.animate = () => ({});
window.HTMLCanvasElement.prototype.getContext = (kind) => (kind === "webgl2" ? { isContextLost: () => false } : null);

harness.frames = 0;
harness.Renderer = class {
  shadowMap = {};
  debug = {};
  compile() {}
  setScissor() {}
  setScissorTest() {}

  render(_, camera) {
    camera.updateMatrixWorld();
    harness.frames++;
  }

  getPixelRatio() {
    return this.ratio;
  }

  setDrawingBufferSize(_width, _height, ratio) {
    this.ratio = ratio;
  }
};
