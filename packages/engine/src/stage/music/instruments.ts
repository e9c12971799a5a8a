type Wave = 'sine' | 'square' | 'sawtooth' | 'triangle';

/** Each instrument is a few oscillators under one envelope and one filter. Times are in seconds. */
export interface Recipe {
  level: number;
  /** Each wave, its multiple of the note's pitch, and its share of the sound. */
  partials: readonly (readonly [wave: Wave, ratio: number, share: number])[];
  attack?: number;
  /** How quickly it falls to `sustain`, which is a share of its peak. */
  decay: number;
  sustain?: number;
  release?: number;
  /** A low-pass filter's cutoff at the start of a note, and where it settles. */
  brightness?: readonly [number, number];
  /** A drum's pitch at the hit, and where it falls to. */
  thump?: readonly [number, number];
  /** Noise above this many hertz. */
  hiss?: number;
  /** From -1 at the left to 1 at the right. */
  pan?: number;
}

export const INSTRUMENTS = {
  bass: {
    level: 0.5,
    partials: [
      ['sine', 1, 0.7],
      ['sawtooth', 1, 0.4],
    ],
    decay: 0.15,
    sustain: 0.5,
    brightness: [1400, 380],
  },
  lead: {
    level: 0.24,
    partials: [
      ['square', 1, 0.55],
      ['sawtooth', 1.004, 0.45],
    ],
    decay: 0.2,
    sustain: 0.6,
    brightness: [4200, 2200],
  },
  flute: {
    level: 0.3,
    partials: [
      ['sine', 1, 0.8],
      ['triangle', 2.003, 0.2],
    ],
    attack: 0.04,
    decay: 0.3,
    sustain: 0.75,
    release: 0.08,
  },
  brass: {
    level: 0.28,
    partials: [
      ['sawtooth', 0.997, 0.5],
      ['sawtooth', 1.003, 0.5],
    ],
    attack: 0.025,
    decay: 0.1,
    sustain: 0.7,
    brightness: [900, 2600],
  },
  organ: {
    level: 0.2,
    partials: [
      ['sine', 1, 0.5],
      ['sine', 2, 0.3],
      ['sine', 3, 0.2],
    ],
    decay: 0.1,
    sustain: 0.8,
    pan: -0.3,
  },
  strings: {
    level: 0.15,
    partials: [
      ['sawtooth', 0.995, 0.5],
      ['sawtooth', 1.005, 0.5],
    ],
    attack: 0.25,
    decay: 0.6,
    sustain: 0.85,
    release: 0.25,
    brightness: [900, 1500],
    pan: 0.2,
  },
  guitar: {
    level: 0.3,
    partials: [
      ['sawtooth', 1, 0.6],
      ['triangle', 2, 0.4],
    ],
    decay: 0.16,
    brightness: [3600, 700],
    pan: -0.35,
  },
  piano: {
    level: 0.34,
    partials: [
      ['triangle', 1, 0.65],
      ['sine', 2.002, 0.25],
      ['sine', 4.01, 0.1],
    ],
    decay: 0.4,
    release: 0.1,
    brightness: [4500, 1200],
  },
  marimba: {
    level: 0.4,
    partials: [
      ['sine', 1, 0.8],
      ['sine', 4, 0.2],
    ],
    decay: 0.12,
    release: 0.12,
    brightness: [6000, 900],
    pan: 0.35,
  },
  bell: {
    level: 0.22,
    partials: [
      ['sine', 1, 0.65],
      ['sine', 2.76, 0.25],
      ['sine', 5.4, 0.1],
    ],
    decay: 0.35,
    release: 0.3,
    pan: 0.3,
  },
  steelDrum: {
    level: 0.42,
    partials: [
      ['sine', 1, 0.55],
      ['sine', 2.01, 0.3],
      ['sine', 3.02, 0.15],
    ],
    attack: 0.01,
    decay: 0.22,
    release: 0.15,
  },
  kick: { level: 0.75, partials: [['sine', 1, 1]], decay: 0.07, thump: [160, 46] },
  snare: {
    level: 0.26,
    partials: [['triangle', 1, 0.7]],
    decay: 0.05,
    thump: [260, 170],
    hiss: 1500,
  },
  hat: { level: 0.11, partials: [], decay: 0.018, hiss: 7000, pan: 0.25 },
} as const satisfies Record<string, Recipe>;

export type Instrument = keyof typeof INSTRUMENTS;
