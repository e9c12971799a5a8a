import { poseOf } from '@playloft/engine/physics';
import { at, type Vec } from '@playloft/engine/rules';
import {
  disc,
  drawBackdrop,
  easeBack,
  fade,
  glow,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  type Rect,
  rect,
  rectAround,
  xy,
} from '@playloft/engine/stage';
import { type Piece, radiusOf } from '../fruits';
import { DEPTH, HALF_WIDTH, JARS } from '../jars';
import { landingAt } from '../landing';
import { levelAt } from '../levels';
import { dropPoint, fruitFor, RELOAD_TICKS, SPILL_TICKS } from '../rules';
import { piecesIn } from '../state';
import { drawCook, drawPaw } from './folk';
import { ART_RADIUS, drawPiece, type Mood } from './fruit-art';
import type { Layout, PantryStage } from './layout';
import { drawJarBack, drawJarFront, drawPantry, seasonOf } from './pantry';

const JAR_AREA = rect(-HALF_WIDTH - 40, -12, 2 * HALF_WIDTH + 80, DEPTH + 36);
const NEAR_THE_RIM = 45;

/** At the origin, with that radius. */
export function stampPiece(
  stage: PantryStage,
  pen: Pen,
  piece: Piece,
  radius: number,
  mood: Mood = 'calm',
): void {
  placed(pen, { scale: radius / ART_RADIUS }, () =>
    stage.cached(pen, `${piece.kind} ${piece.size} ${mood}`, rectAround(ORIGIN, 58), (sprite) =>
      drawPiece(sprite, piece, mood),
    ),
  );
}

function drawPile(stage: PantryStage, pen: Pen, blend: number): void {
  const { state, timeMs } = stage;
  const wanted = [fruitFor(state, 0), fruitFor(state, 1)];
  for (const body of piecesIn(state)) {
    const { tag, reach, id } = body;
    const isBlinking = (timeMs + id * 977) % 4200 < 130;
    const isHigh = tag.age > 45 && body.y - reach < NEAR_THE_RIM;
    const isGlad = wanted.includes(body) || state.ending === 'served' || tag.age < 30;
    const mood = isGlad ? 'glad' : isHigh ? 'afraid' : isBlinking ? 'asleep' : 'calm';
    const isMerged = body.y > 0 && tag.age < 12;
    const swell = isMerged ? 0.7 + 0.3 * easeBack(progress(tag.age + blend, 0, 12)) : 1;
    const throb = tag.kind === 'pepper' ? 1 + 0.2 * pulse(timeMs, 340) : 1;
    placed(pen, poseOf(body, blend), () => {
      if (wanted.includes(body))
        glow(pen, ORIGIN, reach * 1.7, '#ffe14d', 0.7 + 0.3 * pulse(timeMs, 900));
      stampPiece(stage, pen, tag, reach * swell * throb, mood);
    });
  }
}

function drawAim({ state }: PantryStage, pen: Pen, from: Vec): void {
  const landing = xy(from.x, landingAt(state, from.x).y);
  if (landing.y < from.y) return;
  line(pen, [from, landing], '#3f7f9060', 2.5, [1, 9]);
  disc(pen, landing, radiusOf(state.hand[0]), { stroke: '#3f7f9050', width: 1.6, dash: [5, 6] });
}

function drawRim({ state, timeMs }: PantryStage, pen: Pen): void {
  const danger = state.spillTicks / SPILL_TICKS;
  const rim = [xy(-HALF_WIDTH, 0), xy(HALF_WIDTH, 0)];
  line(pen, rim, fade('#e0453a', danger > 0 ? 0.6 + 0.4 * pulse(timeMs, 400) : 0.45), 2.5, [7, 8]);
  if (danger > 0) line(pen, [at(rim, 0), xy(HALF_WIDTH * (2 * danger - 1), 0)], '#ff2440', 7);
}

function drawHand(stage: PantryStage, pen: Pen, hand: Vec): void {
  const { state } = stage;
  const radius = radiusOf(state.hand[0]);
  const isGlad = state.ending === 'served' || (state.chain > 1 && state.sinceDrop < 110);
  placed(pen, { x: hand.x, y: hand.y - 6 - radius, scale: 0.72 }, () =>
    stage.cached(pen, `cook ${state.cook} ${isGlad}`, rectAround(ORIGIN, 116), (sprite) =>
      drawCook(sprite, state.cook, isGlad),
    ),
  );
  if (state.basket === 0 || state.ending) return;
  const grown = radius * easeBack(progress(state.sinceDrop, RELOAD_TICKS - 12, 12));
  placed(pen, { x: hand.x, y: hand.y + 10 }, () => {
    if (grown > 1) stampPiece(stage, pen, state.hand[0], grown);
    for (const side of [-1, 1])
      placed(pen, { x: side * (grown + 2) }, () => drawPaw(pen, state.cook));
  });
}

export function drawScene(
  stage: PantryStage,
  pen: Pen,
  { camera, table }: Layout,
  aim: number,
  blend: number,
): void {
  const { state, size, tweens } = stage;
  const jar = JARS[levelAt(state.level).jar];
  const paintStill = (picture: Pen, area: Rect): void => {
    drawPantry(picture, area, seasonOf(state.level), size.width / 2, table);
    camera.look(picture, () => drawJarBack(picture, jar));
  };
  drawBackdrop(stage, pen, paintStill);
  camera.look(pen, () => {
    const hand = dropPoint(state, tweens.chase('aim', aim, 18));
    if (state.basket > 0 && !state.ending) drawAim(stage, pen, hand);
    drawHand(stage, pen, hand);
    drawPile(stage, pen, blend);
    stage.cached(pen, 'glass', JAR_AREA, (picture) => drawJarFront(picture, jar));
    drawRim(stage, pen);
  });
}
