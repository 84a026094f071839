import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin, Rolldown } from "vite";

const STAGE = /\/stage\/stage\.ts$/;
const PRELOAD = / *<link rel="modulepreload".*\n/g;

/** Tells each page of the files that it will want, before its scripts ask for them. */
export function preloads(root: string): Plugin {
  return {
    name: "puzzlebox-preloads",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle, path }) {
        if (!bundle || path.endsWith("/edit/index.html")) return html;
        if (chunksOf(bundle, STAGE).some(({ fileName }) => html.includes(fileName)))
          throw new Error(`${path} needs Three.js from the start. Only a game's board.ts may lead to it.`);
        const isHub = path === "/index.html";
        const files = (isHub ? filesAhead(bundle) : boardFiles(bundle, path)).filter((file) => !html.includes(file));
        const listed = [...new Set(files)].map((file) => (isHub ? file : `../${file}`));
        const meta = `<meta name="${isHub ? "ahead" : "board"}" content="${listed.join(" ")}">\n    `;
        // Over HTTP/1.1 only six files are asked for at first, so the large ones go ahead of the small.
        const links = html.match(PRELOAD)?.join("") ?? "";
        const page = html.replace(PRELOAD, "").replace(/ *<script type="module"/, `${links}$&`);
        // A game with no map opens on a board whatever its address.
        if (isHub || existsSync(join(root, "src/games", dirname(path), "screens/home.tsx")))
          return page.replace("<title>", `${meta}$&`);
        return page.replace(
          "<title>",
          `${listed.map((file) => `<link rel="modulepreload" crossorigin href="${file}">\n    `).join("")}$&`,
        );
      },
    },
  };
}

function chunksOf(bundle: Rolldown.OutputBundle, source: RegExp): Rolldown.OutputChunk[] {
  return Object.values(bundle).flatMap((file) =>
    file.type === "chunk" && file.moduleIds.some((id) => source.test(id)) ? file : [],
  );
}

function filesOf(bundle: Rolldown.OutputBundle, chunks: Rolldown.OutputChunk[]): string[] {
  return chunks.flatMap(({ fileName, imports, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
    ...filesOf(
      bundle,
      imports.map((name) => bundle[name] as Rolldown.OutputChunk),
    ),
  ]);
}

/** The scripts that the board of a page's game needs. gate.js asks for them. */
function boardFiles(bundle: Rolldown.OutputBundle, page: string): string[] {
  const own = chunksOf(bundle, new RegExp(`/games${dirname(page)}/board/board\\.ts$`));
  return own.length ? filesOf(bundle, [...chunksOf(bundle, STAGE), ...own]) : [];
}

/** What the hub fetches while the player chooses: all that any first picture needs, and then the rules. */
function filesAhead(bundle: Rolldown.OutputBundle): string[] {
  const chunks = [STAGE, /\/games\/[^/]+\/(main\.ts|board\/board\.ts)$/].flatMap((source) => chunksOf(bundle, source));
  const others = [/\/(common-.*-[4-7]00|lilita|pirata)-.*\.woff2$|\/faces-/, /\/(micropython|worker)-/, /\.rules-/];
  return [...filesOf(bundle, chunks), ...others.flatMap((own) => Object.keys(bundle).filter((file) => own.test(file)))];
}
