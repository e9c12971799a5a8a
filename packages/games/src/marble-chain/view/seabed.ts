/** The sand and its coral, the grooves that the chains roll in, and the tunnels over them. */
import { at, PI, range, type Vec, vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  darken,
  disc,
  line,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { levelAt, reefOf, TUNNEL_LENGTH } from '../levels';
import { headingOn, PEARL, placeOn, type Track } from '../reefs';

/** The sand's light and its shade, for each five reefs. */
const DEPTHS = [
  ['#7fe0d0', '#1f9ab5'],
  ['#5fc8b0', '#17708f'],
  ['#4a8fd0', '#25408f'],
  ['#4a48a0', '#171c50'],
] as const;
const CORALS = ['#ff8fa8', '#ffb86a', '#c99cff', '#7fe8a0'];

function drawCoral(pen: Pen, roll: number, color: string): void {
  if (roll < 0.25)
    return star(pen, ORIGIN, 15, { fill: color, stroke: color, width: 5 }, { waist: 0.4 });
  if (roll < 0.5) {
    shape(pen, 'M0 12L-16-2Q-14-16 0-17Q14-16 16-2zM-6 13H6', {
      fill: color,
      stroke: color,
      width: 3,
    });
    return shape(pen, 'M0 10V-14M0 10L-9-11M0 10L9-11', {
      stroke: darken(color, 0.25),
      width: 1.4,
    });
  }
  const branches =
    roll < 0.8
      ? 'M0 22V-4L-11-16V-25M0-2L10-14V-28M0 11L-19 0V-9M0 12L19 2L22-9M10-14L18-19'
      : 'M0 24Q-10 6 0-6T-2-32M8 24Q20 8 13-2T20-20M-8 24Q-22 10-17-8';
  shape(pen, branches, { stroke: color, width: 6 });
}

export function drawSand(pen: Pen, area: Rect, level: number): void {
  const [light, shade] = at(DEPTHS, Math.floor((level - 1) / 5));
  box(
    pen,
    area,
    0,
    radial(pen, vec.add(centreOf(area), xy(-40, -50)), Math.max(area.width, area.height) * 0.7, [
      light,
      shade,
    ]),
  );
  sprinkle(area, 70, (spot, roll) =>
    placed(pen, { ...spot, scale: 0.6 + roll }, () =>
      shape(pen, 'M-24 0q8-7 16 0t16 0t16 0', { stroke: '#ffffff14', width: 3 }),
    ),
  );
  sprinkle(area, 130, (spot, roll) =>
    disc(pen, spot, 0.8 + 1.6 * roll, roll > 0.5 ? '#ffffff30' : '#0a204030'),
  );
  sprinkle(area, Math.round((area.width * area.height) / 6500), (spot, roll) =>
    placed(pen, { ...spot, angle: Math.sin(roll * 50) * 0.5, scale: 0.8 }, () =>
      drawCoral(pen, roll, blend(at(CORALS, Math.floor(roll * 97) % CORALS.length), shade, 0.58)),
    ),
  );
}

export function drawGrooves(pen: Pen, level: number): void {
  const [light, shade] = at(DEPTHS, Math.floor((level - 1) / 5));
  const { tracks, seat } = reefOf(level);
  for (const track of tracks) {
    // It runs on out of sight, on a stage that is wider than the field.
    const points = [
      vec.add(placeOn(track, 0), vec.scale(headingOn(track, 0), -400)),
      ...track.points,
    ];
    line(pen, points, blend(light, '#fff0c9', 0.45), PEARL + 12);
    line(pen, points, darken(shade, 0.42), PEARL + 4);
    line(pen, points, darken(shade, 0.22), PEARL - 8);
    for (let along = 70; along < track.length - 40; along += 90) {
      placed(pen, { ...placeOn(track, along), angle: vec.angleOf(headingOn(track, along)) }, () =>
        shape(pen, 'M-3-6L3 0L-3 6', { stroke: '#ffffff30', width: 3 }),
      );
    }
  }
  shadow(pen, seat, 74, 74, 0.4);
}

function drawTunnel(pen: Pen, track: Track, from: number): void {
  const sideOf = (offset: number, roughness: number): Vec[] =>
    range(11).map((step) => {
      const along = from + (step * TUNNEL_LENGTH) / 10;
      const across = vec.rotate(headingOn(track, along), PI / 2);
      return vec.add(
        placeOn(track, along),
        vec.scale(across, offset + roughness * Math.sin(step * step + offset)),
      );
    });
  const bandOf = (halfWidth: number, roughness: number): Vec[] => [
    ...sideOf(-halfWidth, roughness),
    ...sideOf(halfWidth, roughness).toReversed(),
  ];
  placed(pen, xy(3, 5), () => polygon(pen, bandOf(31, 3), '#0a103050'));
  polygon(pen, bandOf(30, 3), outlined('#8a6f86', 2.4));
  polygon(pen, bandOf(18, 4), '#b598a0');
  for (const end of [from + 3, from + TUNNEL_LENGTH - 3]) {
    placed(pen, { ...placeOn(track, end), angle: vec.angleOf(headingOn(track, end)) }, () =>
      box(pen, rect(-7, -33, 14, 66), 7, lit(pen, '#d9c0b8', 34, 2)),
    );
  }
  for (const [index, color] of CORALS.entries()) {
    const spot = vec.add(placeOn(track, from + 38 * (index + 1)), vec.fromAngle(index * 2.6, 8));
    placed(pen, { ...spot, angle: index, scale: 0.72 }, () =>
      drawCoral(pen, (index * 0.31 + 0.6) % 1, color),
    );
  }
}

export function drawTunnels(pen: Pen, level: number): void {
  for (const track of reefOf(level).tracks) {
    for (const share of levelAt(level).tunnels) drawTunnel(pen, track, share * track.length);
  }
}
