/** The ball and its flames, at a radius of 1. */
import { ORIGIN, type Pen, placed, shape, star } from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawHeart } from '../../kits/gauges/view/gauges';
import { FIRE } from '../../kits/sports/view/trail';
import { drawBall } from '../../kits/swipe/view/ball';
import type { Attempt } from '../attempt';
import type { BallId } from '../balls';
import { PALETTE } from './layout';

const SEAMS = 'M-1 0Q0 .22 1 0M0-1Q.2 0 0 1M-.78-.7Q-.18 0-.78.7M.78-.7Q.36 0 .78.7';
const FLAME =
  'M-1 .2C-1.4-.8-.8-1-.9-1.8-.5-1.5-.4-1.3-.3-1.2-.3-1.8 0-2.2.2-2.7.3-2 .7-1.7.6-1.2.8-1.3.9-1.5 1-1.7 1.2-1 1.3-.6 1 .2A1.02 1.05 0 0 1-1 .2z';
const PRIZES = { gold: PALETTE.gold, money: '#ffffff' };
const SKINS: Record<BallId, string> = {
  leather: PALETTE.ball,
  beach: '#3ddc97',
  medicine: '#8a5a3c',
  comet: '#a35bff',
};

export function drawBasketball(
  pen: Pen,
  angle: number,
  kind: Attempt['kind'],
  make: BallId = 'leather',
): void {
  drawBall(pen, kind === 'plain' ? SKINS[make] : PRIZES[kind], angle, () => {
    if (kind === 'money') {
      shape(pen, 'M-.78-.7Q-.18 0-.78.7L-1.2 0zM.78-.7Q.36 0 .78.7L1.3 0z', '#2f6df5');
      shape(pen, 'M0-1Q.2 0 0 1H.7L.78.7Q.36 0 .78-.7L.7-1z', PALETTE.rim);
    }
    if (kind === 'plain' && make === 'beach')
      shape(pen, 'M0-1Q.2 0 0 1H.7L.78.7Q.36 0 .78-.7L.7-1z', '#fff6d6');
    shape(pen, SEAMS, { stroke: '#5a2110', width: 0.065 });
    if (kind === 'plain' && make === 'comet') star(pen, ORIGIN, 0.5, '#fff6d6');
    if (kind === 'gold') placed(pen, { angle: -0.35, scale: 0.06 }, () => drawHeart(pen));
  });
}

export function drawFlames(pen: Pen, timeMs: number): void {
  FIRE.forEach((color, layer) => {
    const size = 1.2 - 0.14 * layer;
    const lick = 0.8 - 0.1 * layer + 0.07 * Math.sin(timeMs / 90 + 2 * layer);
    const placement = {
      scale: { x: layer === 1 ? -size : size, y: size * lick },
      angle: 0.06 * Math.sin(timeMs / 140 + layer),
    };
    placed(pen, placement, () => shape(pen, FLAME, color));
  });
}

export const drawBallCard = cardsOf(SKINS, (pen, make) =>
  placed(pen, { scale: 38 }, () => drawBasketball(pen, 0.35, 'plain', make)),
);
