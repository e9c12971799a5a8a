/** Spells a stage out as spans of ground, traps and checkpoints. */
import { at, cos, lerp, once, PI, range, sin, type Vec } from '@playloft/engine/rules';
import { STAGES } from './stages';

export const START_METRES = 8;
export const LIFT_METRES = 5;
export const CYCLE_TICKS = 140;
export const PENDULUM = { length: 7, bob: 1.05, pivot: 8.4 };
export const PRESS = { half: 1.4, lift: 4.4 };

export type Surface = 'plank' | 'ramp' | 'lift' | 'spring' | 'belt' | 'trapdoor';

export interface Span {
  from: Vec;
  to: Vec;
  surface: Surface;
  /** A lift's number, or how far a trapdoor is ahead in the machines' round. */
  key: number;
}

export interface Trap extends Vec {
  kind: 'press' | 'pendulum' | 'trapdoor';
  lead: number;
}

export interface Course {
  /** From left to right. */
  spans: Span[];
  traps: Trap[];
  checkpoints: Vec[];
  /** The lips from which there is time for a flip. */
  launches: number[];
  lifts: number;
  finish: Vec;
}

function layCourse(plan: string): Course {
  let end = { x: -14, y: 0 };
  const course: Course = {
    spans: [],
    traps: [],
    checkpoints: [],
    launches: [],
    lifts: 0,
    finish: end,
  };
  const skip = (across: number, up: number): void =>
    void (end = { x: end.x + across, y: end.y + up });

  function lay(across: number, up = 0, surface: Surface = 'plank', key = 0): void {
    const from = end;
    skip(across, up);
    course.spans.push({ from, to: end, surface, key });
  }

  /** `shape` gives the height at each share of the way across. */
  function curve(
    across: number,
    shape: (share: number) => number,
    surface: Surface = 'plank',
  ): void {
    const steps = Math.round(across / 0.7);
    for (const step of range(steps))
      lay(across / steps, shape((step + 1) / steps) - shape(step / steps), surface);
  }
  const slope = (across: number, up: number): void =>
    curve(across, (share) => (up * (1 - cos(PI * share))) / 2);

  function runUp(metres: number): void {
    course.checkpoints.push({ x: end.x + 3, y: end.y });
    lay(metres);
  }

  function jump(ramp: number, lip: number, gap: number, fall: number, landing: number): void {
    runUp(19);
    curve(ramp, (share) => lip * share * share, 'ramp');
    if (lip > 3) course.launches.push(end.x);
    skip(gap, -fall);
    curve(landing, (share) => -0.14 * landing * share * (2 - share));
    lay(6);
  }

  function trap(kind: Trap['kind'], ahead: number, lead = 47 * course.traps.length): number {
    course.traps.push({ kind, x: end.x + ahead, y: end.y, lead });
    return lead;
  }

  const pieces: Record<string, () => void> = {
    h: () => [1.6, -2.2, 2.2, -1.6].forEach((up) => slope(9, up)),
    b: () => curve(24, (share) => 0.22 * (1 - cos(12 * PI * share))),
    j: () => jump(6, 1.7, 5.5, 1.2, 16),
    G: () => jump(6, 1.7, 11, 1.8, 14),
    J: () => jump(8, 3.6, 6, 5.5, 22),
    u() {
      lay(6);
      slope(16, 5.5);
      lay(12);
    },
    d() {
      for (const _ of range(2)) {
        lay(14);
        skip(0, -1.8);
      }
      lay(14);
    },
    l() {
      runUp(10);
      lay(7, 0, 'lift', (course.lifts += 1) - 1);
      skip(0, LIFT_METRES);
      lay(8);
    },
    s() {
      runUp(18);
      lay(3, 0, 'spring');
      course.launches.push(end.x);
      skip(8, 3);
      lay(26);
    },
    c() {
      lay(6);
      lay(26, 0, 'belt');
      lay(4);
    },
    p() {
      runUp(16);
      trap('press', 2);
      lay(14);
    },
    P() {
      runUp(16);
      // They come down one after another, a wave that she can ride.
      for (const press of range(3)) trap('press', 2 + 4.5 * press, CYCLE_TICKS - 20 * press);
      lay(24);
    },
    w() {
      runUp(16);
      trap('pendulum', 4);
      lay(16);
    },
    t() {
      runUp(16);
      lay(8, 0, 'trapdoor', trap('trapdoor', 2));
      lay(10);
    },
  };

  lay(36);
  for (const letter of plan.split(' ')) {
    const piece = pieces[letter];
    if (!piece) throw new Error(`No piece of a stage is spelt "${letter}"`);
    piece();
  }
  lay(10);
  course.finish = end;
  lay(30);
  return course;
}

const COURSES = STAGES.map(({ plan }) => once(() => layCourse(plan)));

export function courseOf(level: number): Course {
  return at(COURSES, level - 1)();
}

/** From 0 to 1: how far a press has come down, or a trapdoor has opened. */
export function strokeAt(ticks: number): number {
  const tick = ticks % CYCLE_TICKS;
  return Math.max(0, Math.min(1, tick / 8, (62 - tick) / 22));
}

/** A pendulum swings across the track. This is its angle from plumb. */
export function swingAt(ticks: number): number {
  return 0.75 * sin((2 * PI * ticks) / (1.3 * CYCLE_TICKS));
}

export function spanAt({ spans }: Course, x: number): Span | undefined {
  let [low, high] = [0, spans.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (at(spans, middle).to.x < x) low = middle + 1;
    else high = middle;
  }
  const span = at(spans, low);
  return span.from.x <= x && x <= span.to.x ? span : undefined;
}

export function heightOn({ from, to }: Span, x: number): number {
  return lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
}
