/** A close look at part of the picture, in which its smallest details are large enough for a finger. */
import { clamp, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  clipped,
  disc,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  sounds,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { cameraFitting } from '../../arcade/view/framing';
import { INK } from '../../arcade/view/toon';
import { t } from '../../messages';
import { PAPER } from './gallery';
import { signTool, type Tool } from './tools';

export interface Magnifier {
  /** The next touch on the picture chooses where to look. */
  isInHand: boolean;
  isClose(): boolean;
  tool(): Tool;
  /** True when it took the touch. */
  press(spot: Vec): boolean;
  /** Where on the picture a touch falls. */
  under(spot: Vec): Vec;
  look(pen: Pen, paint: () => void): void;
  /** For a close look: the whole picture in small, which leads back to it, and four arrows. */
  shelf(paint: (pen: Pen) => void): Tool[];
}

/** A close look shows this many squares each way, and each is over 64 pixels wide on a phone. */
export const SQUARES_IN_SIGHT = 4;
const STRIDE_SQUARES = 2;
const WAYS = [
  [t('Look left'), xy(-1, 0)],
  [t('Look up'), xy(0, -1)],
  [t('Look down'), xy(0, 1)],
  [t('Look right'), xy(1, 0)],
] as const;

function drawGlass(pen: Pen): void {
  line(pen, [xy(6, 6), xy(19, 19)], INK, 9);
  line(pen, [xy(9, 9), xy(19, 19)], '#e8843a', 5.5);
  disc(pen, xy(-5, -5), 15, { fill: '#c8efff', stroke: INK, width: 3.4 });
  for (const arm of [xy(7, 0), xy(0, 7)])
    line(pen, [vec.subtract(xy(-5, -5), arm), vec.add(xy(-5, -5), arm)], '#3a6fe0', 3.4);
}

/** The picture is `squares` wide, and a close look keeps to their edges. */
export function createMagnifier(
  stage: Pick<Stage<unknown, unknown>, 'tweens' | 'sound' | 'nudge'>,
  squares: () => number,
): Magnifier {
  let middle: Vec | undefined;
  const square = (): number => PAPER.width / squares();

  function sight(): Rect {
    if (!middle) return PAPER;
    const edge = (place: number): number =>
      square() *
      clamp(Math.round(place / square() - SQUARES_IN_SIGHT / 2), 0, squares() - SQUARES_IN_SIGHT);
    const side = SQUARES_IN_SIGHT * square();
    return rect(edge(middle.x), edge(middle.y), side, side);
  }

  function easedCamera(): Camera {
    const eased = (field: keyof Rect): number =>
      stage.tweens.value(`sight ${field}`, sight()[field], { durationMs: 240 });
    return cameraFitting(rect(eased('x'), eased('y'), eased('width'), eased('height')), PAPER);
  }

  function arrow([label, way]: (typeof WAYS)[number]): Tool {
    const tool = signTool('next', label, '#3fbf6a', () => {
      const before = sight();
      middle = vec.add(centreOf(before), vec.scale(way, STRIDE_SQUARES * square()));
      if (vec.distance(before, sight()) === 0) stage.nudge();
    });
    return {
      ...tool,
      id: label,
      draw: (pen) => placed(pen, { angle: vec.angleOf(way) }, () => tool.draw(pen)),
    };
  }

  const magnifier: Magnifier = {
    isInHand: false,
    isClose: () => middle !== undefined,
    tool: () => ({
      id: 'magnifier',
      label: t('Magnifier'),
      isOn: magnifier.isInHand,
      draw: drawGlass,
      choose: () => (magnifier.isInHand = !magnifier.isInHand),
    }),
    press(spot) {
      if (middle || !magnifier.isInHand) return false;
      middle = spot;
      stage.sound(sounds.whoosh);
      return true;
    },
    under({ x, y }) {
      // A finger that slides off the edge must not mark what is out of sight.
      const inside = xy(clamp(x, 0.1, 99.9), clamp(y, 0.1, 99.9));
      return cameraFitting(sight(), PAPER).toWorld(inside);
    },
    look: (pen, paint) => easedCamera().look(pen, paint),
    shelf: (paint) => [
      {
        id: 'whole',
        label: t('The whole picture'),
        choose: () => (middle = undefined),
        draw: (pen) =>
          placed(pen, { x: -27, y: -26, scale: 0.54 }, () => {
            clipped(pen, PAPER, 14, () => paint(pen));
            box(pen, sight(), 2, { stroke: '#ffffff', width: 9 });
            box(pen, sight(), 2, { stroke: '#e8283a', width: 4.5 });
          }),
      },
      ...WAYS.map(arrow),
    ],
  };
  return magnifier;
}
