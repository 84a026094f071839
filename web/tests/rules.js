/** The games' real rules on MicroPython, with no worker and no download. */

import { createRequire } from "node:module";
import { join } from "node:path";
import { packer } from "../plugins/packs.ts";

const { namesOf, pack } = packer(join(import.meta.dirname, "../../src"));
const { resolve } = createRequire(import.meta.filename);
const MICROPYTHON = "@micropython/micropython-webassembly-pyscript/micropython";

const english = {};
let python;

/** There is one interpreter, because a process cannot hold two. */
export async function installRules(...games) {
  const { loadMicroPython } = await import(resolve(`${MICROPYTHON}.mjs`));
  python = await loadMicroPython({ url: resolve(`${MICROPYTHON}.wasm`), heapsize: 4 << 20, pystack: 16 << 10 });
  for (const text of games.flatMap((game) => namesOf(game).map((name) => pack(game, name)))) {
    const { "messages.json": messages = "{}", ...files } = JSON.parse(text);
    Object.assign(english, JSON.parse(messages));
    for (const [path, source] of Object.entries(files)) {
      python.FS.mkdirTree(join("/lib", path, ".."));
      python.FS.writeFile(join("/lib", path), source);
    }
  }
}

/** Rules that know nothing yet, as a new page's do. They replace the last. */
export function bridgeFor(game) {
  python.runPython(`import main\nmain.call = main.Bridge("${game}").call`);
  const main = python.pyimport("main");
  return {
    english,
    packs: { rules: "rules.json" },
    state: { value: { isUp: true } },
    async call(op, args) {
      // Each tab has a copy of its own of these classes.
      const { Refusal, Unconfirmed } = await import("../src/bridge/client.ts");
      const { ok, error, question } = JSON.parse(main.call(JSON.stringify({ op, ...args })));
      if (error) throw new Refusal(error.reason, error.cells);
      if (question) throw new Unconfirmed(question);
      return ok;
    },
  };
}
