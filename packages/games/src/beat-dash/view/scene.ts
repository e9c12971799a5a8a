import { lerp, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  createCamera,
  drawBackdrop,
  easeInOut,
  type Frame,
  glow,
  headline,
  type Pen,
  placed,
  progress,
  rect,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { drawStrip } from '../../kits/arcade/view/scenery';
import { drawDial } from '../../kits/gauges/view/gauges';
import { BEAT, columnAt, HALL, trackOf } from '../course';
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
  venueOf,
} from './club';
import { drawCourse } from './keyboard';
import { TILE } from './props';

export type ClubStage = Stage<State, Move>;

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
