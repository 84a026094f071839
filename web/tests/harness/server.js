/** The real server, in a process of its own, standing behind `fetch`. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { vi } from "vitest";
import { deviceInHand } from "./modules.js";

const ROOT = join(import.meta.dirname, "../../..");
const PYTHON = join(ROOT, ".venv/bin/python");

/** Where PostgreSQL cannot be had it is skipped, unless `CI` is set. */
export function databases() {
  const look = "from scripts import postgres; raise SystemExit(not postgres.find())";
  return process.env.CI || spawnSync(PYTHON, ["-c", look], { cwd: ROOT }).status === 0
    ? ["sqlite", "postgresql"]
    : ["sqlite"];
}

export class Server {
  /** Stands between a page and the server. `send` passes the request on. */
  network = (_route, _body, send) => send();

  constructor(database) {
    this.process = spawn(PYTHON, ["-W", "ignore", "-m", "tests.server.remote", database], {
      cwd: ROOT,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.answers = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    vi.stubGlobal("fetch", (address, options) => {
      const { pathname, search } = new URL(address);
      return this.answer(deviceInHand(), pathname + search, options);
    });
  }

  answer(device, path, { method = "GET", body, headers }) {
    return this.network(
      `${method} ${path.split(/\/v1\/|\?/)[1]}`,
      body && JSON.parse(body),
      async ({ isLost } = {}) => {
        const jar = { ...device.cookies, puzzlebox: device.cookie };
        const { status, text, cookies } = await this.order({ method, path, body, headers, cookies: jar });
        if (isLost) throw new TypeError("the reply was lost");
        const { puzzlebox = device.cookie, ...others } = cookies;
        Object.assign(device, { cookie: puzzlebox || null, cookies: { ...device.cookies, ...others } });
        return new Response(text || null, { status });
      },
    );
  }

  async order(order) {
    this.process.stdin.write(`${JSON.stringify(order)}\n`);
    return JSON.parse((await this.answers.next()).value);
  }

  /** Ask as a device, but not through its page. */
  async get({ cookie }, route) {
    const order = { method: "GET", path: `/api/v1/${route}`, cookies: { puzzlebox: cookie } };
    return JSON.parse((await this.order(order)).text);
  }

  async gamesOf(device) {
    return ((await this.get(device, "games")).games ?? []).map(({ record }) => record.id);
  }

  async reset() {
    this.network = (_route, _body, send) => send();
    await this.order({ restore: "empty" });
  }

  async stop() {
    this.process.stdin.end();
    await once(this.process, "exit");
  }
}
