/** The hall behind the course: a wall of speakers, spotlights and a dancing crowd. */
import { at, range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  rectAround,
  xy,
} from '@playloft/engine/stage';

export interface Venue {
  wall: string;
  neon: string;
}

/** The venue changes every five shows. */
const VENUES: readonly Venue[] = [
  { wall: '#5a24b8', neon: '#3ff0ff' },
  { wall: '#12608f', neon: '#ffe14d' },
  { wall: '#8f1f6b', neon: '#7fffb0' },
  { wall: '#23287f', neon: '#ffa53f' },
];
export const STACK_WIDTH = 340;

export function venueOf(level: number): Venue {
  return at(VENUES, Math.floor((level - 1) / 5));
}

export function drawWall(pen: Pen, area: Rect, { wall }: Venue): void {
  box(
    pen,
    area,
    0,
    downward(pen, area, [darken(wall, 0.7), darken(wall, 0.2), wall, darken(wall, 0.6)]),
  );
}

function drawSpeaker(pen: Pen, cabinet: Rect, { wall }: Venue): void {
  const x = cabinet.x + cabinet.width / 2;
  box(pen, cabinet, 9, { fill: darken(wall, 0.42), stroke: darken(wall, 0.15), width: 2 });
  for (const [share, radius] of [
    [0.24, 0.2],
    [0.68, 0.38],
  ] as const) {
    const centre = xy(x, cabinet.y + cabinet.height * share);
    disc(pen, centre, cabinet.width * radius, {
      fill: radial(pen, centre, cabinet.width * radius, [darken(wall, 0.65), darken(wall, 0.3)]),
      stroke: lighten(wall, 0.06),
      width: 2.5,
    });
    disc(pen, centre, cabinet.width * radius * 0.3, wall);
  }
}

/** One repeat of the wall, standing on the origin. */
export function drawStacks(pen: Pen, venue: Venue): void {
  for (const cabinet of [rect(10, -140, 96, 140), rect(20, -246, 76, 104), rect(112, -96, 66, 96)])
    drawSpeaker(pen, cabinet, venue);
}

/** `thump` is 1 on the beat, and dies away before the next. */
export function drawLights(
  pen: Pen,
  hall: Rect,
  { neon }: Venue,
  beat: number,
  thump: number,
): void {
  const floor = hall.y + hall.height;
  for (const bar of range(Math.ceil(hall.width / 30))) {
    const tall =
      hall.height *
      (0.12 + 0.4 * Math.abs(Math.sin(bar * 1.7 + Math.floor(beat) * 2.3)) * (0.55 + 0.45 * thump));
    box(pen, rect(bar * 30 + 3, floor - tall, 24, tall), [8, 8, 0, 0], fade(neon, 0.09));
  }
  for (const lamp of range(Math.ceil(hall.width / 190))) {
    const x = 90 + lamp * 190;
    const aim = x + 110 * Math.sin((beat * Math.PI) / 4 + lamp * 2);
    polygon(pen, [xy(x, 0), xy(aim + 52, floor), xy(aim - 52, floor)], '#ffffff0d');
  }
}

export function drawMirrorBall(pen: Pen, { wall, neon }: Venue, beat: number): void {
  const radius = 30;
  line(pen, [xy(0, -62), ORIGIN], lighten(wall, 0.4), 2);
  glow(pen, ORIGIN, 90, neon, 0.3);
  clipped(pen, rectAround(ORIGIN, 2 * radius), radius, () => {
    for (const facet of range(36)) {
      const [column, row] = [facet % 6, Math.floor(facet / 6)];
      const shine = 0.45 + 0.3 * Math.sin(column * 1.9 + row * 2.7 + beat) - 0.04 * (column + row);
      box(
        pen,
        rect(column * 10 - radius, row * 10 - radius, 9.2, 9.2),
        1,
        lighten(wall, Math.max(0, Math.round(shine * 8) / 8) + 0.2),
      );
    }
  });
}

export function drawFans(
  pen: Pen,
  width: number,
  y: number,
  { wall, neon }: Venue,
  beat: number,
): void {
  for (const fan of range(Math.ceil(width / 46) + 1)) {
    const hop = Math.abs(Math.sin((beat + (fan % 2) * 0.08) * Math.PI));
    placed(pen, { x: fan * 46 + 4, y: y - 9 * hop + (fan % 3) * 5 }, () => {
      const fur = darken(wall, fan % 2 ? 0.2 : 0.42);
      if (fan % 3 === 0)
        placed(pen, { x: 20, angle: 0.5 * Math.cos(beat * Math.PI) }, () =>
          box(pen, rect(-2, -46, 4.5, 26), 2, fan % 2 ? neon : '#ff5fd0'),
        );
      for (const x of [-7, 7]) oval(pen, xy(x, -24), 5, 14, fur);
      oval(pen, xy(0, 0), 17, 15, fur);
      oval(pen, xy(0, 32), 21, 24, fur);
    });
  }
}
