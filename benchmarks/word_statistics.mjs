// Folds records as `storage/progress.ts` does. Prints the processor's median milliseconds for an opening, and of a batch.
// Arguments: the wasm, then the packs. Standard input: a tally and a list of records, as JSON.
import { readFileSync } from "node:fs";
import { call } from "../tests/interpreter.mjs";

const BATCH = 10;
let [tally, waiting] = JSON.parse(readFileSync(0, "utf8"));

function fold(records) {
  const began = process.cpuUsage();
  tally = JSON.parse(call(JSON.stringify({ op: "progress", tally, records, today: "2030-01-01" }))).ok.tally ?? tally;
  return process.cpuUsage(began).user / 1000;
}

const [first_screens, batches] = [[], []];
while (waiting.length) {
  batches.push(fold(waiting.splice(0, BATCH)));
  first_screens.push(fold([]));
}
console.log(JSON.stringify([first_screens, batches].map((times) => times.sort((a, b) => a - b)[times.length >> 1])));
