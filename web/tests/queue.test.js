// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { Queue } from "../src/play/queue.ts";

let queue, hurry, onFault;

beforeEach(() => {
  document.body.dataset.state = "ready";
  [hurry, onFault] = [vi.fn(), vi.fn()];
  queue = new Queue(onFault);
  queue.stage = { motion: { hurry }, drawn: async () => {} };
});

/** A job that has started, and runs until it is told to end. */
async function startLongJob() {
  let end;
  queue.add(() => new Promise((resolve) => (end = resolve)));
  await vi.waitUntil(() => end, { interval: 1 });
  hurry.mockClear();
  return end;
}

test("a job waits for the one before it, and the page is busy until the last is done", async () => {
  const end = await startLongJob();
  const second = vi.fn();
  queue.add(second);
  await Promise.resolve();
  expect([second.mock.calls.length, document.body.dataset.state]).toEqual([0, "busy"]);
  end();
  await vi.waitUntil(() => document.body.dataset.state === "ready", { interval: 1 });
  expect(second).toHaveBeenCalledOnce();
});

test("input hurries the animation that is running, and then plays at its own pace", async () => {
  const end = await startLongJob();
  queue.add(async () => {});
  end();
  await queue.settled;
  expect(hurry.mock.calls).toEqual([[true], [false]]);
});

test("news from elsewhere hurries nothing", async () => {
  const end = await startLongJob();
  queue.add(async () => {}, false);
  end();
  await queue.settled;
  expect(hurry).not.toHaveBeenCalledWith(true);
});

test("a job that fails is reported, and the next still runs", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const next = vi.fn();
  queue.add(() => Promise.reject(new Error("broken")));
  queue.add(next);
  await queue.settled;
  expect([onFault.mock.calls.length, next.mock.calls.length]).toEqual([1, 1]);
});
