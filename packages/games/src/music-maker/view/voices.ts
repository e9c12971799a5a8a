/** How each creature sounds, on the stage and in a saved file. */
import { at, createRng, lerp, range, type Rng, TAU } from '@playloft/engine/rules';
import type { Sound } from '@playloft/engine/stage';
import { lengthOf, STEPS, TEMPOS, type Work } from '../rules';

/** Semitones above the key's note. With five notes to the octave, no two clash. */
const SCALES = { day: [0, 2, 4, 7, 9], night: [-3, 0, 2, 4, 7] };
const VOICES: readonly Sound[] = [
  { frequency: 523.25, volume: 0.4, wave: 'triangle', attack: 0.01, sustain: 0.1, release: 0.16 },
  { frequency: 1046.5, volume: 0.28, release: 0.6 },
  {
    frequency: 261.63,
    volume: 0.26,
    wave: 'saw',
    attack: 0.03,
    sustain: 0.12,
    release: 0.14,
    muffle: 1500,
  },
  { frequency: 130.81, volume: 0.45, wave: 'triangle', sustain: 0.14, release: 0.14 },
];
const DRUMS: readonly Sound[] = [
  { frequency: 130, volume: 0.48, release: 0.15, slide: -1.3 },
  { frequency: 210, volume: 0.4, release: 0.16, slide: -1.2 },
  { frequency: 260, volume: 0.32, release: 0.13, noise: 6, muffle: 5000 },

  { frequency: 1800, volume: 0.16, release: 0.04, noise: 10 },
  { frequency: 2200, volume: 0.14, release: 0.24, noise: 10 },
];

/** Made once, since the speaker keeps what it has rendered by the recipe. */
const NOTES = [SCALES.day, SCALES.night].map((scale) => [
  ...VOICES.map((voice) =>
    scale.map((semitones) => ({ ...voice, frequency: voice.frequency * 2 ** (semitones / 12) })),
  ),
  DRUMS,
]);

export function soundOf({ isNight }: Work, player: number, note: number): Sound {
  return at(at(at(NOTES, Number(isNight)), player), note - 1);
}

export const stepMsOf = ({ tempo }: Work): number => 30_000 / at(TEMPOS, tempo);

export const SAMPLE_RATE = 22_050;
const ROUNDS = 4;
const TAIL_SECONDS = 0.7;
const WAVES = {
  sine: (turns: number): number => Math.sin(turns * TAU),
  triangle: (turns: number): number => 1 - 4 * Math.abs(Math.round(turns) - turns),
  saw: (turns: number): number => 2 * (turns - Math.round(turns)),
};

function mixIn(samples: Float32Array, first: number, sound: Sound, rng: Rng): void {
  const {
    frequency,
    volume = 1,
    wave = 'sine',
    attack = 0.004,
    sustain = 0,
    release = 0.1,
    slide = 0,
    noise = 0,
    muffle,
  } = sound;
  const smoothing = muffle ? 1 - Math.exp((-TAU * muffle) / SAMPLE_RATE) : 1;
  let smooth = 0;
  for (let sample = 0; sample < (attack + sustain + release) * SAMPLE_RATE; sample += 1) {
    const seconds = sample / SAMPLE_RATE;
    const tone = WAVES[wave](seconds * (frequency + 250 * slide * seconds));
    smooth += smoothing * (lerp(tone, rng.range(-1, 1), noise / 10) - smooth);
    const loudness = Math.min(
      seconds / attack,
      1,
      (attack + sustain + release - seconds) / release,
    );
    samples[first + sample] = at(samples, first + sample) + smooth * loudness * volume;
  }
}

export function recordingOf(song: Work): Float32Array {
  const step = Math.round((stepMsOf(song) * SAMPLE_RATE) / 1000);
  const samples = new Float32Array(ROUNDS * STEPS * step + Math.round(TAIL_SECONDS * SAMPLE_RATE));
  const rng = createRng(1);
  for (const beat of range(ROUNDS * STEPS))
    song.parts.forEach((part, player) => {
      const note = at(part, beat % lengthOf(song));
      if (note > 0) mixIn(samples, beat * step, soundOf(song, player, note), rng);
    });
  return samples;
}

/** One channel of 16 bits. The whole band at once is eased under the limit, not clipped. */
export function wavOf(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(44 + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  // oxlint-disable-next-line words/translated -- these are the file format's own
  const tags = { 0: 'RIFF', 8: 'WAVE', 12: 'fmt ', 36: 'data' };
  const numbers = {
    4: bytes.length - 8,
    16: 16,
    20: 0x1_0001,
    24: SAMPLE_RATE,
    28: 2 * SAMPLE_RATE,
    32: 0x10_0002,
    40: 2 * samples.length,
  };
  for (const [place, tag] of Object.entries(tags))
    bytes.set(new TextEncoder().encode(tag), Number(place));
  for (const [place, number] of Object.entries(numbers))
    view.setUint32(Number(place), number, true);
  samples.forEach((sample, index) =>
    view.setInt16(44 + 2 * index, 32_000 * Math.tanh(sample), true),
  );
  return bytes;
}
