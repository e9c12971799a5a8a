/** Lays out a stretch of river. The next fruit is always within a tongue's reach of a swing from the last. */
import { cos, range, type Rng, sin, type Vec, vec } from '@playloft/engine/rules';
import { type Level, levelAt } from './levels';
import { type Course, type Fruit, type Hue, RIVER } from './state';

export const FRUITS_A_PERCH = 10;
const GAP = { least: 240, most: 290, moreALevel: 4 };
const KIND_LILY_ODDS = 75;
const BOB = { x: 55, y: 45, radiansATick: 0.035 };

export function placeOf(fruit: Fruit, ticks: number): Vec {
  if (fruit.kind !== 'carried') return { x: fruit.x, y: fruit.y };
  const turn = ticks * BOB.radiansATick + fruit.x;
  return { x: fruit.x + BOB.x * cos(turn), y: fruit.y + BOB.y * sin(turn) };
}

export function perchUnder({ x, y }: Vec): Vec {
  return { x: x - 210, y: y + 130 };
}

export function layCourse(rng: Rng, level: number): Course {
  const { mix } = levelAt(level);
  const course: Course = {
    fruits: [],
    wasps: [],
    flies: [],
    bumpers: [],
    geysers: [],
    treats: [],
    finish: 0,
  };
  // On the first rivers, a newcomer who taps where she should hold lands on a lily.
  if ((mix.lily ?? 0) >= KIND_LILY_ODDS)
    course.bumpers.push({ kind: 'lily', x: -140, y: RIVER - 12 });
  let x = 0;
  let hue: Hue = 0;
  for (const index of range(28 + 2 * level)) {
    const hasPerch = index % FRUITS_A_PERCH === 0;
    // Nothing troubles the first swing from a perch, or the gap in which it stands.
    const isQuiet = hasPerch || (index + 1) % FRUITS_A_PERCH === 0;
    const has = (thing: keyof Level['mix']): boolean =>
      (thing === 'lily' || !isQuiet) && rng.int(0, 99) < (mix[thing] ?? 0);
    const y = rng.range(80, 190);
    const gap = rng.range(GAP.least, GAP.most + GAP.moreALevel * level);
    if (rng.chance(0.55)) hue = rng.pick([0, 1, 2] as const);
    course.fruits.push({
      x,
      y,
      hue,
      kind: has('carried') ? 'carried' : has('ripe') ? 'ripe' : has('bungee') ? 'bungee' : 'plain',
      isGone: false,
    });

    const middle = x + gap / 2;
    if (has('lily')) course.bumpers.push({ kind: 'lily', x: middle, y: RIVER - 12 });
    else if (has('geyser')) course.geysers.push(middle);
    if (has('wasp'))
      course.wasps.push({ x: x + rng.range(40, 120), y: y + rng.range(170, 280), hue });
    else if (has('puffball'))
      course.bumpers.push({ kind: 'puffball', x: middle, y: rng.pick([40, 510]) });
    else if (rng.chance(0.6)) {
      const depth = rng.range(190, 270);
      course.flies.push(
        ...[1.9, 1.6, 1.3].map((angle) => vec.add({ x, y }, vec.fromAngle(angle, depth))),
      );
    }
    const treat = (['hoop', 'dragonfly'] as const).find(has);
    if (treat) course.treats.push({ kind: treat, x: middle, y: y + (treat === 'hoop' ? 170 : 20) });
    x += gap;
  }
  return { ...course, finish: x - 60 };
}
