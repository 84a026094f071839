/** As bundle.js, but the stage and the boards are the real ones. Only Three.js's renderer is left out. */

import { join } from "node:path";
import { build } from "vite";
import { gameIds, games } from "../../plugins/games.ts";
import { messages } from "../../plugins/messages.ts";
import { packer } from "../../plugins/packs.ts";

const WEB = join(import.meta.dirname, "../..");
const SOURCES = join(WEB, "../src");
const BUNDLE = join(WEB, "node_modules/.cache/boards/pages.js");
const ids = gameIds(SOURCES);

const ENTRY = `
  import "${WEB}/tests/harness/graphics.js";
  import { options } from "preact";
  import { Table } from "${WEB}/src/play/table.ts";
  const { begin } = Table.prototype;
  Table.prototype.begin = function (load) { begin.call((harness.table = this), load); };
  options.requestAnimationFrame = (run) => setTimeout(run);
  ({
    "": () => import("${WEB}/src/features/hub/main.tsx"),
    ${ids.map((id) => `"${id}": () => import("${WEB}/src/games/${id}/main.ts")`)}
  })[harness.folder]();`;

const REWRITES = [
  ["/bridge/client.ts", /new Worker\(.*/, "new Worker();"],
  ["/bridge/client.ts", "new Interpreter(this.packs", "new Interpreter((harness.packs = this.packs)"],
  ["/stage/stage.ts", "new WebGLRenderer(", "new harness.Renderer("],
];

function standIn(id) {
  const [path] = id.split("?");
  if (id === "\0entry") return ENTRY;
  if (id === "\0comlink") return "export const wrap = (worker) => worker.rules, transfer = (value) => value;";
  if (id.startsWith("\0virtual:python/")) {
    const game = path.split("/")[1];
    const names = packer(SOURCES).namesOf(game);
    return `export default ${JSON.stringify(Object.fromEntries(names.map((name) => [name, `/packs/${game}/${name}`])))}`;
  }
  if (/\.(css|svg|wasm)$/.test(path) || id.endsWith("?url")) return `export default "/files/${path.split("/").at(-1)}"`;
  if (/\/audio\/synth\/mixer\.ts$|\/sound\/sounds\.ts$/.test(path)) return "export default {}; export class Mixer {}";
}

export default async function setup({ provide }) {
  provide("bundle", BUNDLE);
  const { config: _, ...listing } = games(WEB, ids);
  await build({
    root: WEB,
    configFile: false,
    logLevel: "error",
    define: {
      "import.meta.url": "location.href",
      "import.meta.env.PROD": "false",
      ...Object.fromEntries(["DOMRect", "HTMLButtonElement", "Image"].map((name) => [name, `harness.window.${name}`])),
    },
    plugins: [
      {
        name: "stand-ins",
        enforce: "pre",
        resolveId: (id) => (/^(entry|comlink|virtual:python\/.*)$/.test(id) ? `\0${id}` : undefined),
        load(id) {
          const code = standIn(id);
          return code && (id.includes(".css") ? "" : { code, moduleType: "js" });
        },
        transform: (source, id) =>
          REWRITES.reduce((code, [file, old, text]) => (id.endsWith(file) ? code.replace(old, text) : code), source),
      },
      listing,
      { ...messages(join(WEB, "..")), generateBundle: undefined },
    ],
    build: {
      outDir: join(BUNDLE, ".."),
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: "entry", output: { format: "iife", entryFileNames: "pages.js", codeSplitting: false } },
    },
  });
}
