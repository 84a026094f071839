/** Following a race as it goes, through any loss of the connection. */

import { useEffect, useState } from "preact/hooks";
import { addressOf, api, type SyncError } from "../../../online/api.ts";
import type { RaceNow } from "../../../online/routes.gen.ts";
import { keepTrying } from "../../../platform/retry.ts";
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

type Place = { club: string; number?: number };
type Tell = (change: Partial<Live>) => void;

/** Calls `tell` with each change, while the page is in view. Returns the way to stop. */
export function follow(place: Place, tell: Tell): () => void {
  let current: AbortController | undefined;
  async function connect(): Promise<void> {
    current?.abort();
    current = new AbortController();
    const { signal } = current;
    const own: Tell = (change) => signal.aborted || tell(change);
    try {
      while (!document.hidden && !signal.aborted)
        await keepTrying(() => listen(place, own, signal), { firstMs: FIRST_RETRY_MS, lastMs: LAST_RETRY_MS, signal });
    } catch {
      // The player is barred, or has looked away.
    }
  }
  const stop = new AbortController();
  document.addEventListener("visibilitychange", connect, stop);
  for (const change of ["online", "offline"]) addEventListener(change, connect, stop);
  connect();
  return () => {
    stop.abort();
    current?.abort();
  };
}

/** Resolves when the stream falls silent, or has run its course. It asks first, since a stream that fails does not say why. */
async function listen(parameters: Place, tell: Tell, signal: AbortSignal): Promise<void> {
  function hear({ race, ...rest }: RaceNow): void {
    const news = { ...rest, race: race && { ...race, racers: race.racers.map(named) } };
    tell({ news, failure: undefined, isBarred: false, lead: news.now - Date.now() });
  }
  await api("GET clubs/{club}/race", { parameters }).then(hear, (failure: SyncError) => {
    tell({ failure, isBarred: failure.isPermanent });
    throw failure;
  });
  if (signal.aborted) return;
  const source = new EventSource(addressOf("clubs/{club}/race/events", parameters));
  let [timer, hasSpoken] = [0, false];
  await new Promise((resolve, fail) => {
    const expectIn = (ms: number) => {
      clearTimeout(timer);
      timer = window.setTimeout(resolve, ms);
    };
    source.onmessage = ({ data }) => {
      hasSpoken = true;
      hear(JSON.parse(data));
      expectIn(SILENCE_MS);
    };
    source.addEventListener("ping", () => expectIn(SILENCE_MS));
    source.onerror = () => (hasSpoken ? expectIn(FIRST_RETRY_MS) : fail());
    signal.onabort = resolve;
    expectIn(FIRST_WORD_MS);
  }).finally(() => source.close());
}

/** With no number, it is whichever race is the club's latest. */
export function useRace(club: string, number?: number): Live {
  const [live, setLive] = useState<Live>({ isBarred: false, lead: 0 });
  // A page that has lost its cookie is barred until syncing has found its player again.
  const own = useOwnId();
  useEffect(
    () => follow({ club, number }, (change) => setLive((old) => ({ ...old, ...change }))),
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
