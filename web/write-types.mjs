// The second half of scripts/web_types.py. Standard input is a JSON object from each file's path to its JSON Schema.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const bannerComment = "// Written by scripts/web_types.py, from the Python. Change it there.";
for (const [path, schema] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  // A request's list may have a least length, which is for the server to check.
  const ignoreMinAndMaxItems = schema.title === "Routes";
  const options = { bannerComment, additionalProperties: false, ignoreMinAndMaxItems };
  writeFileSync(path, await compile(schema, schema.title, options));
}
