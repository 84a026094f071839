import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

/** Writes .br and .gz beside each file. Browsers ask for brotli only on HTTPS or localhost. */
export function compress(): Plugin {
  return {
    name: "puzzlebox-compress",
    async writeBundle({ dir = "" }, bundle) {
      const names = Object.keys(bundle).filter((name) => /\.(html|js|css|json|wasm|svg|txt|webmanifest)$/.test(name));
      await Promise.all(
        names.map(async (name) => {
          const path = join(dir, name);
          const raw = await readFile(path);
          await writeFile(`${path}.br`, await promisify(brotliCompress)(raw));
          await writeFile(`${path}.gz`, await promisify(gzip)(raw, { level: 9 }));
        }),
      );
    },
  };
}
