import type { Vec } from '@playloft/engine/rules';
import {
  chip,
  disc,
  fade,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawHearts, drawMeter } from '../../kits/gauges/view/gauges';
import { t } from '../messages';
import { LIVES, multiplierOf } from '../state';
import { PLANET_NAMES, waveAt } from '../waves';
import { drawGift } from './comet-art';
import { type SpinStage, turnButtonAt } from './layout';

export const NOVA_BUTTON_RADIUS = 32;

/** Between the thumbs when upright, and out of the comets' way when wide. */
export function novaButtonAt(size: StageSize): Vec {
  const right = turnButtonAt(size, 1);
  return size.portrait ? xy(size.width / 2, right.y) : xy(right.x, right.y - 84);
}

function drawButtons({ state, size }: SpinStage, pen: Pen): void {
  for (const way of [-1, 1]) {
    placed(pen, { ...turnButtonAt(size, way), scale: xy(way, 1) }, () => {
      disc(pen, ORIGIN, 34, { fill: '#120d2e80', stroke: fade('#ffffff', 0.45), width: 2 });
      shape(pen, 'M-13 10A15 15 0 1 1 14 3M5-2l9 7 7-9', { stroke: '#ffffff', width: 4 });
    });
  }
  if (state.novas === 0) return;
  placed(pen, novaButtonAt(size), () => {
    placed(pen, { scale: 1.9 }, () => drawGift(pen, 'nova'));
    const label = size.touch
      ? t('Nova ×{novas}', { novas: state.novas })
      : t('Nova (Space) ×{novas}', { novas: state.novas });
    text(pen, label, xy(0, 36), { size: 14, outline: '#120d2e' });
  });
}

export function drawGauges(stage: SpinStage, pen: Pen): void {
  const { state, size, tweens } = stage;
  const { planet, raider, news } = waveAt(state.wave);
  chip(
    pen,
    t('{planet} · Wave {wave}', { planet: PLANET_NAMES[planet], wave: state.wave + 1 }),
    xy(82, 26),
    { size: 15 },
  );
  drawHearts(pen, xy(size.width - 70, 26), state.lives, LIVES);
  if (multiplierOf(state) > 1)
    chip(pen, `×${multiplierOf(state)}`, xy(size.width - 116, 26), { size: 16, color: '#ffd22e' });
  drawButtons(stage, pen);
  if (!raider) return;
  const health = tweens.value('raider health', state.raiderHealth / raider.health, {
    delayMs: 220,
  });
  const area = size.portrait
    ? rect(size.width / 2 - 90, size.height - 160, 180, 22)
    : rect(14, 50, 170, 22);
  drawMeter(pen, area, health, '#ff4d6d', news);
}
