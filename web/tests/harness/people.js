/** Programs that use the API, and games for them and for devices to have. */

import { deflateSync } from "node:zlib";
import { afterAll, beforeEach } from "vitest";
import { Device } from "./browser.js";
import { Server } from "./server.js";

/** The perfect game of Cube Crash's first level, which scores 4,600 and reaches its target with a move to spare. */
export const LEVEL_1 = ["6,2", "6,0", "6,0", "3,4", "6,0"];
export const TODAY = "2026-12-30";
const wins = new Map();
let attempts = 0;

/** A new attempt that wins at a game's address, at a person's pace. A daily counts as that day's first. */
export async function won(address = "/cube-crash/?level=1") {
  const day = /daily=([\d-]+)/.exec(address)?.[1] ?? TODAY;
  if (!wins.has(address)) {
    const tab = await new Device({ seed: 1, now: `${day}T12:00` }).open(address);
    const moves = address === "/cube-crash/?level=1" ? LEVEL_1 : tab.bestLine();
    wins.set(address, { ...tab.snapshot.record, moves, at: moves.map((_, n) => 1500 * (n + 1)), practice: false });
    tab.close();
  }
  return { ...wins.get(address), id: `won${++attempts}` };
}

export function replayLink(record, game = record.game) {
  return `/${game}/#replay=${deflateSync(JSON.stringify(record)).toString("base64url")}`;
}

export class Person {
  /** `token` may be a device's cookie. */
  constructor(server, token) {
    Object.assign(this, { server, token });
  }

  static async join(server, name) {
    return new Person(server, (await new Person(server).ask("POST players", { name })).token);
  }

  /** A new device that has their cookie, and nothing else. */
  device() {
    return Object.assign(new Device({ server: this.server }), { cookie: this.token });
  }

  /** A refusal is thrown. */
  async ask(request, body) {
    const [method, route] = request.split(" ");
    const headers = this.token ? { authorization: `Bearer ${this.token}` } : {};
    const order = { method, path: `/api/v1/${route}`, headers, body: JSON.stringify(body) };
    const { status, text } = await this.server.order(order);
    if (status >= 400) throw new Error(`${request}: ${text}`);
    return text && JSON.parse(text);
  }

  send(record) {
    return this.ask("POST games", record);
  }

  async games() {
    return (await this.ask("GET games")).games;
  }

  async board(route) {
    return (await this.ask(`GET leaderboards/${route}`)).entries.map(({ name, score }) => [name, score]);
  }

  async code() {
    return (await this.ask("POST me/code")).code;
  }
}

/** A server for all of a file's tests, which is empty at the start of each. */
export function emptyServer() {
  const server = new Server("sqlite");
  beforeEach(() => server.reset());
  afterAll(() => server.stop());
  return server;
}
