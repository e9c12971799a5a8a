/** The band plays the chords, and the cats sing the tune. */
import { TICKS_PER_SECOND } from '@playloft/engine/rules';
import type { Sound, Tune } from '@playloft/engine/stage';
import { scoreFor } from '../score';
import type { Choir } from '../state';

const MIDDLE_C = 261.63;
const TIMBRES: Record<Choir, Partial<Sound>> = {
  alley: { wave: 'triangle', attack: 0.012, release: 0.32, volume: 0.48 },
  tuxedo: { wave: 'saw', attack: 0.025, release: 0.2, volume: 0.36, muffle: 2400 },
  cosmic: { wave: 'sine', release: 0.7, volume: 0.48 },
};

/** The band and the synthesiser both know a thing by its identity, so each is made once. */
const backings = new Map<number, Tune>();
const voices = new Map<string, Sound>();

/** It is written at twice the song's tempo, so that each of its bars is one of the song's chords. */
export function backingFor(level: number): Tune {
  const { beatsPerMinute, chords } = scoreFor(level);
  const backing = backings.get(level) ?? {
    beatsPerMinute: 2 * beatsPerMinute,
    chords: chords.join(' '),
    voices: [
      { instrument: 'bass', octave: 2, notes: '1 - - . 5 - . .', volume: 0.7 },
      { instrument: 'kick', notes: 'x . . . . . . .', volume: 0.8 },
      { instrument: 'snare', notes: '. . . . o . . .', volume: 0.8 },
      { instrument: 'piano', octave: 3, notes: '. . 358 . . . 358 .', volume: 0.35, from: 0.5 },
      { instrument: 'hat', notes: 'o . x .', volume: 0.6, from: 0.75 },
      { instrument: 'strings', octave: 3, notes: '135 - - - - - - -', volume: 0.35, from: 1 },
    ],
  };
  backings.set(level, backing);
  return backing;
}

/** The cats sing an octave above what is written. */
export function voiceOf(choir: Choir, pitch: number, ticks = 0): Sound {
  const sustain = 0.08 + Math.round((10 * ticks) / TICKS_PER_SECOND) / 10;
  const name = [choir, pitch, sustain].join();
  const voice = voices.get(name) ?? {
    ...TIMBRES[choir],
    sustain,
    frequency: 2 * MIDDLE_C * 2 ** (pitch / 12),
  };
  voices.set(name, voice);
  return voice;
}
