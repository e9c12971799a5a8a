/** What the monkeys throw, as the night goes on. */
import { type Rng, sin, TICKS_PER_SECOND, type Vec, type World } from '@playloft/engine/rules';
import { t } from './messages';
import { type Cue, type Fruit, HALF_WIDTH, HEIGHT, type Piece, type State } from './state';

export const GRAVITY = 0.125;
export const RADII: Record<Piece['kind'], number> = {
  melon: 38,
  orange: 29,
  kiwi: 26,
  dragon: 33,
  coconut: 31,
  star: 28,
  heart: 26,
  giant: 62,
  cracker: 22,
};
/** From afternoon to night. The calm game ends then, and the festival goes on getting wilder. */
const EVENING_TICKS = { festival: 210 * TICKS_PER_SECOND, calm: 90 * TICKS_PER_SECOND };
const LEAST_PAUSE_TICKS = 24;

/** Each begins at this second of the festival. */
export const ACTS = {
  cracker: { from: 18, news: t('Never cut a firecracker') },
  coconut: { from: 45, news: t('A coconut takes two blows') },
  star: { from: 70, news: t('A star fruit slows time') },
  sides: { from: 100, news: t('Now they come from the sides too') },
  giant: { from: 135, news: t('Hack at the giant melon!') },
  wind: { from: 175, news: t('The wind is getting up') },
};

const COMMON: readonly Fruit[] = ['melon', 'orange', 'kiwi', 'dragon'];
const SHELLS: Partial<Record<Piece['kind'], number>> = { coconut: 1, giant: 5 };
const THROWS_A_HEART = 60;
/** A firecracker flies alone for this long, so that no stroke at a fruit must meet it. */
const CRACKER_GAP_TICKS = 26;

/** The calm game gets through its acts sooner. */
export function isOn({ ticks, mode }: State, act: keyof typeof ACTS): boolean {
  return ticks * (mode === 'calm' ? 2 : 1) >= ACTS[act].from * TICKS_PER_SECOND;
}

export function latenessOf({ ticks, mode }: State): number {
  return ticks / EVENING_TICKS[mode];
}

export function ticksLeftIn({ ticks, mode }: State): number {
  return mode === 'calm' ? EVENING_TICKS.calm - ticks : Infinity;
}

export function windOf(state: State): number {
  return isOn(state, 'wind') ? 0.016 * sin(state.ticks / 200) : 0;
}

function kindOf(state: State, rng: Rng): Piece['kind'] {
  const isFestival = state.mode === 'festival';
  if (isFestival && state.throws % THROWS_A_HEART === 0) return 'heart';
  const odds = { cracker: isFestival ? 0.15 : 0, coconut: 0.12, star: 0.025, giant: 0.025 };
  const special = (['cracker', 'coconut', 'star', 'giant'] as const).find(
    (kind) => isOn(state, kind) && rng.chance(odds[kind]),
  );
  return special ?? rng.pick(COMMON);
}

export function pieceAt(state: State, kind: Piece['kind'], { x, y }: Vec, velocity: Vec): Piece {
  return {
    id: state.nextId++,
    kind,
    x,
    y,
    velocity,
    turn: 0,
    spin: velocity.x / 40 + 0.01,
    cuts: 0,
    shell: SHELLS[kind] ?? 0,
    guard: 0,
  };
}

function toss(state: State, kind: Piece['kind'], rng: Rng): void {
  const isFromSide = isOn(state, 'sides') && rng.chance(0.25);
  const from = isFromSide
    ? { x: rng.pick([-1, 1]) * (HALF_WIDTH + 50), y: 300 }
    : { x: rng.range(-130, 130), y: HEIGHT + 50 };
  const peak = { x: rng.range(-110, 110) * (isFromSide ? 0.3 : 1), y: rng.range(70, 180) };
  const lift = Math.sqrt(2 * GRAVITY * (from.y - peak.y));
  const across = ((peak.x - from.x) * GRAVITY) / lift;
  state.pieces.push(pieceAt(state, kind, from, { x: across * (isFromSide ? 0.8 : 0.6), y: -lift }));
}

export function throwDue(state: State, { rng, cue }: World<Cue>): void {
  state.untilThrow -= 1;
  if (state.untilThrow > 0 || ticksLeftIn(state) < 150) return;
  const lateness = latenessOf(state);
  if (state.volley === 0)
    state.volley = rng.int(1, 2) + Math.floor(rng.range(2, 5) * lateness + rng.next());
  state.volley -= 1;
  state.throws += 1;
  const kind = kindOf(state, rng);
  toss(state, kind, rng);
  cue({ kind: 'thrown', isCracker: kind === 'cracker' });
  const pause =
    state.volley > 0
      ? rng.int(2, lateness > 1.3 ? 7 : 12)
      : Math.max(LEAST_PAUSE_TICKS, Math.round(140 - 70 * lateness));
  state.untilThrow = kind === 'cracker' ? Math.max(CRACKER_GAP_TICKS, pause) : pause;
}
