/**
 * Before any test, builds every page into one script. For the project "pages", the stage and the boards are stand-ins.
 * For "boards" they are the real ones, and only Three.js's renderer is left out.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { EDITOR, gameIds, games, hasEditor } from "../../plugins/games.ts";
import { messages } from "../../plugins/messages.ts";
import { packer } from "../../plugins/packs.ts";

const WEB = join(import.meta.dirname, "../..");
const SOURCES = join(WEB, "../src");

const ids = gameIds(SOURCES);
const pages = { "": "features/hub/main.tsx", clubs: "features/clubs/main.tsx" };
for (const id of ids) pages[id] = pages[`embed/${id}`] = `games/${id}/main.ts`;
for (const id of ids) if (hasEditor(WEB, id)) pages[`${id}/edit`] = `games/${id}/${EDITOR}`;

// Effects wait for no frame, so a page that has settled has run them.
const ENTRY = `
  import { options } from "preact";
  import { Table } from "${WEB}/src/play/table.ts";
  import { currentPlayer } from "${WEB}/src/storage/player.ts";
  const { begin } = Table.prototype;
  Table.prototype.begin = function (load) { begin.call((harness.table = this), load); };
  options.requestAnimationFrame = (run) => setTimeout(run);
  harness.player = currentPlayer;
  ({ ${Object.entries(pages).map(([path, main]) => `"${path}": () => import("${WEB}/src/${main}")`)} })[harness.folder]();`;

function standIn(id, realBoards) {
  const [path] = id.split("?");
  if (id === "\0entry") return realBoards ? `import "${WEB}/tests/harness/graphics.js"; ${ENTRY}` : ENTRY;
  if (id === "\0comlink") return "export const wrap = (worker) => worker.rules, transfer = (value) => value;";
  if (id.startsWith("\0virtual:python/")) {
    const game = path.split("/")[1];
    const names = packer(SOURCES).namesOf(game);
    return `export default ${JSON.stringify(Object.fromEntries(names.map((name) => [name, `/packs/${game}/${name}`])))}`;
  }
  if (/\.(css|svg|wasm)$/.test(path) || id.endsWith("?url")) return `export default "/files/${path.split("/").at(-1)}"`;
  if (/\/audio\/synth\/mixer\.ts$|\/sound\/sounds\.ts$/.test(path)) return "export default {}; export class Mixer {}";
  if (realBoards) return;
  if (path.endsWith("/stage/stage.ts")) return "export const Stage = { create: () => harness.stage };";
  if (path.endsWith("/board/board.ts"))
    return `export const ${/export class (\w+Board)/.exec(readFileSync(path, "utf8"))[1]} = harness.Board;`;
}

// A worker has no script here, so it learns its game from the packs of the bridge that starts it.
const REWRITES = [
  ["/bridge/client.ts", /new Worker\(.*/, "new Worker();"],
  ["/bridge/client.ts", "new Interpreter(this.packs", "new Interpreter((harness.packs = this.packs)"],
  ["/stage/stage.ts", "new WebGLRenderer(", "new harness.Renderer("],
];

export default async function setup({ provide, name }) {
  const realBoards = name === "boards";
  const bundle = join(WEB, "node_modules/.cache", name, "pages.js");
  const globals = realBoards ? ["DOMRect", "HTMLButtonElement", "Image"] : [];
  provide("bundle", bundle);
  // Parsing the Python anew would cost every test file a second or two.
  for (const id of ids) provide(`${id}/rules`, packer(SOURCES).pack(id, "rules"));
  const { config: _, ...listing } = games(WEB, ids);
  await build({
    root: WEB,
    configFile: false,
    logLevel: "error",
    define: {
      "import.meta.url": "location.href",
      "import.meta.env.PROD": "false",
      ...Object.fromEntries(globals.map((name) => [name, `harness.window.${name}`])),
    },
    plugins: [
      {
        name: "stand-ins",
        enforce: "pre",
        resolveId: (id) => (/^(entry|comlink|virtual:python\/.*)$/.test(id) ? `\0${id}` : undefined),
        load(id) {
          const code = standIn(id, realBoards);
          return code && (id.includes(".css") ? "" : { code, moduleType: "js" });
        },
        transform: (source, id) =>
          REWRITES.reduce((code, [file, old, text]) => (id.endsWith(file) ? code.replace(old, text) : code), source),
      },
      listing,
      { ...messages(join(WEB, "..")), generateBundle: undefined },
    ],
    build: {
      outDir: join(bundle, ".."),
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: "entry", output: { format: "iife", entryFileNames: "pages.js", codeSplitting: false } },
    },
  });
}
