/** A mission: waves arrive, the ship chases its goal, and all that touches its core hurts. */
import {
  at,
  clamp,
  type MoveOf,
  moves,
  range,
  type Rules,
  vec,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { classOf } from './enemies';
import { FIELD, FORMATIONS } from './formations';
import {
  CORE_RADIUS,
  type Cue,
  type Enemy,
  type Gift,
  isOnField,
  loadOf,
  missionOf,
  MOST_HEARTS,
  MOST_NOVAS,
  MOST_POWER,
  type Options,
  placeOf,
  sectorOf,
  type State,
  waveOf,
} from './state';
import { advanceBolts, damage } from './weapons';

const move = moves.union([
  moves.fields({ x: moves.int(0, FIELD.width), y: moves.int(0, FIELD.height) }),
  moves.fields({ nova: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

export const SHIP_SPEED = 7;
export const SHOT_RADIUS = 4;
export const SHIP_ROOM = { left: 16, right: FIELD.width - 16, top: 60, bottom: FIELD.height - 24 };
const GIFT = { fall: 1.5, reach: 30, pull: 90, points: 50 };
const SHIELD_TICKS = 120;
const NOVA_DAMAGE = 30;
const WAVE_GAP_TICKS = [400, 330, 280, 240];
const POINTS = { win: 1000, heart: 250, nova: 100 };

function launchWave(state: State, { rng, cue }: World<Cue>): void {
  const wave = state.kills.length;
  const next = missionOf(state).waves[wave];
  state.waveTicks += 1;
  if (!next) return;
  const [kind, formation] = next;
  const overdue =
    formation !== 'flagship' && state.waveTicks >= at(WAVE_GAP_TICKS, sectorOf(state.level));
  if (state.enemies.length > 0 && !overdue) return;
  const { hull, reloadTicks } = classOf(kind);
  const mirrored = rng.chance(0.5);
  for (const ship of range(FORMATIONS[formation].ships)) {
    state.enemies.push({
      id: wave * 16 + ship,
      kind,
      wave,
      ship,
      mirrored,
      x: 0,
      y: -200,
      age: 0,
      hull,
      reload: rng.int(30, 30 + reloadTicks),
      round: 0,
      hitAt: -60,
    });
  }
  state.kills.push(0);
  state.waveTicks = 0;
  if (formation === 'flagship') cue({ kind: 'flagship' });
}

function fly(state: State, enemy: Enemy): void {
  const { volley, reloadTicks, hull } = classOf(enemy.kind);
  enemy.age += 1;
  Object.assign(enemy, placeOf(state, enemy, enemy.age));
  // Nothing fires from off the field, or from too near to be dodged.
  if (!volley || !isOnField(enemy) || vec.distance(enemy, state.ship) < 110) return;
  enemy.reload -= enemy.hull < hull / 2 ? 1.3 : 1;
  if (enemy.reload > 0) return;
  const { angles, speed } = volley(vec.angleOf(vec.subtract(state.ship, enemy)), enemy.round);
  const haste = 1 + 0.08 * sectorOf(state.level);
  state.shots.push(
    ...angles.map((angle) => ({
      x: enemy.x,
      y: enemy.y,
      velocity: vec.fromAngle(angle, speed * haste),
    })),
  );
  enemy.round += 1;
  enemy.reload = reloadTicks;
}

function collect(state: State, gift: Gift): void {
  state.points += GIFT.points;
  if (gift === 'heart') state.hearts = Math.min(MOST_HEARTS, state.hearts + 1);
  else if (gift === 'nova') state.novas = Math.min(MOST_NOVAS, state.novas + 1);
  else Object.assign(state, { weapon: gift, power: Math.min(MOST_POWER, state.power + 1) });
}

function advanceGifts(state: State, { cue }: World<Cue>): void {
  state.gifts = state.gifts.filter((capsule) => {
    const gap = vec.distance(capsule, state.ship);
    Object.assign(
      capsule,
      gap < GIFT.pull ? vec.mix(capsule, state.ship, 0.08) : { y: capsule.y + GIFT.fall },
    );
    if (gap > GIFT.reach) return capsule.y < FIELD.height + 20;
    collect(state, capsule.gift);
    cue({ kind: 'collected', gift: capsule.gift });
    return false;
  });
}

function advanceShots(state: State, { cue }: World<Cue>): void {
  const { ship, enemies } = state;
  for (const shot of state.shots) Object.assign(shot, vec.add(shot, shot.velocity));
  state.shots = state.shots.filter((shot) => isOnField(shot, 10));
  state.shieldTicks = Math.max(0, state.shieldTicks - 1);
  const struck =
    state.shots.some((shot) => vec.distance(shot, ship) < CORE_RADIUS + SHOT_RADIUS) ||
    enemies.some((enemy) => vec.distance(enemy, ship) < classOf(enemy.kind).radius);
  if (!struck || state.shieldTicks > 0) return;
  state.hearts -= 1;
  state.hits += 1;
  state.power = Math.max(1, state.power - 1);
  state.shieldTicks = SHIELD_TICKS;
  cue({ kind: 'struck' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(_rng, { level, options }) {
    const ship = { x: FIELD.width / 2, y: FIELD.height - 80 };
    return {
      level,
      started: false,
      ticks: 0,
      ship,
      goal: ship,
      hearts: MOST_HEARTS,
      hits: 0,
      shieldTicks: 0,
      ...loadOf(options.craft),
      craft: unlessUsual(options.craft, 'kestrel'),
      kills: [],
      waveTicks: 0,
      enemies: [],
      bolts: [],
      shots: [],
      gifts: [],
      points: 0,
    };
  },

  play(state, wanted, world) {
    if ('x' in wanted) {
      state.goal = {
        x: clamp(wanted.x, SHIP_ROOM.left, SHIP_ROOM.right),
        y: clamp(wanted.y, SHIP_ROOM.top, SHIP_ROOM.bottom),
      };
      state.started = true;
      return true;
    }
    if (state.novas === 0 || !state.started) return false;
    state.novas -= 1;
    state.shots = [];
    world.cue({ kind: 'nova' });
    for (const enemy of state.enemies.filter((one) => isOnField(one)))
      damage(state, enemy, NOVA_DAMAGE, world);
    return true;
  },

  tick(state, world) {
    const gap = vec.distance(state.ship, state.goal);
    state.ticks += 1;
    state.ship = gap <= SHIP_SPEED ? state.goal : vec.mix(state.ship, state.goal, SHIP_SPEED / gap);
    launchWave(state, world);
    for (const enemy of state.enemies) fly(state, enemy);
    advanceBolts(state, world);
    state.enemies = state.enemies.filter(
      (enemy) => enemy.hull > 0 && enemy.age < FORMATIONS[waveOf(state, enemy)[1]].lifeTicks,
    );
    advanceShots(state, world);
    advanceGifts(state, world);
  },

  status(state) {
    const { hearts, novas, points, kills, enemies, started } = state;
    if (hearts === 0) return { phase: 'lost', score: points };
    if (enemies.length > 0 || kills.length < missionOf(state).waves.length)
      return { phase: started ? 'running' : 'waiting', score: points };
    return {
      phase: 'won',
      score: points + POINTS.win + POINTS.heart * hearts + POINTS.nova * novas,
    };
  },
};
