/** A tiptoeing waltz in D minor for harpsichord, theremin, pizzicato and organ, and a variation for each later night. */

import { overChords, type Tune } from "../../../audio/synth/score.ts";
import { noise, tone } from "../../../audio/synth/voices.ts";

/** Each chord's bass note, and the two that answer it. */
const CHORDS: Record<string, string[]> = {
  Dm: ["D2", "F3+A3"],
  A: ["A2", "E3+G3"],
  Gm: ["G2", "Bb3+D4"],
  Bb: ["Bb2", "D3+F3"],
  Eb: ["Eb2", "G3+Bb3"],
  F: ["F2", "A3+C4"],
};
const BARS = "Dm Dm A A Dm Gm A Dm Bb F Gm Dm Eb Dm A A".split(" ").map((name) => CHORDS[name] ?? []);

const HARPSICHORD = `
  D5 .  F5 .  A5 G#5 | A5 .  F5 .  D5 .  | C#5 . E5 .  A5 G#5 | A5 .  E5 .  C#5 . |
  D5 E5 F5 A5 D6 .   | Bb5 . G5 .  D5 .  | E5 F5 E5 D5 C#5 E5 | D5 .  A4 .  D4 .  |
  .  .  D4 F4 Bb4 F4 | .  .  C4 F4 A4 F4 | .  .  D4 G4 Bb4 G4 | .  .  D4 F4 A4 F4 |
  .  .  Eb4 G4 Bb4 G4| .  .  D4 F4 A4 F4 | .  .  C#4 E4 A4 E4 | A4 Bb4 A4 G4 A4 C#5 |`;

const THEREMIN = `${". . . . . . | ".repeat(8)}
  F5 -  -  -  D5 -  | A5 -  -  -  -  -  | Bb5 - -  -  G5 -  | F5 -  -  -  -  -  |
  G5 -  -  -  Bb5 - | A5 -  -  -  F5 -  | E5 -  -  -  G5 -  | C#5 - -  -  .  .  |`;

/** A bar for each chord, in which "b" stands for its bass note and "c" for the two that answer it. */
const following = overChords(BARS, "bc");

export const WALTZ: Tune = {
  bpm: 132,
  stepsPerBeat: 2,
  parts: [
    {
      bars: HARPSICHORD,
      voice: (out) =>
        tone(out, { wave: "sawtooth", mellow: 4200, envelope: [0.002, 0.3, 0.02, 0.12], decibels: -12, notes: 2 }),
    },
    {
      bars: THEREMIN,
      voice: (out) =>
        tone(out, { quavers: true, slide: [-2.5, 0.2], envelope: [0.16, 0.1, 0.9, 0.3], decibels: -13, notes: 2 }),
    },
    {
      bars: following("b - c . c ."),
      voice: (out) =>
        tone(out, { wave: "triangle", mellow: 1100, envelope: [0.003, 0.3, 0, 0.1], decibels: -5, notes: 3 }),
    },
    {
      bars: following("c - - - - -"),
      voice: (out) =>
        tone(out, { wave: "square", mellow: 800, envelope: [0.2, 0.3, 0.8, 1.6], decibels: -28, notes: 2 }),
    },
  ],
};

/** The moor: a whistle over a drone, with gusts. */
const MOOR: Tune = {
  bpm: 150,
  stepsPerBeat: 2,
  parts: [
    {
      bars: HARPSICHORD,
      voice: (out) =>
        tone(out, { quavers: true, wave: "triangle", envelope: [0.03, 0.1, 0.7, 0.12], decibels: -11, notes: 2 }),
    },
    {
      bars: following("b - - - c -"),
      voice: (out) =>
        tone(out, { wave: "sawtooth", mellow: 700, envelope: [0.08, 0.3, 0.6, 0.3], decibels: -16, notes: 3 }),
    },
    {
      bars: "A5 - - - - - | - - . . . . | . . . . . . | . . . . . .",
      voice: (out) => noise(out, { sharpness: 5, sweep: 9, envelope: [0.7, 0.4, 0.6, 0.8], decibels: -9 }),
    },
  ],
};

/** The crypts: bones for a xylophone. */
const CRYPTS: Tune = {
  bpm: 118,
  stepsPerBeat: 2,
  parts: [
    {
      bars: HARPSICHORD,
      voice: (out) =>
        tone(out, {
          strike: { ratio: 3.9, depth: 5, decay: 0.03 },
          envelope: [0.001, 0.22, 0, 0.1],
          decibels: -6,
          notes: 2,
        }),
    },
    {
      bars: THEREMIN,
      voice: (out) =>
        tone(out, {
          strike: { ratio: 3.5, depth: 2, decay: 0.4 },
          envelope: [0.003, 1.2, 0, 0.8],
          decibels: -13,
          notes: 2,
        }),
    },
    {
      bars: following("b . . c . c"),
      voice: (out) =>
        tone(out, { wave: "triangle", mellow: 900, envelope: [0.003, 0.25, 0, 0.1], decibels: -3, notes: 3 }),
    },
  ],
};

/** The castle: the great organ, and a drum. */
const CASTLE: Tune = {
  bpm: 144,
  stepsPerBeat: 2,
  parts: [
    {
      bars: HARPSICHORD,
      voice: (out) =>
        tone(out, { wave: "square", mellow: 2600, envelope: [0.015, 0.1, 0.8, 0.15], decibels: -19, notes: 2 }),
    },
    {
      bars: THEREMIN,
      voice: (out) =>
        tone(out, { wave: "sawtooth", mellow: 1800, envelope: [0.08, 0.1, 0.9, 0.4], decibels: -19, notes: 2 }),
    },
    {
      bars: following("b - c - c -"),
      voice: (out) =>
        tone(out, { wave: "square", mellow: 900, envelope: [0.03, 0.2, 0.8, 0.25], decibels: -20, notes: 5 }),
    },
    {
      bars: "D2 . . . . A1",
      voice: (out) => tone(out, { slide: [7, 0.08], envelope: [0.004, 0.4, 0, 0.2], decibels: -10 }),
    },
  ],
};

export const VARIATIONS = [MOOR, CRYPTS, CASTLE];
