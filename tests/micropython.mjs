// Answers requests with the wasm and the Python that the pages ship.
// Arguments: the wasm, then the packs. Standard input: a JSON list of requests.
import { readFileSync } from "node:fs";
import { loadMicroPython } from "../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const [url, ...packs] = process.argv.slice(2);
const python = await loadMicroPython({ url, heapsize: 4 << 20, pystack: 16 << 10 });
for (const [path, source] of packs.flatMap((pack) => Object.entries(JSON.parse(readFileSync(pack, "utf8"))))) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, source);
}
const { call } = python.pyimport("main");
process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((request) => call(request))));
