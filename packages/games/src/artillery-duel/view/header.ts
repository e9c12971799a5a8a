/** The two farmers, the wind and the throw in hand. */
import { at, range } from '@playloft/engine/rules';
import { chip, nameAt, type Pen, placed, rect, shape, xy } from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { drawBar, drawPips } from '../../kits/gauges/view/gauges';
import { drawPlate, type Seat } from '../../kits/rivals/view/plate';
import type { Animal } from '../../kits/rivals/view/portrait';
import { roundsToWin } from '../farms';
import { t } from '../messages';
import type { Shot } from '../state';
import { paintOf, RIVAL_PAINT } from './carts';
import { CROP_ART } from './crops';
import { type FarmStage, type Shown, trayHeight } from './farm';

const RIVALS: readonly (readonly [Animal, string])[] = [
  ['frog', t('Farmer Puddle')],
  ['bear', t('Farmer Bramble')],
  ['cat', t('Farmer Whisk')],
  ['panda', t('Farmer Shoot')],
  ['owl', t('Farmer Hoot')],
  ['fox', t('Farmer Russet')],
  ['tiger', t('Farmer Blaze')],
];
export function farmerAt(state: Shown, seat: number): Seat {
  const [animal, name] = at(RIVALS, (state.level - 1) % RIVALS.length);
  const cart = at(state.carts, seat);
  const lead = cart.health - at(state.carts, 1 - seat).health;
  return {
    name: nameAt(
      state.party,
      seat,
      state.party.you === null ? t('Player {number}', { number: seat + 1 }) : name,
    ),
    animal: seat === 0 ? 'rabbit' : animal,
    picture: state.party.faces?.[seat],
    mood: lead > 25 ? 'happy' : lead < -25 ? 'sad' : 'calm',
    active: seat === state.seat,
    color: seat === 0 ? paintOf(cart.build) : RIVAL_PAINT,
  };
}

export function drawHeader(stage: FarmStage, shot: Shot, isPulling: boolean, pen: Pen): void {
  const { state, size } = stage;
  const width = Math.min(size.width / 2 - 9, 200);
  state.carts.forEach(({ health, mostHealth }, seat) => {
    const area = rect(size.width / 2 + (seat === 0 ? -3 - width : 3), 6, width, 42);
    const { x, y } = drawPlate(stage, pen, area, farmerAt(state, seat));
    drawBar(
      pen,
      rect(x, y - 5, width - 60, 10),
      stage.tweens.value(`health ${seat}`, health, { durationMs: 400 }) / mostHealth,
      health > 30 ? '#5fe08a' : '#ff5d5d',
      '#ffffff20',
    );
    if (roundsToWin(state.level) > 1)
      drawPips(pen, {
        first: xy(area.x + (seat === 0 ? 14 : width - 30), 60),
        gap: 16,
        lit: at(state.rounds, seat),
        total: roundsToWin(state.level),
        color: '#ffd23f',
      });
  });
  const plate = chip(
    pen,
    t('Wind {speed}', { speed: Math.abs(state.wind) }),
    xy(size.width / 2, 66),
    { size: 15 },
  );
  for (const gust of range(Math.ceil(Math.abs(state.wind) / 2)))
    placed(
      pen,
      {
        x: size.width / 2 + Math.sign(state.wind) * (plate.width / 2 + 10 + 10 * gust),
        y: 66,
        scale: xy(Math.sign(state.wind), 1),
      },
      () => shape(pen, 'M-4-8L5 0L-4 8z', outlined('#ffffff', 1.2)),
    );
  if (!state.party.canMove) return;
  const { name, note } = CROP_ART[shot.crop];
  const words =
    isPulling || !size.touch
      ? t('{name}: {degrees}°, power {power}', {
          name,
          degrees: Math.round(90 - Math.abs(shot.lean) / 2),
          power: shot.power,
        })
      : t('{name}: {note}', { name, note });
  chip(pen, words, xy(size.width / 2, size.height - trayHeight(size) - 16), { size: 13 });
}
