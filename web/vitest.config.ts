import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { messages } from "./plugins/messages.ts";

export default defineConfig({
  plugins: [messages(join(import.meta.dirname, ".."))],
  test: {
    // The pages are bundled twice: with stand-ins for the boards, and with the real ones.
    projects: [
      {
        extends: true,
        test: {
          name: "pages",
          include: ["tests/*.test.js", "tests/pages/*.test.js"],
          globalSetup: ["tests/harness/bundle.js"],
        },
      },
      {
        extends: true,
        test: { name: "boards", include: ["tests/boards/*.test.js"], globalSetup: ["tests/harness/bundle.js"] },
      },
    ],
    setupFiles: ["tests/harness/steady.js"],
    // The moment is that of tests/steady/sitecustomize.py, which the server runs first.
    env: {
      TZ: "UTC",
      STEADY_SHIFT: String(Math.ceil((Date.parse("2026-12-30T12:00Z") - Date.now()) / 1000)),
      PYTHONPATH: join(import.meta.dirname, "../tests/steady"),
    },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
