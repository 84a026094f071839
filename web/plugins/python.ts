import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "virtual:python/";
const DEV_PATH = "/@python/";

/** What MicroPython lacks, and a bare package in place of the one that hosts the rules on CPython. */
const STAND_INS = {
  "__future__.py": "annotations = None",
  "typing.py": "TYPE_CHECKING = False",
  "puzzlebox/__init__.py": "",
};

/**
 * `import url from "virtual:python/<game>"` gives the address of a JSON file, from path to source,
 * that holds all the Python which that game's page runs. Its `main.call` is the way in.
 */
export function python(sources: string): Plugin {
  function pack(game: string): string {
    const files: Record<string, string> = {
      ...STAND_INS,
      "main.py": [
        "from puzzlebox.engine.bridge import Bridge",
        "from puzzlebox.games import rules_for",
        `call = Bridge(rules_for("${game}")).call`,
      ].join("\n"),
    };
    for (const folder of ["puzzlebox/engine", "puzzlebox/games", `puzzlebox/games/${game.replaceAll("-", "_")}`]) {
      for (const name of readdirSync(join(sources, folder)).sort()) {
        if (name.endsWith(".py")) files[`${folder}/${name}`] = strip(readFileSync(join(sources, folder, name), "utf8"));
      }
    }
    return JSON.stringify(files);
  }

  return {
    name: "puzzlebox-python",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const game = id.slice(PREFIX.length + 1);
      if (this.environment.mode === "dev") return `export default "${DEV_PATH}${game}"`;
      const file = this.emitFile({ type: "asset", name: `${game}.python.json`, source: pack(game) });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
    configureServer(server) {
      server.middlewares.use(DEV_PATH, (request, response, next) => {
        const game = request.url?.slice(1) ?? "";
        if (!/^[a-z-]+$/.test(game)) return next();
        response.setHeader("Content-Type", "application/json").end(pack(game));
      });
      server.watcher.add(join(sources, "puzzlebox")).on("change", (path) => {
        if (path.endsWith(".py")) server.ws.send({ type: "full-reload" });
      });
    },
  };
}

/**
 * Drops docstrings and whole-line comments, keeping line numbers for tracebacks. It relies on
 * ruff's layout, in which only a docstring starts its line with three quotes.
 */
function strip(source: string): string {
  return source
    .replace(/^( *)"""[\s\S]*?"""/gm, (text, indent) => `${indent}pass${"\n".repeat(text.split("\n").length - 1)}`)
    .replace(/^ *#.*$/gm, "");
}
