"""What long use costs: opening with a history of 5,000 games, and memory over 2,000 moves."""

from __future__ import annotations

import argparse
import datetime
import random
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Route, sync_playwright

import puzzlebox
from benchmarks.first_visit import opened_and_left
from benchmarks.in_play import HIDDEN
from benchmarks.replays import played
from puzzlebox.games import rules_for
from puzzlebox.server import pages
from scripts import chromium
from scripts.driver import Player
from scripts.servers import FileHost

GAMES_EACH = 1000
MOST_SLOWER = 1.2
OPENINGS = 9
ROUNDS, MOVES_A_ROUND = 30, 67
MOST_GROWTH = 1.1

PLANT = """(records) => new Promise((resolve) => {
  indexedDB.open('puzzlebox').onsuccess = ({ target: { result: db } }) => {
    const writing = db.transaction(['records', 'saves'], 'readwrite');
    for (const [n, record] of records.entries()) {
      writing.objectStore('records').add(record);
      const save = { record, played: 0, touched: n + 1, underway: false };
      if (record.options.daily) writing.objectStore('saves').put(save, `${record.game}?daily=${record.options.daily}`);
    }
    writing.oncomplete = () => resolve(db.close());
  };
})"""
COUNT_GPU_OBJECTS = """
window.gpuObjects = 0;
for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program', 'Framebuffer']) {
  for (const [verb, change] of [['create', 1], ['delete', -1]]) {
    const call = WebGL2RenderingContext.prototype[verb + kind];
    WebGL2RenderingContext.prototype[verb + kind] = function (object) {
      gpuObjects += change;
      return call.call(this, object);
    };
  }
}
"""
FIND_WASM_MEMORY = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...args) => {
  const made = await instantiate(...args);
  self.wasmMemory = made.instance.exports.memory;
  return made;
};
"""


def history() -> list[dict[str, object]]:
    """A year of all five dailies, and the rest on levels and unlimited words."""
    records = []
    for name in puzzlebox.GAMES:
        for n in range(GAMES_EACH):
            day = (datetime.date.today() - datetime.timedelta(n + 1)).isoformat()
            game = (
                puzzlebox.new(name, daily=day)
                if n < 365
                else puzzlebox.new(name, level=1 + n % 3 * (name != "wordling"))
            )
            records.append(played(game, lambda game: game.hint() or "") | {"practice": False, "hints": 0})
    return records


def opening(browser: Browser, site: str) -> list[str]:
    paths = ["/", *(f"/{name}/?level=1" for name in puzzlebox.GAMES)]
    newcomer, veteran = players = [
        Player(browser, site, device_scale_factor=0.5, reduced_motion="reduce") for _ in range(2)
    ]
    veteran.open("/")
    veteran.page.evaluate(PLANT, history())
    times: dict[tuple[str, Player], list[float]] = {}
    # In the first round the rules count the history, once and for all.
    for path in paths[::-1] * (OPENINGS + 1):
        for player in players:
            times.setdefault((path, player), []).append(opened_and_left(player, path))
    print("| Opening | With no history, s | With 5,000 games, s | Slower by |\n| --- | --- | --- | --- |")
    slow = []
    for path in paths:
        none, long = (statistics.median(times[path, player][1:]) for player in (newcomer, veteran))
        print(f"| `{path}` | {none:.2f} | {long:.2f} | {long / none - 1:.0%} |", flush=True)
        slow += [path] * (long > MOST_SLOWER * none)
    for player in players:
        player.context.close()
    return slow


def memory(browser: Browser, site: str, name: str) -> bool:
    """Play in a hidden page, for speed, and draw once a round. Says whether anything was still growing."""

    def with_probe(route: Route) -> None:
        route.fulfill(body=FIND_WASM_MEMORY + route.fetch().text(), content_type="text/javascript")

    player = Player(browser, site, device_scale_factor=0.4, reduced_motion="reduce")
    player.context.route("**/worker-*.js", with_probe)
    player.page.add_init_script(COUNT_GPU_OBJECTS)
    player.open(f"/{name}/")
    session, rng = player.context.new_cdp_session(player.page), random.Random(1)
    readings = []
    for turn in range(ROUNDS):
        player.page.evaluate(HIDDEN)
        options = (
            {"length": 4 + turn % 3} if name == "wordling" else {"level": min(6 + turn % 5, rules_for(name).levels)}
        )
        play(player, name, options | ({"relaxed": True} if name == "halloween-connect" else {}), rng)
        player.page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
        player.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        session.send("HeapProfiler.collectGarbage")
        heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        wasm = player.page.workers[0].evaluate("wasmMemory.buffer.byteLength") / 1e6
        readings.append((heap, wasm, player.page.evaluate("gpuObjects")))
    player.context.close()
    thirds = [
        [max(column[start : start + ROUNDS // 3]) for start in range(0, ROUNDS, ROUNDS // 3)]
        for column in zip(*readings, strict=True)
    ]
    print(
        f"| {name} | " + " | ".join(", ".join(f"{peak:.3g}" for peak in peaks) for peaks in thirds) + " |", flush=True
    )
    return any(last > MOST_GROWTH * middle for _, middle, last in thirds)


def play(player: Player, name: str, options: dict[str, int], rng: random.Random) -> None:
    """Switch to new deals within the one page, and play a round's moves on them."""
    game = None
    for _ in range(MOVES_A_ROUND):
        moves = [move for move in game.moves() if move not in ("finish", "shuffle", "add")] if game else []
        while not game or not moves:
            puzzle = options | {"seed": rng.randrange(10**6)}
            game = puzzlebox.new(name, **puzzle)
            query = "?" + "&".join(f"{key}={value}" for key, value in puzzle.items())
            player.page.evaluate(
                "(to) => { history.replaceState({}, '', to); dispatchEvent(new Event('popstate')) }", query
            )
            player.ready()
            moves = [move for move in game.moves() if move not in ("finish", "shuffle", "add")]
        game.play(move := rng.choice(moves))
        player.type(move) if name == "wordling" else player.send(*move.split("-"))
        assert player.score == game.score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["opening", "memory"])
    only, missed = parser.parse_args().only, []
    # With no server, so that sending the history does not take the processor from what is measured.
    with tempfile.TemporaryDirectory() as folder, FileHost(folder) as host, sync_playwright() as playwright:
        pages.export(Path(folder))
        browser = chromium.launch(playwright, chromium.PLAIN_COMPOSITING)
        if only != "memory":
            missed += opening(browser, host.site)
        if only != "opening":
            print("\n| Most in each third | Heap, MB | Wasm, MB | GPU objects |\n| --- | --- | --- | --- |")
            missed += [name for name in puzzlebox.GAMES if memory(browser, host.site, name)]
    if missed:
        raise SystemExit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
