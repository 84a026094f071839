/** The effects, which are all in the tunes' key. */

import type { Soundtrack } from "../../../audio/synth/mixer.ts";
import { pitch } from "../../../audio/synth/score.ts";
import { near, noise, run, tone } from "../../../audio/synth/voices.ts";
import { VARIATIONS, WALTZ } from "./tunes.ts";

const SCALE = [0, 3, 5, 7, 12];

const soundtrack: Soundtrack = {
  trim: { music: 0, effects: 0 },
  tune: WALTZ,
  variations: VARIATIONS,

  effects(out) {
    const wood = tone(out, {
      strike: { ratio: 2.7, depth: 6, decay: 0.02 },
      envelope: [0.001, 0.06, 0, 0.03],
      decibels: -7,
      notes: 4,
    });
    const puff = noise(out, { sweep: -20, envelope: [0.02, 0.25, 0, 0.08], decibels: -5, notes: 3 });
    const bell = tone(out, {
      strike: { ratio: 3.5, depth: 3, decay: 0.2 },
      envelope: [0.002, 0.45, 0, 0.4],
      decibels: -13,
      notes: 6,
    });
    const thud = tone(out, { slide: [9, 0.14], envelope: [0.004, 0.24, 0, 0.1], decibels: -4, notes: 2 });
    const organ = tone(out, {
      wave: "square",
      mellow: 1700,
      envelope: [0.03, 0.1, 0.9, 0.5],
      decibels: -23,
      notes: 10,
    });
    const howl = tone(out, {
      quavers: true,
      wave: "triangle",
      slide: [9, 1.1],
      envelope: [0.2, 0.2, 0.8, 0.4],
      decibels: -10,
    });
    const hinge = tone(out, {
      wave: "sawtooth",
      mellow: 1400,
      slide: [-7, 0.18],
      envelope: [0.03, 0.16, 0, 0.04],
      decibels: -17,
    });
    const air = noise(out, { sharpness: 3, sweep: 12, envelope: [0.06, 0.16, 0, 0.06], decibels: -4, notes: 2 });
    return {
      creak: (time) => hinge(near("A3"), time, 0.18),
      gust: (time) => air(near("A5"), time, 0.2),
      tick: (time) => wood(near("A5"), time, 0.03, 0.5),
      clack: (time) => wood(near("D5"), time, 0.04),
      clock: (time) => wood(near("A6"), time, 0.02, 0.7),
      poof(time, combo) {
        for (const [n, step] of [0, 7, 12].entries())
          bell(near("D5") + step + (SCALE[combo] ?? 0), time + n * 0.05, 0.08);
        puff(near("D7"), time + 0.14, 0.26);
      },
      miss: (time) => thud(near("A2"), time, 0.2),
      shuffle(time) {
        for (let n = 0; n < 9; n++) wood(pitch("D4") + ((n * 5) % 12), time + n * 0.045, 0.03, 0.7);
      },
      win(time) {
        run(organ, "G3+Bb3+D4 A3+C#4+E4", time, 0.3, 0.27);
        run(organ, "D3+A3+D4+F#4+A4", time + 0.6, 0, 1.3);
      },
      lose: (time) => howl(pitch("D3"), time, 1.2),
    };
  },
};

export default soundtrack;
