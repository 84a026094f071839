/** A player is the one scope of all that is stored. Two with different names share nothing. */

import { Connection } from "./connection.ts";
import { Games } from "./games.ts";
import { type Among, Preferences } from "./preferences.ts";
import { Profile } from "./profile.ts";
import { Progress } from "./progress.ts";

export class Player {
  readonly database: Connection;
  readonly games: Games;
  readonly progress: Progress;
  readonly profile: Profile;

  /** `scope` names their database and their tabs' channel, and begins each of their keys in localStorage. */
  constructor(readonly scope: string) {
    this.database = new Connection(scope);
    this.games = new Games(this.database, scope);
    this.progress = new Progress(this.database, this.games);
    this.profile = new Profile(this.database, this.games);
  }

  preferences<T extends object>(name: string, defaults: () => T, among: Among<T> = {}): Preferences<T> {
    return new Preferences(`${this.scope}.${name}`, defaults, among);
  }
}

/** The one whom this page is for. */
export const currentPlayer = new Player("puzzlebox");
