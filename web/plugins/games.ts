import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin } from "vite";
import { listIn } from "./python-source.ts";

const LIST = "virtual:games";

/** The ids of the games, from the one place that lists them. */
export function gameIds(sources: string): string[] {
  return listIn(readFileSync(join(sources, "puzzlebox/games/__init__.py"), "utf8"), "GAMES");
}

/** Serves each game's `index.html` at `/<game>/` and the clubs' at `/clubs/`, and gives the hub the games as `virtual:games`. */
export function games(root: string, ids: string[]): Plugin {
  const folders = [...ids.map((id) => `games/${id}`), "features/clubs"];
  const pages = new Map(
    folders.map((folder) => [join(root, basename(folder), "index.html"), join(root, "src", folder, "index.html")]),
  );
  return {
    name: "puzzlebox-games",
    enforce: "pre",
    config: () => ({ build: { rolldownOptions: { input: [join(root, "index.html"), ...pages.keys()] } } }),
    resolveId: (id) => (id === LIST ? `\0${id}` : pages.has(id) ? id : undefined),
    load(id) {
      const page = pages.get(id);
      if (page) return readFileSync(page, "utf8");
      if (id !== `\0${LIST}`) return;
      // With a copy of the packs' addresses of its own, the list shares no tiny file with a game's page.
      const imports = ids.map(
        (game, n) => `import listing${n} from "/src/games/${game}/listing.ts";
          import art${n} from "/src/games/${game}/art/card.svg";
          import packs${n} from "virtual:python/${game}?listed";`,
      );
      const entries = ids.map((game, n) => `{ ...listing${n}, id: "${game}", art: art${n}, packs: packs${n} }`);
      return `${imports.join("\n")}\nexport const GAMES = [${entries}];`;
    },
    configureServer({ middlewares }) {
      middlewares.use((request, _, next) => {
        const folder = folders.find((own) => request.url?.startsWith(`/${basename(own)}/`));
        if (folder) request.url = `/src/${dirname(folder)}${request.url}`;
        next();
      });
    },
  };
}
