import {
  at,
  clamp,
  type MoveOf,
  moves,
  type Rng,
  type Rules,
  STRENGTH_WORTH,
  vec,
  type World,
} from '@playloft/engine/rules';
import { castFrom, seatField, skillOf } from '../kits/couch/company';
import {
  admits,
  isLastStanding,
  openSeries,
  phaseOf,
  pointsFor,
  seriesScore,
  tickSeries,
} from '../kits/couch/series';
import { charge, fly, KNACKS, placeOf } from './flight';
import { glowOf, isLit } from './glow';
import { levelAt, LEVELS } from './levels';
import { chooseTurn, isLooking, TEMPERS } from './pilot';
import { isBlocked, obstaclesAt } from './pond';
import {
  type Cue,
  FIREFLIES,
  type Firefly,
  type Flier,
  type Gift,
  type Options,
  POND,
  type State,
} from './state';

const move = moves.fields({ seat: seatField, turn: moves.literal([-1, 0, 1]) });
export type Move = MoveOf<typeof move>;

/** Each starts in a corner of its own, with a long clear run ahead. */
const PERCHES = [
  { x: 70, y: 130, heading: 0 },
  { x: 490, y: 270, heading: 60 },
  { x: 130, y: 335, heading: 114 },
  { x: 430, y: 65, heading: 54 },
];
const GIFT = { everyTicks: 220, most: 3, reach: 24, lastsTicks: 210, flair: 25 };
/** The mist ends every round in the end. */
const MIST = { usualTick: 1500, earlyTick: 120, unitsATick: 0.055 };

function perch(firefly: Firefly, seat: number, rng: Rng): Flier {
  const { x, y, heading } = at(PERCHES, seat);
  return {
    firefly,
    x: x + rng.int(-14, 14),
    y: y + rng.int(-14, 14),
    heading,
    turn: 0,
    trail: [],
    gapIn: rng.int(70, 160),
    lantern: KNACKS[firefly].firstLantern,
    isSkimming: false,
    hurriedTicks: 0,
    moonTicks: 0,
    fellAt: null,
  };
}

function dropGift(state: State, rng: Rng): void {
  const { gifts } = levelAt(state.level);
  if (gifts.length === 0 || state.gifts.length >= GIFT.most) return;
  const spot = { x: rng.int(60, POND.width - 60), y: rng.int(60, POND.height - 60) };
  if (isLit(state.glow, spot) || isBlocked(state, obstaclesAt(state.level, state.clock), spot))
    return;
  state.gifts.push({ ...spot, gift: rng.pick(gifts) });
}

function openGift(state: State, flier: Flier, seat: number, gift: Gift, world: World<Cue>): void {
  if (gift === 'nectar') charge(flier, seat, 1, world);
  if (gift === 'moon') flier.moonTicks = GIFT.lastsTicks;
  for (const other of state.fliers) {
    if (gift === 'gust' && other !== flier) other.hurriedTicks = GIFT.lastsTicks;
    if (gift === 'rain') other.trail = other.trail.slice(Math.floor(other.trail.length * 0.7));
  }
  if (gift === 'rain') state.glow = glowOf(state.fliers);
  if (seat === 0) state.flair += GIFT.flair;
  world.cue({ kind: 'gift', seat, gift, at: placeOf(flier) });
}

function playRound(state: State, world: World<Cue>): number[] | undefined {
  const { series, fliers, skill } = state;
  state.clock += 1;
  const mistTick = levelAt(state.level).isMisty ? MIST.earlyTick : MIST.usualTick;
  state.mist = clamp((state.clock - mistTick) * MIST.unitsATick, 0, POND.height / 2);
  if (state.clock % GIFT.everyTicks === 60) dropGift(state, world.rng);

  const obstacles = obstaclesAt(state.level, state.clock);
  fliers.forEach((flier, seat) => {
    if (flier.fellAt !== null) return;
    if (seat >= series.people && isLooking(state, seat))
      flier.turn = chooseTurn(state, flier, skill, TEMPERS[flier.firefly]);
    fly(state, flier, seat, obstacles, world);
    const found = state.gifts.find((gift) => vec.distance(gift, flier) < GIFT.reach);
    if (!found) return;
    state.gifts = state.gifts.filter((gift) => gift !== found);
    openGift(state, flier, seat, found.gift, world);
  });
  if (
    !isLastStanding(
      series,
      fliers.map(({ fellAt }) => fellAt === null),
    )
  )
    return undefined;
  return pointsFor(fliers.map(({ fellAt }) => fellAt ?? Infinity));
}

function setUpRound(state: State, rng: Rng): void {
  state.fliers = state.fliers.map(({ firefly, turn }, seat) => ({
    ...perch(firefly, seat, rng),
    turn: seat < state.series.people ? turn : 0,
  }));
  Object.assign(state, { glow: glowOf([]), gifts: [], mist: 0, clock: 0 });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start(rng, { level, options }) {
    const people = Number(options.people);
    const seats = Math.max(people, 1 + levelAt(level).rivals);
    return {
      level,
      skill: skillOf(options.rivals, level, LEVELS.length),
      worth: STRENGTH_WORTH[options.rivals],
      series: openSeries(seats, {
        people,
        goal: 1 + 2 * (seats - 1),
        mostRounds: 9,
        countdownTicks: 100,
      }),
      fliers: castFrom(FIREFLIES, options.firefly, seats).map((firefly, seat) =>
        perch(firefly, seat, rng),
      ),
      glow: glowOf([]),
      gifts: [],
      mist: 0,
      clock: 0,
      flair: 0,
    };
  },
  play({ series, fliers }, { seat, turn }) {
    if (!admits(series, seat, fliers[seat]?.turn !== turn)) return false;
    at(fliers, seat).turn = turn;
    return true;
  },
  tick(state, world) {
    tickSeries(state.series, {
      play: () => playRound(state, world),
      setUpNext: () => setUpRound(state, world.rng),
      cue: world.cue,
    });
  },
  status: ({ series, flair, worth }) => ({
    phase: phaseOf(series),
    score: (seriesScore(series) + flair) * worth,
  }),
};
