/** A bubbly synth tune in C major, sixteen bars, and a variation of it for each later chapter. */

import type { Tune } from "../../../audio/synth/score.ts";
import { noise, tone } from "../../../audio/synth/voices.ts";

// C  Am  F  G | C  Am  Dm G  C, then the lift: F  G  Em  Am | Dm  Em  F  G
const MELODY = `
  E5 .  G5 E5 .  C5 D5 E5 | .  A5 .  G5 E5 -  C5 .  | F5 .  A5 F5 .  C5 D5 F5 | .  G5 -  E5 D5 -  .  .  |
  E5 .  G5 E5 .  C5 D5 E5 | .  A5 .  C6 B5 A5 G5 .  | F5 .  D5 F5 G5 .  B4 D5 | C5 -  -  .  .  C5 D5 E5 |
  A5 -  -  G5 A5 -  C6 -  | B5 -  -  A5 G5 -  D5 -  | G5 -  -  E5 G5 -  B5 -  | A5 -  -  .  E5 G5 A5 .  |
  F5 -  A5 -  D6 -  C6 A5 | G5 -  B5 -  E6 -  D6 B5 | C6 .  A5 .  F5 G5 A5 .  | G5 -  -  .  D5 .  B4 .  |`;

const BASS = `
  C3 . C3 . G2 . C3 G2 | A2 . A2 . E2 . A2 G2 | F2 . F2 . C3 . F2 A2 | G2 . G2 . D3 . B2 G2 |
  C3 . C3 . G2 . C3 G2 | A2 . A2 . E2 . A2 C3 | D3 . D3 . G2 . G2 B2 | C3 . G2 . C3 . E2 .  |
  F2 - . F2 . C3 F2 .  | G2 - . G2 . D3 G2 .  | E2 - . E2 . B2 E2 .  | A2 - . A2 . E3 A2 .  |
  D3 - . D3 . A2 D3 .  | E3 - . E3 . B2 E3 .  | F2 . A2 . C3 . F3 .  | G2 . G2 . A2 . B2 .  |`;

const CHORDS = { C: "E4+G4+C5", Am: "E4+A4+C5", F: "F4+A4+C5", G: "D4+G4+B4", Dm: "D4+F4+A4", Em: "E4+G4+B4" };
const { C, Am, F, G, Dm, Em } = CHORDS;
/** The chord of each half bar. */
const HARMONY = [C, C, Am, Am, F, F, G, G, C, C, Am, Am, Dm, G, C, C].concat(
  [F, G, Em, Am, Dm, Em, F, G].flatMap((chord) => [chord, chord]),
);

/** Sixteen bars of a pattern, in which "c" stands for the chord, and 1, 2 and 3 for its notes from the lowest. */
function following(verse: string, lift = verse): string {
  return Array.from({ length: 16 }, (_, bar) =>
    (bar < 8 ? verse : lift)
      .split(" ")
      .map((step, n) => {
        const chord = HARMONY[2 * bar + Number(n > 3)] ?? "";
        return step === "c" ? chord : (chord.split("+")[Number(step) - 1] ?? step);
      })
      .join(" "),
  ).join(" | ");
}

export const TOWN: Tune = {
  bpm: 122,
  stepsPerBeat: 2,
  swing: 0.1,
  parts: [
    {
      bars: MELODY,
      voice: (out) =>
        tone(out, {
          echo: { seconds: 0.369, feedback: 0.25, wet: 0.2 },
          wave: "triangle",
          slide: [-3, 0.035],
          envelope: [0.005, 0.18, 0.35, 0.12],
          decibels: -9,
          notes: 2,
        }),
    },
    {
      bars: BASS,
      voice: (out) => tone(out, { wave: "square", mellow: 520, envelope: [0.005, 0.15, 0.4, 0.06], decibels: -14 }),
    },
    {
      bars: following(". c . c . c . c", "c - . c - . c ."),
      voice: (out) =>
        tone(out, { wave: "sawtooth", mellow: 1500, envelope: [0.004, 0.11, 0.1, 0.08], decibels: -21, notes: 3 }),
    },
    {
      bars: "A1 . . . A1 . . . | A1 . . . A1 . . A1",
      voice: (out) => tone(out, { slide: [20, 0.06], envelope: [0.002, 0.16, 0, 0.05], decibels: -9 }),
    },
    {
      bars: ". C9 C7 C9 . C9 C7 C9",
      voice: (out) => noise(out, { envelope: [0.002, 0.06, 0, 0.02], decibels: -17 }),
    },
  ],
};

