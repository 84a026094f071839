import type { ComponentChildren } from "preact";

/** What a game gives to its map. Its CSS styles the road and stones. docs/contributors/new-game.md has both. */
export interface World {
  /** It stands at the foot of the map, where the road begins. */
  logo: ComponentChildren;
  /** The address of the character's picture. */
  character: string;
  /** Each of the first four chapters' name, and the address of its picture. Later ones take them in turn. */
  chapters: { name: string; picture: string }[];
  /** Where levels have no end, so many of them lead to each finale. */
  endless?: number;
  /** What a level's stone shows once it is won. */
  keepsake?(level: number): ComponentChildren;
  /** What a signpost shows for something that a level `teaches`. */
  lesson?(teaches: string): Lesson;
}

export interface Lesson {
  name: string;
  picture: ComponentChildren;
}
