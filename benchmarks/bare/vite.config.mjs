import { join } from "node:path";
import { compression } from "../../web/node_modules/vite-plugin-compression2/dist/index.mjs";

const here = import.meta.dirname;

export default {
  root: here,
  plugins: [compression()],
  resolve: { alias: { three: join(here, "../../web/node_modules/three") } },
  build: { outDir: join(here, "../../build/bare"), emptyOutDir: true, chunkSizeWarningLimit: 700 },
  logLevel: "warn",
};
