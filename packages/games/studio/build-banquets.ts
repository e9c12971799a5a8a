/**
 * `npm run banquets` makes the courses of Dumpling Drop's banquets. It plays a dumpling forwards,
 * puts each gadget in its way, and keeps a course only if a hand that is a little early or late
 * can still serve it. Writing them anew changes every banquet.
 */
import { writeFileSync } from 'node:fs';
import { at, clone, createRng, range, vec, type Vec } from '@playloft/engine/rules';
import { nextMove } from '../src/rope-cutter/bot';
import { canCut, install } from '../src/rope-cutter/gadgets';
import { stallRules, stateFor } from '../src/rope-cutter/rules';
import type { Fitting, Stall } from '../src/rope-cutter/stall';
import { dumplingOf, type State } from '../src/rope-cutter/state';
import { gameFile } from './folders';

type Kind = Fitting['kind'];

const BANQUETS = 21;
const COURSES = 5;
/** The first banquet with each. */
const NOVELTIES: [Kind, number][] = [
  ['steamer', 0],
  ['teacup', 1],
  ['trolley', 6],
  ['wok', 11],
  ['roller', 16],
];
const LEAST_TICKS = 180;
const MOST_TICKS = 900;
const TRIES_A_STEP = 4;
const NOWHERE = { x: 0, y: -9000 };

const rng = createRng(1);
const world = { rng, cue() {} };

interface Draft {
  stall: Stall;
  state: State;
  /** Where the dumpling was at each tick. */
  path: Vec[];
  moves: string[];
}

type Step = (draft: Draft) => boolean;

const spot = ({ x, y }: Vec): Vec => ({ x: Math.round(x), y: Math.round(y) });
const isInside = ({ x, y }: Vec): boolean => x > 32 && x < 328 && y > 62 && y < 475;
const isApart = (place: Vec, others: readonly Vec[], gap: number): boolean =>
  others.every((other) => vec.distance(place, other) > gap);
const placesOf = ({ gadgets }: Stall): Vec[] => gadgets.map(({ place }) => place);
const here = ({ state }: Draft): Vec => spot(dumplingOf(state));

function pass(draft: Draft, least: number, most: number): boolean {
  return range(rng.int(least, most)).every(() => {
    stallRules.tick?.(draft.state, world);
    draft.path.push(here(draft));
    return isInside(here(draft));
  });
}

function play({ state, moves }: Draft, verb: 'c' | 't', gadget: number): boolean {
  moves.push(`${verb}${gadget}@${state.ticks}`);
  return stallRules.play(state, verb === 'c' ? { cut: gadget } : { tap: gadget }, world);
}

/** Puts a gadget at an offset from the dumpling, unless that is crowded. */
function fit(draft: Draft, kind: Kind, x: number, y: number, amount = 0): boolean {
  const { stall, state, path } = draft;
  const fitting = { kind, place: vec.add(here(draft), { x, y }), amount };
  const arrival = path.findLastIndex((one) => vec.distance(one, fitting.place) > 50);
  const isFree =
    isApart(fitting.place, placesOf(stall), 64) &&
    isApart(fitting.place, path.slice(0, Math.max(0, arrival)), 42);
  stall.gadgets.push(fitting);
  state.gadgets.push(install(state, fitting));
  return isFree && isInside(fitting.place);
}

