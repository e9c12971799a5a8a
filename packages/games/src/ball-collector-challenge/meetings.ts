/** What happens when a ball meets another, or one of the vessel's fittings. */
import { at, range, type World } from '@playloft/engine/rules';
import { type Ball, ballAt } from './balls';
import { isBall, isColour } from './plan';
import type { Cue, State } from './state';
import { FACTORS, type Station, vesselOf } from './vessel';

const TOUCH_MARGIN = 2.5;
const BLAST_REACH = 52;
/** Two bombs in one jar set each other off, even if they have rolled apart. */
const BOMB_SYMPATHY = 42;
/** Well over a tube's radius, so that nothing slips past on the inside of a bend. */
const FITTING_REACH = 26;
const ROCK_REACH = 24;

function isNear(ball: Ball, x: number, y: number, reach: number): boolean {
  const dx = ball.x - x;
  const dy = ball.y - y;
  return dx * dx + dy * dy < reach * reach;
}

const touch = (first: Ball, second: Ball): boolean =>
  isNear(first, second.x, second.y, first.radius + second.radius + TOUCH_MARGIN);

export function spreadColour({ balls }: State, { cue }: World<Cue>): void {
  const coloured = balls.filter(({ kind }) => isColour(kind));
  for (const ball of balls) {
    const source = ball.kind === 'grey' && coloured.find((other) => touch(ball, other));
    if (!source) continue;
    ball.kind = source.kind;
    cue({ kind: 'coloured', at: ball });
  }
}

function setOff(state: State, bomb: Ball, { cue }: World<Cue>): void {
  const others = state.balls.filter((other) => other !== bomb);
  const twin = others.find(
    (other) => other.kind === 'bomb' && isNear(other, bomb.x, bomb.y, BOMB_SYMPATHY),
  );
  const rock = vesselOf(state).stations.find(
    (station) =>
      station.kind === 'rock' &&
      !state.opened.includes(station.id) &&
      isNear(bomb, station.x, station.y, ROCK_REACH),
  );
  if (!twin && !rock && !others.some((other) => touch(bomb, other))) return;
  const victims = twin
    ? [twin]
    : others.filter((other) => isNear(other, bomb.x, bomb.y, BLAST_REACH));
  state.balls = others.filter((other) => !victims.includes(other));
  cue({ kind: 'blast', at: bomb });
  for (const victim of victims) cue({ kind: twin ? 'blast' : 'lost', at: victim });
  if (!rock) return;
  state.opened.push(rock.id);
  cue({ kind: 'crumbled', station: rock });
}

export function setOffBombs(state: State, world: World<Cue>): void {
  for (const bomb of state.balls.filter(({ kind }) => kind === 'bomb'))
    if (state.balls.includes(bomb)) setOff(state, bomb, world);
}

function multiply(state: State, ball: Ball, gate: Station, { cue }: World<Cue>): void {
  const bit = 1 << gate.id;
  if (!isBall(ball.kind) || ball.gates & bit) return;
  ball.gates |= bit;
  for (const copy of range((FACTORS[gate.kind] ?? 1) - 1)) {
    const x = ball.x + (ball.x < gate.x ? 1 : -1) * (3 + 3 * copy);
    const twin = ballAt(state.nextId, ball.kind, x, ball.y + 6 + 3 * copy);
    state.balls.push(Object.assign(twin, { vx: ball.vx, vy: ball.vy, gates: ball.gates }));
    state.nextId += 1;
  }
  cue({ kind: 'multiplied', station: gate });
}

function fallInto(state: State, ball: Ball, cup: Station, { cue }: World<Cue>): void {
  const { id, kind } = ball;
  state.wrecked ||= kind === 'bomb';
  if (kind !== cup.colour) return cue({ kind: kind === 'bomb' ? 'blast' : 'lost', at: ball });
  state.cupped.push({ cup: cup.id, id, kind: cup.colour });
  cue({ kind: 'collected', station: cup });
}

/** False for a ball that is gone. */
function pass(state: State, ball: Ball, station: Station, world: World<Cue>): boolean {
  switch (station.kind) {
    case 'double':
    case 'triple':
      multiply(state, ball, station, world);
      return true;
    case 'dye':
      if (!isBall(ball.kind) || ball.kind === station.colour) return true;
      ball.kind = station.colour;
      world.cue({ kind: 'coloured', at: ball });
      return true;
    case 'portal': {
      const outlet = at(vesselOf(state).stations, at(station.into, 0));
      ball.x = outlet.x + (ball.x - station.x) / 3;
      ball.y = outlet.y + (ball.y - station.y) / 3;
      ball.vx = 0;
      ball.vy = 1.4;
      world.cue({ kind: 'warped', station: outlet });
      return true;
    }
    case 'keyhole':
      if (ball.kind !== 'key') return true;
      state.unlocked = true;
      world.cue({ kind: 'unlocked', station });
      return false;
    case 'drain':
      world.cue({ kind: 'lost', at: ball });
      return false;
    case 'cup':
      fallInto(state, ball, station, world);
      return false;
    default:
      return true;
  }
}

export function passFittings(state: State, world: World<Cue>): void {
  const gone: Ball[] = [];
  for (const station of vesselOf(state).stations) {
    const { x, y, rods } = station;
    if (rods.length > 0) continue;
    for (const ball of state.balls)
      if (isNear(ball, x, y, FITTING_REACH) && !pass(state, ball, station, world)) gone.push(ball);
  }
  if (gone.length > 0) state.balls = state.balls.filter((ball) => !gone.includes(ball));
}
