/** Kart Cup: eight karts race on one track, or on a cup's four for points. The first three win. */
import {
  at,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  type Strength,
  STRENGTH_WORTH,
  TICKS_PER_SECOND,
} from '@playloft/engine/rules';
import { courseOf } from './course';
import { DRIVER_IDS, type DriverId } from './drivers';
import { canFire, fire } from './items';
import { isHome, lineUp, tickRace } from './race';
import { type Cue, FULL_LOCK, PLAYER, type Race, type RaceWorld, type State } from './state';
import { LEVELS } from './tracks';

export const PODIUM = 3;
const CUP_POINTS = [15, 12, 10, 8, 6, 4, 2, 1];
const PLACE_SCORES = [2000, 1500, 1200, 800, 600, 400, 250, 100];
/** Each second under the time that this speed would take is worth `SECOND_SCORE`. */
const PAR_SPEED = 24;
const SECOND_SCORE = 40;
const FEAT_SCORES = { gem: 10, driftTier: 5, trick: 15, hit: 25 };

const move = moves.union([
  moves.fields({
    steer: moves.int(-FULL_LOCK, FULL_LOCK),
    drift: moves.flag(),
    brake: moves.flag(),
  }),
  moves.fields({ press: moves.oneOf(['start', 'item']) }),
]);

export type Move = MoveOf<typeof move>;
export type Options = { driver: DriverId; rivals: Strength };

function raceOf(
  { level, round, strength }: Pick<State, 'level' | 'round' | 'strength'>,
  drivers: readonly DriverId[],
  rng: Rng,
): Race {
  const { tracks, laps } = at(LEVELS, level - 1);
  return lineUp({ track: at(tracks, round), laps, strength }, drivers, rng);
}

/** Karts' ids by their points. The last race settles a tie. */
export function standingsOf({ points, gained }: State): number[] {
  return [...points.keys()].sort(
    (one, other) => at(points, other) - at(points, one) || at(gained, other) - at(gained, one),
  );
}

export function placeInCup(state: State): number {
  return standingsOf(state).indexOf(PLAYER) + 1;
}

function scoreFor(cue: Cue): number {
  if (cue.kind === 'hit') return cue.by === PLAYER ? FEAT_SCORES.hit : 0;
  if (cue.kind === 'gem') return FEAT_SCORES.gem;
  if (cue.kind !== 'boost' || cue.kart !== PLAYER) return 0;
  return cue.from === 'trick' ? FEAT_SCORES.trick : FEAT_SCORES.driftTier * cue.tier;
}

/** The same world, in which the player's feats add to her score until she is home. */
function scoring(state: State, { rng, cue }: RaceWorld): RaceWorld {
  return {
    rng,
    cue(event) {
      if (!isHome(state.race, at(state.race.karts, PLAYER))) state.score += scoreFor(event);
      cue(event);
    },
  };
}

function endRace(state: State, world: RaceWorld): void {
  const { karts, laps, track } = state.race;
  const player = at(karts, PLAYER);
  const parSeconds = (laps * courseOf(track).road.length) / PAR_SPEED;
  const seconds = (player.lapTicks[laps - 1] ?? Infinity) / TICKS_PER_SECOND;
  const timeScore = Math.round(SECOND_SCORE * Math.max(0, parSeconds - seconds));
  state.score += at(PLACE_SCORES, player.place - 1) + timeScore;
  state.gained = karts.map(({ place }) => at(CUP_POINTS, place - 1));
  state.points = state.points.map((points, id) => points + at(state.gained, id));

  if (state.round + 1 === at(LEVELS, state.level - 1).tracks.length) {
    state.stage = 'done';
    if (state.round > 0) world.cue({ kind: 'cup', place: placeInCup(state) });
    return;
  }
  state.round += 1;
  state.stage = 'grid';
  state.race = raceOf(
    state,
    karts.map(({ driver }) => driver),
    world.rng,
  );
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { level, options }) {
    const rivals = rng.shuffled(DRIVER_IDS.filter((driver) => driver !== options.driver));
    const opening = { level, round: 0, strength: options.rivals };
    return {
      ...opening,
      stage: 'grid',
      race: raceOf(opening, [options.driver, ...rivals], rng),
      points: DRIVER_IDS.map(() => 0),
      gained: DRIVER_IDS.map(() => 0),
      score: 0,
    };
  },

  play(state, played, world) {
    const player = at(state.race.karts, PLAYER);
    if ('press' in played && played.press === 'start') {
      if (state.stage !== 'grid') return false;
      state.stage = 'racing';
      return true;
    }
    if (state.stage !== 'racing' || isHome(state.race, player)) return false;
    if ('steer' in played) player.controls = { ...played };
    else if (canFire(player)) fire(state.race, player, scoring(state, world));
    else return false;
    return true;
  },

  tick(state, world) {
    tickRace(state.race, state.strength, scoring(state, world));
    if (state.race.ticks === state.race.endsAt) endRace(state, world);
  },

  status(state) {
    const score = state.score * STRENGTH_WORTH[state.strength];
    if (state.stage === 'done')
      return { phase: placeInCup(state) <= PODIUM ? 'won' : 'lost', score };
    return { phase: state.stage === 'grid' ? 'waiting' : 'running', score };
  },
};

export function isSteeredSo(
  race: Race,
  { steer, drift, brake }: Extract<Move, { steer: number }>,
): boolean {
  const { controls } = at(race.karts, PLAYER);
  return controls.steer === steer && controls.drift === drift && controls.brake === brake;
}
