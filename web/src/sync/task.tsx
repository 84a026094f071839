import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, Trouble } from "./api.ts";

/** Runs one job at a time for a form, with a line that says how it went. A job returns the words for its success. */
export function useTask(): [run: (job: () => Promise<string>) => Promise<void>, outcome: JSX.Element] {
  const [{ text, failed }, say] = useState({ text: "", failed: false });
  const busy = useRef(false);
  async function run(job: () => Promise<string>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    say({ text: "One moment…", failed: false });
    try {
      say({ text: await job(), failed: false });
    } catch (error) {
      if (!(error instanceof Trouble)) console.error(error);
      say({ text: error instanceof Trouble ? error.message : "That did not work.", failed: true });
    }
    busy.current = false;
  }
  const outcome = (
    <p class={failed ? "outcome failed" : "outcome"} role="status">
      {text}
    </p>
  );
  return [run, outcome];
}

/** The answer to a GET, asked again whenever the route or `turn` changes. */
export function useAnswer<T>(route: string | undefined, turn: unknown = 0): { answer?: T; trouble?: Trouble } {
  const [state, setState] = useState<{ route?: string; answer?: T; trouble?: Trouble }>({});
  useEffect(() => {
    let wanted = true;
    if (route) {
      api<T>("GET", route).then(
        (answer) => wanted && setState({ route, answer }),
        (trouble) => wanted && setState({ route, trouble }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [route, turn]);
  return state.route === route ? state : {};
}
