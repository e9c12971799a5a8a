/**
 * Solves any position by the beginner's method, layer by layer from the bottom. Each step is the
 * shortest string of the sequences that people learn for its stage.
 */
import { at, minBy, range } from '@playloft/engine/rules';
import { dot, geometryOf, NORMALS, type Triple, type Turn, turned, withTurn } from './cube';

export type Stage =
  | 'cross'
  | 'corners'
  | 'middle'
  | 'topCross'
  | 'topEdges'
  | 'placeCorners'
  | 'twistCorners';

export interface Lesson {
  stage: Stage;
  /** In the usual notation, for a cube held with the face in hand at the front. */
  sequence: string;
  turns: Turn[];
}

interface Trick extends Omit<Lesson, 'stage'> {
  /** Where it takes the sticker at each place. */
  onward: number[];
}

const [UP, DOWN] = [2, 3];
// oxlint-disable-next-line words/translated -- notation
const FACES = 'RLUDFB';
const SIDES = 'FRBL';
const TOP_TURNS = ['U', 'U’', 'U2'];
// oxlint-disable-next-line words/translated -- notation
const TWIST = 'R’ D’ R D R’ D’ R D';
const SEQUENCES: Record<Stage, string[]> = {
  cross: [...TOP_TURNS, 'F2', 'U’ R’ F R', 'F U F’', 'F’ U F'],
  corners: [...TOP_TURNS, 'R U R’ U’', 'F’ U’ F', 'R U R’'],
  middle: [...TOP_TURNS, 'U R U’ R’ U’ F’ U F', 'U’ L’ U L U F U’ F’'],
  topCross: ['F R U R’ U’ F’'],
  topEdges: [...TOP_TURNS, 'R U R’ U R U2 R’ U'],
  placeCorners: [...TOP_TURNS, 'U R U’ L’ U R’ U’ L'],
  twistCorners: [],
};

/** `side` is how far round the cube is held. */
function turnsOf(size: number, sequence: string, side: number): Turn[] {
  return sequence.split(' ').map(([letter = '', mark]) => {
    const held = SIDES.includes(letter) ? at(SIDES, (SIDES.indexOf(letter) + side) % 4) : letter;
    const face = FACES.indexOf(held);
    const isNear = face % 2 === 0;
    const quarters = mark === '2' ? 2 : isNear === (mark === undefined) ? 3 : 1;
    return { axis: Math.floor(face / 2), layer: isNear ? size - 1 : 0, quarters };
  });
}

function trickOf(size: number, sequence: string, side: number): Trick {
  const turns = turnsOf(size, sequence, side);
  const places = range(6 * size * size);
  const sources = turns.reduce((before, turn) => turned(size, before, turn), places);
  return { sequence, turns, onward: places.map((place) => sources.indexOf(place)) };
}

/** The fewest tricks that bring every sticker of a goal to a place that it may have. */
function shortest(
  tricks: readonly Trick[],
  from: number[],
  isDone: (places: number[]) => boolean,
): Trick[] {
  const seen = new Set([from.join()]);
  const queue = [{ places: from, used: Array<Trick>() }];
  for (const { places, used } of queue) {
    if (isDone(places)) return used;
    for (const trick of tricks) {
      const next = places.map((place) => at(trick.onward, place));
      if (seen.size < seen.add(next.join()).size)
        queue.push({ places: next, used: [...used, trick] });
    }
  }
  throw new Error('No real cube is in this position');
}

/** For each sticker, the place where it belongs, taking the cube's colours as it is now held. */
function homesOf(size: number, colors: readonly number[]): number[] {
  const { stickers } = geometryOf(size);
  const on = (cubie: Triple): number[] =>
    range(stickers.length).filter((one) => at(stickers, one).cubie === cubie);
  const faceOf = (place: number): number => Math.floor(place / (size * size));
  // A pocket cube has no centres, so one bottom corner counts as solved.
  const guides =
    size === 3 ? range(6).map((face) => 9 * face + 4) : on(at(stickers, 4 * DOWN).cubie);
  const faces = range(6).map((color) => {
    const guide = guides.find((place) => at(colors, place) >> 1 === color >> 1) ?? 0;
    const same = guides.find((place) => colors[place] === color);
    return same === undefined ? faceOf(guide) ^ 1 : faceOf(same);
  });
  return stickers.map(({ cubie }, place) => {
    const normals = on(cubie).map((one) => at(NORMALS, at(faces, at(colors, one))));
    return stickers.findIndex(
      (home, index) =>
        faceOf(index) === faces[at(colors, place)] &&
        on(home.cubie).length === normals.length &&
        normals.every((normal) => dot(normal, home.cubie) === size - 1),
    );
  });
}

