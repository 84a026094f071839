/** Places in shared screens that a feature fills. They let a screen show a feature without importing it. */

import type { ComponentType, JSX } from "preact";
import type { CampaignReport, GameRecord, Kind, Options, Snapshot } from "../bridge/types.ts";
import { Store, useStore } from "../platform/store.ts";
import { lastQueued } from "../storage/games.ts";

/** Each outlet, with what it is given. */
export interface Outlets {
  AccountButton: { icon?: boolean };
  LeaderboardButton: { game: string; board: string; record?: GameRecord };
  Rank: { record: GameRecord };
  NextDaily: { game: string; primary: boolean };
  NameDialog: { onClose(): void };
  ToyBox: object;
  OwnClubs: { children?: JSX.Element };
  ClubPlace: { record: GameRecord; children?: JSX.Element };
  /** `isOver` once the game's last animation has ended. */
  Race: {
    id: string;
    game: string;
    snapshot: Snapshot<Kind> | null;
    isOver: boolean;
    /** The game's own line, such as the word that a loser missed. */
    note: string;
    table: { go(options: Options): void; review(): void; undo(): void; restart(): void };
  };
  SendGames: object;
  FetchGames: { wanted: boolean };
  JournalButton: { page: "stats" | "archive"; report: CampaignReport; go(options: Options): void };
}

export type Fillings = { [Name in keyof Outlets]?: ComponentType<Outlets[Name]> };

const RETRY_MS = 15_000;

const fillings = new Store<Fillings>({});

export function fillOutlets(given: Fillings): void {
  fillings.set(given);
}

/**
 * Fill outlets from a feature that must first download, and keep trying until it has. The games go on without it.
 * Resolves once the first try is over.
 */
export function fillOutletsWhenOnline(download: () => Promise<{ fillings: Fillings }>): Promise<void> {
  let retry: number | undefined;
  let isFilled = false;
  async function load(): Promise<void> {
    if (isFilled || !(navigator.onLine || navigator.serviceWorker?.controller)) return;
    clearTimeout(retry);
    const feature = await download().catch(() => {});
    if (feature) fillOutlets(feature.fillings);
    else retry = window.setTimeout(load, RETRY_MS);
    isFilled ||= Boolean(feature);
  }
  addEventListener("online", load);
  lastQueued.watch(({ finished }) => finished && load());
  document.addEventListener("visibilitychange", () => document.hidden || load());
  return load();
}

/** The same, for a feature that few need. It downloads only once `store` shows that it `isNeeded`. */
export function fillOutletsOnce<T extends object>(
  store: Store<T>,
  isNeeded: (value: T) => unknown,
  download: () => Promise<{ fillings: Fillings }>,
): void {
  let isAsked = false;
  store.watch((value) => {
    if (isAsked || !isNeeded(value)) return;
    isAsked = true;
    fillOutletsWhenOnline(download);
  });
}

/** Until it has been filled, it shows its children. */
export function Outlet<Name extends keyof Outlets>({
  name,
  children,
  ...props
}: { name: Name; children?: JSX.Element } & Outlets[Name]): JSX.Element | undefined {
  const Filling = useStore(fillings)[name] as ComponentType<object> | undefined;
  return Filling ? <Filling {...props}>{children}</Filling> : children;
}
