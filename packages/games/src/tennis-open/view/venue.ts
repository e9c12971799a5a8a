/** The court seen from behind seat 0, with the sea beyond its stand. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  divide,
  downward,
  fade,
  finish,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  polygon,
  type Rect,
  rect,
  shadow,
  shape,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { roundOf } from '../../kits/cups/tour';
import { createLens, type Lens } from '../../kits/perspective/view/lens';
import { ROW_HEIGHT } from '../../kits/sports/view/crowd';
import { drawPalm, drawSea, drawWash } from '../../kits/sports/view/horizons';
import { HALF_LENGTH, HALF_WIDTH, NET_HEIGHT, SERVICE_LINE } from '../court';
import type { Move } from '../rules';
import type { State } from '../state';
import { drawOfficials } from './officials';

export type TennisStage = Stage<State, Move>;

const VENUES = [
  {
    court: '#2b7fd9',
    apron: '#37b58a',
    wall: '#17507d',
    sky: ['#5ec4ff', '#d8f4ff'],
    dust: '#cfe8ff',
  },
  {
    court: '#dd6a35',
    apron: '#c4552a',
    wall: '#1f5f46',
    sky: ['#ffb45e', '#ffeec2'],
    dust: '#ffc79a',
  },
  {
    court: '#5cb548',
    apron: '#3f9638',
    wall: '#2c2760',
    sky: ['#7fd0ff', '#ffffff'],
    dust: '#d6f5a8',
  },
  {
    court: '#6a45c9',
    apron: '#2f2a70',
    wall: '#16123f',
    sky: ['#0d0f38', '#7a3f9c'],
    dust: '#d9c8ff',
  },
] as const;
const DOUBLES_WIDTH = 5.485;
const EYE_Z = -38;
const BACK_WALL_Z = 15;

export function venueOf(level: number): (typeof VENUES)[number] {
  return at(VENUES, roundOf(level).cup);
}

export function lensFor({ width, height, portrait }: StageSize, eyeX = 0): Lens {
  const near = Math.min(width / 11.6, height / 8.8);
  const focalLength = near * (-HALF_LENGTH - EYE_Z);
  const [top, foot] = portrait ? [0.3 * height, height - 100] : [0.34 * height, height - 36];
  const eyeY = (foot - top) / (near - focalLength / (HALF_LENGTH - EYE_Z));
  return createLens({ x: eyeX, y: eyeY, z: EYE_Z }, xy(width / 2, foot - eyeY * near), focalLength);
}

export function onGround(lens: Lens, { x, y }: Vec): Vec {
  return lens.project({ x, y: 0, z: y });
}

export function standOf(lens: Lens, width: number): Rect {
  return rect(
    -10,
    onGround(lens, xy(0, BACK_WALL_Z)).y - 18 - 3 * ROW_HEIGHT,
    width + 20,
    3 * ROW_HEIGHT,
  );
}

function drawCourt(pen: Pen, lens: Lens, level: number): void {
  const { court, dust } = venueOf(level);
  const patch = (x: number, from: number, to: number): Vec[] =>
    [xy(-x, from), xy(x, from), xy(x, to), xy(-x, to)].map((corner) => onGround(lens, corner));
  const chalk = { stroke: '#ffffffe8', width: 2 };
  polygon(pen, patch(DOUBLES_WIDTH, -HALF_LENGTH, HALF_LENGTH), {
    ...chalk,
    fill: darken(court, 0.1),
  });
  polygon(pen, patch(HALF_WIDTH, -HALF_LENGTH, HALF_LENGTH), { ...chalk, fill: court });
  for (const band of roundOf(level).cup === 2 ? range(8) : [])
    polygon(pen, patch(12, 4 * band - 17, 4 * band - 15), '#ffffff14');
  polygon(pen, patch(HALF_WIDTH, -SERVICE_LINE, SERVICE_LINE), chalk);
  polygon(pen, patch(0, -SERVICE_LINE, SERVICE_LINE), chalk);
  for (const end of [-1, 1]) {
    polygon(pen, patch(0, end * HALF_LENGTH, end * (HALF_LENGTH - 0.5)), chalk);
    // The ground is worn where the players run.
    sprinkle(rect(-3.4, end * HALF_LENGTH - 1.4, 6.8, 2.8), 70, (spot, roll) =>
      oval(
        pen,
        onGround(lens, spot),
        (0.2 + 0.5 * roll) * lens.scaleAt(spot.y),
        2,
        fade(dust, 0.1),
      ),
    );
  }
}

function drawParasol(pen: Pen, color: string): void {
  shadow(pen, xy(0.4, 0.1), 1.3, 0.45, 0.35);
  shape(pen, 'M-1.1 .3L-.8-.25H.5L.9.3z', outlined(lighten(color, 0.5), 0.04));
  line(pen, [ORIGIN, xy(0, -2.6)], '#f1e3c8', 0.09);
  shape(pen, 'M-1.5-2.1Q0-3.7 1.5-2.1z', outlined('#fff7e6', 0.04));
  shape(pen, 'M-1-2.1Q-.7-2.7 0-2.9Q-.3-2.6-.35-2.1zM1-2.1Q.7-2.7 0-2.9Q.3-2.6.35-2.1z', color);
}

export function drawVenue(pen: Pen, area: Rect, lens: Lens, level: number): void {
  const { apron, wall, sky } = venueOf(level);
  const stand = standOf(lens, area.width);
  const wallTop = stand.y + stand.height;
  box(pen, area, 0, downward(pen, area, [lighten(apron, 0.12), darken(apron, 0.12)]));
  drawCourt(pen, lens, level);
  sprinkle(area, 700, (spot, roll) =>
    disc(pen, spot, 0.5 + roll * 0.5, roll > 0.5 ? '#ffffff18' : '#00000014'),
  );
  drawWash(pen, { ...area, height: stand.y - area.y }, sky);
  drawSea(
    pen,
    rect(area.x, stand.y - 24, area.width, 24),
    darken('#1fa5dd', roundOf(level).cup === 3 ? 0.6 : 0),
    '#ffffff',
  );
  for (const share of [0.06, 0.2, 0.8, 0.95])
    drawPalm(pen, { x: area.width * share, y: stand.y + 6, scale: 0.5 }, '#23935a', '#8a5a34');
  box(pen, stand, 0, darken(wall, 0.2));
  box(pen, rect(area.x, wallTop + 18, area.width, 12), 0, '#0a041828');
  box(pen, rect(area.x, wallTop, area.width, 18), 0, wall);
  for (const panel of divide(
    rect(area.x, wallTop + 3, area.width, 12),
    Math.ceil(area.width / 64),
    1,
    8,
  )) {
    box(pen, panel, 3, lighten(wall, 0.14));
    disc(pen, centreOf(panel), 4, '#e4ff3d');
    for (const side of [-1, 1])
      line(
        pen,
        [8, 20].map((away) => vec.add(centreOf(panel), xy(side * away, 0))),
        '#ffffffa0',
        2,
      );
  }
  for (const side of [-1, 1])
    for (const z of [8, 1, -6])
      lens.at(pen, { x: side * 11, y: 0, z }, () =>
        drawParasol(pen, z === 1 ? '#ffb020' : '#ff5d5d'),
      );
  drawOfficials(pen, lens);
}

export function drawTennisNet(pen: Pen, lens: Lens): void {
  const reach = DOUBLES_WIDTH + 0.4;
  lens.at(pen, { x: 0, y: 0, z: 0 }, () => {
    box(pen, rect(-reach + 0.2, 0, 2 * reach, 0.4), 0, '#0a041826');
    box(pen, rect(-reach, -NET_HEIGHT, 2 * reach, NET_HEIGHT), 0, '#10143855');
    pen.beginPath();
    for (const cord of range(60))
      pen.rect(-reach + (cord * reach) / 30, -NET_HEIGHT, 0.025, NET_HEIGHT);
    for (const cord of range(5)) pen.rect(-reach, -0.19 * cord - 0.03, 2 * reach, 0.025);
    finish(pen, '#ffffff70');
    line(pen, [xy(-reach, -NET_HEIGHT), xy(reach, -NET_HEIGHT)], '#ffffff', 0.13);
    for (const x of [-reach, reach])
      line(pen, [xy(x, 0), xy(x, -NET_HEIGHT - 0.1)], '#1d2350', 0.2);
  });
}
