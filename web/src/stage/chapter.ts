import { chooseTune } from "../audio/sound.ts";
import { seasonOf, worldOf } from "../platform/worlds.ts";

/** Give the page a chapter's tune and look. */
export function enterChapter(chapter: number): void {
  chooseTune(chapter);
  Object.assign(document.body.dataset, { chapter: worldOf(chapter), season: seasonOf(chapter) });
}
