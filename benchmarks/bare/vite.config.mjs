import { join } from "node:path";
import { compress } from "../../web/plugins/compress.ts";

const here = import.meta.dirname;

export default {
  root: here,
  plugins: [compress()],
  resolve: { alias: { three: join(here, "../../web/node_modules/three") } },
  build: { outDir: join(here, "../../build/bare"), emptyOutDir: true, chunkSizeWarningLimit: 700 },
  logLevel: "warn",
};
