/** Answers from the same rules on the server, or from a static export's files, while the page's own download. */

import { HAS_SERVER, HUB, queryFor } from "../platform/site.ts";
import type { Answer, Host, Op, Request } from "./types.ts";

/** On a link so poor, the page might as well have its own rules. */
const PATIENCE_MS = 4000;

type Answers = { [O in Op]?: Answer<O> } & { data?: string | null };

/** They are those for a player with no game and no save, so they are given only to the very requests that show this. */
export class EarlyAnswers {
  readonly answers: Promise<Answers>;

  /** `rules` is the address of the page's own. */
  constructor(
    game: string,
    rules: string,
    private readonly query: Record<string, string>,
    private readonly host: Host,
  ) {
    const address = HAS_SERVER ? addressOnServer(game, rules, query, host) : addressOfFile(game, query);
    const download = async (from: string) => {
      const response = await fetch(from, { signal: AbortSignal.timeout(PATIENCE_MS), priority: "high" });
      return response.ok ? response.json() : {};
    };
    this.answers = address ? download(address).catch(() => ({})) : Promise.resolve({});
  }

  async to<O extends Op>(op: O, request: Request<O>): Promise<Answer<O> | undefined> {
    if (!this.fits(op, request)) return undefined;
    const answers = await this.answers;
    // These two are the host's to give, and a file cannot know them.
    const { attempt_id: id, today: played_on } = this.host;
    if (answers.open) Object.assign(answers.open.snapshot.record, { id, played_on });
    return answers[op] as Answer<O> | undefined;
  }

  private fits(op: Op, request: unknown): boolean {
    const { tally, records, query, saves, finished, sure } = request as Request<"progress"> & Request<"open">;
    if (op === "progress") return !tally && !records.length;
    if (op === "open") return query === this.query && !saves.some(Boolean) && !finished && !sure;
    return op === "levels" || (op === "locate" && query === this.query);
  }
}

function addressOnServer(game: string, rules: string, query: object, { today, way }: Host): string {
  const facts = { rules: rules.split("/").at(-1), today, query: queryFor(query).slice(1), way: queryFor(way).slice(1) };
  return `${HUB}api/v1/openings/${game}${queryFor(facts)}`;
}

/** An export has a file for the map, and for each level up to the one that its page names. */
function addressOfFile(game: string, query: object): string | undefined {
  const most = document.querySelector<HTMLMetaElement>('meta[name="openings"]')?.content;
  const [whole, level = "0"] = /^(?:\?level=([1-9]\d*))?$/.exec(queryFor(query)) ?? [];
  return most && whole !== undefined && Number(level) <= Number(most)
    ? `${HUB}${game}/openings/${level}.json`
    : undefined;
}
