/** A fighter in brush strokes, with a sash in her seat's colour. */
import { at, PI, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { type Style, STYLE_IDS } from '../state';
import { PORTRAIT, type Stance } from './stances';

export const SUMI = '#1d1826';
export const SASHES = ['#1f7fe0', '#e0302c'];

/** A stroke that swells in the middle and thins to its end, as a brush's does. */
export function brush(
  pen: Pen,
  [from, through, to]: readonly [Vec, Vec, Vec],
  width: number,
  color = SUMI,
): void {
  const along = (share: number): Vec =>
    vec.mix(vec.mix(from, through, share), vec.mix(through, to, share), share);
  const edge = (side: number): Vec[] =>
    range(11).map((step) => {
      const across = vec.rotate(
        vec.normalize(vec.subtract(along(step / 10 + 0.01), along(step / 10))),
        PI / 2,
      );
      return vec.add(
        along(step / 10),
        vec.scale(across, side * width * (0.18 + 0.36 * Math.sin((step / 10) * 2.4 + 0.6))),
      );
    });
  polygon(pen, [...edge(1), ...edge(-1).toReversed()], color);
}

/** `bend` is the side to which the knee or the elbow goes. */
function drawLimbOf(
  pen: Pen,
  root: Vec,
  end: Vec,
  length: number,
  bend: number,
  color: string,
): void {
  const slack = Math.sqrt(Math.max(0, length * length - vec.distance(root, end) ** 2));
  const joint = vec.add(
    vec.mix(root, end, 0.5),
    vec.scale(vec.rotate(vec.normalize(vec.subtract(end, root)), PI / 2), 0.85 * bend * slack),
  );
  brush(pen, [root, joint, end], length / 4.6, color);
  disc(pen, end, 3.8, color);
}

const WEAPONS: Record<Style, (pen: Pen, color: string) => void> = {
  fists: (pen, color) => disc(pen, ORIGIN, 6, color),
  staff: (pen) => line(pen, [xy(-38, 0), xy(42, 0)], '#7a4a24', 4),
  sword(pen, color) {
    shape(pen, 'M4-2Q24-3 40-8Q28 3 4 2z', { fill: '#eef2fa', stroke: SUMI, width: 1.2 });
    line(pen, [xy(4, -5), xy(4, 5)], color, 3);
  },
  fans(pen, color) {
    shape(pen, 'M0 0L17-17A24 24 0 0 1 17 17z', { fill: color, stroke: SUMI, width: 1.2 });
    shape(pen, 'M0 0L22-8M0 0L22 8', { stroke: '#fff6e0', width: 1 });
  },
  spear(pen, color) {
    line(pen, [xy(-40, 0), xy(46, 0)], '#4a2a1a', 3);
    shape(pen, 'M44 0L50-4L64 0L50 4z', { fill: '#eef2fa', stroke: SUMI, width: 1.2 });
    shape(pen, 'M44 0L36 11L42 9z', color);
  },
  hammer(pen, color) {
    line(pen, [xy(-14, 0), xy(24, 0)], '#4a2a1a', 4);
    box(pen, rect(20, -15, 18, 30), 4, { fill: '#5a5468', stroke: color, width: 2 });
  },
};

export function drawFighter(
  pen: Pen,
  { hips, lean, hands, feet, blade }: Stance,
  style: Style,
  color: string,
  timeMs: number,
): void {
  const up = (length: number): Vec => vec.add(hips, vec.fromAngle(lean - PI / 2, length));
  const [neck, head] = [up(32), up(44)];
  const tail = (from: Vec, length: number, beat: number): [Vec, Vec, Vec] => [
    from,
    vec.add(from, xy(-length / 2, 6 * Math.sin(timeMs / 150 + beat))),
    vec.add(from, xy(-length, 6 + 5 * Math.cos(timeMs / 190 + beat))),
  ];
  drawLimbOf(pen, hips, feet[1], 50, -1, '#4a4458');
  drawLimbOf(pen, neck, hands[1], 40, 1, '#4a4458');
  brush(pen, tail(hips, 26, 0), 6, color);
  brush(pen, [up(36), vec.add(up(16), xy(-3, 0)), up(-4)], 16);
  drawLimbOf(pen, hips, feet[0], 50, -1, SUMI);
  brush(pen, tail(vec.add(head, xy(-8, -3)), 28, 2), 5, color);
  placed(pen, { ...head, angle: lean }, () => {
    disc(pen, ORIGIN, 11.5, SUMI);
    line(pen, [xy(-10, -4), xy(10, -5)], color, 4);
    shape(pen, 'M2 0L10-.5L8 3.5Q4 4 2 0', '#fff6e0');
  });
  placed(pen, { ...up(3), angle: lean }, () => line(pen, [xy(-6, 0), xy(6, 0)], color, 5));
  drawLimbOf(pen, neck, hands[0], 40, 1, SUMI);
  placed(pen, { ...hands[0], angle: blade }, () => WEAPONS[style](pen, color));
}

export function drawStylePortrait(pen: Pen, value: string): void {
  disc(pen, ORIGIN, 48, '#f3e8cf');
  placed(pen, { x: -8, y: 38, scale: 0.75 }, () =>
    drawFighter(
      pen,
      PORTRAIT,
      STYLE_IDS.find((style) => style === value) ?? 'staff',
      at(SASHES, 0),
      0,
    ),
  );
}
