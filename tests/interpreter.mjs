// The wasm and the Python that the pages ship. The program's arguments are the wasm, and then the packs.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const [url, ...packs] = process.argv.slice(2);
export const python = await loadMicroPython({ url, heapsize: 4 << 20, pystack: 16 << 10 });
for (const [path, source] of packs.flatMap((pack) => Object.entries(JSON.parse(readFileSync(pack, "utf8"))))) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, source);
}
export const { call } = python.pyimport("main");
