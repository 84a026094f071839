import "./base.css";
import { Engine } from "../engine/client.ts";

/** A game page's entry: start Python first, then fetch the rest while it loads. */
export function boot(
  packs: Record<string, string>,
  load: () => Promise<{ start(engine: Engine): unknown }>,
  likelyData = "",
): void {
  if (typeof WebAssembly === "undefined") {
    stop("This game needs WebAssembly, which this browser lacks or has turned off.");
    return;
  }
  const engine = new Engine(packs);
  engine.prefetch(likelyData);
  load()
    .then((game) => game.start(engine))
    .catch((error) => {
      console.error(error);
      stop("The game did not download. Check your connection.");
    });
}

function stop(reason: string): void {
  const message = Object.assign(document.createElement("p"), { role: "alert", textContent: reason });
  const retry = Object.assign(document.createElement("button"), { className: "button", textContent: "Try again" });
  retry.addEventListener("click", () => location.reload());
  document.querySelector(".splash")?.replaceChildren(message, retry);
  document.body.dataset.state = "ready";
}