/** Each takes a dumpling that is loose, and leaves it loose. `next` is the gadget's number. */
const STUNTS: Partial<Record<Kind, (draft: Draft, next: number, side: number) => boolean>> = {
  bubble: (draft, next) =>
    fit(draft, 'bubble', 0, 0) && pass(draft, 80, 170) && play(draft, 't', next),
  fan: (draft, next, side) =>
    fit(draft, 'bubble', 0, 0) &&
    pass(draft, 70, 120) &&
    fit(draft, 'fan', -70 * side, 0, side > 0 ? 0 : 180) &&
    play(draft, 't', next + 1) &&
    pass(draft, 50, 100) &&
    play(draft, 't', next),
  hook: (draft, next, side) =>
    fit(draft, 'hook', side * rng.int(60, 105), -rng.int(20, 80)) &&
    play(draft, 't', next) &&
    pass(draft, 45, 130) &&
    play(draft, 'c', next),
  drum: (draft, _next, side) =>
    fit(draft, 'drum', 0, 36, side * rng.int(8, 28)) && pass(draft, 12, 12),
  steamer: (draft) =>
    fit(draft, 'steamer', 0, rng.int(170, 205)) &&
    isApart(vec.add(here(draft), { x: 0, y: 80 }), draft.path.slice(0, -15), 75) &&
    pass(draft, 25, 50),
  teacup: (draft, _next, side) =>
    fit(draft, 'teacup', 0, 0) &&
    fit(
      draft,
      'teapot',
      rng.int(-240, 240),
      -rng.int(40, 320),
      -90 + side * rng.pick([30, 45, 60, 90]),
    ) &&
    pass(draft, 1, 1),
  wok: (draft, next) => fit(draft, 'wok', 0, 8) && pass(draft, 40, 190) && play(draft, 't', next),
};

function stepOf(stunt: Kind): Step {
  return (draft) =>
    pass(draft, 12, 42) &&
    STUNTS[stunt]?.(draft, draft.stall.gadgets.length, here(draft).x < 180 ? 1 : -1) === true;
}

/** Hangs the dumpling up, and lets it go. */
function open(draft: Draft, kind: Kind): boolean {
  const side = here(draft).x < 180 ? 1 : -1;
  const rise = -rng.int(80, 140);
  if (kind === 'peg')
    return (
      fit(draft, 'peg', -30 * side, rise) &&
      fit(draft, 'peg', side * rng.int(60, 120), rise) &&
      play(draft, 'c', 0) &&
      pass(draft, 30, 120) &&
      play(draft, 'c', 1)
    );
  const isHung =
    kind === 'trolley'
      ? fit(draft, kind, 0, rise, side * rng.int(11, 16) * 10)
      : fit(draft, kind, 0, rise - 110, rng.int(10, 14) * 10);
  return isHung && play(draft, 't', 0) && pass(draft, 70, 150) && play(draft, 'c', 0);
}

/** Lets the dumpling fly on, and seats the diner at the last place on its way that has room. */
function seat(draft: Draft): boolean {
  const { stall, path, moves } = draft;
  const earliest = Math.max(LEAST_TICKS, path.length + 12);
  pass(draft, 100, 100);
  const hasRoom = (mouth: Vec, tick: number): boolean =>
    tick >= earliest &&
    mouth.y > 200 &&
    mouth.y < 460 &&
    mouth.x > 50 &&
    mouth.x < 310 &&
    isApart(mouth, placesOf(stall), 86) &&
    vec.distance(mouth, stall.dumpling) > 130 &&
    isApart(mouth, path.slice(0, tick - 22), 52);
  const arrival = path.findLastIndex(hasRoom);
  if (arrival < 0) return false;
  Object.assign(stall, { mouth: at(path, arrival), solution: moves.join(' ') });
  path.length = arrival;
  return true;
}

/** Tries each step a few times before it gives up the one before. */
function completed(draft: Draft, [step, ...later]: readonly Step[]): Draft | undefined {
  if (!step) return draft;
  for (const _ of range(TRIES_A_STEP)) {
    const tried = { ...clone({ ...draft, path: [] }), path: [...draft.path] };
    const whole = step(tried) && completed(tried, later);
    if (whole) return whole;
  }
  return undefined;
}

function blankDraft(): Draft {
  const dumpling = { x: rng.int(7, 29) * 10, y: rng.int(15, 30) * 10 };
  const stall: Stall = { dumpling, mouth: NOWHERE, gadgets: [], stars: [], solution: '' };
  return { stall, state: stateFor(stall, 1, 'mochi'), path: [], moves: [] };
}

function outcomeOf(stall: Stall, solution: string): State {
  const state = stateFor(stall, 1, 'mochi');
  while (!state.ending && state.ticks < MOST_TICKS) {
    const move = nextMove(solution, state);
    if (move) stallRules.play(state, move, world);
    stallRules.tick?.(state, world);
  }
  return state;
}

