/** Instruments, built from Tone.js synthesisers. */

import { pitch } from "./score.ts";
import { Filter, FMSynth, NoiseSynth, Synth, type ToneAudioNode } from "./tone.ts";

/** Play a MIDI pitch, which may be fractional, at a time on the audio clock. */
export type Voice = (pitch: number, time: number, seconds: number, loudness?: number) => void;

interface Timbre {
  /** Attack, decay, sustain and release. */
  envelope: [number, number, number, number];
  decibels: number;
  /** How many notes may sound at once. */
  notes?: number;
}

interface ToneTimbre extends Timbre {
  wave?: "sine" | "triangle" | "square" | "sawtooth";
  /** A modulator that fades over `decay` seconds: the strike of a bell, a bar or a string. */
  strike?: { ratio: number; depth: number; decay: number };
  /** Start this many semitones away, and slide to the note over this many seconds. */
  slide?: [number, number];
  /** Cut what is above this many hertz. */
  mellow?: number;
}

export function tone(out: ToneAudioNode, timbre: ToneTimbre): Voice {
  const { wave = "sine", strike, slide, mellow } = timbre;
  const target = mellow ? new Filter(mellow, "lowpass").connect(out) : out;
  const options = { ...shared(timbre), oscillator: { type: wave } };
  const next = takeTurns(timbre, () =>
    (strike
      ? new FMSynth({
          ...options,
          // FMSynth plays its carrier 10 dB down.
          volume: timbre.decibels + 10,
          harmonicity: strike.ratio,
          modulationIndex: strike.depth,
          modulation: { type: "sine" },
          modulationEnvelope: { attack: 0.001, decay: strike.decay, sustain: 0.05, release: 0.1 },
        })
      : new Synth(options)
    ).connect(target),
  );
  return (note, time, seconds, loudness = 1) => {
    const synth = next(time, seconds);
    synth?.triggerAttackRelease(hertz(note + (slide?.[0] ?? 0)), seconds, time, loudness);
    if (slide) synth?.frequency.exponentialRampToValueAtTime(hertz(note), time + Math.min(slide[1], seconds));
  };
}

/** Filtered noise: shakers, whooshes and crunches. The pitch sets the filter, and `sweep` moves it. */
export function noise(out: ToneAudioNode, timbre: Timbre & { sharpness?: number; sweep?: number }): Voice {
  const next = takeTurns(timbre, () => {
    const filter = new Filter({ type: "bandpass", Q: timbre.sharpness ?? 1 }).connect(out);
    return { filter, synth: new NoiseSynth(shared(timbre)).connect(filter) };
  });
  return (note, time, seconds, loudness = 1) => {
    const player = next(time, seconds);
    player?.filter.frequency.setValueAtTime(hertz(note), time);
    if (timbre.sweep) player?.filter.frequency.exponentialRampToValueAtTime(hertz(note + timbre.sweep), time + seconds);
    player?.synth.triggerAttackRelease(seconds, time, loudness);
  };
}

/** Play notes one after another, `gap` seconds apart. */
export function run(voice: Voice, notes: string, time: number, gap: number, seconds = gap): void {
  notes.split(" ").forEach((chord, n) => {
    for (const note of chord.split("+")) voice(pitch(note), time + n * gap, seconds);
  });
}

/** A note a hair out of tune, so that a repeated effect does not sound mechanical. */
export function near(note: string): number {
  return pitch(note) + (Math.random() - 0.5) * 0.4;
}

function hertz(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

function shared({ envelope: [attack, decay, sustain, release], decibels }: Timbre) {
  return { envelope: { attack, decay, sustain, release }, volume: decibels };
}

/**
 * Share notes among a few synthesisers, each made when first needed, so that no frame pays for them
 * all. Tone.js throws unless a synthesiser's notes come in order, so a note that finds every one
 * booked is dropped.
 */
function takeTurns<T>({ notes = 1 }: Timbre, make: () => T): (time: number, seconds: number) => T | undefined {
  const seats = Array.from({ length: notes }, (): { player?: T; free: number } => ({ free: 0 }));
  return (time, seconds) => {
    const idlest = seats.reduce((a, b) => (b.free < a.free ? b : a));
    if (idlest.free > time) return undefined;
    idlest.free = time + seconds + 0.002;
    idlest.player ??= make();
    return idlest.player;
  };
}
