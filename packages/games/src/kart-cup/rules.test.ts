import { describeConformance } from '@playloft/engine/conformance';
import { at, autoplay, createRun, range, type Strength, sum, vec } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import { courseOf, cutPointAt } from './course';
import golden from './golden.json';
import { game } from './index';
import { TOP_SPEED } from './kart';
import { createPerson } from './person';
import { pointAt } from '../kits/racing/road';
import { FENCE } from './widths';
import { placeInCup, rules } from './rules';
import type { Cue, Item, Kart } from './state';
import { LEVELS, TRACKS } from './tracks';
import { TUNES } from './view/music';

describeConformance(game, {
  bot,
  golden,
  // The three cups draw all twelve tracks, and so hold each to the budget of a 3D frame.
  setups: [
    { level: 5 },
    { level: 10, options: { driver: 'frog', rivals: 'medium' } },
    { level: 15, options: { driver: 'bear', rivals: 'hard' } },
  ],
});

const setup = (level: number, rivals: Strength = 'easy', seed = 1) =>
  ({ seed, level, options: { driver: 'fox', rivals } }) as const;

function put(kart: Kart, along: number, side = 0) {
  const { x, y, angle } = pointAt(courseOf(0).road, along, side);
  Object.assign(kart, { x, y, along, side, metres: along, heading: angle, travel: angle });
  kart.speed = TOP_SPEED;
}

/** The player at full speed on a bare first track, with this many rivals. */
function flying(along: number, rivals = 0) {
  const cues: Cue[] = [];
  const run = createRun(rules, setup(1), { onCue: (cue) => cues.push(cue) });
  run.play({ press: 'start' });
  const { race } = run.state;
  Object.assign(race, { ticks: 1, karts: race.karts.slice(0, 1 + rivals) });
  race.backAt.fill(1e9);
  const kart = at(race.karts, 0);
  put(kart, along);
  const hold = (ticks: number, steer = 0, drift = false) => {
    run.play({ steer, drift, brake: false });
    range(ticks).forEach(() => run.tick());
  };
  return { run, race, kart, cues, hold };
}

describe.each(TRACKS.map(({ name }, track) => [name, track] as const))('%s', (_name, track) => {
  const { road, cut } = courseOf(track);

  it('has bends wider than its road, and never runs into itself', () => {
    expect(1 / Math.max(...road.marks.map(({ bend }) => Math.abs(bend)))).toBeGreaterThan(
      FENCE + 5,
    );
    const gaps = road.marks.flatMap((mark, index) =>
      road.marks
        .slice(index + 30, index + road.marks.length - 30)
        .map((other) => vec.distance(mark, other)),
    );
    expect(gaps.filter((gap) => gap < 4 * FENCE)).toEqual([]);
  });

  it('has a short cut that is shorter, and clear of the road in its middle', () => {
    expect(cut.length).toBeLessThan(cut.to - cut.from - 25);
    const middle = cutPointAt(cut, cut.length / 2);
    expect(Math.min(...road.marks.map((mark) => vec.distance(mark, middle)))).toBeGreaterThan(
      FENCE + 5,
    );
  });
});

