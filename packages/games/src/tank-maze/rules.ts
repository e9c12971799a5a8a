import {
  at,
  clamp,
  maxBy,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { along, HEADINGS, turnBetween, wrapHeading } from '../kits/arcade/compass';
import { think } from './foes';
import { burnFuses } from './harm';
import { fitted, growMaze, middleOf, POST_DISTANCE, STARTS, TANK_RADIUS, tileAt } from './maze';
import { foesFor, HOME_MISSIONS, partsFor, roomsOf } from './missions';
import { fire, moveShells } from './shells';
import type { Cue, Options, Perk, State, Tank } from './state';
import { PERKS, tankOf } from './tanks';

const move = moves.fields({
  seat: moves.int(0, 2),
  /** -1 lets go of the stick. */
  heading: moves.int(-1, HEADINGS - 1),
  isAiming: moves.flag(),
});
export type Move = MoveOf<typeof move>;

export const ROUNDS_TO_WIN = 5;
const PAUSE_TICKS = 70;
const ROOM_TICKS = 150 * TICKS_PER_SECOND;
const GRACE_TICKS = 100;
const MUD_PACE = 0.55;
const FITTED_ONCE: readonly Perk[] = ['bark', 'burst', 'thorn', 'seek'];

function lawnsFrom({ tiles }: State, spot: Vec, least: number, most: number, rng: Rng): Vec[] {
  const lawns = tiles.flatMap((tile, cell) => (tile === 'lawn' ? middleOf(cell) : []));
  return rng.shuffled(
    lawns.filter((lawn) => vec.distance(lawn, spot) > least && vec.distance(lawn, spot) < most),
  );
}

function enterRoom(state: State, rng: Rng): void {
  Object.assign(state, {
    tiles: growMaze(state.level, rng),
    shells: [],
    bombs: [],
    offers: [],
    ticks: 0,
  });
  state.tanks = state.tanks.slice(0, state.people);
  for (const tank of state.tanks)
    Object.assign(tank, at(STARTS, tank.id), state.people > 1 && { hearts: 2, mostHearts: 2 });
  if (state.people > 1) return;
  const hero = at(state.tanks, 0);
  if (state.perks.includes('bark')) hero.bark = 1;
  if (state.level > HOME_MISSIONS) hero.hearts = Math.min(hero.mostHearts, hero.hearts + 1);
  const posts = lawnsFrom(state, at(STARTS, 0), POST_DISTANCE, Infinity, rng);
  foesFor(state.level, state.room, rng).forEach((kind, index) =>
    state.tanks.push({
      ...tankOf(index + 1, kind, 1, at(posts, index)),
      reloadTicks: GRACE_TICKS + 25 * index,
    }),
  );
}

function drive(state: State, tank: Tank): void {
  const turn = turnBetween(tank.heading, tank.wanted);
  const quickest = tank.id >= state.people ? 3 : tank.isAiming && Math.abs(turn) < 16 ? 1 : 5;
  tank.heading = wrapHeading(tank.heading + clamp(turn, -quickest, quickest));
  tank.reloadTicks = Math.max(0, tank.reloadTicks - 1);
  tank.safeTicks = Math.max(0, tank.safeTicks - 1);
  if (!tank.isDriving || tank.isAiming) return;
  const pace = tank.pace * (tileAt(state.tiles, tank) === 'mud' ? MUD_PACE : 1);
  const next = fitted(state.tiles, along(tank, tank.wanted, pace));
  const isInTheWay = (other: Tank): boolean =>
    other !== tank &&
    other.hearts > 0 &&
    vec.distance(other, next) < Math.min(2 * TANK_RADIUS, vec.distance(other, tank));
  if (!state.tanks.some(isInTheWay)) Object.assign(tank, next);
}

function judgeMission(state: State, { rng, cue }: World<Cue>): void {
  const hero = at(state.tanks, 0);
  if (hero.hearts === 0 || state.ticks > ROOM_TICKS) return void (state.step = 'lost');
  const offer = state.offers.find((one) => vec.distance(one, hero) < 0.6);
  if (offer) {
    PERKS[offer.perk](hero);
    state.perks.push(offer.perk);
    cue({ kind: 'chose', perk: offer.perk });
    Object.assign(state, { step: 'pause', ticks: PAUSE_TICKS / 2, offers: [] });
  }
  if (state.step !== 'fight' || state.tanks.some(({ side, hearts }) => side === 1 && hearts > 0))
    return;
  const isLast = state.room === roomsOf(state.level) - 1;
  state.score +=
    100 + Math.max(0, 300 - Math.floor(state.ticks / 6)) + (isLast ? 150 * hero.hearts : 0);
  const spots = lawnsFrom(state, hero, 1.4, 4.5, rng);
  const parts = partsFor(state.level).filter(
    (part) => !(FITTED_ONCE.includes(part) && state.perks.includes(part)),
  );
  const offers = rng
    .shuffled(parts)
    .slice(0, isLast ? 0 : 3)
    .flatMap((perk, index) => (spots[index] ? { ...spots[index], perk } : []));
  Object.assign(state, {
    step: isLast ? 'won' : 'choice',
    shells: [],
    bombs: [],
    offers,
    ticks: 0,
  });
  cue({ kind: 'cleared' });
}

function judgeRound(state: State, { cue }: World<Cue>): void {
  const left = state.tanks.filter(({ hearts }) => hearts > 0);
  if (left.length > 1 && state.ticks < ROOM_TICKS) return;
  const winner = maxBy(left, ({ hearts }) => hearts)?.id ?? 0;
  state.wins[winner] = at(state.wins, winner) + 1;
  state.score += 100;
  Object.assign(state, {
    step: state.wins[winner] === ROUNDS_TO_WIN ? 'won' : 'pause',
    ticks: 0,
    shells: [],
    bombs: [],
  });
  cue({ kind: 'cleared' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, options }) {
    const people = Number(options.people);
    const tanks = range(people).map((seat) =>
      tankOf(seat, people > 1 ? 'acorn' : options.tank, seat, at(STARTS, seat)),
    );
    const state: State = {
      level,
      people,
      step: 'ready',
      room: 0,
      ticks: 0,
      tiles: [],
      tanks,
      shells: [],
      bombs: [],
      lastId: 0,
      offers: [],
      perks: [],
      wins: tanks.map(() => 0),
      score: 0,
    };
    enterRoom(state, rng);
    return state;
  },

  play(state, { seat, heading, isAiming }, world) {
    if (seat >= state.people) return false;
    const tank = at(state.tanks, seat);
    if (state.step === 'ready') state.step = 'fight';
    if (tank.isAiming && !isAiming && tank.reloadTicks === 0 && tank.hearts > 0)
      fire(state, tank, world);
    Object.assign(tank, {
      isAiming,
      isDriving: heading >= 0,
      wanted: heading >= 0 ? heading : tank.heading,
    });
    return true;
  },

  tick(state, world) {
    state.ticks += 1;
    if (state.step === 'pause') {
      if (state.ticks < PAUSE_TICKS) return;
      Object.assign(state, { room: state.room + 1, step: 'fight' });
      return enterRoom(state, world.rng);
    }
    for (const tank of state.tanks.filter(({ hearts }) => hearts > 0)) {
      if (tank.id >= state.people) think(state, tank, world);
      drive(state, tank);
    }
    moveShells(state, world);
    burnFuses(state, world);
    if (state.people > 1) judgeRound(state, world);
    else judgeMission(state, world);
  },

  status: ({ step, score }) => ({
    phase: step === 'won' || step === 'lost' ? step : step === 'ready' ? 'waiting' : 'running',
    score,
  }),
};
