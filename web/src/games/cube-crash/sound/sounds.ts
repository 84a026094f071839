/** The effects, which are all in the tunes' key. */

import type { Soundtrack } from "../../../audio/synth/mixer.ts";
import { pitch } from "../../../audio/synth/score.ts";
import { near, noise, run, tone } from "../../../audio/synth/voices.ts";
import { TOWN, VARIATIONS } from "./tunes.ts";

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

const soundtrack: Soundtrack = {
  trim: { music: 1.5, effects: -3 },
  tune: TOWN,
  variations: VARIATIONS,

  effects(out) {
    const blip = tone(out, { envelope: [0.002, 0.04, 0, 0.02], decibels: -15, notes: 2 });
    const bubble = tone(out, { slide: [-14, 0.06], envelope: [0.003, 0.16, 0, 0.05], decibels: -5, notes: 3 });
    const crunch = noise(out, { sweep: -14, envelope: [0.002, 0.14, 0, 0.05], decibels: -7, notes: 3 });
    const thump = tone(out, { slide: [14, 0.12], envelope: [0.003, 0.3, 0, 0.1], decibels: -7, notes: 3 });
    const bell = tone(out, {
      strike: { ratio: 3, depth: 5, decay: 0.3 },
      envelope: [0.003, 0.7, 0, 0.6],
      decibels: -13,
      notes: 12,
    });
    const horn = tone(out, {
      wave: "sawtooth",
      mellow: 850,
      slide: [0.9, 0.25],
      envelope: [0.09, 0.25, 0.45, 0.12],
      decibels: -11,
      notes: 4,
    });
    const whoosh = noise(out, { sweep: 24, envelope: [0.02, 0.28, 0, 0.08], decibels: -4, notes: 3 });
    const zap = tone(out, { wave: "square", mellow: 2400, envelope: [0.003, 0.09, 0, 0.04], decibels: -15, notes: 4 });
    return {
      tick: (time) => blip(near("G6"), time, 0.04),
      pop(time, streak) {
        bubble(near("C5") + (PENTATONIC[Math.min(streak, PENTATONIC.length - 1)] ?? 0), time, 0.14);
        crunch(near("C8"), time + 0.09, 0.14);
      },
      boom(time, cubes) {
        thump(pitch("C2"), time + 0.09, 0.3);
        run(bell, cubes >= 20 ? "C6 E6 G6 C7" : "G5 C6", time + 0.12, 0.05);
      },
      thaw: (time) => run(bell, "E7 C7 G7", time + 0.1, 0.035),
      launch: (time, turn) => whoosh(near("C6") + 2 * Math.min(turn, 6), time, 0.3),
      charge: (time) => run(zap, "C4 G4 C5 E5 G5 C6 E6", time, 0.06, 0.07),
      land: (time) => thump(near("G2"), time, 0.05, 0.35),
      nope: (time) => run(thump, "E3 C3", time, 0.09, 0.06),
      chime: (time, stars) =>
        run(bell, ["G5 C6 E6", "C6 E6 G6", "E6 G6 C7"][Math.max(0, stars - 1)] ?? "", time + 0.3, 0.09),
      win: (time) => run(bell, "C5 E5 G5 C6 G5 C6+E6 E6+G6+C7", time, 0.11, 0.3),
      lose(time) {
        run(horn, "G3 F#3 F3", time, 0.34, 0.26);
        horn(pitch("E3"), time + 1.02, 0.8);
      },
    };
  },
};

export default soundtrack;
