import { readdirSync } from "node:fs";

/** The folders of src/. Imports go down this list, and never up. docs/architecture.md says what each holds. */
const LAYERS = [
  "games",
  "features",
  "online",
  "campaign",
  "play",
  "stage",
  "ui",
  "audio",
  "storage",
  "boot",
  "bridge",
  "i18n",
  "platform",
];

const folders = readdirSync(new URL("src", import.meta.url), { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
);
const unplaced = folders.find(({ name }) => !LAYERS.includes(name));
if (unplaced) throw new Error(`src/${unplaced.name} has no place in LAYERS`);

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-circle", {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, n) =>
      forbid(
        `no-import-up-from-${layer}`,
        { path: `^src/${layer}/` },
        { path: `^src/(${LAYERS.slice(0, n + 1).join("|")})/` },
      ),
    ),
    forbid(
      "no-game-imports-another",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/games/", pathNot: "^src/games/$1/" },
    ),
    forbid("no-shared-code-loads-a-game", { pathNot: "^src/games/" }, { path: "^virtual:python/" }),
    forbid(
      "features-load-each-other-lazily",
      { path: "^src/features/([^/]+)/" },
      { path: "^src/features/", pathNot: "^src/features/$1/", dynamic: false },
    ),
    forbid(
      "boards-know-only-their-interface",
      { path: "^src/games/[^/]+/board/" },
      { path: "^src/(features|campaign|play)/", pathNot: "^src/play/board\\.ts$" },
    ),
  ],
  // It reads the sources with TypeScript 6, which package.json installs for that alone: 7 has no API for it.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
