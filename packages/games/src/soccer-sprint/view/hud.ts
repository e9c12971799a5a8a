import { type Pen, chip, placed, rect, ORIGIN, xy } from '@playloft/engine/stage';
import { drawDial, drawHearts, drawMeter } from '../../kits/gauges/view/gauges';
import { ATTACKS_A_VENUE, lengthOf, venueOf } from '../journey';
import { t } from '../messages';
import { FULL_FLAIR, LIVES, multiplierOf, SPELLS } from '../state';
import type { SprintStage } from './camera';
import { drawPrize } from './prizes';
import { LOOKS } from './venues';

function drawGifts({ state, size }: SprintStage, pen: Pen): void {
  const gifts = [
    ['boot', Number(state.booted)],
    ['magnet', state.spells.magnet / SPELLS.magnet],
    ['rocket', state.spells.rocket / SPELLS.rocket],
  ] as const;
  gifts
    .filter(([, left]) => left > 0)
    .forEach(([gift, left], place) =>
      placed(pen, { x: 28, y: size.height - 62 - 44 * place, scale: 0.6 }, () => {
        drawPrize(pen, gift);
        drawDial(pen, ORIGIN, 31, left, '#4be38a', 6);
      }),
    );
}

export function drawHud(stage: SprintStage, pen: Pen): void {
  const { state, size, tweens } = stage;
  const { attack, flair } = state;
  const travelled = ((attack % ATTACKS_A_VENUE) + state.z / lengthOf(attack)) / ATTACKS_A_VENUE;
  const charge = tweens.value('flair', flair / FULL_FLAIR);
  const isFull = flair === FULL_FLAIR;
  drawHearts(pen, xy(22, 22), state.lives, LIVES);
  drawMeter(
    pen,
    rect(size.width - 150, 11, 140, 22),
    travelled,
    '#2f9df5',
    LOOKS[venueOf(attack)].name,
  );
  drawMeter(
    pen,
    rect(10, size.height - 32, 104, 22),
    charge,
    '#ff7a1f',
    isFull ? t('Fireball ready') : t('Fireball'),
  );
  drawGifts(stage, pen);
  if (state.streak > 0)
    chip(pen, `×${multiplierOf(state)}`, xy(size.width - 180, 22), { size: 16, color: '#ffd23f' });
}
