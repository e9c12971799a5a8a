import { describeWorld } from '@playloft/engine/conformance';
import { at, createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { openWork } from '../kits/playroom/album';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import released from './released.json';
import { DRUMMER, PITCHES, rules, type Work } from './rules';
import { recordingOf, SAMPLE_RATE, soundOf, stepMsOf, wavOf } from './view/voices';

describeWorld(game, { bot, golden, released });

const song = (): Work => openWork(rules.start(createRng(1), { level: 1, options: {} }));

it('records a note at its own step and pitch, in a WAV of the right length', () => {
  const one = song();
  for (const part of one.parts) part.fill(0);
  at(one.parts, 1)[2] = 1;
  const samples = recordingOf(one);
  const first = samples.findIndex((sample) => sample !== 0);
  const tenth = samples.slice(first, first + SAMPLE_RATE / 10);
  const rises = tenth.filter((sample, index) => sample > 0 && (tenth[index - 1] ?? 1) <= 0).length;
  expect((first / SAMPLE_RATE) * 1000).toBeCloseTo(2 * stepMsOf(one), 0);
  expect(Math.abs(10 * rises - 1046.5)).toBeLessThan(15);
  expect(new DataView(wavOf(samples).buffer).getUint32(40, true)).toBe(2 * samples.length);
});

it('keeps every sung note to the five of its key, by day and by night', () => {
  const degrees = [false, true].flatMap((isNight) =>
    range(DRUMMER * PITCHES).map((index) =>
      soundOf({ ...song(), isNight }, index % DRUMMER, 1 + Math.floor(index / DRUMMER)),
    ),
  );
  expect(
    new Set(degrees.map(({ frequency }) => Math.round(12 * Math.log2(frequency / 65.41)) % 12)),
  ).toEqual(new Set([0, 2, 4, 7, 9]));
});