export function lessonsFor(size: number, colors: readonly number[]): Lesson[] {
  const { stickers } = geometryOf(size);
  const homes = homesOf(size, colors);
  /** By home, where that sticker is now. */
  let places = range(homes.length).map((home) => homes.indexOf(home));
  const lessons: Lesson[] = [];

  const cubieAt = (place: number): Triple => at(stickers, place).cubie;
  const homesOn = (face: number, zeros: number): number[] =>
    range(size * size)
      .map((index) => face * size * size + index)
      .filter((home) => cubieAt(home).filter((part) => part === 0).length === zeros);

  function apply(stage: Stage, tricks: readonly Trick[]): void {
    for (const { sequence, turns, onward } of tricks) {
      places = places.map((place) => at(onward, place));
      lessons.push({ stage, sequence, turns });
    }
  }

  function wayTo(
    stage: Stage,
    goal: number[],
    fits = (place: number, home: number): boolean => place === home,
  ): Trick[] {
    const tricks = SEQUENCES[stage].flatMap((sequence) =>
      range(/[FRL]/.test(sequence) ? 4 : 1).map((side) => trickOf(size, sequence, side)),
    );
    const from = goal.map((home) => at(places, home));
    return shortest(tricks, from, (now) =>
      now.every((place, index) => fits(place, at(goal, index))),
    );
  }

  /** The easiest piece first, and none that is done comes undone. */
  function oneByOne(stage: Stage, goal: number[]): void {
    for (;;) {
      const done = goal.filter((home) => places[home] === home);
      const ways = goal
        .filter((home) => !done.includes(home))
        .map((home) => wayTo(stage, [...done, home]));
      const way = minBy(ways, ({ length }) => length);
      if (!way) return;
      apply(stage, way);
    }
  }

  const [topEdges, topCorners] = [homesOn(UP, 1), homesOn(UP, 0)];
  const isUp = (place: number): boolean => Math.floor(place / (size * size)) === UP;
  oneByOne('cross', homesOn(DOWN, 1));
  oneByOne('corners', homesOn(DOWN, 0));
  oneByOne(
    'middle',
    [...homesOn(0, 1), ...homesOn(1, 1)].filter((home) => cubieAt(home)[1] === 0),
  );
  apply('topCross', wayTo('topCross', topEdges, isUp));
  apply('topEdges', wayTo('topEdges', topEdges));
  apply(
    'placeCorners',
    wayTo(
      'placeCorners',
      [...topEdges, ...topCorners],
      (place, home) => cubieAt(place) === cubieAt(home),
    ),
  );

  // Each corner comes to the front right, and is twisted until its top colour is up.
  const [twist, next] = [trickOf(size, TWIST, 0), trickOf(size, 'U', 0)];
  const isAtFrontRight = (place: number): boolean => cubieAt(place).every((part) => part > 0);
  while (topCorners.some((home) => places[home] !== home)) {
    const isTwisted = topCorners.some(
      (home) => isAtFrontRight(at(places, home)) && !isUp(at(places, home)),
    );
    apply('twistCorners', [isTwisted ? twist : next]);
  }
  return lessons;
}

/** What is left of some lessons after a turn. Nothing, if she has turned another layer. */
export function lessonsAfter(lessons: readonly Lesson[], turn: Turn): Lesson[] | undefined {
  const [lesson, ...later] = lessons;
  const [due, ...rest] = lesson?.turns ?? [];
  if (!lesson || due?.axis !== turn.axis || due.layer !== turn.layer) return undefined;
  const turns = [...withTurn([due], { ...turn, quarters: 4 - turn.quarters }), ...rest];
  return turns.length > 0 ? [{ ...lesson, turns }, ...later] : later;
}
