/** The games' real rules on MicroPython, behind a worker that needs no thread and no download. */

import { createRequire } from "node:module";
import { join } from "node:path";
import { inject } from "vitest";
import { packer } from "../../plugins/packs.ts";

const { pack } = packer(join(import.meta.dirname, "../../../src"));
const { resolve } = createRequire(import.meta.filename);
const MICROPYTHON = "@micropython/micropython-webassembly-pyscript/micropython";

// There is one interpreter, because a process cannot hold two. Each worker is a `Bridge` of its own in it.
const { loadMicroPython } = await import(resolve(`${MICROPYTHON}.mjs`));
const python = await loadMicroPython({ url: resolve(`${MICROPYTHON}.wasm`), heapsize: 16 << 20, pystack: 16 << 10 });
const HOST = `
from puzzlebox.bridge.operations import Bridge
import json
bridges = {}
def call(worker, game, request):
    if worker not in bridges:
        bridges[worker] = Bridge(game)
    return bridges[worker].call(request)
def end(worker):
    bridges.pop(worker, None)
def ask(worker, expression):
    return json.dumps(eval(expression, {"game": bridges[worker]._open.game}))
`;
const [packs, english] = [new Set(), {}];
let [host, workers] = [undefined, 0];

/**
 * The files of a pack go straight to the interpreter, once. A page is given only the messages: those of every pack that
 * is there, since it will not find any of them missing.
 */
export function servePack(game, name) {
  if (!packs.has(`${game}/${name}`)) {
    const packed = inject(`${game}/${name}`) ?? pack(game, name);
    const { "messages.json": messages = "{}", ...files } = JSON.parse(packed);
    writeFiles({ ...files, "host.py": HOST });
    packs.add(`${game}/${name}`);
    Object.assign(english, JSON.parse(messages));
  }
  return JSON.stringify({ "messages.json": JSON.stringify(english) });
}

/** Change the rules for every page that is opened from now on, as a release would. */
export function patchRules(game, source, files = {}) {
  servePack(game, "rules");
  writeFiles(files);
  python.runPython(source);
}

function writeFiles(files) {
  for (const [path, source] of Object.entries(files)) {
    python.FS.mkdirTree(join("/lib", path, ".."));
    python.FS.writeFile(join("/lib", path), source);
  }
}

export class RulesWorker extends EventTarget {
  id = ++workers;
  /** The operations that it has been asked for. */
  asked = [];

  constructor(game) {
    super();
    const call = async (request) => {
      this.asked.push(request.op);
      host ??= python.pyimport("host");
      return JSON.parse(host.call(this.id, game, JSON.stringify(request)));
    };
    // A slice of thinking is so many steps, since no time passes here.
    const repeat = async (op) => {
      let reply;
      for (let step = 0; step < 50 && (!reply || reply.ok); step++) reply = await call({ op });
      await new Promise(setImmediate);
      return reply;
    };
    this.rules = { load: async () => {}, install: async () => {}, call, repeat };
  }

  terminate() {
    host?.end(this.id);
  }

  crash() {
    this.dispatchEvent(new Event("error"));
  }

  /** The value of a Python expression about `game`, the attempt that is open. */
  ask(expression) {
    return JSON.parse(host.ask(this.id, expression));
  }
}
