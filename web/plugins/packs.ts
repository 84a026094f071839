import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { messagesIn, strip } from "./python-source.ts";
import { compile } from "./script-source.ts";

/** Each of these has the modules of its own name, and `rules` has the rest. */
const CODE_PACKS = ["rules", "coach", "design", "proof", "lists"];
const GOES_WITH: Record<string, string> = { editor: "proof", list_lines: "lists" };
const PORTABLE = ["engine", "player", "games", "bridge"].map((folder) => `puzzlebox/${folder}`);
const DATA_FOLDER = /^[a-z0-9]+$/;
const LEVELS = "levels";

/** What MicroPython lacks, and what only callers on CPython need. */
const STAND_INS = {
  "__future__.py": "annotations = None",
  "typing.py": "TYPE_CHECKING = False",
  "puzzlebox/__init__.py": "",
  "puzzlebox/engine/english.py": "def english(template, values): return template",
};

/**
 * A pack is a JSON object from path to text. The pack `rules` holds all the Python that a game's page runs, with
 * `main.call` as the way in. The other code, each file of levels and each other data folder is a further pack, fetched
 * only if it is needed. `shapes.py`, `fork.py` and `sight.py` are for CPython alone. A pack of code also holds `messages.json`: the English of its messages, by their codes.
 */
export function packer(sources: string): { namesOf(game: string): string[]; pack(game: string, name: string): string } {
  const folderOf = (game: string) => `puzzlebox/games/${game.replaceAll("-", "_")}`;
  const namesIn = (folder: string) => readdirSync(join(sources, folder)).sort();
  const read = (path: string) => readFileSync(join(sources, path), "utf8").replaceAll("\r", "");

  function pack(game: string, name: string): string {
    const home = folderOf(game);
    const isCode = CODE_PACKS.includes(name);
    if (!isCode && !DATA_FOLDER.test(name)) {
      const chapter = `${home}/${LEVELS}/${name}.json`;
      return JSON.stringify({ [chapter]: JSON.stringify(JSON.parse(read(chapter))) });
    }
    const folders = isCode ? [...PORTABLE, home] : [`${home}/${name}`];
    const paths = folders.flatMap((folder) => namesIn(folder).map((file) => `${folder}/${file}`));
    if (!isCode) return JSON.stringify(Object.fromEntries(paths.map((path) => [path, read(path)])));
    const packOf = (path: string) => {
      const module = basename(path, ".py");
      return GOES_WITH[module] ?? (CODE_PACKS.includes(module) ? module : "rules");
    };
    const own = paths.filter((path) => /(?<!shapes|fork|sight)\.py$/.test(path) && packOf(path) === name);
    const english = own
      .flatMap((path) => messagesIn(read(path)))
      .flatMap(({ code, english }) => (code ? [[code, compile(english)]] : []));
    const code = {
      ...Object.fromEntries(own.map((path) => [path, strip(read(path))])),
      "messages.json": JSON.stringify(Object.fromEntries(english)),
    };
    if (name !== "rules") return JSON.stringify(code);
    return JSON.stringify({
      ...code,
      ...STAND_INS,
      "main.py": `from puzzlebox.bridge.operations import Bridge\ncall = Bridge("${game}").call`,
    });
  }

  function dataPacks(game: string): string[] {
    const folders = namesIn(folderOf(game)).filter((name) => DATA_FOLDER.test(name));
    const chapters = () => namesIn(`${folderOf(game)}/${LEVELS}`).map((file) => file.replace(".json", ""));
    return folders.flatMap((name) => (name === LEVELS ? chapters() : name));
  }

  const codePacks = (game: string) =>
    CODE_PACKS.filter((name, n) => !n || namesIn(folderOf(game)).includes(`${name}.py`));
  return { namesOf: (game) => [...codePacks(game), ...dataPacks(game)], pack };
}
