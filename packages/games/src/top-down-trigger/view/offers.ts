/** The cards from which an upgrade is chosen between waves. */
import { range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  downward,
  easeBack,
  fade,
  headline,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  type Size,
  type Stage,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import { HEART } from '../../kits/gauges/view/gauges';
import { lit } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Move } from '../rules';
import type { State } from '../state';
import { type Upgrade, UPGRADES } from '../tuning';
import { PALETTE } from './figures';

const BADGES: Record<Upgrade, [outline: string, color: string]> = {
  rapid: ['M-10-9L0 0-10 9-6 0zM0-9L11 0 0 9 4 0z', '#ffc928'],
  power: ['M1-12Q12 0 7 7T-7 7Q-11 0-4-5Q-3 0 0-1Q3-5 1-12z', '#ff6a2b'],
  spread: ['M-2 10V-11H2V10zM-5 10L-13-6-9-8-3 10zM5 10L13-6 9-8 3 10z', '#4df3ff'],
  pierce: ['M-11-2H2V-7L12 0 2 7V2H-11zM-5-10H-2V10H-5z', '#b266ff'],
  boots: ['M-7-10H2V0L11 4V9H-7z', '#5fdc4a'],
  armour: ['M0-11L10-7Q10 6 0 11Q-10 6-10-7z', '#2f8df5'],
  repair: [HEART, '#ff4d6d'],
};

export function cardOf({ width, height }: Size, offer: number): Rect {
  return rectAround({ x: width / 2, y: height * 0.54 + 88 * (offer - 1) }, 310, 76);
}

export function drawOffers({ state, size, tweens }: Stage<State, Move>, pen: Pen): void {
  box(
    pen,
    inset(wholeOf(size), -10),
    0,
    fade('#0e1028', tweens.value('veil', 0.72, { from: 0, durationMs: 400 })),
  );
  headline(
    pen,
    t('Choose an upgrade'),
    { x: size.width / 2, y: cardOf(size, 0).y - 34 },
    { size: 28, color: PALETTE.plasma },
  );
  state.offers.forEach((upgrade, offer) => {
    const [outline, color] = BADGES[upgrade];
    const { name, effect } = UPGRADES[upgrade];
    const card = cardOf(size, offer);
    const scale = tweens.value(`card ${offer}`, 1, {
      from: 0,
      delayMs: 150 + 80 * offer,
      durationMs: 260,
      easing: easeBack,
    });
    placed(pen, { ...centreOf(card), scale }, () => {
      const face = rectAround(ORIGIN, card.width, card.height);
      box(pen, face, 16, {
        fill: downward(pen, face, ['#465190', '#2a3160']),
        stroke: color,
        width: 2,
      });
      placed(pen, { x: -115, scale: 1.6 }, () => {
        disc(pen, ORIGIN, 17, '#171a38');
        shape(pen, outline, lit(pen, color, 12, 0.6));
      });
      text(pen, name, { x: -76, y: -12 }, { size: 20, align: 'left' });
      text(
        pen,
        effect,
        { x: -76, y: 13 },
        { size: 14, weight: 500, align: 'left', color: '#cfd6ff' },
      );
      if (upgrade === 'repair') return;
      for (const pip of range(UPGRADES[upgrade].most))
        disc(
          pen,
          { x: 140 - 10 * pip, y: -24 },
          3.2,
          pip < state.upgrades[upgrade] ? color : '#171a38',
        );
    });
  });
}
