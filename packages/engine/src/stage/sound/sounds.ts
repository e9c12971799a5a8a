import type { Tune } from '../music/tune';

/** A sound is a recipe for the zzfx synthesiser. Times are in seconds. */
export interface Sound {
  /** In hertz. */
  frequency: number;
  volume?: number;
  wave?: 'sine' | 'triangle' | 'saw';
  attack?: number;
  sustain?: number;
  release?: number;
  /** Bends the pitch as it sounds: about 500 Hz a second for each unit. */
  slide?: number;
  /** Adds `jump` hertz after `jumpAfter`, for a two-note chime. */
  jump?: number;
  jumpAfter?: number;
  /** From a rasp at 1 to a hiss at 10. */
  noise?: number;
  /** Cuts what lies above this many hertz. */
  muffle?: number;
}

/** The soft set that all games share. A game may add recipes of its own. */
export const sounds = {
  tap: { frequency: 520, volume: 0.35, release: 0.04 },
  pick: { frequency: 420, volume: 0.45, release: 0.07, slide: 6 },
  place: { frequency: 210, volume: 0.8, wave: 'triangle', release: 0.07, slide: -3 },
  nudge: {
    frequency: 150,
    volume: 0.55,
    wave: 'triangle',
    sustain: 0.05,
    jump: -30,
    jumpAfter: 0.06,
  },
  pop: { frequency: 392, volume: 0.6, release: 0.12, slide: 3 },
  note: { frequency: 523, volume: 0.5, attack: 0.005, sustain: 0.03, release: 0.3 },
  coin: { frequency: 988, volume: 0.4, sustain: 0.06, release: 0.22, jump: 330, jumpAfter: 0.06 },
  clack: { frequency: 1500, volume: 0.7, wave: 'triangle', release: 0.022, noise: 0.6 },
  thud: { frequency: 110, volume: 1, release: 0.11, slide: -0.8, noise: 0.3 },
  bounce: { frequency: 170, volume: 0.8, release: 0.1, slide: 3 },
  whoosh: { frequency: 300, volume: 0.35, attack: 0.07, release: 0.16, noise: 9, muffle: 900 },
  crash: {
    frequency: 90,
    volume: 1,
    wave: 'saw',
    sustain: 0.03,
    release: 0.3,
    noise: 6,
    muffle: 800,
  },
  cheer: {
    frequency: 500,
    volume: 0.3,
    attack: 0.2,
    sustain: 0.35,
    release: 0.8,
    noise: 12,
    muffle: 1100,
  },
  sigh: { frequency: 330, volume: 0.5, wave: 'triangle', sustain: 0.15, release: 0.4, slide: -0.5 },
} satisfies Record<string, Sound>;

export interface Tone {
  /** Climbs a pentatonic scale, so that a combo plays a tune. Without it the pitch wavers. */
  step?: number;
  /** From 0 to 1. */
  volume?: number;
  delayMs?: number;
}

export interface Speaker {
  play(sound: Sound, tone?: Tone): void;
  /** A steady drone, such as an engine. It dies away unless it is asked for every frame. */
  hum(frequency: number, volume: number): void;
  /** Like the drone, it plays for as long as it is asked for. */
  music(tune: Tune, intensity: number): void;
  /** The same, heard at a given place. Gives how far the audio clock is ahead of that, or 0 in silence. */
  keepTime(tune: Tune, intensity: number, atMs: number): number;
}

export const silence: Speaker = { play() {}, hum() {}, music() {}, keepTime: () => 0 };
