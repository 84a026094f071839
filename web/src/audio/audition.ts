/** Renders a game's sound offline, through the real mixer, for benchmarks/sound.py. No page ships it. */

import { OfflineContext } from "tone/build/esm/core/context/OfflineContext.js";
import { Mixer, type Soundtrack } from "./mixer.ts";
import { readPart } from "./score.ts";
import { Gain, setContext } from "./tone.ts";

const RATE = 32_000;
const WINDOW = RATE / 10;

/** In decibels below full scale: the highest sample, the mean, and the loudest tenth of a second. */
interface Levels {
  peak: number;
  mean: number;
  loudest: number;
}

async function render(soundtrack: Soundtrack, seconds: number, play: (mixer: Mixer) => void): Promise<Levels> {
  const context = new OfflineContext(1, seconds, RATE);
  play(new Mixer(context, soundtrack));
  const samples = (await context.render(false)).getChannelData(0);
  const power = (part: Float32Array) => 10 * Math.log10(part.reduce((sum, x) => sum + x * x, 1e-12) / part.length);
  const windows = Array.from({ length: seconds * 20 - 1 }, (_, n) =>
    samples.subarray((n * WINDOW) / 2).subarray(0, WINDOW),
  );
  return {
    peak: 20 * Math.log10(samples.reduce((most, x) => Math.max(most, Math.abs(x)), 1e-6)),
    mean: power(samples),
    loudest: Math.max(...windows.map(power)),
  };
}

export async function audition(soundtrack: Soundtrack) {
  const { bpm, stepsPerBeat, parts } = soundtrack.tune;
  const steps = parts.map(({ bars }) => readPart(bars).length);
  const loop = (Math.max(...steps) * 60) / bpm / stepsPerBeat;
  setContext(new OfflineContext(1, 1, RATE));
  const effects: Record<string, Levels> = {};
  for (const name of Object.keys(soundtrack.effects(new Gain()))) {
    effects[name] = await render(soundtrack, 3, (mixer) => {
      mixer.set(false, true);
      mixer.play(name, 2);
    });
  }
  return { steps, loop, effects, music: await render(soundtrack, loop + 1, (mixer) => mixer.set(true, false)) };
}
