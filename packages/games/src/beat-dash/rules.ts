import { type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import {
  BEAT,
  columnAt,
  courseFor,
  finishOf,
  HALL,
  type Mark,
  PHRASE,
  propsNear,
  type Track,
  trackOf,
} from './course';
import {
  advance,
  beatsATickOn,
  climbTo,
  DRUM_CLIMB,
  isPricked,
  JUMP_CLIMB,
  standingAt,
  TALL,
} from './motion';
import type { Body, Cue, Options, State } from './state';

const move = moves.fields({ isDown: moves.flag() });
export type Move = MoveOf<typeof move>;

const PRACTICE = { lives: 40, worth: 0.1 };
const REMEMBERED_TICKS = 7;
export const REST_TICKS = 70;
/** How near a mark is on the beat, and how near a cymbal can be rung, in tiles. */
const REACH = { onBeat: 0.5, cymbal: 1.3, gate: 0.9 };
const POINTS = { phrase: 50, hit: 10, life: 200 };

export function livesOf({ mode, dancer }: State): number {
  return mode === 'practice' ? PRACTICE.lives : 3 + Number(dancer === 'dub');
}

export function grooveFor({ dancer }: State): number {
  return dancer === 'fizz' ? 6 : 8;
}

function markNear(track: Track, kind: Mark['kind'], x: number, reach: number): Mark | undefined {
  return track.marks.find((mark) => mark.kind === kind && Math.abs(mark.x - x) <= reach);
}

function hit(state: State, mark: Mark, { cue }: World<Cue>): void {
  if (state.hits.includes(mark.x)) return;
  state.hits.push(mark.x);
  state.groove += 1;
  state.points += POINTS.hit * Math.min(state.groove, grooveFor(state));
  cue({ kind: 'hit', groove: state.groove });
  if (state.groove % grooveFor(state) !== 0 || state.hasShield) return;
  state.hasShield = true;
  cue({ kind: 'shielded' });
}

/** A jump is aimed at the next cymbal, or from the last one at the floor, so that an error does not grow along a row. */
function climbFor(body: Body, track: Track, rung: Mark | undefined): number {
  const next = markNear(track, 'cymbal', body.x + BEAT, REACH.cymbal);
  if (next) return climbTo(body, next.x, next.height);
  return rung ? climbTo(body, rung.x + BEAT - 0.3, rung.height - 0.6) : JUMP_CLIMB;
}

function leap(state: State, track: Track, world: World<Cue>): void {
  const { body } = state;
  const cymbal = markNear(track, 'cymbal', body.x, REACH.cymbal);
  const canRing =
    cymbal !== undefined && body.climb < 0 && Math.abs(body.height - cymbal.height) < 2;
  if (!canRing && !body.isGrounded) return;
  const climb = climbFor(body, track, canRing ? cymbal : undefined);
  Object.assign(body, { climb, isGrounded: false });
  state.pressTicks = 0;
  world.cue({ kind: canRing ? 'rang' : 'jumped' });
  const mark = markNear(track, canRing ? 'cymbal' : 'jump', body.x, REACH.onBeat);
  if (mark) hit(state, mark, world);
  else state.groove = 0;
}

/** A shield carries her to the end of the phrase. Without one she starts it again. */
function crash(state: State, { cue }: World<Cue>): void {
  const phraseStart = Math.floor(state.body.x / PHRASE) * PHRASE;
  state.groove = 0;
  if (state.hasShield) {
    state.hasShield = false;
    state.carriedTo = phraseStart + PHRASE;
    return cue({ kind: 'saved' });
  }
  state.crashes += 1;
  state.crashedAt = state.body.x;
  cue({ kind: 'crashed', body: { ...state.body } });
  if (state.crashes >= livesOf(state)) state.phase = 'lost';
  else
    Object.assign(state, { body: standingAt(phraseStart), restTicks: REST_TICKS, pressTicks: 0 });
}

function carry(state: State, beats: number): void {
  const { body } = state;
  const height = body.isFlipped ? HALL - TALL - body.height : body.height;
  const hover = Math.min(4.5, (state.carriedTo - body.x) * 0.8);
  Object.assign(body, {
    x: body.x + BEAT * beats,
    height: height + (hover - height) * 0.16,
    climb: 0,
    isFlipped: false,
    isGrounded: false,
  });
}

function run(state: State, beats: number, world: World<Cue>): void {
  const { body } = state;
  const track = trackOf(state.course);
  const { isGrounded: wasGrounded, isFlipped: wasFlipped, x: from } = body;
  if (state.pressTicks > 0 && !columnAt(track, body.x).isFlight) leap(state, track, world);
  if (!advance(body, track, beats, state.isDown) || isPricked(body, track))
    return crash(state, world);

  const isPassed = (x: number): boolean => from < x && body.x >= x;
  const gate = track.marks.find(({ kind, x }) => kind === 'gate' && isPassed(x));
  if (gate && Math.abs(body.height + TALL / 2 - gate.height) < REACH.gate) hit(state, gate, world);
  if (body.isFlipped !== wasFlipped) world.cue({ kind: 'flipped' });
  if (body.isGrounded && !wasGrounded) world.cue({ kind: 'landed' });
  if (
    propsNear(track, body.x).some(
      ({ kind, x, height }) => kind === 'drum' && isPassed(x) && body.height < height + 1,
    )
  ) {
    Object.assign(body, { climb: DRUM_CLIMB, isGrounded: false });
    world.cue({ kind: 'bounced' });
  }
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options, varied }) => ({
    ...options,
    level,
    phase: 'waiting',
    course: courseFor(level, varied ? rng : undefined),
    body: standingAt(PHRASE / 2),
    isDown: false,
    pressTicks: 0,
    hits: [],
    groove: 0,
    hasShield: options.dancer === 'nova' || level <= 2,
    carriedTo: 0,
    restTicks: 0,
    crashes: 0,
    crashedAt: 0,
    furthest: PHRASE,
    points: 0,
  }),
  play(state, { isDown }) {
    if (state.isDown === isDown) return false;
    state.phase = 'running';
    state.isDown = isDown;
    if (isDown) state.pressTicks = REMEMBERED_TICKS;
    return true;
  },
  tick(state, world) {
    const beats = beatsATickOn(state.level);
    if (state.restTicks > 0) state.restTicks -= 1;
    else if (state.body.x < state.carriedTo) carry(state, beats);
    else run(state, beats, world);
    state.pressTicks = Math.max(0, state.pressTicks - 1);

    if (state.body.x >= state.furthest + PHRASE) {
      state.furthest += PHRASE;
      state.points += POINTS.phrase;
      world.cue({ kind: 'checkpoint' });
    }
    if (state.body.x < finishOf(state.course)) return;
    state.phase = 'won';
    if (state.mode === 'show') state.points += POINTS.life * (livesOf(state) - state.crashes);
  },
  status: ({ phase, points, mode }) => ({
    phase,
    score: mode === 'practice' ? Math.ceil(points * PRACTICE.worth) : points,
  }),
};
