/** The parts of a page that each game draws in its own way. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Kind, MapLevel, Snapshot } from "../bridge/types.ts";
import type { Table } from "./table.ts";

export interface PlayProps<K extends Kind> {
  table: Table<K>;
  snapshot: Snapshot<K>;
}

export interface HomeProps<K extends Kind> {
  table: Table<K>;
  report: K["report"];
  /** Those of one tour of the map, which opens `near` one of them. */
  levels: MapLevel[];
  near: number;
}

export interface Screens<K extends Kind> {
  /** On a wide screen the game lays itself out, where otherwise the HUD and the dock would move beside the board. */
  hasOwnLayout?: boolean;
  /** The line under the title while playing, if it is not the puzzle's name. */
  subtitle?(snapshot: Snapshot<K>): ComponentChildren;
  Backdrop: ComponentType;
  Home?: ComponentType<HomeProps<K>>;
  Hud: ComponentType<PlayProps<K>>;
  /** The buttons under the thumb. */
  Dock: ComponentType<PlayProps<K>>;
  Result: ComponentType<PlayProps<K>>;
  Help: ComponentType;
  Settings?: ComponentType;
}

export interface PageProps<K extends Kind> {
  table: Table<K>;
  screens: Screens<K>;
}
