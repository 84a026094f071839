/** Keeps the rules at work on whichever design is the latest. They work in their own thread, so no stroke waits. */

import { effect, signal } from "@preact/signals";
import { type Bridge, Refusal } from "../../bridge/client.ts";
import type { Cell, Finding } from "../../bridge/types.ts";
import { asSentence, say } from "../../i18n/messages.ts";
import type { Design } from "./kit.ts";

const REST_MS = 150;
const SLICE_MS = 40;
const REPORT_SLICES = 25;
/** After about half a minute, it leaves the battery alone. */
const MOST_SLICES = 750;

export interface Verdict {
  status: "thinking" | "winnable" | "unwinnable" | "unknown" | "failed";
  isWorking: boolean;
  /** A sentence on why, or on anything else that the maker should know. */
  remark: string;
  cells: Cell[];
  finding?: Finding;
}

export class Proving {
  readonly verdict = signal<Verdict>({ status: "thinking", isWorking: true, remark: "", cells: [] });
  /** The moves of the maker's latest games. */
  ownLines: string[][] = [];
  private latest?: Design;
  private last = Promise.resolve();

  constructor(private readonly bridge: Bridge) {
    // A new worker has no proof under way.
    bridge.restore = async (rules) => {
      if (this.latest) await rules.call("begin_proof", { design: this.latest, own_lines: [] }).catch(() => {});
    };
  }

  prove(design: Design): void {
    this.latest = design;
    this.verdict.value = { status: "thinking", isWorking: true, remark: "", cells: [] };
    const rested = new Promise((resolve) => setTimeout(resolve, REST_MS));
    this.last = Promise.all([this.last, rested]).then(() =>
      this.work(design).catch((error) => this.fail(design, error)),
    );
  }

  /** The verdict, once there is one. */
  judged(): Promise<Verdict> {
    const { verdict } = this;
    return new Promise((resolve) => {
      effect(function (this: { dispose(): void }) {
        if (verdict.value.status === "thinking") return;
        resolve(verdict.value);
        this.dispose();
      });
    });
  }

  private async work(design: Design): Promise<void> {
    const { bridge } = this;
    if (design !== this.latest) return;
    await bridge.call("begin_proof", { design, own_lines: this.ownLines });
    for (let slices = 1; design === this.latest; slices++) {
      if ((await bridge.work("prove", SLICE_MS)) && slices % REPORT_SLICES) continue;
      const finding = await bridge.call("finding", {});
      const { winnable, remark, cells } = finding;
      const isWorking = !finding.is_done && slices < MOST_SLICES;
      const status = winnable ? "winnable" : winnable === false ? "unwinnable" : "unknown";
      const said = remark ? asSentence(say(remark, bridge.english)) : "";
      if (design === this.latest) this.verdict.value = { status, isWorking, remark: said, cells, finding };
      if (!isWorking) return;
    }
  }

  private fail(design: Design, error: unknown): void {
    if (design !== this.latest) return;
    if (!(error instanceof Refusal)) {
      this.verdict.value = { status: "failed", isWorking: false, remark: "", cells: [] };
      return;
    }
    // The cells are marked on the board, where their numbers would mean nothing.
    const reason =
      error.reason.code === "design.cells" ? (error.reason.values.cause as Refusal["reason"]) : error.reason;
    const remark = asSentence(say(reason, this.bridge.english));
    this.verdict.value = { status: "unwinnable", isWorking: false, remark, cells: error.cells };
  }
}