/** The peaks: a music box, and sleigh bells. */
const PEAKS: Tune = {
  bpm: 96,
  stepsPerBeat: 2,
  swing: 0,
  parts: [
    {
      bars: MELODY,
      voice: (out) =>
        tone(out, {
          strike: { ratio: 3.5, depth: 2, decay: 0.25 },
          envelope: [0.002, 0.7, 0, 0.5],
          decibels: -9,
          notes: 4,
        }),
    },
    {
      bars: following("1 2 3 2 1 2 3 2"),
      voice: (out) => tone(out, { wave: "triangle", envelope: [0.01, 0.4, 0.1, 0.3], decibels: -17, notes: 3 }),
    },
    { bars: BASS, voice: (out) => tone(out, { envelope: [0.02, 0.3, 0.5, 0.2], decibels: -11 }) },
    {
      bars: "E9 . E9 E9",
      voice: (out) => noise(out, { sharpness: 6, envelope: [0.004, 0.1, 0, 0.05], decibels: -14 }),
    },
  ],
};

/** The works: a march for machines, with an anvil on the backbeat. */
const WORKS: Tune = {
  bpm: 132,
  stepsPerBeat: 2,
  swing: 0,
  parts: [
    {
      bars: MELODY,
      voice: (out) => tone(out, { wave: "square", mellow: 2400, envelope: [0.003, 0.09, 0.3, 0.04], decibels: -13 }),
    },
    {
      bars: BASS,
      voice: (out) => tone(out, { wave: "sawtooth", mellow: 700, envelope: [0.004, 0.12, 0.4, 0.04], decibels: -8.5 }),
    },
    {
      bars: following("1 . 3 1 . 3 2 ."),
      voice: (out) => tone(out, { wave: "square", mellow: 1200, envelope: [0.002, 0.06, 0, 0.03], decibels: -18 }),
    },
    { bars: "A1 .", voice: (out) => tone(out, { slide: [22, 0.05], envelope: [0.002, 0.14, 0, 0.05], decibels: -8 }) },
    {
      bars: ". . G6 .",
      voice: (out) =>
        tone(out, { strike: { ratio: 1.41, depth: 6, decay: 0.08 }, envelope: [0.001, 0.12, 0, 0.05], decibels: -22 }),
    },
  ],
};

/** The moon: a slow, gliding whistle over long chords. */
const MOON: Tune = {
  bpm: 104,
  stepsPerBeat: 2,
  swing: 0,
  parts: [
    {
      bars: MELODY,
      voice: (out) =>
        tone(out, {
          echo: { seconds: 0.433, feedback: 0.45, wet: 0.35 },
          slide: [-2, 0.12],
          envelope: [0.05, 0.2, 0.6, 0.25],
          decibels: -12,
          notes: 2,
        }),
    },
    {
      bars: following("c - - - c - - -"),
      voice: (out) =>
        tone(out, { wave: "sawtooth", mellow: 800, envelope: [0.3, 0.3, 0.7, 0.4], decibels: -24, notes: 6 }),
    },
    { bars: BASS, voice: (out) => tone(out, { wave: "triangle", envelope: [0.01, 0.2, 0.4, 0.15], decibels: -10 }) },
    {
      bars: ". . . . C8 - . .",
      voice: (out) => noise(out, { sweep: -12, envelope: [0.01, 0.3, 0, 0.1], decibels: -17 }),
    },
  ],
};

export const VARIATIONS = [PEAKS, WORKS, MOON];
