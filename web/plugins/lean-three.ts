import type { Plugin } from "vite";

/** Parts that the renderer always makes, so that the bundler cannot see that they go unused; and what stands in. */
const PARTS = {
  "new WebXRManager( _this, _gl )":
    "{ addEventListener() {}, removeEventListener() {}, dispose() {}, getEnvironmentBlendMode() {}, enabled: false }",
  "new WebGLEnvironments( _this )": "{ get: () => null, dispose() {} }",
  "new WebGLMorphtargets( _gl, capabilities, textures )": "null",
  "new WebGLUniformsGroups( _gl, info, capabilities, state )": "{ dispose() {} }",
  "new WebGLOutput( _outputBufferType, canvas.width, canvas.height, antialias, depth, stencil )": "null",
  "new WebGLCubeRenderTarget( _shadowMapSize.x )": "null",
};
const UNUSED_SHADER =
  /^\t((background|backgroundCube|cube|distance|equirect|linedashed|meshmatcap|meshnormal|meshtoon|points|shadow|sprite)_(vert|frag)|\w*(toon|particle|tonemapping_pars|cube_uv|shadowmask)\w*): [\w$]+(?=,?$)/gm;
const UNUSED_FEATURE =
  /USE_(?!(MAP|ALPHAMAP|UV|COLOR|COLOR_ALPHA|INSTANCING|INSTANCING_COLOR|SHADOWMAP|ALPHATEST)\b)|NUM_(?!DIR_)\w+ > 0/;

/**
 * Leaves out of Three.js what no board uses, since every first picture waits for it. A board has ambient and directional
 * lights; basic, Lambert, Phong and standard materials; and of textures, only `map` and `alphaMap`. To use more, take it off these lists.
 */
export function leanThree(): Plugin {
  let isPatched = false;
  return {
    buildEnd(error) {
      if (!error && !isPatched) this.error("Three.js no longer has three.module.js");
    },
    name: "puzzlebox-lean-three",
    apply: "build",
    transform: {
      filter: { id: /three\.module\.js$/ },
      handler(source) {
        let code = source;
        const patch = (what: string | RegExp, change: (whole: string, ...groups: string[]) => string) => {
          const before = code;
          code = code.replace(what, change);
          if (code === before) this.error(`Three.js no longer has ${what}`);
        };
        patch(UNUSED_SHADER, (_, name) => `\t${name}: "#error"`);
        patch(/^((?:var|const) [\w$]+ = )(".*#.*");$/gm, (_, start, text = "") => `${start}${lean(text)};`);
        for (const [part, standIn] of Object.entries(PARTS)) patch(part, () => standIn);
        isPatched = true;
        return { code, map: null };
      },
    },
  };
}

/** A shader's literal, in which each branch that needs an unused feature holds only an error. */
function lean(literal: string): string {
  let depth = 0;
  const lines = (JSON.parse(literal.replaceAll("\t", " ")) as string).split("\n").flatMap((padded) => {
    const line = padded.trim();
    if (depth && /^#if/.test(line)) depth++;
    if (depth && /^#(endif|else|elif)/.test(line) && depth === 1) depth = 0;
    if (depth && /^#endif/.test(line)) depth--;
    else if (!depth && /^#(if|ifdef|elif) [^!|]*$/.test(line) && UNUSED_FEATURE.test(line)) {
      depth = 1;
      return [line, "#error"];
    } else if (!depth) return [line];
    return [];
  });
  return JSON.stringify(lines.join("\n"));
}
