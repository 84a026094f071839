import type { Plugin, Rolldown } from "vite";

/** Makes `/embed/<game>/` from the game's finished page. As an entry of its own, it would split that page's script. */
export function embeds(games: string[]): Plugin {
  return {
    name: "puzzlebox-embeds",
    apply: "build",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const game of games) {
          const source = String((bundle[`${game}/index.html`] as Rolldown.OutputAsset).source)
            .replace(/ *<(meta (property|name="twitter)|link rel="(manifest|apple)).*\n/g, "")
            .replace(/(?<=[" ])\.\.\//g, "../../")
            .replace("<body", '<body data-page="embed"');
          this.emitFile({ type: "asset", fileName: `embed/${game}/index.html`, source });
        }
      },
    },
  };
}
