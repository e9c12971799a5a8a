/** Finds a clean route through a lot by best-first search, driving the real rules at each step. */
import { createRng, TAU, wrapAngle } from '@playloft/engine/rules';
import { contactOf } from '../kits/cars/hull';
import { accuracyOf, fitOf } from './bay';
import { BEAT_TICKS, controlsFor, HANDS_OFF } from './route';
import { rules } from './rules';
import { type Site, siteOf } from './site';
import { carHull, type State } from './state';
import { type Tile, tileAt } from './tiles';

const OPEN_GROUND = '.-|ziheoPG^v<>O/';
const STEADIEST_FIRST = 'wxsqezcad';
const CELL_METRES = 0.6;
const HEADINGS = 40;
/** Costs are in beats. Charging for each change of the controls keeps a route smooth. */
const CHANGE_COST = 3;
const COST_PER_TILE = 5;
const LEAST_ACCURACY = 0.6;
const BEATS_TO_SETTLE = 8;
const WORLD = { rng: createRng(0), cue(): void {} };

interface Step {
  state: State;
  route: string;
  cost: number;
}

/** How many tiles lie between each open tile and the bay. */
function floodFromBay({ tiles }: Site): (tile: Tile) => number {
  const indexOf = ({ column, row }: Tile): number => row * tiles.columns + column;
  const open = tiles.find(OPEN_GROUND);
  const reached = tiles.find('P');
  const steps = new Map(reached.map((tile) => [indexOf(tile), 0]));
  for (const from of reached) {
    for (const tile of open) {
      const gap = Math.abs(tile.column - from.column) + Math.abs(tile.row - from.row);
      if (gap !== 1 || steps.has(indexOf(tile))) continue;
      steps.set(indexOf(tile), (steps.get(indexOf(from)) ?? 0) + 1);
      reached.push(tile);
    }
  }
  return (tile) => steps.get(indexOf(tile)) ?? open.length;
}

function afterBeats(before: State, letter: string, beats: number): State {
  const state = {
    ...before,
    car: { ...before.car },
    traffic: before.traffic.map((motorist) => ({ ...motorist })),
    gates: [...before.gates],
    toppled: [...before.toppled],
  };
  rules.play(state, controlsFor(letter), WORLD);
  for (let tick = 0; tick < beats * BEAT_TICKS && state.stage === 'driving'; tick += 1) {
    rules.tick?.(state, WORLD);
  }
  return state;
}

/** States that are much alike share a cell, and the search visits each cell once. */
function cellOf({ car, gates }: State): string {
  const place = [car.x / CELL_METRES, car.y / CELL_METRES, (wrapAngle(car.angle) / TAU) * HEADINGS];
  return [...place, car.speed / 2, ...gates.map((lift) => lift * 4)].map(Math.round).join();
}

function parksFrom(state: State, site: Site): boolean {
  if (fitOf(carHull(state), site) === 'away') return false;
  const end = afterBeats(state, HANDS_OFF, BEATS_TO_SETTLE);
  const accurate = accuracyOf(carHull(end), site) >= LEAST_ACCURACY;
  return end.stage === 'parked' && end.damage === 0 && accurate;
}

/** A harmless touch does no damage, but a route that leans on one proves little. */
function isClean(state: State, site: Site): boolean {
  const hull = carHull(state);
  const padded = { ...hull, length: hull.length + 0.2, width: hull.width + 0.2 };
  return state.damage === 0 && !site.solidsNear(hull).some((solid) => contactOf(padded, solid));
}

export function planRoute(level: number): string | undefined {
  const site = siteOf({ level });
  const tilesToGo = floodFromBay(site);
  const start = rules.start(WORLD.rng, { level, options: { car: 'sports' } });
  const visited = new Set([cellOf(start)]);
  // Estimates are whole numbers, so a list for each serves as a priority queue.
  const queue: Step[][] = [[{ state: start, route: '', cost: 0 }]];
  const cheapest = (): Step | undefined => queue.find((steps) => steps?.length)?.pop();

  for (let step = cheapest(); step; step = cheapest()) {
    if (parksFrom(step.state, site)) return step.route;
    // The first to reach a cell keeps it, so the steadiest choices are tried first.
    for (const letter of new Set(step.route.slice(-1) + STEADIEST_FIRST)) {
      const state = afterBeats(step.state, letter, 1);
      const cell = cellOf(state);
      if (visited.has(cell) || !isClean(state, site)) continue;
      visited.add(cell);
      const cost = step.cost + 1 + (step.route.endsWith(letter) ? 0 : CHANGE_COST);
      const estimate = cost + COST_PER_TILE * tilesToGo(tileAt(state.car));
      (queue[estimate] ??= []).push({ state, route: step.route + letter, cost });
    }
  }
  return undefined;
}
