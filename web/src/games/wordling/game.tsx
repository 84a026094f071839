import "./screens.css";
import type { Engine } from "../../engine/client.ts";
import { mount } from "../../shell/app.tsx";
import type { Game } from "../../shell/game.ts";
import { isoDate } from "../../shell/host.ts";
import { WordBoard } from "./board.ts";
import { FONT } from "./glyphs.ts";
import { Help, Settings } from "./help.tsx";
import { Dock, Hud } from "./hud.tsx";
import { puzzleFor } from "./puzzles.tsx";
import { Result } from "./result.tsx";
import type { Wordling } from "./types.ts";
import { name, narrate, sayScore } from "./words.ts";

const game: Game<Wordling> = {
  id: "wordling",
  title: "Wordling",
  createBoard: (stage, table) => new WordBoard(stage, table),
  sounds: () => import("./sounds.ts"),
  landing: () => puzzleFor(isoDate()),
  name,
  sayScore,
  narrate,
  Backdrop: () => (
    <>
      <div class="glow" />
      <div class="awning" />
      <div class="counter" />
    </>
  ),
  Hud,
  Dock,
  Result,
  Help,
  Settings,
};

export async function start(engine: Engine): Promise<void> {
  // The letters are drawn into a texture once, so their font must come first.
  await document.fonts.load(FONT).catch(() => {});
  mount(game, engine);
}
