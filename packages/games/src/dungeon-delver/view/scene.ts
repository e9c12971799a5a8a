/** The floor round the hero: lit where she can see, dim where she has been, and dark elsewhere. */
import { vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  contains,
  createCamera,
  disc,
  drawBackdrop,
  fade,
  inset,
  oval,
  type Pen,
  placed,
  type Placement,
  pulse,
  rectAround,
  type Stage,
  type StageSize,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { COLUMNS, pointOf, SQUARES, squaresInSight } from '../map';
import type { Move } from '../rules';
import { monstersInSight, type State } from '../state';
import { drawFigure, FIGURE_AREA, type Name } from './figures';
import {
  DARKNESS,
  drawBedrock,
  drawFlagstone,
  drawStairs,
  drawTorch,
  drawWall,
  SQUARE_SIZE,
  STONE,
  stratumOf,
} from './stones';

export type DelverStage = Stage<State, Move>;

export const centreOfSquare = (square: number): Vec => vec.scale(pointOf(square), SQUARE_SIZE);

export function cameraOn({ width, height, portrait }: StageSize, focus: Vec): Camera {
  return createCamera({ focus, at: xy(width / 2, height / 2 - 4), zoom: portrait ? 1.15 : 1.1 });
}

export function stampFigure(stage: DelverStage, pen: Pen, name: Name, placement: Placement): void {
  placed(pen, placement, () =>
    stage.cached(pen, name, FIGURE_AREA, (sprite) => drawFigure(sprite, name)),
  );
}

function drawSquare(stage: DelverStage, pen: Pen, square: number, lit: boolean): void {
  const { open, stairs, depth, hero } = stage.state;
  const stratum = stratumOf(depth);
  const faced = open[square + COLUMNS] === 1;
  const kind = (square * 7 + Math.floor(square / 5)) % 6;
  const name = square === stairs ? 'stairs' : open[square] ? `floor ${kind}` : `wall ${faced}`;
  const gloom = lit ? 0.018 * vec.distance(pointOf(square), pointOf(hero)) ** 2 : 0.66;
  placed(pen, centreOfSquare(square), () => {
    stage.cached(pen, `${stratum.name} ${name}`, STONE, (sprite) => {
      if (square === stairs) drawStairs(sprite, stratum);
      else if (open[square]) drawFlagstone(sprite, stratum, kind);
      else drawWall(sprite, stratum, faced);
    });
    if (open[square] && !open[square - COLUMNS])
      box(pen, { ...STONE, height: 7 }, 0, fade(DARKNESS, 0.28));
    box(
      pen,
      STONE,
      0,
      fade(
        DARKNESS,
        stage.tweens.value(`gloom ${depth} ${square}`, gloom, { from: 1, durationMs: 260 }),
      ),
    );
    if (!open[square] && faced && square % 4 === 0)
      drawTorch(pen, pulse(stage.timeMs + square * 97, 600));
  });
}

/** `lungeOf` gives how far a blow has carried the one who stands on a square. */
export function drawScene(stage: DelverStage, pen: Pen, lungeOf: (square: number) => Vec): void {
  const { state, tweens, timeMs, size } = stage;
  const heroSpot = tweens.point(`hero ${state.depth}`, centreOfSquare(state.hero), {
    durationMs: 140,
  });
  const camera = cameraOn(
    size,
    xy(
      tweens.chase(`x ${state.depth}`, heroSpot.x, 70),
      tweens.chase(`y ${state.depth}`, heroSpot.y, 70),
    ),
  );
  const view = inset(wholeOf(size), -SQUARE_SIZE);
  const lit = new Set(squaresInSight(state.open, state.hero));
  const monsters = monstersInSight(state);
  const stand = (name: Name, square: number, spot: Vec, phase: number): void => {
    const breath = 0.04 * Math.sin(timeMs / 260 + phase);
    const hop = Math.min(6, vec.distance(spot, centreOfSquare(square)) / 3);
    oval(pen, xy(spot.x + 1, spot.y + 14), 13, 4.5, fade(DARKNESS, 0.35));
    stampFigure(stage, pen, name, {
      ...vec.add(xy(spot.x, spot.y - 3 - hop), lungeOf(square)),
      scale: xy(1 - breath, 1 + breath),
    });
  };

  drawBackdrop(stage, pen, drawBedrock);
  camera.look(pen, () => {
    for (const square of SQUARES) {
      if (state.known[square] && contains(view, camera.toStage(centreOfSquare(square))))
        drawSquare(stage, pen, square, lit.has(square));
    }
    for (const square of state.monsters.flatMap(({ aim }) => aim)) {
      placed(pen, centreOfSquare(square), () => {
        box(pen, inset(STONE, 2), 6, {
          fill: fade('#ff2e55', 0.35 + 0.2 * pulse(timeMs, 700)),
          stroke: '#ffd23f',
          width: 2,
          dash: [5, 5],
        });
      });
    }
    for (const { item, square } of state.items.filter((lying) => state.known[lying.square])) {
      const { x, y } = centreOfSquare(square);
      stampFigure(stage, pen, item, {
        x,
        y: y - 3 * pulse(timeMs + square * 50, 1400),
        opacity: lit.has(square) ? 1 : 0.55,
      });
    }
    for (const { id, species, square, health, frozenTurns } of monsters) {
      const spot = tweens.point(`monster ${id}`, centreOfSquare(square), { durationMs: 150 });
      stand(species, square, spot, id);
      if (frozenTurns > 0)
        box(pen, rectAround(spot, 36), 8, {
          fill: fade('#9fe6ff', 0.55),
          stroke: '#ffffff',
          width: 1.5,
        });
      disc(pen, xy(spot.x + 13, spot.y + 12), 8, { fill: '#d6244a', stroke: '#ffffff', width: 1 });
      text(pen, String(health), xy(spot.x + 13, spot.y + 12), {
        size: health > 99 ? 8 : 11,
        weight: 700,
      });
    }
    if (state.health > 0) stand(state.calling ?? 'knight', state.hero, heroSpot, 0);
  });
}
