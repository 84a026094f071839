/** What a racer's page tells the server: that they are still there, how far on they are, and their finish. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../../bridge/types.ts";
import { api, type SyncError } from "../../../online/api.ts";
import { keepTrying } from "../../../platform/retry.ts";

const HEARTBEAT_MS = 4000;
const RETRY_MS = 1000;
/** Reports are at least so far apart, and further in a large race, whose racers may all be behind one address. */
const [GAP_MS, GAP_MS_EACH] = [400, 10];

type Place = { club: string; number: number };

export function useReports(place: Place, isRacing: boolean, percent: number, racers: number): void {
  const latest = useRef({ percent, racers });
  latest.current = { percent, racers };
  useEffect(() => {
    if (!isRacing) return;
    let sent = { at: 0, percent: -1 };
    function report(): void {
      const { percent, racers } = latest.current;
      const gap = Math.max(percent === sent.percent ? HEARTBEAT_MS : GAP_MS, GAP_MS_EACH * racers);
      if (document.hidden || Math.abs(Date.now() - sent.at) < gap) return;
      sent = { at: Date.now(), percent };
      // The next heartbeat makes up for one that is lost.
      api("PUT clubs/{club}/races/{number}/racer", { parameters: place, body: { percent } }).catch(() => {});
    }
    report();
    const timer = setInterval(report, 30);
    return () => clearInterval(timer);
  }, [place.club, place.number, isRacing]);
}

/** Sends a finished game, whatever the page goes on to show, until the server has taken it, or has said why it never will. */
export function useFinish(place: Place, record: GameRecord | undefined): SyncError | undefined {
  const [failure, setFailure] = useState<SyncError>();
  useEffect(() => {
    const send = (body: GameRecord) =>
      api("POST clubs/{club}/races/{number}/finish", { parameters: place, body }).then(
        () => setFailure(undefined),
        (error: SyncError) => {
          setFailure(error);
          throw error;
        },
      );
    if (record) keepTrying(() => send(record), { firstMs: RETRY_MS, lastMs: RETRY_MS }).catch(() => {});
  }, [record?.id]);
  return record && failure;
}
