// Answers requests with the wasm and the Python that the pages ship.
// Arguments: the wasm, then the packs. Standard input: a JSON list of requests.
import { readFileSync } from "node:fs";
import { call } from "./interpreter.mjs";

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((request) => call(request))));
