import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { asPng, readPackaged } from "./png.ts";

const [WIDTH, HEIGHT] = [1200, 630];
const FONT = "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2";
const PICTURE = "preview.png";

/**
 * Gives each page what a chat program shows of a link: its title, its description, and a picture beside the page.
 * The picture's address is relative here. `server/previews.py` makes it whole, where the site's own is known.
 */
export function previews(root: string, games: string[]): Plugin {
  const titles = new Map<string, string>();
  const inset = async (path: string, place: string) =>
    `<image ${place} href="data:image/svg+xml;base64,${await readFile(join(root, "src", path), "base64")}"/>`;

  async function picture(page: string, title: string): Promise<string> {
    if (games.includes(page)) {
      const card = await inset(`games/${page}/art/card.svg`, `y="${HEIGHT - 667}" width="${WIDTH}" height="667"`);
      const words = title.split(" ").map((word, n) => text(word, 64, 170 + 118 * n, 116, "start"));
      return card + words.join("") + text("Puzzlebox", 68, 130 + 118 * words.length, 54, "start", "#ffd23f");
    }
    const sky = `<rect width="${WIDTH}" height="${HEIGHT}" fill="#2c2270"/>`;
    if (page) {
      const friends = await inset("features/clubs/together.svg", 'x="120" y="214" width="960" height="416"');
      return sky + friends + text("Play Puzzlebox with me", WIDTH / 2, 150, 96, "middle");
    }
    // The right of a card's picture is the game's icon.
    const icons = games.map(async (game, n) => {
      const card = await inset(`games/${game}/art/card.svg`, 'x="-160" width="360" height="200"');
      return `<g transform="translate(${48 + 226 * n} 320)"><g clip-path="url(#icon)">${card}</g></g>`;
    });
    const shape = '<clipPath id="icon"><rect width="200" height="200" rx="48"/></clipPath>';
    return sky + shape + (await Promise.all(icons)).join("") + text(title, WIDTH / 2, 220, 160, "middle");
  }

  return {
    name: "puzzlebox-previews",
    apply: "build",
    transformIndexHtml(html, { path }): HtmlTagDescriptor[] {
      const [, title = ""] = /<title>(.*)<\/title>/.exec(html) ?? [];
      const [, description] = /name="description" content="(.*)"/.exec(html) ?? [];
      const [name = ""] = title.split(" - ");
      const isEditor = path.endsWith("/edit/index.html");
      if (!isEditor) titles.set(dirname(path).slice(1), name);
      const facts = {
        title,
        description,
        type: "website",
        image: isEditor ? `../${PICTURE}` : PICTURE,
        "image:alt": name,
      };
      return [
        ...Object.entries(facts).map(([key, content]) => ({ property: `og:${key}`, content })),
        { name: "twitter:card", content: "summary_large_image" },
      ].map((attrs) => ({ tag: "meta", injectTo: "head", attrs }));
    },
    generateBundle: {
      order: "post",
      async handler() {
        const font = { fontBuffers: [await readPackaged(FONT)] };
        for (const [page, title] of titles) {
          const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${await picture(page, title)}</svg>`;
          const fileName = page ? `${page}/${PICTURE}` : PICTURE;
          this.emitFile({ type: "asset", fileName, source: await asPng(svg, { font }) });
        }
      },
    },
  };
}

function text(words: string, x: number, y: number, size: number, anchor: string, colour = "#fff"): string {
  const line = (drop: number, fill: string) =>
    `<text x="${x}" y="${y + drop}" font-family="Lilita One" font-size="${size}" text-anchor="${anchor}" fill="${fill}">${words}</text>`;
  return line(size / 14, "#0008") + line(0, colour);
}
