/** Draws the stall from the back forwards: fallen cans, shelves, stacks, boards and the ball. */
import { lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  chip,
  createCamera,
  disc,
  drawBackdrop,
  easeOut,
  type Frame,
  inset,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shadow,
  shape,
  type Size,
  type Stage,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { drawGusts } from '../../kits/sports/view/weather';
import { type Body, isCan, SHELF_DEPTH } from '../bodies';
import { type BallId, missileOf } from '../fair';
import { t } from '../messages';
import { cansLeft, FLIGHT_TICKS, gustOf, levelOf, type Move, type State } from '../rules';
import { isGuarded } from '../stall';
import {
  COUNTER_Y,
  drawCan,
  drawCounter,
  drawGuard,
  drawShelf,
  drawTimber,
  PALETTE,
  TIN_STYLES,
} from './art';
import { drawBall } from './balls';
import { drawStall, TRIMS } from './stalls';

type StallStage = Stage<State, Move>;

const HAND = { x: 0, y: COUNTER_Y + 8 };
const HAND_SCALE = 1.45;
/** A ball of a greater radius is shown smaller on the counter, where it would hide the shelves. */
const LARGEST_IN_HAND = 23;
const EYE_DISTANCE = 420;

/** Small layouts are shown closer. */
export function cameraFor({ width, height }: Size, state: State): Camera {
  const { stacks } = levelOf(state);
  const breadth = Math.max(
    ...stacks.map(([x, , rows]) => Math.abs(x) + 16 * (rows.split(' ').at(-1)?.length ?? 0)),
  );
  const rise = Math.max(...stacks.map(([, y, rows]) => 42 * rows.split(' ').length - y));
  const zoom = Math.min(1.45, width / (2 * breadth + 50), height / (Math.min(rise, 250) + 185));
  return createCamera({
    focus: { x: 0, y: COUNTER_Y },
    at: { x: width / 2, y: Math.min(height - 44 * zoom, height * 0.5 + 140 * zoom) },
    zoom,
  });
}

function drawBody(stage: StallStage, pen: Pen, body: Body, before: Body, blend: number): void {
  const depth = lerp(before.depth, body.depth, blend);
  const scale = EYE_DISTANCE / (EYE_DISTANCE + Math.max(0, depth));
  const behind = Math.max(0, depth - SHELF_DEPTH);
  const spot = vec.mix(before, body, blend);
  const pose = {
    x: spot.x * lerp(1, scale, 0.5),
    y: spot.y,
    angle: lerp(before.angle, body.angle, blend) + behind / 40,
    scale,
  };
  const style = body.id % TIN_STYLES;
  placed(pen, pose, () => {
    if (body.kind === 'shelf') drawShelf(pen, body.half);
    else if (isCan(body))
      stage.cached(pen, `${body.kind} ${style}`, rectAround(ORIGIN, 34, 48), (sprite) =>
        drawCan(sprite, body.kind, style),
      );
    else drawTimber(pen, body.half, '#f0c27a');
  });
}

function drawThrown(
  pen: Pen,
  { target, stopped }: NonNullable<State['ball']>,
  ticks: number,
  missile: BallId | undefined,
): void {
  const share = Math.min(1, ticks / FLIGHT_TICKS);
  const after = Math.max(0, ticks - FLIGHT_TICKS);
  const spot = vec.mix(HAND, target, easeOut(share) * 0.5 + share * 0.5);
  const y = spot.y - 55 * thereAndBack(share) + 0.17 * after * after;
  placed(
    pen,
    {
      x: spot.x,
      y,
      angle: ticks / 3,
      scale:
        lerp(HAND_SCALE, 1, easeOut(share)) * (stopped ? 1 + after / 70 : 1 / (1 + after / 45)),
    },
    () => drawBall(pen, missile),
  );
}

function drawSights(pen: Pen, state: State, aim: Vec): void {
  const gust = gustOf(state);
  const barred = isGuarded(levelOf(state), xy(aim.x + gust, aim.y));
  placed(pen, aim, () => {
    for (const [stroke, width] of [
      ['#1b1640a0', 5],
      [barred ? '#ff6b81' : '#ffffff', 2.4],
    ] as const) {
      disc(pen, ORIGIN, missileOf(state.missile).radius, { stroke, width });
      if (gust !== 0)
        placed(pen, { scale: xy(Math.sign(gust), 1) }, () =>
          shape(pen, 'M0 0H30M24-6L30 0 24 6', { stroke, width }),
        );
      shape(pen, 'M0-22V-11M0 22V11M-22 0H-11M22 0H11', { stroke, width });
    }
  });
}

export function drawScene(
  stage: StallStage,
  pen: Pen,
  { previous, blend }: Frame<State>,
  aim: Vec | undefined,
): void {
  const { state, size, tweens } = stage;
  const { ball, missile } = state;
  const { stall = 'classic' } = levelOf(state);
  const camera = cameraFor(size, state);
  const sight = sightOf(camera, inset(wholeOf(size), -12));
  const counter = { ...sight, y: COUNTER_Y, height: sight.y + sight.height - COUNTER_Y };
  const hasPassed = ball !== null && ball.ticks > FLIGHT_TICKS + 2 && !ball.stopped;
  const ballTicks = lerp(previous.ball?.ticks ?? 0, ball?.ticks ?? 0, blend);
  const layerOf = ({ kind, depth }: Body): number => (kind === 'shelf' ? SHELF_DEPTH : depth);
  drawBackdrop(stage, pen, (picture) =>
    camera.look(picture, () => drawStall(picture, sight, stall)),
  );
  camera.look(pen, () => {
    if (hasPassed) drawThrown(pen, ball, ballTicks, missile);
    for (const body of state.bodies.toSorted((one, other) => layerOf(other) - layerOf(one))) {
      drawBody(stage, pen, body, previous.bodies.find(({ id }) => id === body.id) ?? body, blend);
    }
    for (const [x, y] of levelOf(state).guards ?? []) placed(pen, { x, y }, () => drawGuard(pen));
    stage.cached(pen, 'counter', counter, (picture) => drawCounter(picture, counter, TRIMS[stall]));
    for (const place of range(state.balls)) {
      const isNext = place === state.balls - 1 && !ball;
      const spot = tweens.point(
        `ball ${place}`,
        isNext ? HAND : { x: -46 - 17 * place, y: COUNTER_Y + 14 },
        { durationMs: 260 },
      );
      placed(
        pen,
        {
          ...spot,
          scale:
            tweens.value(`ball size ${place}`, isNext ? HAND_SCALE : 0.6) *
            Math.min(1, LARGEST_IN_HAND / missileOf(missile).radius),
        },
        () => {
          shadow(pen, { x: 3, y: 14 }, 18, 5);
          drawBall(pen, missile);
        },
      );
    }
    if (ball && !hasPassed) drawThrown(pen, ball, ballTicks, missile);
    if (aim && !ball) drawSights(pen, state, aim);
  });
  if (stall === 'seaside')
    drawGusts(pen, size, stage.timeMs, Math.sign(gustOf(state)) * (ball ? -0.25 : 0.25));
  chip(
    pen,
    t('Cans {count}', { count: cansLeft(state).length }),
    camera.toStage({ x: 82, y: COUNTER_Y + 17 }),
    {
      size: 15,
      color: PALETTE.bulb,
    },
  );
}
