/** Web Audio output. It is loaded after the first gesture, since browsers allow none before. */
// oxlint-disable-next-line typescript/triple-slash-reference -- zzfx ships no types
/// <reference path="./zzfx.d.ts" />
import { ZZFX } from 'zzfx';
import { at, clamp } from '../../rules';
import type { Band } from '../music/band';
import type { Sound, Speaker } from './sounds';

const WAVES = ['sine', 'triangle', 'saw'];
const PENTATONIC = [0, 2, 4, 7, 9];
const TOP_STEP = 12;
const MASTER_VOLUME = 0.35;
/** Music ducks under an effect at least this loud. */
const DUCKING_VOLUME = 0.5;

const context = ZZFX.audioContext;
const buffers = new WeakMap<Sound, AudioBuffer>();

function render(sound: Sound): AudioBuffer {
  const { volume, frequency, attack, sustain, release, slide, jump, jumpAfter, noise } = sound;
  const wave = WAVES.indexOf(sound.wave ?? 'sine');
  const envelope = [volume, 0, frequency, attack, sustain, release, wave, 1];
  const pitch = [slide, 0, jump, jumpAfter, 0];
  // zzfx takes a low-pass filter as a negative number, at half its cutoff.
  const texture = [noise, 0, 0, 0, 1, 0, 0, -(sound.muffle ?? 0) / 2];
  const samples = ZZFX.buildSamples(...envelope, ...pitch, ...texture);
  const buffer = context.createBuffer(1, samples.length, ZZFX.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

function rateAt(step: number | undefined): number {
  if (step === undefined) return 0.96 + Math.random() * 0.08;
  const degree = clamp(Math.round(step), 0, TOP_STEP);
  const octave = Math.floor(degree / PENTATONIC.length);
  return 2 ** (octave + at(PENTATONIC, degree % PENTATONIC.length) / 12);
}

export interface Synth extends Speaker {
  /** A phone call or another app suspends audio, and only a gesture may bring it back. */
  wake(): void;
  close(): void;
}

export function createSynth(volumeOf: (channel: 'music' | 'effects') => number): Synth {
  const master = new GainNode(context, { gain: MASTER_VOLUME });
  const drone = new OscillatorNode(context, { type: 'sawtooth', frequency: 50 });
  const droneLevel = new GainNode(context, { gain: 0 });
  drone.connect(new BiquadFilterNode(context, { frequency: 320 })).connect(droneLevel);
  droneLevel.connect(master).connect(context.destination);
  drone.start();
  let hiring: Promise<void> | undefined;
  let band: Band | undefined;

  async function hireBand(): Promise<void> {
    const { createBand } = await import('../music/band');
    band = createBand(master);
  }

  return {
    play(sound, { step, volume = 1, delayMs = 0 } = {}) {
      if (context.state !== 'running') return;
      const buffer = buffers.get(sound) ?? render(sound);
      buffers.set(sound, buffer);
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rateAt(step) });
      const gain = clamp(volume, 0, 1) * volumeOf('effects');
      if (gain * (sound.volume ?? 1) >= DUCKING_VOLUME) band?.duck(context.currentTime);
      source.connect(new GainNode(context, { gain })).connect(master);
      source.start(context.currentTime + delayMs / 1000);
    },
    hum(frequency, volume) {
      const now = context.currentTime;
      drone.frequency.setTargetAtTime(frequency, now, 0.05);
      droneLevel.gain.cancelScheduledValues(now);
      droneLevel.gain.setTargetAtTime(volume * volumeOf('effects'), now, 0.05);
      droneLevel.gain.setTargetAtTime(0, now + 0.15, 0.05);
    },
    music(tune, intensity) {
      hiring ??= hireBand().catch(() => {});
      if (context.state !== 'running') return;
      band?.play(tune, intensity, volumeOf('music'), context.currentTime);
    },
    keepTime(tune, intensity, atMs) {
      hiring ??= hireBand().catch(() => {});
      if (!band || context.state !== 'running') return 0;
      // What is played now is heard later, so the band runs that far ahead. Safari tells only part of it.
      const atSeconds = atMs / 1000 + context.baseLatency + (context.outputLatency || 0);
      return (
        1000 * band.keepTime(tune, intensity, volumeOf('music'), context.currentTime, atSeconds)
      );
    },
    wake() {
      if (context.state !== 'running') context.resume().catch(() => {});
    },
    close() {
      drone.stop();
      master.disconnect();
      context.suspend().catch(() => {});
    },
  };
}
