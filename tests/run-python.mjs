// Runs the Python on standard input, on the wasm and the packs that are the arguments.
import { readFileSync } from "node:fs";
import { python } from "./interpreter.mjs";

python.runPython(readFileSync(0, "utf8"));
