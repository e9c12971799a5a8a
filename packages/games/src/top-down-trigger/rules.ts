/** Top Down Trigger: outlast twenty waves of robots, with an upgrade after each. */
import {
  at,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  type World,
} from '@playloft/engine/rules';
import { unlessUsual } from '../kits/arcade/choices';
import { BEARINGS, dashRestOf, fullHeartsOf, NONE, runBolt, runHero } from './combat';
import { type PlaceId, placeOf } from './places';
import { addRobot, runRobot, warpIn } from './robots';
import type { Cue, Options, State } from './state';
import { DASH, HERO, isBoss, type Kind, type Upgrade, UPGRADES, WAVES } from './tuning';

export type { Cue, State };

/** They stand on the floor from the start, so that there is something to see. */
const SENTRIES = [
  { x: 175, y: -30 },
  { x: -170, y: 35 },
];
const OFFERS = 3;
const WARP_EVERY_TICKS = 44;
const WAVES_A_LARGER_SQUAD = 3;
const MOST_ROBOTS = 18;
const HEARTS_A_REPAIR = 3;
const BONUS_A_WAVE = { cleared: 20, unscratched: 50 };

const move = moves.union([
  moves.fields({ walk: moves.int(NONE, BEARINGS.walk - 1) }),
  moves.fields({ aim: moves.int(NONE, BEARINGS.aim - 1) }),
  moves.fields({ dash: moves.literal(true) }),
  moves.fields({ offer: moves.int(0, OFFERS - 1) }),
]);
export type Move = MoveOf<typeof move>;

/** Bosses come first, and the rest in any order. */
function queueFor(place: PlaceId | undefined, wave: number, rng: Rng): Kind[] {
  const kinds = Object.entries(at(placeOf(place).waves, wave)).flatMap(([kind, count]) =>
    range(count).map(() => kind as Kind),
  );
  return [...kinds.filter(isBoss), ...rng.shuffled(kinds.filter((kind) => !isBoss(kind)))];
}

function endWave(state: State, { rng, cue }: World<Cue>): void {
  state.wave += 1;
  const bonus =
    placeOf(state.place).worth *
    state.wave *
    (state.scratched ? BONUS_A_WAVE.cleared : BONUS_A_WAVE.unscratched);
  state.score += bonus;
  state.bolts = [];
  cue({ kind: 'cleared', bonus, scratched: state.scratched });
  if (state.wave === WAVES.length) return;
  const open = (Object.keys(UPGRADES) as Upgrade[]).filter((name) =>
    name === 'repair'
      ? state.hero.hearts < fullHeartsOf(state)
      : state.upgrades[name] < UPGRADES[name].most,
  );
  state.offers = rng.shuffled(open).slice(0, OFFERS);
}

function takeOffer(state: State, offer: number, { rng, cue }: World<Cue>): boolean {
  const upgrade = state.offers[offer];
  if (!upgrade) return false;
  state.upgrades[upgrade] += 1;
  const mended = upgrade === 'repair' ? HEARTS_A_REPAIR : Number(upgrade === 'armour');
  state.hero.hearts = Math.min(fullHeartsOf(state), state.hero.hearts + mended);
  state.offers = [];
  state.scratched = false;
  state.queue = queueFor(state.place, state.wave, rng);
  cue({ kind: 'wave' });
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(rng, { options }) {
    const state: State = {
      place: unlessUsual(options.place, 'factory'),
      weapon: unlessUsual(options.weapon, 'blaster'),
      begun: false,
      ticks: 0,
      wave: 0,
      hero: {
        x: 0,
        y: 0,
        facing: -1,
        hearts: HERO.hearts,
        reload: 0,
        safeTicks: 0,
        sinceDash: DASH.restTicks,
        heading: { x: 0, y: -1 },
      },
      walk: NONE,
      aim: NONE,
      robots: [],
      queue: queueFor(options.place, 0, rng),
      bolts: [],
      built: 0,
      upgrades: { rapid: 0, power: 0, spread: 0, pierce: 0, boots: 0, armour: 0, repair: 0 },
      offers: [],
      scratched: false,
      scrapped: 0,
      score: 0,
    };
    for (const sentry of SENTRIES) addRobot(state, 'crawler', sentry, 0);
    return state;
  },

  play(state, played, world) {
    if ('offer' in played) return takeOffer(state, played.offer, world);
    if (state.offers.length > 0) return false;
    if ('walk' in played) state.walk = played.walk;
    else if ('aim' in played) state.aim = played.aim;
    else if (state.hero.sinceDash < dashRestOf(state)) return false;
    else {
      state.hero.sinceDash = 0;
      world.cue({ kind: 'dash' });
    }
    state.begun = true;
    return true;
  },

  tick(state, world) {
    const isDue = state.ticks % WARP_EVERY_TICKS === 0 && state.robots.length < MOST_ROBOTS;
    const squad = isDue ? 1 + Math.floor(state.wave / WAVES_A_LARGER_SQUAD) : 0;
    for (const kind of state.queue.splice(0, squad)) warpIn(state, kind, world.rng);
    state.ticks += 1;
    runHero(state, world);
    for (const robot of state.robots) runRobot(state, robot, world);
    // A puffer that is shot adds bolts of its own meanwhile.
    const flying = state.bolts.splice(0).filter((bolt) => runBolt(state, bolt, world));
    state.bolts.unshift(...flying);
    if (state.hero.hearts > 0 && state.robots.length + state.queue.length === 0)
      endWave(state, world);
  },

  status({ hero, wave, begun, offers, score }) {
    if (hero.hearts <= 0) return { phase: 'lost', score };
    if (wave === WAVES.length) return { phase: 'won', score };
    return { phase: begun && offers.length === 0 ? 'running' : 'waiting', score };
  },
};
