import { join } from "node:path";
import type { Plugin } from "vite";

/**
 * Vite wraps each `import()` in a helper that preloads what it needs. This puts ours in its place, for which Vite has no
 * setting. Without it, a download that has failed once could never be tried again in Firefox or WebKit.
 */
export function imports(root: string): Plugin {
  const helper = JSON.stringify(join(root, "src/boot/download.ts"));
  let isPatched = false;
  return {
    name: "puzzlebox-imports",
    apply: "build",
    transform(_, id) {
      if (id !== "\0vite/preload-helper.js") return undefined;
      isPatched = true;
      return `export { importWith as __vitePreload } from ${helper};`;
    },
    buildEnd(error) {
      if (!error && !isPatched) this.error("Vite no longer has the preload helper that plugins/imports.ts replaces");
    },
  };
}
