/** Composes a picture and its altered twin, with room round every thing so that none hides another. */
import { at, maxBy, range, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { type Change, type Level, type Prop, THEMES } from './levels';

export const PICTURE = { width: 340, height: 236, horizon: 112 };
/** A prop is drawn within this radius, before its own scale. */
export const PROP_RADIUS = 22;
const MOVE = 17;
const GROWTH = 1.38;
const TRIES = 60;

export interface Figure extends Vec {
  scale: number;
  /** Which of a prop's two designs it has. */
  design: number;
}

export interface Thing {
  prop: Prop;
  mirrored: boolean;
  change: Change | null;
  /** How it appears in each of the two pictures. */
  figures: (Figure | null)[];
}

export const figuresOf = ({ figures }: Thing): Figure[] =>
  figures.filter((figure) => figure !== null);

/** The circle that takes in a thing wherever it appears. */
export function circleOf(thing: Thing): Vec & { radius: number } {
  const figures = figuresOf(thing);
  const [first, last] = [at(figures, 0), at(figures, figures.length - 1)];
  return {
    ...vec.mix(first, last, 0.5),
    radius: PROP_RADIUS * Math.max(first.scale, last.scale) + vec.distance(first, last) / 2,
  };
}

function altered(figure: Figure, change: Change | null, rng: Rng): Figure | null {
  if (change === 'missing') return null;
  if (change === 'larger') return { ...figure, scale: figure.scale * GROWTH };
  if (change === 'detail') return { ...figure, design: 1 - figure.design };
  return change === 'moved' ? { ...figure, x: figure.x + rng.pick([-MOVE, MOVE]) } : figure;
}

/** How much clear space a thing has, from its neighbours and from the frame. */
function roomFor(thing: Thing, others: readonly Thing[]): number {
  const { x, y, radius } = circleOf(thing);
  const margin = Math.min(x, y, PICTURE.width - x, PICTURE.height - y) - radius;
  const gaps = others
    .map(circleOf)
    .map((other) => vec.distance(other, { x, y }) - other.radius - radius);
  return Math.min(margin < 2 ? -Infinity : 12 + margin, ...gaps);
}

export function compose({ theme, things: count, changes }: Level, rng: Rng): Thing[] {
  const { landmark, above, below } = THEMES[theme];
  const [skyward, grounded] = [rng.shuffled<Prop>(above), rng.shuffled<Prop>(below)];
  const plan = rng.shuffled(range(count).map((index) => changes[index] ?? null));
  const size = Math.sqrt(16 / count);
  const things: Thing[] = [];
  const thingOf = (prop: Prop, change: Change | null, figure: Figure): Thing => ({
    prop,
    change,
    mirrored: rng.chance(0.5),
    figures: rng.shuffled([figure, altered(figure, change, rng)]),
  });

  // The landmark is too large to go missing or to grow, so any change to it is one of detail.
  things.push(
    thingOf(landmark, plan[0] ? 'detail' : null, {
      x: rng.range(60, PICTURE.width - 60),
      y: PICTURE.horizon - 20,
      scale: 2,
      design: rng.int(0, 1),
    }),
  );
  const rest = plan
    .slice(1)
    .toSorted((one, other) => Number(other !== null) - Number(one !== null));
  rest.forEach((change, index) => {
    const isAbove = index % 5 === 1 || index % 5 === 3;
    const cast = isAbove ? skyward : grounded;
    const prop = at(cast, things.filter((thing) => cast.includes(thing.prop)).length % cast.length);
    const tries = range(TRIES).map(() => {
      const y = isAbove
        ? rng.range(20, PICTURE.horizon - 26)
        : rng.range(PICTURE.horizon + 12, PICTURE.height - 20);
      const scale = size * rng.range(0.92, 1.08) * (isAbove ? 0.95 : 0.55 + y / 380);
      return thingOf(prop, change, {
        x: rng.range(20, PICTURE.width - 20),
        y,
        scale,
        design: rng.int(0, 1),
      });
    });
    things.push(maxBy(tries, (thing) => roomFor(thing, things)) ?? at(tries, 0));
  });
  return things.sort((one, other) => circleOf(one).y - circleOf(other).y);
}
