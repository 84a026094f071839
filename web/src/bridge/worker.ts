/** Runs the rules on MicroPython, off the page's thread. */

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { expose } from "comlink";
import type { Reply } from "./types.ts";

/** A reply, with how long the rules took over it. */
export type Timed = Reply & { ms?: number };

let python: Awaited<ReturnType<typeof loadMicroPython>>;
let main: { call(request: string): string } | undefined;

const rules = {
  /** The page fetches the interpreter, beside this script and not after it. Its loader takes only an address. */
  async load(wasm: ArrayBuffer): Promise<void> {
    self.fetch = async () => new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
    python = await loadMicroPython({ url: "given", heapsize: 4 << 20, pystack: 16 << 10 });
  },

  /** Put files, from path to source, where Python imports from. */
  install(files: Record<string, string>): void {
    for (const [path, source] of Object.entries(files)) {
      python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
      python.FS.writeFile(`/lib/${path}`, source);
    }
    if ("main.py" in files) main = python.pyimport("main");
  },

  call(request: object): Timed {
    if (!main) throw new Error("The rules are not installed");
    const start = performance.now();
    return { ...JSON.parse(main.call(JSON.stringify(request))), ms: performance.now() - start };
  },

  /**
   * Repeat a step for a moment, or until it says that there are no more. The steps are short because
   * MicroPython collects its garbage only between calls, and the moment is so that no other request waits long.
   */
  repeat(op: string, ms: number): Reply {
    const deadline = performance.now() + ms;
    for (;;) {
      const reply = rules.call({ op });
      if (!reply.ok || performance.now() > deadline) return reply;
    }
  },
};

export type Rules = typeof rules;
expose(rules);
