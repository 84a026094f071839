import { join } from "node:path";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { embeds } from "./plugins/embeds.ts";
import { fonts, LICENCES } from "./plugins/fonts.ts";
import { gameIds, games } from "./plugins/games.ts";
import { imports } from "./plugins/imports.ts";
import { leanThree } from "./plugins/lean-three.ts";
import { messages } from "./plugins/messages.ts";
import { offline } from "./plugins/offline.ts";
import { pages } from "./plugins/pages.ts";
import { preloads } from "./plugins/preloads.ts";
import { previews } from "./plugins/previews.ts";
import { python } from "./plugins/python.ts";

const root = import.meta.dirname;
const sources = join(root, "../src");

/** The parts of the stage that need no Three.js. */
const FLAT = /src.stage.(cells\.ts|outlines\.ts|stage\.css)$/;

/** Matches the modules in some folders of src/, and in some packages. */
function modulesOf(folders: string[], packages: string[]): RegExp {
  const places = [...folders.map((name) => `src.${name}`), ...packages.map((name) => `node_modules.${name}`)];
  return new RegExp(`(${places.join("|")})[\\\\/]`);
}

export default defineConfig({
  // Relative addresses let the pages be served from under any path.
  base: "./",
  appType: "mpa",
  plugins: [
    games(root, gameIds(sources)),
    python(sources),
    messages(join(root, "..")),
    preloads(root),
    pages(root),
    imports(root),
    fonts(),
    leanThree(),
    previews(root, gameIds(sources)),
    embeds(gameIds(sources)),
    offline(root),
    // Browsers ask for brotli only on HTTPS or localhost.
    compression({ include: /\.(html|js|css|json|wasm|svg|txt|webmanifest)$/, skipIfLargerOrEqual: false }),
  ],
  // Found up front, so that the dev server need not reload the page when it first meets them.
  optimizeDeps: { entries: ["src/**/*.{ts,tsx}", "!src/*.d.ts"] },
  // Leaderboards and syncing work in dev mode while `make run` is going too.
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
  worker: { format: "es", rolldownOptions: { external: ["module", "path", "url", "fs"] } },
  build: {
    outDir: "../src/puzzlebox/static",
    emptyOutDir: true,
    // src/boot/gate.js turns older browsers away.
    target: ["safari16.4", "chrome111", "firefox121"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    license: { fileName: LICENCES },
    rolldownOptions: {
      output: {
        // GitHub Pages hides a file whose name starts with an underscore.
        chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, "")}-[hash].js`,
        // Left to itself, the bundler makes a file of every overlap between two pages, and each costs a request.
        codeSplitting: {
          groups: [
            // What every page needs. The synthesisers wait for the first gesture.
            {
              name: "menus",
              test: modulesOf(
                [
                  "platform",
                  "i18n(?!.letters)",
                  "bridge",
                  "boot",
                  "storage(?!.sync|.roster|.levels)",
                  "audio(?!.synth)",
                  "ui",
                ],
                ["preact", "@preact", "idb", "@lingui", "comlink"],
              ),
              priority: 3,
            },
            // What the games share, short of drawing a board.
            {
              name: "table",
              test: (id) => modulesOf(["play", "campaign", "features.game-page"], []).test(id) || FLAT.test(id),
              priority: 2,
            },
            { name: "stage", test: modulesOf(["stage"], ["three", "@tweenjs"]), priority: 1 },
          ],
        },
      },
      checks: { bundlerTimings: false },
    },
  },
  logLevel: process.argv.includes("build") ? "warn" : "info",
});
