import { at, type Rules, TICKS_PER_SECOND, vec, type World } from '@playloft/engine/rules';
import { inputMove, type InputMove, noInput } from '../kits/cups/input';
import { BREEDS, moveFoe } from './foes';
import { tileAt } from './ground';
import { placeOf, ROLL_TICKS, suffer, swing, walk } from './hero';
import { cellOf, chartPlaces, middleOf, roomOf, setTile } from './maps';
import type { Cue, Foe, Hero, Options, Prize, State } from './state';
import { isInSight, timeRace, treadStone } from './trials';

export type Move = InputMove;

const MOST_TICKS = 50 * 60 * TICKS_PER_SECOND;
const POINTS = { pearl: 10, tool: 300, win: 1000, faint: -100 };
const HEROES: Record<Hero, { hearts: number; blade: number; pace: number }> = {
  pip: { hearts: 4, blade: 1, pace: 0.062 },
  reed: { hearts: 3, blade: 1, pace: 0.078 },
  boulder: { hearts: 6, blade: 1, pace: 0.055 },
  ember: { hearts: 2, blade: 2, pace: 0.062 },
};
const GIFTS: Record<Prize, (state: State) => void> = {
  key: (state) => void (state.keys += 1),
  heart: (state) =>
    void Object.assign(state, { mostHearts: state.mostHearts + 1, hearts: state.mostHearts + 1 }),
  blade: (state) => void (state.blade += 1),
  sandals: (state) => void (state.pace *= 1.15),
  pearls: (state) => void (state.pearls += 15),
  whirl: (state) => void (state.hasWhirl = true),
  tonic: (state) => void (state.hasTonic = true),
};

/** She comes out beside the door, so as not to go straight back through it. */
function travel(state: State, to: number, { cue }: World<Cue>): void {
  const place = at(state.places, to);
  const camp = vec.add(middleOf(place, at(place.doors, to === 0 ? state.place - 1 : 0)), {
    x: 0,
    y: to === 0 ? 1 : -1,
  });
  Object.assign(state, {
    place: to,
    at: { ...camp },
    camp,
    shots: [],
    safeTicks: 90,
    rollTicks: 0,
  });
  cue({ kind: 'entered' });
}

function tread(state: State, cell: number, world: World<Cue>): void {
  const place = placeOf(state);
  const tile = place.tiles.charAt(cell);
  const chest = place.chests.find(
    (one) => one.cell === cell && !one.isOpen && isInSight(place, one),
  );
  if (chest) {
    chest.isOpen = true;
    GIFTS[chest.prize](state);
    state.pearls += 5;
    world.cue({ kind: 'opened', prize: chest.prize });
  } else if (tile === 'p') {
    treadStone(place, cell, state.ticks, world);
  } else if (tile === 'T') {
    travel(state, state.place === 0 ? place.doors.indexOf(cell) + 1 : 0, world);
  } else if (tile === '*' && place.foes.every(({ breed }) => breed !== 'guardian')) {
    state.step = 'won';
  }
}

function unlock(state: State, { cue }: World<Cue>): void {
  const place = placeOf(state);
  const ahead = vec.add(state.at, vec.scale(state.facing, 0.6));
  if (state.keys === 0 || tileAt(place, ahead) !== 'L') return;
  state.keys -= 1;
  setTile(place, cellOf(place, ahead), '.');
  cue({ kind: 'unlocked' });
}

function claim(state: State, { breed }: Foe, world: World<Cue>): void {
  state.pearls += BREEDS[breed].health;
  if (world.rng.chance(state.hasTonic ? 0.5 : 0.25))
    state.hearts = Math.min(state.mostHearts, state.hearts + 1);
  if (breed !== 'guardian' || state.place === 0) return;
  Object.assign(state, { tools: state.tools + 1, hearts: state.mostHearts });
  world.cue({ kind: 'tool', tool: state.tools - 1 });
  travel(state, 0, world);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move: inputMove,

  start(rng, { level, options: { hero } }) {
    const places = chartPlaces(level, rng);
    const camp = { x: 4.5, y: at(places, 0).rows - 4.5 };
    const { hearts, blade, pace } = HEROES[hero];
    const timers = { ticks: 0, swingTicks: 0, rollTicks: 0, safeTicks: 0 };
    const pack = { keys: 0, tools: 0, pearls: 0, faints: 0, hasWhirl: false, hasTonic: false };
    return {
      level,
      hero,
      step: 'ready',
      ...timers,
      places,
      place: 0,
      at: { ...camp },
      camp,
      facing: { x: 0, y: 1 },
      input: noInput(),
      hearts,
      mostHearts: hearts,
      blade,
      pace,
      ...pack,
      shots: [],
    };
  },

  play(state, { seat, ...input }, world) {
    if (seat !== 0) return false;
    const before = state.input;
    Object.assign(state, { input, step: 'roaming' });
    if (input.main && !before.main && state.swingTicks === 0)
      for (const foe of swing(state, world)) claim(state, foe, world);
    if (input.other && !before.other && state.rollTicks === 0) {
      state.rollTicks = ROLL_TICKS;
      world.cue({ kind: 'rolled' });
    }
    return true;
  },

  tick(state, world) {
    const place = placeOf(state);
    const before = cellOf(place, state.at);
    state.ticks += 1;
    walk(state);
    unlock(state, world);
    place.seen[roomOf(place, state.at)] = true;
    for (const foe of place.foes) moveFoe(state, place, foe, world);
    state.shots = state.shots
      .map((shot) => ({ ...shot, ...vec.add(shot, shot.velocity) }))
      .filter((shot) => !'#~rbL'.includes(tileAt(place, shot)));
    suffer(state, world);
    timeRace(place, state.ticks, world);
    if (cellOf(place, state.at) !== before || tileAt(place, state.at) === '*')
      tread(state, cellOf(place, state.at), world);
    if (state.ticks >= MOST_TICKS) state.step = 'lost';
  },

  status({ step, pearls, tools, faints, ticks }) {
    const win =
      step === 'won'
        ? POINTS.win + POINTS.faint * faints + Math.max(0, 1200 - Math.floor(ticks / 60))
        : 0;
    return {
      phase: step === 'ready' ? 'waiting' : step === 'roaming' ? 'running' : step,
      score: POINTS.pearl * pearls + POINTS.tool * tools + win,
    };
  },
};
