import { beforeEach } from "vitest";
import { seedTokens, shiftDate } from "../../../tests/steady/page.mjs";

shiftDate(Number(process.env.STEADY_SHIFT));
beforeEach(({ task }) => seedTokens(`${task.name}.`));
