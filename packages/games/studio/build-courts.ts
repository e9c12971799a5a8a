/** Writes Sunny and Shade's courtyards. Each is a random one, changed for as long as its way home grows no shorter. */
import { writeFileSync } from 'node:fs';
import { at, createRng, range, type Rng } from '@playloft/engine/rules';
import { isShaded, stepFrom, wayHome } from '../src/sun-and-shade/court';
import type { Court, Position } from '../src/sun-and-shade/state';
import { gameFile } from './folders';

type Plan = Court & Position;

/** For each ten: the side, what stands in the court, its urns, and the longest par. */
const GARDENS = [
  { size: 5, things: '####T~', urns: 0, par: 22 },
  { size: 6, things: '####T~~', urns: 1, par: 32 },
  { size: 6, things: '####Td~~', urns: 0, par: 40 },
  { size: 7, things: '#####TTdaall~~', urns: 0, par: 50 },
  { size: 7, things: '#####TTgpal~~~', urns: 1, par: 52 },
  { size: 7, things: '#####TTdgpal~~~', urns: 1, par: 64 },
];
const MOST_POSITIONS = 1200;
const MOST_TRIES = 6000;

function randomPlan({ size, things, urns }: (typeof GARDENS)[number], rng: Rng): Plan {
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

/** Its par, and a worth that also counts hand-overs, pushes and turns of the sun. */
function judge(plan: Plan, longest: number): { par: number; worth: number } {
  const [isSunnyDark, isShadeDark] = plan.friends.map((cell) => isShaded(plan, plan, cell));
  const steps = isShadeDark && !isSunnyDark ? wayHome(plan, plan, MOST_POSITIONS) : undefined;
  if (!steps || steps.length > longest) return { par: 0, worth: 0 };
  let position: Position = plan;
  let worth = steps.length;
  for (const [index, step] of steps.entries()) {
    const next = stepFrom(plan, position, step);
    if (typeof next === 'string') break;
    const isGate = plan.ground[at(next.friends, step.friend)] === 'g';
    worth +=
      Number(step.friend !== steps[index - 1]?.friend) +
      2 * Number(next.urns !== position.urns || next.sun !== position.sun || isGate);
    position = next;
  }
  return { par: steps.length, worth };
}

const plans = GARDENS.flatMap((garden, chapter) =>
  range(10).map((place) => {
    const rng = createRng(10 * chapter + place + 1);
    const longest = Math.round(garden.par * (0.35 + (0.65 * place) / 9));
    let best = { plan: randomPlan(garden, rng), par: 0, worth: 0 };
    for (
      let tries = 0;
      best.par === 0 || (tries < MOST_TRIES && best.worth < 1.6 * longest);
      tries += 1
    ) {
      const plan = best.par === 0 ? randomPlan(garden, rng) : changed(best.plan, rng);
      const verdict = judge(plan, longest);
      if (verdict.worth >= best.worth) best = { plan, ...verdict };
    }
    return { ...best.plan, par: best.par };
  }),
);

writeFileSync(gameFile('sun-and-shade', 'levels.json'), `${JSON.stringify(plans)}\n`);
