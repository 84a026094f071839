/** Runs the rules on MicroPython, off the page's thread. */

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import wasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import { expose } from "comlink";
import type { Reply } from "./types.ts";

const THINKING_MS = 650;
const SLICE_MS = 40;

const interpreter = loadMicroPython({ url: wasm, heapsize: 4 << 20, pystack: 16 << 10 });
let main: { call(request: string): string } | undefined;

const rules = {
  /** Put files, from path to source, where Python imports from. */
  async install(files: Record<string, string>): Promise<void> {
    const python = await interpreter;
    for (const [path, source] of Object.entries(files)) {
      python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
      python.FS.writeFile(`/lib/${path}`, source);
    }
    if ("main.py" in files) main = python.pyimport("main");
  },

  call(request: object): Reply {
    if (!main) throw new Error("The rules are not installed");
    return JSON.parse(main.call(JSON.stringify(request)));
  },

  /** Think in short steps, because MicroPython collects its garbage only between calls. */
  hint(): Reply {
    const deadline = performance.now() + THINKING_MS;
    for (let fresh = true; ; fresh = false) {
      const reply = rules.call({ op: "think", fresh });
      if (!reply.ok) return reply;
      const { done, ready } = reply.ok as { done: boolean; ready: boolean };
      if (done || (ready && performance.now() > deadline)) return rules.call({ op: "hint" });
    }
  },

  /** Let the coach work for a moment, short enough that no other request waits long. */
  study(): Reply {
    const deadline = performance.now() + SLICE_MS;
    for (;;) {
      const reply = rules.call({ op: "study" });
      if (!reply.ok || performance.now() > deadline) return reply;
    }
  },
};

export type Rules = typeof rules;
expose(rules);
