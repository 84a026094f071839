import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { compress } from "./plugins/compress.ts";
import { pages } from "./plugins/pages.ts";
import { python } from "./plugins/python.ts";

const root = import.meta.dirname;
const games = readdirSync(join(root, "src/games")).filter((game) => existsSync(join(root, game, "index.html")));

export default defineConfig({
  // Relative addresses let the pages be served from under any path.
  base: "./",
  appType: "mpa",
  plugins: [python(join(root, "../src")), pages(), compress()],
  // Found up front, so that the dev server need not reload the page when it first meets them.
  optimizeDeps: { entries: ["src/**/*.{ts,tsx}", "!src/*.d.ts"] },
  // Leaderboards and syncing work in dev mode while `make run` is going too.
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
  worker: { format: "es", rolldownOptions: { external: ["module", "path", "url", "fs"] } },
  build: {
    outDir: "../src/puzzlebox/static",
    emptyOutDir: true,
    target: ["es2022", "safari16"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      input: ["", ...games].map((folder) => join(root, folder, "index.html")),
      checks: { bundlerTimings: false },
    },
  },
  logLevel: process.argv.includes("build") ? "warn" : "info",
});
