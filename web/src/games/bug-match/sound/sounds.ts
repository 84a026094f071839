/** The effects, which are all in the tunes' key. */

import type { Soundtrack } from "../../../audio/synth/mixer.ts";
import { pitch } from "../../../audio/synth/score.ts";
import { near, noise, run, tone } from "../../../audio/synth/voices.ts";
import { CALYPSO, marimba, VARIATIONS } from "./tunes.ts";

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

const soundtrack: Soundtrack = {
  trim: { music: 0, effects: -1 },
  tune: CALYPSO,
  variations: VARIATIONS,

  effects(out) {
    const bloop = tone(out, { slide: [-10, 0.06], envelope: [0.004, 0.11, 0, 0.04], decibels: -8, notes: 3 });
    const drip = tone(out, { slide: [14, 0.04], envelope: [0.002, 0.1, 0, 0.04], decibels: -7, notes: 4 });
    const air = noise(out, { sweep: 18, envelope: [0.04, 0.1, 0, 0.04], decibels: -5, notes: 2 });
    const snap = noise(out, { sharpness: 2, envelope: [0.001, 0.04, 0, 0.02], decibels: 0, notes: 4 });
    const chime = tone(out, {
      strike: { ratio: 3.5, depth: 2, decay: 0.2 },
      envelope: [0.002, 0.5, 0, 0.4],
      decibels: -17,
      notes: 8,
    });
    const wood = marimba(out, -9, 6);
    const brass = tone(out, {
      wave: "sawtooth",
      mellow: 2000,
      envelope: [0.025, 0.1, 0.7, 0.2],
      decibels: -19,
      notes: 7,
    });
    const buzz = tone(out, {
      wave: "sawtooth",
      mellow: 2600,
      slide: [-14, 0.22],
      envelope: [0.02, 0.3, 0, 0.1],
      decibels: -12,
      notes: 2,
    });
    const thud = tone(out, { slide: [20, 0.12], envelope: [0.003, 0.4, 0, 0.2], decibels: -6, notes: 2 });
    const rustle = noise(out, { sweep: -20, envelope: [0.01, 0.3, 0, 0.15], decibels: -2, notes: 2 });
    return {
      tick: (time) => wood(near("D5"), time, 0.04, 0.5),
      select: (time) => bloop(near("D5"), time, 0.09),
      swap: (time) => air(near("G5"), time, 0.13),
      nope: (time) => run(bloop, "B3 G3", time, 0.11, 0.09),
      pop(time, depth) {
        const note = near("G4") + (SCALE[Math.min(depth, SCALE.length - 1)] ?? 0);
        drip(note, time + 0.1, 0.07);
        bloop(note + 7, time + 0.14, 0.08);
        snap(near("G6"), time + 0.1, 0.03, 0.4);
      },
      light: (time, slots) => run(chime, ["G6", "B6", "D7", "G7"].slice(0, slots).join(" "), time + 0.05, 0.055),
      crack(time) {
        for (const [n, note] of ["C7", "E6", "A7"].entries()) snap(near(note), time + n * 0.035, 0.03);
      },
      firefly: (time) => run(chime, "D6 G6 A6 D7 B6 E7", time, 0.06),
      hatch: (time) => run(bloop, "G5 B5 D6", time, 0.05),
      dragonfly(time) {
        buzz(near("D5"), time, 0.26);
        air(near("D6"), time, 0.25);
      },
      glow(time) {
        thud(near("G2"), time, 0.3);
        run(chime, "G5+D6 B6", time, 0.08);
      },
      queen: (time) => run(chime, "G5 B5 D6 G6 B6 D7 G7 D7+G7", time, 0.055),
      combine: (time) => run(brass, "G3 B3 D4 G4 B4 D5 G5+D5 B5+G5", time, 0.085, 0.08),
      boom(time) {
        thud(pitch("G1"), time, 0.5);
        rustle(near("G6"), time, 0.5);
        run(brass, "G3+D4+G4+B4+G5", time, 0.45);
      },
      moss: (time) => rustle(near("D6"), time, 0.12, 0.6),
      snip: (time) => run(drip, "E6 B6", time, 0.05),
      spin: (time) => run(bloop, "E4 D#4 E4", time, 0.07),
      acorn: (time) => run(wood, "G3 G4 D5+G5", time + 0.15, 0.08),
      shuffle(time) {
        for (const [n, step] of SCALE.entries()) wood(pitch("G4") + step, time + n * 0.06, 0.05);
      },
      win: (time) => run(brass, "D4 D4 G4 B4+G4 D5+B4 B4+G4 G5+D5+B4 G5+D5+B4", time, 0.13, 0.12),
      lose: (time) => run(wood, "D5 B4 G4 E4+B3", time, 0.2),
    };
  },
};

export default soundtrack;
