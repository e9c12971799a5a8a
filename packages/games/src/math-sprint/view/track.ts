/** The course, seen from the side with the player's kart in the nearest lane. */
import { at, lerp, range, TAU } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  drawSlab,
  easeOut,
  fade,
  type Frame,
  glow,
  headline,
  inset,
  line,
  type Pen,
  placed,
  type Rect,
  rect,
  shadow,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { ordinal } from '@playloft/engine/words';
import { LENGTH, type Move, placeOf, SPIN_TICKS, type State } from '../rules';
import { BODY_AREA, drawBody, drawFlame, drawWheels, DRIVERS } from './kart';

export type SprintStage = Stage<State, Move>;

const UNITS_A_METRE = 16;
/** A rival this far off is drawn near the edge of the stage, and never leaves it. */
const FAR_METRES = 45;
const SKIES = [
  ['#43b5f7', '#d8f6ff', '#57c26a'],
  ['#ff9d5c', '#ffe9b0', '#d9a441'],
  ['#6aa5f0', '#f0faff', '#a9d6ea'],
  ['#5a3fc0', '#ff9fb8', '#3f8f7a'],
] as const;
const STRIP_WIDTH = 480;

export function drawSky(pen: Pen, area: Rect, level: number): void {
  const [high, low] = at(SKIES, Math.floor((level - 1) / 5));
  box(pen, area, 0, downward(pen, area, [high, [0.6, low]]));
  glow(
    pen,
    xy(area.x + area.width * 0.8, area.y + area.height * 0.22),
    area.height * 0.4,
    '#fffbe0',
    0.9,
  );
}

/** Each strip stands on y = 0, and joins itself end to end. */
export function drawHills(pen: Pen, level: number): void {
  const [, haze, land] = at(SKIES, Math.floor((level - 1) / 5));
  shape(pen, 'M0 0V-50Q70-130 150-70T300-80T480-50V0z', blend(land, haze, 0.55));
  shape(pen, 'M0 0V-30Q100-10 200-45T380-40T480-30V0z', blend(land, haze, 0.2));
  for (const x of [70, 330])
    placed(pen, xy(x, -118 - x / 30), () =>
      shape(
        pen,
        'M-30 8a11 11 0 0 1 4-21a17 17 0 0 1 32-5a14 14 0 0 1 22 10a8 8 0 0 1 0 16z',
        fade('#ffffff', 0.85),
      ),
    );
}

function drawRoadside(pen: Pen, level: number): void {
  const [, , land] = at(SKIES, Math.floor((level - 1) / 5));
  for (const x of [50, 210, 290, 420]) {
    box(pen, rect(x - 3, -30, 6, 30), 2, '#7a4a2a');
    for (const [dx, dy, radius] of [
      [-11, -34, 14],
      [11, -35, 14],
      [0, -48, 17],
    ] as const)
      disc(pen, xy(x + dx, dy), radius, darken(land, dy < -40 ? 0.1 : 0.25));
  }
  for (const panel of range(8))
    drawSlab(
      pen,
      rect(panel * 60, -17, 59, 18),
      at(['#ff5d73', '#ffffff', '#ffd23f', '#ffffff'], panel % 4),
      3,
    );
}

function repeat(
  stage: SprintStage,
  pen: Pen,
  name: string,
  offset: number,
  y: number,
  paint: (strip: Pen) => void,
): void {
  for (
    let x = -(offset % STRIP_WIDTH) - STRIP_WIDTH;
    x < stage.size.width + 10;
    x += STRIP_WIDTH - 0.5
  ) {
    if (x > -STRIP_WIDTH - 10)
      placed(pen, { x, y }, () => stage.cached(pen, name, rect(0, -170, STRIP_WIDTH, 172), paint));
  }
}

function drawRoad(pen: Pen, road: Rect, offset: number, finishX: number): void {
  box(pen, road, 0, downward(pen, road, ['#6a6a8c', '#4b4b6b']));
  for (const lane of [1, 2, 3]) {
    const y = road.y + (road.height * lane) / 4;
    line(pen, [xy(-70 - (offset % 70), y), xy(road.width, y)], fade('#ffffff', 0.45), 2, [30, 40]);
  }
  for (const square of range(finishX < road.width ? 24 : 0)) {
    const [row, column] = [Math.floor(square / 3), square % 3];
    box(
      pen,
      rect(finishX + column * 14, road.y + (row * road.height) / 8, 14, road.height / 8),
      0,
      (row + column) % 2 ? '#241a45' : '#ffffff',
    );
  }
}

function drawProgress({ state, size }: SprintStage, pen: Pen): void {
  const bar = rect(66, 17, size.width - 86, 10);
  box(pen, inset(bar, -3), 8, fade('#120d2e', 0.55));
  for (const kart of [3, 2, 1, 0]) {
    const x = bar.x + bar.width * Math.min(1, at(state.distances, kart) / LENGTH);
    disc(pen, xy(x, 22), kart === 0 ? 10 : 6.5, {
      fill: at(DRIVERS, kart).color,
      stroke: '#ffffff',
      width: 2,
    });
  }
  headline(pen, ordinal(placeOf(state)), xy(31, 22), {
    size: 25,
    color: '#ffd23f',
  });
}

export function drawTrack(
  stage: SprintStage,
  pen: Pen,
  scene: Rect,
  { previous, blend: share }: Frame<State>,
): void {
  const { state } = stage;
  const distances = state.distances.map((distance, kart) =>
    lerp(at(previous.distances, kart), distance, share),
  );
  const offset = at(distances, 0) * UNITS_A_METRE;
  const road = rect(-10, scene.height - 132, scene.width + 20, 132);
  const playerX = scene.width * 0.42 + Math.min(40, state.boost);
  repeat(stage, pen, 'hills', offset * 0.15, road.y, (strip) => drawHills(strip, state.level));
  repeat(stage, pen, 'roadside', offset * 0.8, road.y, (strip) => drawRoadside(strip, state.level));
  drawRoad(pen, road, offset, playerX + 44 + LENGTH * UNITS_A_METRE - offset);
  for (const kart of [1, 2, 3, 0]) {
    const lane = (kart + 3) % 4;
    const x =
      kart === 0
        ? stage.tweens.chase('kart', playerX, 120)
        : playerX +
          (scene.width / 2 - 30) *
            Math.tanh((at(distances, kart) - at(distances, 0) - (4 - kart) * 4) / FAR_METRES);
    const spinning = kart === 0 && state.spinTicks > 0;
    const mood = spinning ? 'sad' : kart === 0 && state.boost > 6 ? 'happy' : 'calm';
    const size = 0.8 + 0.1 * lane;
    const facing = spinning ? Math.cos(2 * TAU * easeOut(1 - state.spinTicks / SPIN_TICKS)) : 1;
    placed(pen, { x, y: road.y + (lane + 0.75) * 33, scale: xy(size * facing, size) }, () => {
      shadow(pen, xy(2, 0), 46, 7, 0.5);
      if (kart === 0 && state.boost > 2)
        drawFlame(pen, Math.min(1.6, state.boost / 16) * (0.9 + 0.1 * Math.sin(stage.timeMs / 30)));
      placed(pen, { y: Math.sin(at(distances, kart) * 3) * 0.8 }, () =>
        stage.cached(pen, `kart ${kart} ${mood}`, BODY_AREA, (sprite) =>
          drawBody(sprite, at(DRIVERS, kart), mood),
        ),
      );
      drawWheels(pen, at(distances, kart) * 1.2);
    });
  }
  drawProgress(stage, pen);
}
