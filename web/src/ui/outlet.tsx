/** Places in shared screens that a feature fills. They let a screen show a feature without importing it. */

import { effect, signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type { CampaignReport, GameRecord, Options } from "../bridge/types.ts";
import { keepTrying } from "../platform/retry.ts";
import { update } from "../platform/state.ts";

/** Each outlet, with what it is given. */
export interface Outlets {
  AccountButton: { icon?: boolean; label?: string; start?: "enter" | "remove" };
  Players: { start?: "add-player"; onClose(): void };
  WhoseTurn: { children?: JSX.Element };
  /** For a moment at which a player has come to have something to lose. */
  KeepSafe: object;
  AddToHomeScreen: object;
  LeaderboardButton: { game: string; board: string; record?: GameRecord };
  Rank: { record: GameRecord };
  NextDaily: { game: string; primary: boolean };
  NameDialog: { onClose(): void };
  ToyBox: object;
  OwnClubs: { children?: JSX.Element };
  OwnSets: object;
  ClubPlace: { record: GameRecord; children?: JSX.Element };
  FetchGames: { wanted: boolean };
  JournalButton: { page: "stats" | "archive"; report: CampaignReport; go(options: Options): void };
}

export type Fillings = { [Name in keyof Outlets]?: ComponentType<Outlets[Name]> };

const RETRY_MS = 15_000;

const fillings = signal<Fillings>({});

export function fillOutlets(given: Fillings): void {
  update(fillings, given);
}

/**
 * Fill outlets from a feature that must first download, and keep trying until it has. The games go on without it.
 * Resolves once the first try is over.
 */
export function fillOutletsWhenOnline(download: () => Promise<{ fillings: Fillings }>): Promise<void> {
  const load = async () => fillOutlets((await download()).fillings);
  return new Promise((resolve) => keepTrying(() => load().finally(resolve), { firstMs: RETRY_MS, lastMs: RETRY_MS }));
}

/** The same, for a feature that few need. */
export function fillOutletsOnce(isNeeded: () => unknown, download: () => Promise<{ fillings: Fillings }>): void {
  effect(function () {
    if (!isNeeded()) return;
    this.dispose();
    fillOutletsWhenOnline(download);
  });
}

/** Until it has been filled, it shows its children. */
export function Outlet<Name extends keyof Outlets>({
  name,
  children,
  ...props
}: { name: Name; children?: JSX.Element } & Outlets[Name]): JSX.Element | undefined {
  const Filling = fillings.value[name] as ComponentType<object> | undefined;
  return Filling ? <Filling {...props}>{children}</Filling> : children;
}