describe('a kart', () => {
  it.each([
    [20, undefined],
    [50, 1],
    [110, 2],
  ])('that drifts for %i ticks earns tier %s', (ticks, tier) => {
    const { kart, cues, hold } = flying(120);
    hold(1, 1, true);
    for (const tick of range(ticks)) {
      put(kart, 120 + tick / 2);
      hold(1, 0, true);
    }
    hold(20);
    expect(cues.find((cue) => cue.kind === 'boost')?.tier).toBe(tier);
    expect(kart.speed > 1.15 * TOP_SPEED).toBe(tier !== undefined);
  });

  it('turns tighter in a drift, and keeps more speed', () => {
    const [steered, drifted] = [false, true].map((drift) => {
      const { kart, hold } = flying(0);
      hold(30, 4, drift);
      return kart;
    });
    expect(drifted!.heading).toBeGreaterThan(1.2 * steered!.heading);
    expect(drifted!.speed).toBeGreaterThan(steered!.speed);
  });

  it.each([-4, 4])('held at lock %i stays between the fences and keeps going forward', (steer) => {
    const { kart, hold } = flying(0);
    for (const _second of range(20)) {
      const before = kart.metres;
      hold(60, steer);
      expect(Math.abs(kart.side)).toBeLessThan(FENCE + 0.5);
      expect(kart.metres).toBeGreaterThan(before);
    }
  });

  it.each([
    [30, true],
    [120, false],
  ])('revved for the last %i ticks has a flying start: %s', (ticks, isFlying) => {
    const run = createRun(rules, setup(1));
    run.play({ press: 'start' });
    while (run.state.race.ticks < 5) {
      if (run.state.race.ticks === -ticks) run.play({ steer: 0, drift: true, brake: false });
      run.tick();
    }
    expect(at(run.state.race.karts, 0).timers.boost > 0).toBe(isFlying);
  });
});

describe('an item', () => {
  function used(item: Item, rivalAt: number, hasBubble = false) {
    const { run, race, kart, cues, hold } = flying(30, 1);
    const rival = Object.assign(at(race.karts, 1), { hasBubble });
    put(rival, rivalAt);
    hold(1);
    kart.item = item;
    run.play({ press: 'item' });
    hold(90);
    return { rival, harm: cues.filter(({ kind }) => kind === 'hit' || kind === 'saved') };
  }

  it('that is a rocket finds the kart ahead, unless it has a bubble', () => {
    expect(used('rocket', 55).harm).toEqual([{ kind: 'hit', kart: 1, by: 0 }]);
    expect(used('rocket', 55, true).harm).toEqual([{ kind: 'saved', kart: 1 }]);
  });

  it('that is honey trips a kart close behind', () => {
    expect(used('honey', 23).harm).toEqual([{ kind: 'hit', kart: 1, by: 0 }]);
  });

  it('that is a storm shrinks only those in front', () => {
    expect([55, 10].map((along) => used('storm', along).rival.timers.shrunk > 0)).toEqual([
      true,
      false,
    ]);
  });

  it('cannot be used with none in hand', () => {
    expect(flying(0).run.play({ press: 'item' })).toBe(false);
  });
});

it.each(TUNES)('has a well-formed theme of a minute or more, at $beatsPerMinute beats', (tune) => {
  expect(scoreOf(tune).length * stepSeconds(tune)).toBeGreaterThanOrEqual(60);
});

describe('the rivals', { timeout: 120_000 }, () => {
  const placesOf = (skill: 'newcomer' | 'practised', level: number, rivals: Strength) =>
    [1, 2, 3].map((seed) =>
      placeInCup(autoplay(rules, createPerson(skill), setup(level, rivals, seed)).state),
    );

  it('let a newcomer onto the first podium, and keep her off the last', () => {
    expect(Math.max(...placesOf('newcomer', 1, 'easy'))).toBeLessThanOrEqual(3);
    expect(Math.min(...placesOf('newcomer', 14, 'medium'))).toBeGreaterThan(3);
  });

  it.each([
    ['newcomer', 'easy', 'medium'],
    ['practised', 'medium', 'hard'],
  ] as const)('are harder for a %s driver to beat than %s when %s', (skill, weaker, stronger) => {
    expect(sum(placesOf(skill, 11, stronger))).toBeGreaterThan(sum(placesOf(skill, 11, weaker)));
  });

  it('share out a cup’s points over its four tracks', () => {
    const { state } = autoplay(rules, bot, setup(5));
    expect(state.race.track).toBe(at(LEVELS, 4).tracks.at(-1));
    expect(sum(state.points)).toBe(4 * 58);
    expect(placeInCup(state)).toBe(
      1 + state.points.filter((points) => points > at(state.points, 0)).length,
    );
  });
});
