import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range, vec } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { isDecorating, MOST_DECORATIONS, nextPin, rules } from './rules';
import { decorationsFor, placesOf, SCENE_NAMES, TRAY_SIZE } from './scenes';

const setups = range(7).map((index) => ({ level: index + 2 }));
describeConformance(game, { bot, golden, solvable: true, cannotFail: true, setups });

const SETUP = { seed: 1, level: 1, options: {} };
const wholePicture = () => autoplay(rules, bot, SETUP, ({ state }) => isDecorating(state));

it.each(SCENE_NAMES)('%s has distinct shadows, well apart, and a full tray', (name) => {
  const scene = { level: SCENE_NAMES.indexOf(name) + 1 };
  const places = placesOf(scene).map(([sticker, x, y]) => ({ sticker, x, y }));
  const gaps = places.flatMap((one, index) =>
    places.slice(0, index).map((other) => vec.distance(one, other)),
  );
  expect(new Set(places.map(({ sticker }) => sticker)).size).toBe(places.length);
  expect(Math.min(...gaps)).toBeGreaterThan(25);
  expect(decorationsFor(scene)).toHaveLength(TRAY_SIZE);
});

describe('pinning', () => {
  it('takes a sticker only on its own shadow, and only once', () => {
    const run = createRun(rules, SETUP);
    const pin = nextPin(run.state);
    expect(
      [{ ...pin, place: (pin.place + 1) % 4 }, pin, pin].map((move) => run.play(move)),
    ).toEqual([false, true, false]);
  });

  it('comes before decorating and finishing', () => {
    const run = createRun(rules, SETUP);
    expect(run.play({ kind: 'stick', cell: 0, x: 5, y: 5 })).toBe(false);
    expect(run.play({ kind: 'finish' })).toBe(false);
  });
});

describe('decorating', () => {
  it('moves a sticker to the top, and peels one off', () => {
    const run = wholePicture();
    for (const cell of [0, 1, 2]) run.play({ kind: 'stick', cell, x: 10, y: 10 });
    run.play({ kind: 'shift', index: 0, x: 70, y: 80 });
    run.play({ kind: 'peel', index: 0 });
    expect(run.state.decorations).toEqual([
      { cell: 2, x: 10, y: 10 },
      { cell: 0, x: 70, y: 80 },
    ]);
  });

  it('stops when the picture is full', () => {
    const run = wholePicture();
    const stuck = range(50).filter((x) => run.play({ kind: 'stick', cell: 0, x, y: 50 }));
    expect(stuck).toHaveLength(MOST_DECORATIONS);
  });
});
