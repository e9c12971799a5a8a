import { TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  box,
  drawBackdrop,
  fade,
  formatScore,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rectAround,
  shape,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLives, drawTally } from '../../kits/arcade/view/tally';
import { drawDial } from '../../kits/gauges/view/gauges';
import { drawGusts } from '../../kits/sports/view/weather';
import { HEARTS, SLOW_PACE } from '../rules';
import { HEIGHT, type Piece } from '../state';
import { latenessOf, RADII, ticksLeftIn, windOf } from '../throws';
import { drawBeach, drawMonkey, HOURS } from './beach';
import { ART_RADIUS, drawCracker, drawSlice, drawWhole } from './fruit';
import { type BeachStage, spotOf } from './layout';

const SPRITE = rectAround(ORIGIN, 80);

function drawPiece(stage: BeachStage, pen: Pen, piece: Piece, lag: number): void {
  const { kind, cuts, turn, spin, velocity, shell } = piece;
  const spot = spotOf(stage.size, vec.add(piece, vec.scale(velocity, -lag)));
  placed(
    pen,
    {
      ...spot,
      angle: turn - spin * lag,
      scale: kind === 'cracker' ? 0.9 : RADII[kind] / ART_RADIUS,
    },
    () => {
      if (kind === 'cracker') return drawCracker(pen, pulse(stage.timeMs, 340));
      stage.cached(pen, `${kind} ${cuts}`, SPRITE, (sprite) =>
        cuts === 0 ? drawWhole(sprite, kind) : drawSlice(sprite, kind, cuts),
      );
      if (
        cuts === 0 &&
        (kind === 'coconut' || kind === 'giant') &&
        shell < (kind === 'giant' ? 4 : 1)
      )
        shape(pen, 'M-26 8l11-6 6 9 9-8 8 8 7-9 11 5', { stroke: '#fff8ea', width: 2.6 });
    },
  );
}

function drawMonkeys({ state, size, tweens }: BeachStage, pen: Pen): void {
  for (const x of [-120, 0, 120]) {
    const isTossing = state.pieces.some(
      (piece) => piece.cuts === 0 && piece.velocity.y < -5 && Math.abs(piece.x - x) <= 60,
    );
    const toss = tweens.chase(`toss ${x}`, isTossing || ticksLeftIn(state) <= 0 ? 1 : 0, 60);
    const watched = state.pieces[0] ?? { x, y: 0 };
    placed(pen, { x: spotOf(size, xy(x, 0)).x, y: size.height - 36 - 12 * toss, scale: 0.85 }, () =>
      drawMonkey(pen, toss, vec.normalize(xy(watched.x - x, watched.y - HEIGHT))),
    );
  }
}

export function drawScene(stage: BeachStage, pen: Pen, blend: number): void {
  const { state, size, timeMs, tweens } = stage;
  const share = latenessOf(state);
  const hour = tweens.value('hour', Math.min(HOURS.length - 1, Math.floor(share * HOURS.length)), {
    durationMs: 2000,
  });
  for (const one of new Set([Math.floor(hour), Math.ceil(hour)]))
    placed(pen, { opacity: one > hour ? hour % 1 : 1 }, () =>
      drawBackdrop(stage, pen, (picture, area) => drawBeach(picture, area, one), `beach ${one}`),
    );
  if (windOf(state) !== 0) drawGusts(pen, size, timeMs, Math.sign(windOf(state)) * 0.4);
  if (state.slowTicks > 0)
    box(pen, inset(wholeOf(size), -10), 0, fade('#b8ecff', Math.min(0.3, state.slowTicks / 200)));
  drawMonkeys(stage, pen);
  for (const piece of state.pieces)
    drawPiece(stage, pen, piece, (1 - blend) * (state.slowTicks > 0 ? SLOW_PACE : 1));
  if (state.mode === 'festival') return drawLives(pen, xy(62, 22), state.hearts, HEARTS);
  const secondsLeft = Math.ceil(ticksLeftIn(state) / TICKS_PER_SECOND);
  drawTally(pen, xy(size.width - 52, 22), formatScore(secondsLeft), () =>
    drawDial(pen, ORIGIN, 11, 1 - share, '#ffe14d', 6),
  );
}
