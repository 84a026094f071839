/** Following a race as it goes, through any loss of the connection. */

import { useEffect, useState } from "preact/hooks";
import { addressOf, api, type SyncError } from "../../../online/api.ts";
import type { RaceNow } from "../../../online/routes.gen.ts";
import { useOwnId } from "../asking.ts";
import { named } from "../names.ts";

/** A stream says something at once, and then every five seconds. If a proxy holds it back, asking again takes its place. */
const [FIRST_WORD_MS, SILENCE_MS] = [3000, 12_000];
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [500, 5000];

export interface Live {
  news?: RaceNow;
  /** Why the news may be out of date. */
  failure?: SyncError;
  /** The server will never tell this player of this race. */
  isBarred: boolean;
  /** The server's clock, less this device's. */
  lead: number;
}

/** Calls `tell` with each change, while the page is in view. Returns the way to stop. */
export function follow(club: string, number: number | undefined, tell: (change: Partial<Live>) => void): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let [turn, failures] = [0, 0];

  function hear({ race, ...rest }: RaceNow): void {
    const news = { ...rest, race: race && { ...race, racers: race.racers.map(named) } };
    tell({ news, failure: undefined, isBarred: false, lead: news.now - Date.now() });
  }

  function hangUp(): void {
    turn++;
    source?.close();
    clearTimeout(timer);
  }

  function connectIn(ms: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(connect, ms);
  }

  function retry(): void {
    hangUp();
    connectIn(Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS) * (0.5 + Math.random()));
  }

  /** It asks once before it listens, because a stream that fails does not say why. */
  async function connect(): Promise<void> {
    hangUp();
    if (document.hidden) return;
    const [own, parameters] = [turn, { club, number }];
    try {
      const news = await api("GET clubs/{club}/race", { parameters });
      if (own !== turn) return;
      hear(news);
    } catch (error) {
      const failure = error as SyncError;
      if (own !== turn) return;
      tell({ failure, isBarred: failure.isPermanent });
      return failure.isPermanent ? undefined : retry();
    }
    source = new EventSource(addressOf("clubs/{club}/race/events", parameters));
    source.onmessage = ({ data }) => {
      failures = 0;
      hear(JSON.parse(data));
      connectIn(SILENCE_MS);
    };
    source.addEventListener("ping", () => connectIn(SILENCE_MS));
    source.onerror = retry;
    connectIn(FIRST_WORD_MS);
  }

  const stop = new AbortController();
  document.addEventListener("visibilitychange", connect, stop);
  for (const change of ["online", "offline"]) addEventListener(change, connect, stop);
  connect();
  return () => {
    stop.abort();
    hangUp();
  };
}

/** With no number, it is whichever race is the club's latest. */
export function useRace(club: string, number?: number): Live {
  const [live, setLive] = useState<Live>({ isBarred: false, lead: 0 });
  // A page that has lost its cookie is barred until syncing has found its player again.
  const own = useOwnId();
  useEffect(
    () => follow(club, number, (change) => setLive((old) => ({ ...old, ...change }))),
    [club, number, live.isBarred && own],
  );
  return live;
}

/** Whole seconds since the race's start. They are negative during the countdown, and null before it. */
export function useRaceClock({ news, lead }: Live): number | null {
  const starts = news?.race?.starts ?? null;
  const read = () => (starts === null ? null : Math.floor((Date.now() + lead - starts) / 1000));
  const [, redraw] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => redraw(read()), 100);
    return () => clearInterval(timer);
  }, [starts, lead]);
  return read();
}
