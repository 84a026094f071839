import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";
import { upFrom } from "./games.ts";
import { asPng } from "./png.ts";

const PAGE_COLOUR = "#1b1840";
/** Files that are no part of the stored build, and are kept once a page has asked for them. */
const ON_DEMAND = "assets/meanings-";
const ICON_SIZES = [180, 192, 512];

/** Makes the site installable: the manifest, its icons, and a service worker that lists every file of this build. */
export function offline(root: string): Plugin {
  return {
    name: "puzzlebox-offline",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(_, { path }) {
        const up = upFrom(path);
        return [
          { tag: "link", injectTo: "head", attrs: { rel: "manifest", href: `${up}manifest.webmanifest` } },
          { tag: "link", injectTo: "head", attrs: { rel: "apple-touch-icon", href: `${up}icon-180.png` } },
        ];
      },
    },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const files = new Map<string, string | Uint8Array>(
          Object.values(bundle).map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]),
        );
        const others = new Map([["manifest.webmanifest", manifest()], ...(await icons(root))]);
        for (const [fileName, source] of others) this.emitFile({ type: "asset", fileName, source });

        const names = [...files.keys()].sort();
        const hash = (data: string | Uint8Array = "") => createHash("sha256").update(data).digest("base64");
        const assets = names.filter((name) => name.startsWith("assets/") && !name.startsWith(ON_DEMAND));
        const build = {
          id: hash([...names.map((name) => files.get(name)), ...others.values()].map(hash).join()).slice(0, 12),
          pages: names
            .filter((name) => name.endsWith("index.html") && !name.startsWith("embed/"))
            .map((name) => name.replace("index.html", "")),
          assets: Object.fromEntries(assets.map((name) => [name, `sha256-${hash(files.get(name))}`])),
          others: [...others.keys(), ...names.filter((name) => name.startsWith("languages/"))],
          only: Object.fromEntries(names.flatMap((name) => (choicesFor(name) ? [[name, choicesFor(name)]] : []))),
          onDemand: ON_DEMAND,
        };
        const path = join(root, "service-worker/main.ts");
        const { code } = await transformWithOxc(await readFile(path, "utf8"), path, { tsconfig: false });
        this.emitFile({ type: "asset", fileName: "sw.js", source: `const BUILD = ${JSON.stringify(build)};\n${code}` });
      },
    },
  };
}

/** The choices of language that call for a file, unless everyone needs it. */
function choicesFor(file: string): string[] | undefined {
  const [, catalogue] = /^languages\/(.*)\.json$/.exec(file) ?? [];
  const [, list] = /\.([a-z]{2}|words)\d-/.exec(file) ?? [];
  const either = (...tags: string[]) => tags.flatMap((tag) => [`lang=${tag}`, `words=${tag}`]);
  if (catalogue) return [`lang=${catalogue}`];
  if (list) return [`words=${list === "words" ? "en" : list}`];
  if (/-cyrillic-.*woff2$/.test(file)) return either("ru");
  if (/-latin-ext-.*woff2$/.test(file)) return either("pl", "tr");
  return /-900-.*woff2$/.test(file) ? either("pl", "ru", "tr") : undefined;
}

/** It has no description, since one file serves every language. */
function manifest(): string | Uint8Array {
  return JSON.stringify({
    name: "Puzzlebox",
    short_name: "Puzzlebox",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    categories: ["games"],
    icons: ICON_SIZES.slice(1).flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  });
}

/** The site's icon on a full square, small enough that any mask leaves it whole. */
async function icons(root: string): Promise<[string, string | Uint8Array][]> {
  const icon = await readFile(join(root, "src/boot/icon.svg"), "utf8");
  const padded = icon.replace('viewBox="0 0 64 64"', 'viewBox="-12 -12 88 88"');
  const draw = (value: number) => asPng(padded, { background: PAGE_COLOUR, fitTo: { mode: "width", value } });
  return Promise.all(ICON_SIZES.map(async (size) => [`icon-${size}.png`, await draw(size)]));
}
