/** Every arrangement that a jam can be slid into, and the fewest moves from each to the exit. */
import { at } from '@playloft/engine/rules';
import { type Car, type Jam, SIZE } from './state';

export interface Slide {
  car: number;
  to: number;
}

export function squareOf({ isAcross, lane }: Car, along: number): number {
  return isAcross ? lane * SIZE + along : along * SIZE + lane;
}

/** The car on each square, or -1. */
export function occupantsOf({ cars, places }: Jam): Int8Array {
  const occupants = new Int8Array(SIZE * SIZE).fill(-1);
  cars.forEach((car, index) => {
    for (let part = 0; part < car.length; part += 1)
      occupants[squareOf(car, at(places, index) + part)] = index;
  });
  return occupants;
}

export function isBarred(jam: Jam): boolean {
  return jam.snag?.kind === 'barrier' && occupantsOf(jam)[jam.snag.pad] === -1;
}

/** Whether the jam's snag lets a slide be made, if there is room for it. */
export function allows(jam: Jam, { car, to }: Slide): boolean {
  const { snag, places, last } = jam;
  if (snag?.kind === 'barrier') return car !== 0 || to < SIZE - 2 || !isBarred(jam);
  if (snag?.car !== car) return true;
  if (snag.kind === 'oneWay') return Math.sign(to - at(places, car)) === snag.way;
  return places[car] === snag.from || last === car;
}

export function slidesIn(jam: Jam): Slide[] {
  const occupants = occupantsOf(jam);
  const slides: Slide[] = [];
  jam.cars.forEach((one, car) => {
    if (one.length === 1) return;
    const place = at(jam.places, car);
    for (let to = place - 1; to >= 0 && occupants[squareOf(one, to)] === -1; to -= 1)
      slides.push({ car, to });
    for (let end = place + one.length; end < SIZE && occupants[squareOf(one, end)] === -1; end += 1)
      slides.push({ car, to: end - one.length + 1 });
  });
  return jam.snag ? slides.filter((slide) => allows(jam, slide)) : slides;
}

export function isFree(places: readonly number[]): boolean {
  return places[0] === SIZE - 2;
}

export interface Reached {
  places: number[];
  moves: number;
  /** The first slide on the way to it. */
  by?: Slide;
  before?: Reached;
}

/** The nearest first. */
function* spread({ cars, snag, last }: Jam, starts: readonly number[][]): Generator<Reached> {
  const weights = cars.reduce((all) => [...all, SIZE * (all.at(-1) ?? 1)], [1]);
  const keyOf = (places: readonly number[]): number =>
    places.reduce((key, place, car) => key + place * at(weights, car), 0);
  const queue = new Map<number, Reached>(
    starts.map((places) => [keyOf(places), { places, moves: 0 }]),
  );
  for (const [key, reached] of queue) {
    yield reached;
    const { places, moves: count, by } = reached;
    for (const slide of slidesIn({ cars, places, snag, last: by ? null : last })) {
      const next = key + (slide.to - at(places, slide.car)) * at(weights, slide.car);
      if (!queue.has(next))
        queue.set(next, {
          places: places.with(slide.car, slide.to),
          moves: count + 1,
          by: by ?? slide,
          before: reached,
        });
    }
  }
}

export function wayOut(jam: Jam): Reached | undefined {
  for (const reached of spread(jam, [jam.places])) if (isFree(reached.places)) return reached;
  return undefined;
}

/** Each with its moves from the exit, the nearest first. None if there are more than `most`. */
export function arrangementsOf(jam: Jam, most = Infinity): Reached[] {
  const all: number[][] = [];
  for (const reached of spread(jam, [jam.places])) if (all.push(reached.places) > most) return [];
  return [...spread(jam, all.filter(isFree))];
}
