/** The course itself: its keys, gates, spikes and stars. */
import { range } from '@playloft/engine/rules';
import {
  blend as mixColors,
  box,
  disc,
  fade,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { columnAt, finishOf, HALL, PHRASE, PIT, type Track, trackOf } from '../course';
import { type Move } from '../rules';
import type { State } from '../state';
import { type Venue, venueOf } from './club';
import {
  drawCymbal,
  drawDrum,
  drawFlag,
  drawKey,
  drawPipe,
  drawSpike,
  drawStar,
  TILE,
} from './props';

const SPRITE = rectAround(ORIGIN, 96);
const KEY_DEPTH = 40;
/** Of the octave's seven white keys, those with a black one at their left. */
const SHARPS = [1, 2, 4, 5, 6];

/** Paints at a height above whichever side is down at a place. */
function upon(pen: Pen, track: Track, x: number, height: number, paint: () => void): void {
  const { isFlipped } = columnAt(track, x);
  placed(
    pen,
    {
      x: x * TILE,
      y: -(isFlipped ? HALL - height : height) * TILE,
      scale: xy(1, isFlipped ? -1 : 1),
    },
    paint,
  );
}

function drawColumn(
  stage: Stage<State, Move>,
  pen: Pen,
  track: Track,
  tile: number,
  herX: number,
  { neon, wall }: Venue,
): void {
  const { floor, roof, isFlight } = columnAt(track, tile);
  const hasSharp = SHARPS.includes(tile % 7) && columnAt(track, tile - 1).floor === floor;
  const afterglow = herX >= tile ? Math.max(0, 1 - (herX - tile) / 3) : 0;
  const color = mixColors('#f2eeff', neon, Math.round(afterglow * 3) / 3);
  upon(pen, track, tile, 0, () => {
    if (isFlight) box(pen, rect(0, -HALL * TILE, TILE, HALL * TILE), 0, fade(neon, 0.07));
    if (floor === PIT) return;
    const rise = isFlight ? 0 : floor * TILE;
    placed(pen, { y: -rise }, () => drawKey(pen, KEY_DEPTH + rise, color, hasSharp));
  });
  if (roof < HALL) {
    upon(pen, track, tile, floor, () => drawPipe(pen, floor * TILE));
    upon(pen, track, tile, roof, () =>
      placed(pen, { scale: xy(1, -1) }, () => drawPipe(pen, (HALL - roof) * TILE)),
    );
  }
  upon(pen, track, tile, HALL, () => {
    stage.cached(pen, 'truss', rect(-2, -22, TILE + 4, 24), (own) =>
      shape(own, 'M0-2H40M0-19H40M0-2L20-19 40-2', {
        stroke: mixColors(wall, '#ffffff', 0.45),
        width: 2.5,
      }),
    );
  });
}

function drawGateway(pen: Pen, x: number, color: string, sign: string): void {
  placed(pen, xy(x * TILE, (-HALL * TILE) / 2), () => {
    oval(pen, ORIGIN, 22, (HALL * TILE) / 2, { fill: fade(color, 0.2), stroke: color, width: 5 });
    disc(pen, ORIGIN, 21, { fill: '#1d1440', stroke: color, width: 3 });
    shape(pen, sign, { stroke: '#ffffff', width: 3 });
  });
}

export function drawCourse(
  stage: Stage<State, Move>,
  pen: Pen,
  herX: number,
  last: number,
  thump: number,
): void {
  const { course, level, hits, furthest } = stage.state;
  const track = trackOf(course);
  const venue = venueOf(level);
  const first = Math.max(1, Math.floor(herX) - 7);
  const isSeen = ({ x }: { x: number }): boolean => x > first && x < last + 1;
  const stamp = (name: string, paint: (own: Pen) => void): void =>
    stage.cached(pen, name, SPRITE, paint);

  for (const tile of range(Math.ceil(last) - first + 1).map((index) => first + index)) {
    const [here, before] = [columnAt(track, tile), columnAt(track, tile - 1)];
    if (here.isFlipped !== before.isFlipped)
      drawGateway(pen, tile, '#ffb03f', 'M-6 10V-10M-11-4L-6-10-1-4M6-10V10M1 4L6 10 11 4');
    if (here.isFlight && !before.isFlight)
      drawGateway(pen, tile, venue.neon, 'M0 11V-3M0-3Q-13-12-13-3Q-8 1 0-3Q13-12 13-3Q8 1 0-3');
    if (tile === finishOf(course)) drawGateway(pen, tile, '#ffffff', 'M-8 11V-11L10-4-8 3');
    else if (tile % PHRASE === 0)
      upon(pen, track, tile, 0, () =>
        drawFlag(pen, tile <= furthest && tile <= herX ? '#5fffb0' : '#8f86c2'),
      );
    drawColumn(stage, pen, track, tile, herX, venue);
  }
  for (const { kind, x, height } of track.props.flat().filter(isSeen)) {
    upon(pen, track, x, height, () => {
      if (kind === 'spike')
        placed(pen, { scale: xy(1, 1 + 0.1 * thump) }, () => stamp(kind, drawSpike));
      if (kind === 'drum') stamp(kind, drawDrum);
      if (kind === 'cymbal')
        placed(pen, { y: -14, scale: 1 + 0.14 * thump }, () => stamp(kind, drawCymbal));
      if (kind !== 'hanging') return;
      line(pen, [xy(0, -36), xy(0, (height - HALL) * TILE)], '#ff8a9f', 3, [9, 6]);
      placed(pen, { y: -38, scale: xy(1, -1) }, () => stamp('spike', drawSpike));
    });
  }
  for (const { kind, x, height } of track.marks.filter(
    (mark) => isSeen(mark) && mark.kind !== 'cymbal' && !hits.includes(mark.x),
  ))
    upon(pen, track, x, height, () =>
      placed(pen, { y: kind === 'jump' ? -18 : 0, scale: 1 + 0.25 * thump }, () =>
        stamp('star', drawStar),
      ),
    );
}
