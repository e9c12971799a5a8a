/** Paintball against waves of grey robots. One that is painted all over fights for her. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  type Strength,
  TAU,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { CENTRE, shuffle, spotsOf } from './arena';
import { LETTERS, LEVELS } from './levels';
import { fly, GUNS } from './paint';
import { MAKES, runRobot } from './robots';
import {
  AIMS,
  arenaOf,
  type Cue,
  EYE_METRES,
  MOST_HEARTS,
  MOST_TILT,
  type Options,
  radiansOf,
  type State,
  STILL,
  velocityOf,
  WALKS,
} from './state';

const move = moves.fields({
  walk: moves.int(0, STILL),
  aim: moves.int(0, AIMS - 1),
  tilt: moves.int(-MOST_TILT, MOST_TILT),
  fire: moves.flag(),
});
export type Move = MoveOf<typeof move>;

export const MATCH_TICKS = 5 * 60 * TICKS_PER_SECOND;
export const MOST_FOES = 8;
const PACE = 0.105;
const GATE_TICKS = 50;
const PAY: Record<Strength, number> = { easy: 1, medium: 1.5, hard: 2 };

export const wavesOf = (level: number): string[] => at(LEVELS, level - 1).waves.split(' ');

function act(state: State, { cue }: World<Cue>): void {
  const { player, ticks } = state;
  const [angle, gun] = [radiansOf(player.aim), GUNS[state.gun]];
  player.step = vec.mix(
    player.step,
    vec.fromAngle(angle + (player.walk * TAU) / WALKS, player.walk === STILL ? 0 : PACE),
    0.25,
  );
  shuffle(arenaOf(state.level), player, player.step);
  const pot = state.pots.find((one) => one.from <= ticks && vec.distance(one, player) < 1.6);
  if (pot && player.hearts < MOST_HEARTS) {
    pot.from = ticks + 40 * TICKS_PER_SECOND;
    player.hearts += 1;
    cue({ kind: 'heal' });
  }
  player.reload = Math.max(0, player.reload - 1);
  if (!player.fire || player.reload > 0) return;
  player.reload = gun.reload;
  for (let shot = 0; shot < gun.fan; shot += 1) {
    const velocity = velocityOf(
      angle + 0.06 * (shot - (gun.fan - 1) / 2),
      radiansOf(player.tilt),
      gun.pace,
    );
    state.balls.push({
      x: player.x,
      y: player.y,
      height: EYE_METRES - 0.1,
      velocity,
      from: 'player',
    });
  }
  cue({ kind: 'fire' });
}

function sendRobots(state: State, { rng, cue }: World<Cue>): void {
  const foes = state.robots.filter(({ isFriend }) => !isFriend).length;
  const [kind] = state.waiting;
  if (kind && foes < MOST_FOES && state.ticks >= state.nextGate) {
    const far = spotsOf(arenaOf(state.level), 'S').filter(
      (gate) => vec.distance(gate, state.player) > 12,
    );
    const gate = rng.pick(far);
    state.waiting.shift();
    state.nextGate = state.ticks + GATE_TICKS;
    state.lastId += 1;
    state.robots.push({
      ...gate,
      id: state.lastId,
      kind,
      angle: 0,
      step: { x: 0, y: 0 },
      coats: 0,
      isFriend: false,
      reload: MAKES[kind].reload,
      isAiming: false,
    });
    cue({ kind: 'enter', at: gate });
  }
  if (kind || foes > 0) return;
  const letters = wavesOf(state.level)[state.wave];
  if (letters === undefined) {
    state.isWon = true;
    state.score += 100 * state.player.hearts + Math.round((MATCH_TICKS - state.ticks) / 30);
    return cue({ kind: 'won' });
  }
  state.waiting = letters.split('').flatMap((letter) => LETTERS[letter] ?? []);
  state.nextGate = state.ticks + (state.wave === 0 ? 0 : 2 * TICKS_PER_SECOND);
  state.wave += 1;
  cue({ kind: 'wave', wave: state.wave });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(_rng, { level, options }) {
    const things = (mark: string): State['pots'] =>
      spotsOf(arenaOf(level), mark).map((spot) => ({ ...spot, from: 0 }));
    return {
      ...options,
      level,
      player: {
        ...CENTRE,
        walk: STILL,
        aim: 0,
        tilt: 0,
        fire: false,
        step: { x: 0, y: 0 },
        reload: 0,
        hearts: MOST_HEARTS,
        safeUntil: 0,
      },
      robots: [],
      balls: [],
      barrels: things('X'),
      pots: things('P'),
      wave: 0,
      waiting: [],
      nextGate: 0,
      lastId: 0,
      painted: 0,
      lastPainted: { ticks: 0, streak: 0 },
      isWon: false,
      score: 0,
      ticks: 0,
      hasBegun: false,
    };
  },
  play(state, controls) {
    const { walk, aim, tilt, fire } = state.player;
    if (
      walk === controls.walk &&
      aim === controls.aim &&
      tilt === controls.tilt &&
      fire === controls.fire
    )
      return false;
    Object.assign(state.player, controls);
    state.hasBegun = true;
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    act(state, world);
    for (const robot of state.robots) runRobot(state, robot, world);
    state.balls = state.balls.filter((ball) => fly(state, ball, world));
    sendRobots(state, world);
  },
  status({ isWon, player, ticks, hasBegun, rivals, score: points }) {
    const score = Math.round(points * PAY[rivals]);
    if (isWon) return { phase: 'won', score };
    if (player.hearts === 0 || ticks >= MATCH_TICKS) return { phase: 'lost', score };
    return { phase: hasBegun ? 'running' : 'waiting', score };
  },
};
