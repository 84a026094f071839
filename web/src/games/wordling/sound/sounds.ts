/** A slow bossa nova in F major, sixteen bars, and effects in its key. */

import type { Soundtrack } from "../../../audio/synth/mixer.ts";
import { pitch } from "../../../audio/synth/score.ts";
import { near, noise, run, tone } from "../../../audio/synth/voices.ts";

/** Each chord's root, fifth, and the three notes that the guitar holds. */
const CHORDS: Record<string, [string, string, string]> = {
  F: ["F2", "C3", "A3+E4+G4"],
  Dm: ["D2", "A2", "F3+C4+E4"],
  Gm: ["G2", "D3", "Bb3+F4+A4"],
  C: ["C3", "G2", "Bb3+E4+A4"],
  Am: ["A2", "E2", "G3+C4+E4"],
  D: ["D2", "A2", "F#3+C4+Eb4"],
  Bb: ["Bb2", "F2", "A3+D4+F4"],
  Bbm: ["Bb2", "F2", "G3+Db4+F4"],
};
const BARS = "F Dm Gm C Am D Gm C Bb Bbm Am Dm Gm C F C".split(" ").map((name) => CHORDS[name] ?? ["", "", ""]);

const MELODY = `
  .  A4 -  C5 E5 -  -  D5 | -  -  -  .  A4 -  F4 -  | .  G4 -  Bb4 D5 - -  C5 | -  -  -  -  .  .  .  .  |
  .  C5 -  E5 G5 -  -  F#5| -  -  Eb5 - D5 -  C5 -  | Bb4 - -  D5 -  -  A4 -  | G4 -  -  -  .  .  .  .  |
  F5 -  -  D5 -  F5 A5 -  | G5 -  -  F5 -  Db5 - -  | E5 -  -  C5 -  E5 G5 -  | F5 -  -  E5 -  D5 -  .  |
  .  D5 -  Bb4 - A4 G4 -  | .  A4 -  G4 -  E4 G4 -  | F4 -  -  -  -  -  .  .  | .  .  .  .  .  G4 -  .  |`;

const SCALE = [0, 2, 4, 7, 9, 12];

const soundtrack: Soundtrack = {
  trim: { music: 0, effects: 0.5 },
  tune: {
    bpm: 108,
    stepsPerBeat: 2,
    swing: 0.06,
    parts: [
      {
        bars: MELODY,
        voice: (out) =>
          tone(out, {
            strike: { ratio: 1, depth: 3, decay: 0.5 },
            mellow: 2200,
            envelope: [0.012, 0.9, 0.25, 0.4],
            decibels: -11,
            notes: 3,
          }),
      },
      {
        bars: BARS.map(([root, fifth]) => `${root} - - ${fifth} ${fifth} - - ${root}`).join(" | "),
        voice: (out) => tone(out, { wave: "triangle", mellow: 420, envelope: [0.01, 0.4, 0.35, 0.1], decibels: -8 }),
      },
      {
        bars: BARS.map(([, , c], bar) => (bar % 2 ? `. ${c} - ${c} - . ${c} -` : `${c} - ${c} - . ${c} - .`)).join(
          " | ",
        ),
        voice: (out) =>
          tone(out, { wave: "triangle", mellow: 1300, envelope: [0.008, 0.35, 0.15, 0.15], decibels: -17, notes: 3 }),
      },
      {
        bars: "A6 . . A6 . . A6 . | . . A6 . . A6 . .",
        voice: (out) => noise(out, { sharpness: 7, envelope: [0.001, 0.04, 0, 0.02], decibels: -3 }),
      },
      {
        bars: "G8 C9",
        voice: (out) => noise(out, { envelope: [0.025, 0.06, 0, 0.03], decibels: -27 }),
      },
    ],
  },

  effects(out) {
    const click = noise(out, { sharpness: 3, envelope: [0.001, 0.025, 0, 0.01], decibels: -3, notes: 3 });
    const knock = tone(out, { slide: [7, 0.02], envelope: [0.002, 0.07, 0, 0.03], decibels: -11, notes: 6 });
    const air = noise(out, { sweep: 26, envelope: [0.12, 0.2, 0, 0.08], decibels: -6 });
    const keys = tone(out, {
      strike: { ratio: 4, depth: 3, decay: 0.12 },
      envelope: [0.003, 0.5, 0, 0.4],
      decibels: -12,
      notes: 10,
    });
    const low = tone(out, {
      wave: "triangle",
      slide: [2.5, 0.07],
      envelope: [0.01, 0.1, 0.6, 0.06],
      decibels: -8,
      notes: 4,
    });
    const rung = (place: number) => SCALE[place] ?? 0;
    return {
      tick: (time) => knock(near("C6"), time, 0.03, 0.6),
      key(time) {
        click(near("F7"), time, 0.025);
        knock(near("F4"), time, 0.04);
      },
      whoosh: (time) => air(pitch("C5"), time, 0.3),
      "flip-a": (time, place) => knock(near("F3") + rung(place), time, 0.06),
      "flip-p": (time, place) => keys(pitch("F4") + rung(place), time, 0.1, 0.7),
      "flip-c": (time, place) => keys(pitch("F5") + rung(place), time, 0.12, 0.8),
      wobble: (time) => run(low, "Bb2 G2 A2 F2", time, 0.085),
      win: (time) => run(keys, "F4 A4 C5 F5 A5 C6 F5+A5+F6", time, 0.085, 0.4),
      lose: (time) => run(keys, "C5 A4 G4 D4+F4", time, 0.24, 0.4),
    };
  },
};

export default soundtrack;
