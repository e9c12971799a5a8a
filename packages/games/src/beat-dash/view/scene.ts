import { lerp, range, type Vec } from '@playloft/engine/rules';
import {
  blend as mixColors,
  box,
  type Camera,
  createCamera,
  disc,
  drawBackdrop,
  easeInOut,
  fade,
  type Frame,
  glow,
  headline,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  rect,
  rectAround,
  shape,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { drawStrip } from '../../kits/arcade/view/scenery';
import { drawDial } from '../../kits/gauges/view/gauges';
import { BEAT, columnAt, finishOf, HALL, PHRASE, PIT, type Track, trackOf } from '../course';
import { t } from '../messages';
import { TALL } from '../motion';
import { grooveFor, type Move, REST_TICKS } from '../rules';
import type { Body, State } from '../state';
import { drawBubble, drawBunny, LOOKS } from './bunny';
import {
  drawFans,
  drawLights,
  drawMirrorBall,
  drawStacks,
  drawWall,
  STACK_WIDTH,
  type Venue,
  venueOf,
} from './club';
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

export type ClubStage = Stage<State, Move>;

const SPRITE = rectAround(ORIGIN, 96);
const KEY_DEPTH = 40;
/** Of the octave's seven white keys, those with a black one at their left. */
const SHARPS = [1, 2, 4, 5, 6];

/** The floor is at 0, and the ceiling above it. */
export function cameraFor({ width, height, portrait }: StageSize, x: number): Camera {
  const zoom = portrait ? width / (9.4 * TILE) : height / (9.3 * TILE);
  return createCamera({
    focus: xy(x * TILE, (-HALL * TILE) / 2),
    at: xy(portrait ? 48 : width * 0.22, height * (portrait ? 0.47 : 0.52)),
    zoom,
  });
}

/** The middle of her body. */
export function placeOf({ x, height, isFlipped }: Body): Vec {
  const middle = height + TALL / 2;
  return xy(x * TILE, -(isFlipped ? HALL - middle : middle) * TILE);
}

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
  stage: ClubStage,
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

function drawCourse(stage: ClubStage, pen: Pen, herX: number, last: number, thump: number): void {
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

function drawDancer(stage: ClubStage, pen: Pen, place: Vec, beat: number): void {
  const { state, tweens, timeMs } = stage;
  const { body, dancer, hasShield, groove, carriedTo, course, restTicks } = state;
  const isCarried = body.x < carriedTo;
  const isFlying = columnAt(trackOf(course), body.x).isFlight && !isCarried;
  const upright = tweens.chase('upright', body.isFlipped ? -1 : 1, 45);
  const stretch = tweens.chase(
    'stretch',
    body.isGrounded || isFlying ? 0 : Math.min(0.14, Math.abs(body.climb) * 0.016),
    20,
  );
  const sweep = tweens.chase(
    'sweep',
    stage.fresh || restTicks > 0 ? 0.1 : 0.6 + body.climb * 0.06,
    40,
  );
  const stride = body.isGrounded ? beat * Math.PI * 4 : 0.4;
  if (groove > 0) glow(pen, place, 40 + 3 * Math.min(groove, 10), LOOKS[dancer].gear, 0.5);
  placed(
    pen,
    {
      ...place,
      scale: xy(1 - stretch, upright * (1 + stretch)),
      angle: -body.climb * 0.022 * upright,
    },
    () =>
      placed(pen, { y: (TALL * TILE) / 2 }, () => {
        drawBunny(pen, dancer, {
          stride,
          sweep,
          whirl: isFlying ? timeMs / 25 : undefined,
          isGlad: groove >= 4 || state.phase === 'won',
        });
        if (hasShield || isCarried) drawBubble(pen, 42 + Math.sin(timeMs / 150));
        else if (groove > 0)
          drawDial(
            pen,
            xy(0, -32),
            42,
            (groove % grooveFor(state)) / grooveFor(state),
            '#c9f8ff',
            3,
          );
      }),
  );
}

export function drawScene(stage: ClubStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, size } = stage;
  const venue = venueOf(state.level);
  const [before, now] = [placeOf(previous.body), placeOf(state.body)];
  const place =
    now.x < before.x ? now : xy(lerp(before.x, now.x, blend), lerp(before.y, now.y, blend));
  // After a crash the picture holds for a moment, then winds back to the flag.
  const isWinding = state.restTicks > 0;
  const viewX = lerp(
    place.x / TILE,
    state.crashedAt,
    easeInOut(progress(state.restTicks, REST_TICKS * 0.4, REST_TICKS * 0.35)),
  );
  const beat = stage.fresh ? stage.timeMs / 550 : place.x / TILE / BEAT;
  const thump = (1 - (beat % 1)) ** 2;
  const camera = cameraFor(size, viewX);
  const hall = rect(
    0,
    camera.toStage(xy(0, -HALL * TILE)).y,
    size.width,
    HALL * TILE * camera.zoom,
  );

  drawBackdrop(stage, pen, (own, area) => drawWall(own, area, venue));
  drawStrip(
    stage,
    pen,
    'stacks',
    rect(0, -250, STACK_WIDTH, 250),
    xy(viewX * 11, hall.y + hall.height),
    (own) => drawStacks(own, venue),
  );
  drawLights(pen, hall, venue, beat, stage.calm ? 0 : thump);
  placed(pen, { x: size.width * 0.72, y: hall.y + 62, opacity: 0.6 }, () =>
    drawMirrorBall(pen, venue, beat),
  );
  box(pen, rect(0, hall.y + hall.height, size.width, size.height), 0, '#0d0624');
  if (size.portrait) drawFans(pen, size.width, size.height - 34, venue, beat);
  camera.look(pen, () => {
    drawCourse(stage, pen, viewX, camera.toWorld(xy(size.width, 0)).x / TILE, thump);
    if (state.phase !== 'lost' && state.restTicks < REST_TICKS - 20)
      drawDancer(stage, pen, place, stage.fresh ? 0.06 : beat);
  });
  if (isWinding && state.restTicks < 32)
    headline(pen, t('Ready…'), xy(size.width / 2, hall.y + 70), {
      size: 36,
      color: venue.neon,
      edge: '#1d1440',
    });
}
