/** Requests to the server. docs/programmers/http.md has the routes. */

import type { Said } from "../i18n/messages.ts";
import { asSentence, say, t } from "../i18n/messages.ts";
import { HUB } from "../platform/site.ts";
import { SEAT } from "../storage/seats.ts";
import type { Routes } from "./routes.gen.ts";

const [PATIENCE_MS, FILE_PATIENCE_MS] = [25_000, 600_000];

/** `reason` is a phrase in the player's language, and `message` is the same as a sentence. */
export class SyncError extends Error {
  constructor(
    readonly reason: string,
    /** 0 when no answer came. */
    readonly status = 0,
    readonly waitMs = 0,
    /** The server's own words, if it gave any. */
    readonly refusal?: Said & { detail: string },
  ) {
    super(asSentence(reason));
  }

  /** Whether the server has read the request, and will never take it. */
  get isFinal(): boolean {
    // A proxy may answer with the same numbers, but gives no reason.
    return this.refusal !== undefined && [400, 413, 422].includes(this.status);
  }

  /** Whether it is final, or the server knows of no such thing. */
  get isPermanent(): boolean {
    return this.isFinal || (this.refusal !== undefined && this.status === 404);
  }
}

export type Route = keyof Routes;

/** A route's own types, but that an interface such as a record may stand for any JSON object. */
type Body<T> = T extends object ? (string extends keyof T ? object : { [Key in keyof T]: Body<T[Key]> }) : T;

export interface Sent<R extends Route> {
  parameters?: Routes[R]["parameters"];
  body?: Body<Routes[R]["body"]>;
  keepalive?: boolean;
  /** It speaks for the device in place of the cookie. */
  token?: string;
  /** Whose request it is, if not this page's player's. */
  seat?: string;
}

/** The parameters that the path does not name go in the query, and a list gives its name again for each of its values. */
export function addressOf(path: string, parameters: object = {}, seat = SEAT): string {
  const query = new URLSearchParams(
    Object.entries({ ...parameters, seat: seat || undefined }).flatMap(([name, value]) =>
      [value ?? []].flat().map((one) => [name, `${one}`]),
    ),
  );
  const filled = path.replace(/{(\w+)}/g, (_, name) => {
    const value = query.get(name) ?? "";
    query.delete(name);
    return encodeURIComponent(value);
  });
  return `${HUB}api/v1/${filled}${String(query) && `?${query}`}`;
}

export function api<R extends Route>(route: R, sent: Sent<R> = {}): Promise<Routes[R]["reply"]> {
  return request(route, sent, PATIENCE_MS, async (response) => (response.status === 204 ? {} : response.json()));
}

export function download<R extends Route>(route: R, sent: Sent<R>): Promise<Blob> {
  return request(route, sent, FILE_PATIENCE_MS, (response) => response.blob());
}

async function request<R extends Route, T>(
  route: R,
  { parameters, body, keepalive, token, seat }: Sent<R>,
  patience: number,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const away = t("the server cannot be reached just now");
  const [method, path] = route.split(" ") as [string, string];
  const response = await fetch(addressOf(path, parameters, seat), {
    method,
    keepalive,
    // The first shows that this is the site's own page, whatever a proxy does to Host.
    headers: { "X-Requested-With": "Puzzlebox", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    // Under a proxy's "no-referrer", Firefox and Safari would hide the Origin, which tells the server of HTTPS.
    referrerPolicy: "origin",
    signal: AbortSignal.timeout(patience),
  }).catch(() => {
    // The browser's word that it is offline is only a guess, so it chooses the excuse and stops no request.
    throw new SyncError(navigator.onLine ? away : t("this device is offline"));
  });
  const { ok, status, headers } = response;
  const answer = await (ok ? read(response) : response.json()).catch(() => undefined);
  if (ok && answer) return answer;
  const waitMs = 1000 * Number(headers.get("Retry-After")) || 0;
  if (status >= 500 || typeof answer?.detail !== "string") throw new SyncError(away, status, waitMs);
  const { detail, code = "", values = {} } = answer;
  throw new SyncError(say({ code, values }, { [code]: detail }), status, waitMs, { detail, code, values });
}

/** Returns an error that will never go away, and throws one that may. */
export function unlessFinal(error: SyncError): SyncError {
  if (!error.isFinal) throw error;
  return error;
}
