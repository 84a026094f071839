import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { readPackaged } from "./png.ts";

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;
const subsetFont: Subset = createRequire(import.meta.url)("subset-font");

export const LICENCES = "licences.txt";
const FACE = /@font-face {[^}]*url\("(@fontsource\/[^"]+-latin-\d[^"]+)"\)[^}]*}/g;
/** ASCII, and the signs that the interface has beside it. */
const COMMON = [[0x20, 0x7e], [0xa0], [0xb7], [0xd7], [0x2013], [0x2019], [0x201c, 0x201d], [0x2026]];

/**
 * Cuts the commonest characters of each font into a file of half the size, which is all that a first visit needs. The
 * whole font stays behind it, and downloads only if a name has some other letter. A font whose licence reserves
 * its name is left whole, since a cut one would be a modified version. Every font's licence is added to the libraries'.
 */
export function fonts(): Plugin {
  const text = COMMON.map(([first = 0, last = first]) =>
    String.fromCharCode(...Array.from({ length: last + 1 - first }, (_, n) => first + n)),
  ).join("");
  const rest = COMMON.map(([first = 0, last = first], n) => [last + 1, (COMMON[n + 1]?.[0] ?? 0x10000) - 1]);
  const within = (face: string, ranges: number[][]) => {
    const spelled = ranges.map((ends) => `U+${ends.map((end) => end.toString(16)).join("-")}`);
    return face.replace(/}$/, `unicode-range: ${spelled}; }`);
  };
  const licences = new Map<string, string>();
  return {
    name: "puzzlebox-fonts",
    enforce: "pre",
    apply: "build",
    transform: {
      filter: { id: /\.css$/, code: "@fontsource" },
      async handler(css) {
        let code = css;
        for (const [face, path = ""] of css.matchAll(FACE)) {
          const own = path.split("/files/")[0] as string;
          const licence = await noticeOf(own);
          licences.set(own, licence);
          if (/with Reserved Font Name/.test(licence)) continue;
          const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "liga", "tnum"] };
          const source = await subsetFont(await readPackaged(path), text, options);
          const file = this.emitFile({ type: "asset", name: `common-${basename(path)}`, source });
          const cut = face.replace(path, `__VITE_ASSET__${file}__`);
          // A face may have a narrower range of its own.
          const whole = within(face.replace(/unicode-range:.*;/, ""), rest);
          code = code.replace(face, whole + (face.includes("unicode-range") ? cut : within(cut, COMMON)));
        }
        return { code, map: null };
      },
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        (bundle[LICENCES] as Rolldown.OutputAsset).source += [...licences.values()].sort().join("");
      },
    },
  };
}

async function noticeOf(font: string): Promise<string> {
  const { version, license } = JSON.parse(String(await readPackaged(`${font}/package.json`)));
  return `\n## ${font} - ${version} (${license})\n\n${String(await readPackaged(`${font}/LICENSE`)).trim()}\n`;
}
