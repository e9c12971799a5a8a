/** The things of the dark. Their loops run hundreds of times a tick, so they use bare numbers. */
import {
  at,
  range,
  TAU,
  TICKS_PER_SECOND,
  type Vec,
  vec,
  type World,
} from '@playloft/engine/rules';
import { NIGHTS } from './nights';
import { type Cue, type Foe, type FoeKind, rankOf, type State } from './state';

export const BREEDS: Record<
  FoeKind,
  { health: number; pace: number; radius: number; bite: number; worth: number }
> = {
  moth: { health: 7, pace: 0.8, radius: 15, bite: 6, worth: 1 },
  gloom: { health: 13, pace: 0.62, radius: 17, bite: 8, worth: 1 },
  bat: { health: 7, pace: 1.3, radius: 14, bite: 6, worth: 1 },
  slug: { health: 42, pace: 0.38, radius: 21, bite: 12, worth: 3 },
  wisp: { health: 16, pace: 1, radius: 16, bite: 9, worth: 2 },
  spider: { health: 22, pace: 0.6, radius: 18, bite: 11, worth: 2 },
  cloud: { health: 20, pace: 0.55, radius: 20, bite: 8, worth: 2 },
  toad: { health: 38, pace: 0.6, radius: 21, bite: 12, worth: 3 },
  snuffer: { health: 60, pace: 0.78, radius: 21, bite: 16, worth: 4 },
  owl: { health: 750, pace: 0.95, radius: 42, bite: 22, worth: 80 },
};

export const MOST_FOES = 300;
export const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
/** Beyond the edge of the widest stage. */
const RING = 540;
const CANDLE_RADIUS = 11;
const CELL = 30;
const CELLS = 64;
/** Who was last seen in each cell round her. It is wiped at the start of every tick. */
const crowding = new Int16Array(CELLS * CELLS);

export function summon(state: State, kind: FoeKind, { x, y }: Vec): Foe {
  const minutes = state.ticks / MINUTE_TICKS;
  const health =
    BREEDS[kind].health *
    at(NIGHTS, state.level - 1).gloom *
    (1 + 0.2 * minutes + 0.075 * minutes * minutes);
  state.lastId += 1;
  const foe = { kind, x, y, id: state.lastId, health, full: health, struckAt: -99 };
  state.foes.push(foe);
  return foe;
}

export function gather(state: State, { rng, cue }: World<Cue>): void {
  const { ticks, candle, foes } = state;
  const night = at(NIGHTS, state.level - 1);
  const around = (angle: number): Vec => vec.add(candle, vec.fromAngle(angle, RING));
  if (ticks % (3 * MINUTE_TICKS) === 0) {
    const angle = rng.range(0, TAU);
    summon(state, 'owl', around(angle));
    if (night.omen === 'owls') summon(state, 'owl', around(angle + TAU / 2));
    cue({ kind: 'boss' });
  }
  if (foes.length >= MOST_FOES) return;
  const newest = Math.floor((night.foes.length * ticks) / (night.minutes * MINUTE_TICKS + 1));
  if (ticks % MINUTE_TICKS === MINUTE_TICKS / 2 && ticks > MINUTE_TICKS) {
    for (const place of range(36))
      summon(state, at(night.foes, newest % 2), around((place * TAU) / 36));
    cue({ kind: 'swarm' });
  }
  if (!rng.chance((1.6 + (1.15 * ticks) / MINUTE_TICKS) / TICKS_PER_SECOND)) return;
  summon(
    state,
    at(night.foes, rng.chance(0.3) ? newest : rng.int(0, newest)),
    around(rng.range(0, TAU)),
  );
}

export function hurt(state: State, bite: number, { cue }: World<Cue>): void {
  if (state.ticks < state.candle.safeUntil) return;
  state.candle.wax -=
    bite * (1 + state.ticks / (12 * MINUTE_TICKS)) * (1 - 0.17 * rankOf(state, 'glass'));
  state.candle.safeUntil = state.ticks + 30;
  cue({ kind: 'hurt' });
}

/** Once in a while a spider pounces, and a cloud or an owl throws rain. */
function scheme({ ticks, drops, candle }: State, foe: Foe, gap: number): void {
  if (gap > 260) return;
  const way = vec.normalize(vec.subtract(candle, foe));
  if (foe.kind === 'spider') foe.charge = { ...vec.scale(way, 3.6), until: ticks + 75 };
  const count = foe.kind === 'owl' ? 10 : Number(foe.kind === 'cloud');
  for (const drop of range(count))
    drops.push({
      x: foe.x,
      y: foe.y,
      velocity: vec.rotate(vec.scale(way, 1.8), (drop * TAU) / count),
      until: ticks + 200,
    });
}

export function prowl(state: State, world: World<Cue>): void {
  const { candle, foes, ticks } = state;
  crowding.fill(0);
  foes.forEach((foe, index) => {
    const breed = BREEDS[foe.kind];
    const dx = candle.x - foe.x;
    const dy = candle.y - foe.y;
    const gap = Math.sqrt(dx * dx + dy * dy) + 0.01;
    if ((ticks + 37 * foe.id) % 240 === 0) scheme(state, foe, gap);
    if (foe.charge && ticks < foe.charge.until) {
      // It crouches first, which is her warning.
      const isOff = Number(foe.charge.until - ticks < 42);
      foe.x += foe.charge.x * isOff;
      foe.y += foe.charge.y * isOff;
    } else {
      const hop = foe.kind === 'toad' ? 2.8 * Number((ticks + 9 * foe.id) % 70 < 25) : 1;
      // One that is left far behind comes round from the other side.
      const stride = gap > RING + 160 ? (gap + RING) / gap : (breed.pace * hop) / gap;
      const swirl = foe.kind === 'wisp' ? (foe.id % 2) * 1.4 - 0.7 : 0;
      foe.x += dx * stride - (swirl * dy) / gap;
      foe.y += dy * stride + (swirl * dx) / gap;
    }
    if (gap < breed.radius + CANDLE_RADIUS) hurt(state, breed.bite, world);
    const cell =
      (Math.floor(foe.x / CELL) & (CELLS - 1)) * CELLS + (Math.floor(foe.y / CELL) & (CELLS - 1));
    const seen = crowding[cell] ?? 0;
    crowding[cell] = index + 1;
    const other = seen > 0 ? foes[seen - 1] : undefined;
    if (!other) return;
    foe.x += foe.x > other.x ? 1.3 : -1.3;
    foe.y += foe.y > other.y ? 1.3 : -1.3;
  });
  state.drops = state.drops.filter((drop) => {
    drop.x += drop.velocity.x;
    drop.y += drop.velocity.y;
    const isHit = vec.distance(drop, candle) < CANDLE_RADIUS + 6;
    if (isHit) hurt(state, 9, world);
    return !isHit && ticks < drop.until;
  });
}