/** A star in each third of the way, and chestnuts that lie close beside it. */
function garnish({ stall, path }: Draft, rollers: number): boolean {
  const taken = (): Vec[] => [...placesOf(stall), ...stall.stars, stall.dumpling];
  for (const third of range(3)) {
    const stretch = path.slice((third * path.length) / 3, ((third + 1) * path.length) / 3);
    const star = rng
      .shuffled(stretch)
      .find((one) => isApart(one, taken(), 52) && isApart(one, [stall.mouth], 75));
    if (!star) return false;
    stall.stars.push(star);
  }
  const wanted = stall.gadgets.length + 2;
  for (const _ of range(40)) {
    const place = spot(vec.add(rng.pick(path), vec.fromAngle(rng.range(0, 7), 72)));
    const kind = rollers > 0 ? 'roller' : 'burr';
    const amount = rollers > 0 ? (place.x < 180 ? 100 : -100) : 0;
    const track = [0, 0.5, 1].map((share) => vec.add(place, { x: amount * share, y: 0 }));
    const isFree = track.every(
      (one) => isApart(one, taken(), 56) && isApart(one, [stall.mouth], 85),
    );
    const crosses = !isApart(at(track, 2), path, 30);
    if (
      stall.gadgets.length === wanted ||
      !isFree ||
      !isInside(place) ||
      !isApart(place, path, 62) ||
      (rollers > 0 && !crosses)
    )
      continue;
    stall.gadgets.push({ kind, place, amount });
    rollers -= 1;
  }
  return rollers <= 0;
}

/** The plan takes every star, most slips of up to `slipTicks` still serve it, and one cut does not. */
function isFair({ stall, moves }: Draft, slipTicks: number): boolean {
  const isServed = (solution: string): boolean => outcomeOf(stall, solution).ending === 'eaten';
  const planned = outcomeOf(stall, stall.solution);
  const isWhole =
    planned.ending === 'eaten' && planned.stars.length === 0 && planned.moves === moves.length;
  if (!isWhole || planned.gadgets.some(canCut) || isServed('c0@0 c1@0')) return false;
  let misses = 0;
  return range(10).every(() => {
    const slipped = stall.solution.replace(
      /@([1-9]\d*)/g,
      (_all, tick) => `@${Number(tick) + rng.int(-slipTicks, slipTicks)}`,
    );
    misses += Number(!isServed(slipped));
    return misses <= 1;
  });
}

function courseFor(banquet: number, course: number): string[] {
  const known = NOVELTIES.filter(([, from]) => from <= banquet).map(([kind]) => kind);
  const feature = course % 2 === 0 ? at(known, known.length - 1) : rng.pick(known);
  const pool: Kind[] = ['drum', 'hook', ...known.filter((kind) => STUNTS[kind])];
  // It is chosen once, or nearly every course would have the one that is easiest to fit.
  const partner = at<Kind>(['hook', 'bubble', 'fan', 'hook'], (banquet + course) % 4);
  for (;;) {
    const lead = STUNTS[feature] ? feature : rng.pick(pool);
    const stunts = [lead, partner];
    const opening = feature === 'trolley' ? feature : rng.pick<Kind>(['peg', 'peg', 'pulley']);
    const draft = completed(blankDraft(), [
      (one) => open(one, opening),
      ...rng.shuffled(stunts).map(stepOf),
      (one) => seat(one) && garnish(one, Number(feature === 'roller')),
    ]);
    if (!draft || !isFair(draft, banquet < 16 ? 4 : 3)) continue;
    const { gadgets, dumpling, stars, mouth, solution } = draft.stall;
    const pair = ({ x, y }: Vec): string => `${x},${y}`;
    const fittings = gadgets.map(
      ({ kind, place, amount }) => `${kind} ${pair(place)}${amount ? ` ${amount}` : ''}`,
    );
    return [fittings.join('; '), [dumpling, ...stars, mouth].map(pair).join(' '), solution];
  }
}

const banquets = range(BANQUETS).map((banquet) => {
  console.log(`Banquet ${banquet + 1} of ${BANQUETS}`);
  return range(COURSES).map((course) => courseFor(banquet, course));
});
writeFileSync(gameFile('rope-cutter', 'banquets.json'), `${JSON.stringify(banquets, null, 2)}\n`);
