/** A player is the one scope of all that is stored. Two in different seats share nothing. */

import { Connection } from "./connection.ts";
import { Games } from "./games.ts";
import { type Among, Preferences } from "./preferences.ts";
import { Profile } from "./profile.ts";
import { Progress } from "./progress.ts";
import { SEAT, scopeOf, takenSeats } from "./seats.ts";

export const PICTURES = 12;

/** How a player is shown on this device. It is never sent anywhere. Whoever has always played alone has no picture. */
export interface Card {
  name: string;
  picture: number;
}

export class Player {
  /** It names their database and their tabs' channel, and begins each of their keys in localStorage. */
  readonly scope: string;
  readonly card: Preferences<Card>;
  readonly database: Connection;
  readonly games: Games;
  readonly progress: Progress;
  readonly profile: Profile;

  constructor(readonly seat: string) {
    this.scope = scopeOf(seat);
    this.card = this.preferences("card", () => ({ name: "", picture: 0 }));
    this.database = new Connection(this.scope, () => !takenSeats().includes(seat));
    this.games = new Games(this.database, this.scope);
    this.progress = new Progress(this.database, this.games);
    this.profile = new Profile(this.database, this.games);
  }

  preferences<T extends object>(name: string, defaults: () => T, among: Among<T> = {}): Preferences<T> {
    return new Preferences(`${this.scope}.${name}`, defaults, among);
  }
}

/** The one whom this page is for. */
export const currentPlayer = new Player(SEAT);
