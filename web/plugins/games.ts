import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Plugin } from "vite";
import { listIn } from "./python-source.ts";

const LIST = "virtual:games";

/** The ids of the games, from the one place that lists them. */
export function gameIds(sources: string): string[] {
  return listIn(readFileSync(join(sources, "puzzlebox/games/__init__.py"), "utf8"), "GAMES");
}

/** The script of a game's editor, within its folder. */
export const EDITOR = "editor/main.tsx";

export function hasEditor(root: string, id: string): boolean {
  return existsSync(join(root, "src/games", id, EDITOR));
}

/** What leads from a page's path to the site's root. */
export function upFrom(path: string): string {
  return "../".repeat(path.split("/").length - 2) || "./";
}

/**
 * Serves each game's `index.html` at `/<game>/`, and with its editor's script at `/<game>/edit/`, and the clubs' at `/clubs/`.
 * Gives the hub the games as `virtual:games`.
 */
export function games(root: string, ids: string[]): Plugin {
  const folders = [...ids.map((id) => `games/${id}`), "features/clubs"];
  const pages = new Map(
    folders.map((folder) => [join(root, basename(folder), "index.html"), join(root, "src", folder, "index.html")]),
  );
  for (const id of ids.filter((own) => hasEditor(root, own)))
    pages.set(join(root, id, "edit/index.html"), join(root, "src/games", id, "index.html"));
  const asEditor = (html: string) =>
    html.replace("main.ts", EDITOR).replace("<body", '<body data-page="edit"').replace(" - Puzzlebox", " editor$&");
  return {
    name: "puzzlebox-games",
    enforce: "pre",
    config: () => ({ build: { rolldownOptions: { input: [join(root, "index.html"), ...pages.keys()] } } }),
    resolveId: (id) => (id === LIST ? `\0${id}` : pages.has(id) ? id : undefined),
    load(id) {
      const page = pages.get(id);
      if (page) return (basename(dirname(id)) === "edit" ? asEditor : String)(readFileSync(page, "utf8"));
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
    configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        const [path = ""] = request.url?.split("?") ?? [];
        const editor = path.endsWith("/edit/") && pages.get(join(root, path, "index.html"));
        if (editor)
          return void response.end(await server.transformIndexHtml(path, asEditor(readFileSync(editor, "utf8"))));
        const folder = folders.find((own) => path.startsWith(`/${basename(own)}/`));
        if (folder) request.url = `/src/${dirname(folder)}${request.url}`;
        next();
      });
    },
  };
}
