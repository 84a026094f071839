import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { minifySync, type Plugin } from "vite";
import { splashIn } from "./catalogue.ts";
import { upFrom } from "./games.ts";

const HEAD = `<meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <meta name="application-name" content="Puzzlebox">
    <link rel="icon" href="/src/boot/icon.svg">`;

const BODY = `<div id="app">
      <main class="splash">
        <!-- picture -->
        <p id="loading" role="status">Loading…</p>
        <a class="button stalled" role="button" href="">Try again</a>
        <noscript><p>Puzzlebox needs JavaScript.</p></noscript>
      </main>
    </div>`;

/** Fills in what every page shares. */
export function pages(root: string): Plugin[] {
  const [, version] = /^version = "(.*)"/m.exec(readFileSync(join(root, "../pyproject.toml"), "utf8")) ?? [];
  return [
    {
      name: "puzzlebox-frame",
      transformIndexHtml: {
        order: "pre",
        handler(html, { filename }) {
          // A game's splash is its picture from the hub. It is part of the page, so that it costs no request.
          const card = join(root, "src/games", basename(dirname(filename)), "art/card.svg");
          const picture = existsSync(card) ? readFileSync(card, "utf8").replace("<svg", '<svg role="img"') : "";
          return html
            .replace("<!-- head -->", `${HEAD}\n    <meta name="version" content="${version}">`)
            .replace("<!-- body -->", BODY.replace("<!-- picture -->", picture));
        },
      },
    },
    gate(root),
  ];
}

/** Puts gate.js ahead of each page's modules. It is kept out of the bundler, which would give it newer syntax. */
function gate(root: string): Plugin {
  const path = "/src/boot/gate.js";
  let emitted: (() => string) | undefined;
  return {
    name: "puzzlebox-gate",
    async buildStart() {
      if (this.environment.mode === "dev") return;
      const words = `const WORDS = ${JSON.stringify(await splashIn(join(root, "..")))};`;
      const source = readFileSync(join(root, path), "utf8").replace(/const WORDS = .*/, () => words);
      const { code } = minifySync(path, source, { compress: false });
      const file = this.emitFile({ type: "asset", name: "gate.js", source: code });
      emitted = () => this.getFileName(file);
    },
    transformIndexHtml: {
      order: "post",
      handler(html, page) {
        const src = emitted ? upFrom(page.path) + emitted() : path;
        return html.replace("<title>", `<script src="${src}"></script>\n    $&`);
      },
    },
  };
}
