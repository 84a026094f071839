/** The sounds of pencil and paper, all in the tunes' key. */

import type { Soundtrack } from "../../../audio/synth/mixer.ts";
import { pitch } from "../../../audio/synth/score.ts";
import { near, noise, run, tone } from "../../../audio/synth/voices.ts";
import { STUDY, VARIATIONS } from "./tunes.ts";

const soundtrack: Soundtrack = {
  trim: { music: -0.5, effects: -1 },
  tune: STUDY,
  variations: VARIATIONS,

  effects(out) {
    const tap = noise(out, { sharpness: 4, envelope: [0.001, 0.025, 0, 0.01], decibels: 2, notes: 2 });
    const scratch = noise(out, {
      sharpness: 1.5,
      sweep: 5,
      envelope: [0.012, 0.04, 0.3, 0.02],
      decibels: -5,
      notes: 8,
    });
    const sweep = noise(out, { sharpness: 0.7, sweep: 20, envelope: [0.16, 0.2, 0, 0.08], decibels: -6 });
    const dull = tone(out, { slide: [7, 0.06], envelope: [0.003, 0.15, 0, 0.06], decibels: -5, notes: 2 });
    const chime = tone(out, {
      strike: { ratio: 4, depth: 2, decay: 0.2 },
      envelope: [0.002, 0.9, 0, 0.8],
      decibels: -12,
      notes: 7,
    });
    const cat = tone(out, {
      wave: "sawtooth",
      mellow: 1900,
      slide: [5, 0.26],
      envelope: [0.06, 0.22, 0, 0.05],
      decibels: -18,
    });
    const drop = tone(out, { slide: [-12, 0.06], envelope: [0.003, 0.1, 0, 0.04], decibels: -10 });
    return {
      meow: (time) => cat(near("G5"), time + 0.3, 0.28),
      drip: (time) => drop(near("Eb6"), time, 0.08),
      tick(time) {
        tap(near("Bb6"), time, 0.02);
        dull(near("Eb4"), time, 0.02, 0.25);
      },
      scribble(time) {
        for (const [n, note] of ["G7", "Bb7", "F7", "Eb8", "C7", "G8"].entries())
          scratch(near(note), time + n * 0.05, 0.04, n < 3 ? 0.7 : 1);
        chime(near("Bb5"), time + 0.2, 0.1, 0.5);
      },
      thud: (time) => dull(near("Bb2"), time, 0.12),
      page(time) {
        sweep(pitch("Eb6"), time, 0.34);
        tap(near("Eb6"), time + 0.36, 0.03);
      },
      row: (time) => run(chime, "Eb6 G6", time + 0.05, 0.08),
      win: (time, newBest) => run(chime, newBest ? "Eb5 G5 Bb5 Eb6 G6 Bb6" : "G5 Bb5 Eb6+G6", time + 0.2, 0.12),
    };
  },
};

export default soundtrack;
