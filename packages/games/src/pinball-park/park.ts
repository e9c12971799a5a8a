/** What the table pays: visitors queue for the ramps, and each mission opens a ride. */
import { at, TICKS_PER_SECOND, type Vec, type World } from '@playloft/engine/rules';
import { ballsInPlay, type Cue, type Feat, type State } from './state';
import { LANES } from './tables';

export const LONGEST_QUEUE = 24;
export const MISSIONS: readonly { feat: Feat; count: number; hasMultiball?: true }[] = [
  { feat: 'bumper', count: 6 },
  { feat: 'target', count: 2 },
  { feat: 'ramp', count: 2, hasMultiball: true },
  { feat: 'saucer', count: 1 },
  { feat: 'lane', count: 3 },
  { feat: 'ramp', count: 5, hasMultiball: true },
];

const POINTS: Record<Feat | 'sling', number> = {
  sling: 10,
  bumper: 50,
  lane: 100,
  target: 150,
  ramp: 250,
  saucer: 400,
};
const VISITORS: Partial<Record<Feat | 'sling', number>> = {
  bumper: 1,
  target: 2,
  lane: 1,
  saucer: 4,
};
const FARE = 20;
const OPENING_POINTS = 2000;
const JACKPOT_TIMES = 3;
const MOST_MULTIPLIER = 5;
const MULTIBALL = { extraBalls: 2, saverTicks: 8 * TICKS_PER_SECOND };

/** The missions come round again, each time longer. */
export function missionOf({ mission }: State): (typeof MISSIONS)[number] {
  const plan = at(MISSIONS, mission % MISSIONS.length);
  return { ...plan, count: plan.count * (1 + Math.floor(mission / MISSIONS.length)) };
}

function openRide(state: State, world: World<Cue>): void {
  const { hasMultiball } = missionOf(state);
  state.mission += 1;
  state.progress = 0;
  const points = OPENING_POINTS * state.mission;
  state.score += points;
  world.cue({ kind: 'opened', rides: state.mission, points });
  if (!hasMultiball || ballsInPlay(state) > 1) return;
  state.toPlunge += MULTIBALL.extraBalls;
  state.saverTicks = MULTIBALL.saverTicks;
  world.cue({ kind: 'multiball' });
}

export function award(state: State, feat: Feat | 'sling', { x, y }: Vec, world: World<Cue>): void {
  if (state.isTilted) return;
  state.score += POINTS[feat] * state.multiplier;
  state.queue = Math.min(LONGEST_QUEUE, state.queue + (VISITORS[feat] ?? 0));
  world.cue({ kind: 'hit', feat, at: { x, y } });
  const mission = missionOf(state);
  if (feat !== mission.feat) return;
  state.progress += 1;
  if (state.progress >= mission.count) openRide(state, world);
}

/** Each visitor pays more than the one before, so a long queue is worth the risk of losing it. */
export function fareOf(state: State): number {
  return (
    FARE *
    state.queue *
    state.queue *
    state.multiplier *
    (ballsInPlay(state) > 1 ? JACKPOT_TIMES : 1)
  );
}

export function boardQueue(state: State, mouth: Vec, world: World<Cue>): void {
  const [visitors, points, isJackpot] = [state.queue, fareOf(state), ballsInPlay(state) > 1];
  state.score += points;
  state.queue = 0;
  if (visitors > 0) world.cue({ kind: 'ride', at: mouth, visitors, points, isJackpot });
}

export function lightLane(state: State, lane: number, world: World<Cue>): void {
  award(state, 'lane', at(LANES, lane), world);
  state.litLanes[lane] = true;
  if (state.litLanes.includes(false)) return;
  state.litLanes.fill(false);
  state.multiplier = Math.min(MOST_MULTIPLIER, state.multiplier + 1);
  world.cue({ kind: 'multiplied', times: state.multiplier });
}
