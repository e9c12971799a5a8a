/** Writes Sunny and Shade's courtyards. Each is a random one, changed for as long as its way home grows no shorter. */
import { writeFileSync } from 'node:fs';
import { at, createRng, range, type Rng } from '@playloft/engine/rules';
import { beyond, isShaded, stepFrom, wayHome } from '../src/sun-and-shade/court';
import { LEVELS } from '../src/sun-and-shade/levels';
import type { Court, Position } from '../src/sun-and-shade/state';
import { gameFile } from './folders';

type Plan = Court & Position;

interface Garden {
  size: number;
  /** What stands in the court. */
  things: string;
  urns: number;
  /** The longest. */
  par: number;

  stars?: string;
}

/** Each has five courtyards, and brings something new. */
const GARDENS: Garden[] = [
  { size: 5, things: '####T~', urns: 0, par: 14 },
  { size: 5, things: '###Ttt~~', urns: 0, par: 24, stars: 't' },
  { size: 6, things: '####T~~', urns: 1, par: 20 },
  { size: 6, things: '####Tcccc~~', urns: 1, par: 34, stars: 'c' },
  { size: 6, things: '####Td~~', urns: 0, par: 26 },
  { size: 6, things: '####Tde~~', urns: 0, par: 40, stars: 'e' },
  { size: 7, things: '#####TTdaall~~', urns: 0, par: 32 },
  { size: 7, things: '#####TTdaakk~~', urns: 0, par: 50 },
  { size: 7, things: '#####TTgpal~~~', urns: 1, par: 32 },
  { size: 7, things: '#####TTjjjdal~~~~', urns: 0, par: 50, stars: 'j' },
  { size: 7, things: '####Tuudkl~~~', urns: 0, par: 52 },
  { size: 7, things: '#####Tsssdal~~~', urns: 0, par: 58, stars: 's' },
  { size: 6, things: '####Tiiiii~', urns: 0, par: 48, stars: 'i' },
  { size: 7, things: '#####TTwwdaii~~~~', urns: 0, par: 60, stars: 'w' },
  { size: 7, things: '#####TTffffda~~~', urns: 0, par: 64, stars: 'f' },
  { size: 7, things: '#####TTrrrffdl~~~', urns: 0, par: 68, stars: 'r' },
  { size: 7, things: '#####TTbwwiifra~~~', urns: 0, par: 72, stars: 'b' },
  { size: 6, things: '####Tbal~~~', urns: 2, par: 56 },
];
const MOST_POSITIONS = 1200;
const MOST_TRIES = 3000;

function randomPlan({ size, things, urns }: Garden, rng: Rng): Plan {
  const ground = rng.shuffled(`SM${things}`.padEnd(size * size, '.').split('')).join('');
  const free = rng.shuffled(range(ground.length).filter((cell) => ground[cell] === '.'));
  return {
    size,
    ground,
    friends: free.slice(0, 2),
    urns: free.slice(2, 2 + urns),
    sun: rng.int(0, 3),
  };
}

function changed(plan: Plan, rng: Rng): Plan {
  const [one, other] = [rng.int(0, plan.ground.length - 1), rng.int(0, plan.ground.length - 1)];
  const swapped = (cell: number): number => (cell === one ? other : cell === other ? one : cell);
  const ground = range(plan.ground.length)
    .map((cell) => plan.ground.charAt(swapped(cell)))
    .join('');
  return { ...plan, ground, friends: plan.friends.map(swapped), urns: plan.urns.map(swapped) };
}

/** Its par, and a worth that also counts hand-overs, pushes, turns of the sun and uses of the tile that it `stars`. */
function judge(plan: Plan, longest: number, stars = 'g'): { par: number; worth: number } {
  const [isSunnyDark, isShadeDark] = plan.friends.map((cell) => isShaded(plan, plan, cell));
  const steps = isShadeDark && !isSunnyDark ? wayHome(plan, plan, MOST_POSITIONS) : undefined;
  if (!steps || steps.length > longest) return { par: 0, worth: 0 };
  let position: Position = plan;
  let worth = steps.length;
  for (const [index, step] of steps.entries()) {
    const next = stepFrom(plan, position, step);
    if (typeof next === 'string') break;
    const entered = beyond(plan, at(position.friends, step.friend), step.way) ?? -1;
    const isStarred = plan.ground[entered] === stars;
    worth +=
      Number(step.friend !== steps[index - 1]?.friend) +
      2 * Number(next.urns !== position.urns || next.sun !== position.sun || isStarred);
    position = next;
  }
  return { par: steps.length, worth };
}

/** Stored runs depend on the courtyards that are there already, so those are kept. */
const plans = GARDENS.flatMap((garden) =>
  range(5).map((place) => ({ garden, share: 0.3 + (0.7 * place) / 4 })),
).map(({ garden, share }, index) => {
  const kept = LEVELS[index];
  if (kept) return kept;
  const rng = createRng(index + 1);
  const longest = Math.round(garden.par * (0.35 + 0.65 * share));
  let best = { plan: randomPlan(garden, rng), par: 0, worth: 0 };
  for (
    let tries = 0;
    best.par === 0 || (tries < MOST_TRIES && best.worth < 1.6 * longest);
    tries += 1
  ) {
    const plan = best.par === 0 ? randomPlan(garden, rng) : changed(best.plan, rng);
    const verdict = judge(plan, longest, garden.stars);
    if (verdict.worth >= best.worth) best = { plan, ...verdict };
  }
  return { ...best.plan, par: best.par };
});

writeFileSync(gameFile('sun-and-shade', 'levels.json'), `${JSON.stringify(plans)}\n`);
