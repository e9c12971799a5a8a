/** Turns each person's keys or thumb into a way to walk, and a key or a tap into a bomb. */
import { at, maxBy, vec, type Vec } from '@playloft/engine/rules';
import { box, disc, fade, inset, type Pen, type View, xy } from '@playloft/engine/stage';
import { createHands, type Finger } from '../../kits/couch/view/hands';
import { beside, isFree, OFFSETS } from '../mine';
import { type Way, WAYS } from '../state';
import { cameraFor, type MineStage } from './scene';

const THUMB = { deadZone: 10, reach: 30 };
/** How far off a way she may lean and still take it, when the way that she leans most is shut. */
const LEAST_LEAN = 0.4;

interface Controls {
  input: Pick<View, 'press' | 'steer' | 'key'>;
  draw(pen: Pen): void;
}

export function createControls(stage: MineStage, colorOf: (seat: number) => string): Controls {
  const hands = createHands(stage, stage.state.series.people);
  const walkers = new WeakSet<Finger>();
  const wasPressing = hands.seats.map(() => false);

  function leanOf(seat: number): Vec {
    const [thumb] = hands.fingers(seat);
    const axis = (less: Way, more: Way): number =>
      Number(hands.held(seat, more)) - Number(hands.held(seat, less));
    if (!thumb) return vec.normalize(xy(axis('left', 'right'), axis('up', 'down')));
    const gap = vec.distance(thumb.start, thumb.point);
    if (gap < THUMB.deadZone) return xy(0, 0);
    walkers.add(thumb);
    // The base trails the thumb, so that turning back never takes a long slide.
    if (gap > THUMB.reach) thumb.start = vec.mix(thumb.point, thumb.start, THUMB.reach / gap);
    return vec.normalize(vec.subtract(thumb.point, thumb.start));
  }

  function wayOf(seat: number): Way | 'stand' {
    const { cell, facing, stride } = at(stage.state.moles, seat);
    const lean = vec.rotate(leanOf(seat), -cameraFor(stage.size).angle);
    const ahead = stride > 0 ? (beside(cell, facing) ?? cell) : cell;
    const leaning = (way: Way): number => vec.dot(lean, xy(...OFFSETS[way]));
    const ways = WAYS.filter((way) => leaning(way) > LEAST_LEAN);
    // With two keys held she takes each turning as it comes.
    const worthOf = (way: Way): number =>
      leaning(way) +
      Number(isFree(stage.state, beside(ahead, way))) -
      0.01 * Number(way === facing);
    return maxBy(ways, worthOf) ?? 'stand';
  }

  function steer(): void {
    for (const seat of hands.seats) {
      const act = wayOf(seat);
      if (act !== at(stage.state.moles, seat).wanted) stage.play({ seat, act });
      const isPressing = hands.held(seat, 'confirm') || hands.fingers(seat).length > 1;
      if (isPressing && !wasPressing[seat]) stage.play({ seat, act: 'bomb' });
      wasPressing[seat] = isPressing;
    }
  }

  function lift(seat: number, finger: Finger): void {
    const isTap = !walkers.has(finger) && vec.distance(finger.start, finger.point) < THUMB.deadZone;
    if (isTap && hands.fingers(seat).length === 0) stage.play({ seat, act: 'bomb' });
  }

  return {
    input: {
      press(point) {
        const drag = hands.press(point, lift);
        steer();
        return drag;
      },
      steer,
      key: (input) => hands.claims(input),
    },
    draw(pen) {
      for (const seat of hands.seats) {
        const color = colorOf(seat);
        const [thumb] = hands.fingers(seat);
        if (stage.fresh && stage.size.touch && hands.seats.length > 1)
          box(pen, inset(hands.zone(seat), 5), 16, {
            fill: fade(color, 0.14),
            stroke: color,
            width: 3,
            dash: [10, 8],
          });
        if (!thumb || !walkers.has(thumb)) continue;
        disc(pen, thumb.start, THUMB.reach + 6, { stroke: fade(color, 0.5), width: 2 });
        disc(pen, thumb.point, 16, fade(color, 0.5));
      }
    },
  };
}
