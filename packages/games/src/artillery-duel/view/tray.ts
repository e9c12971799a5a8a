/** The crops to load, and the two buttons that drive. */
import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  divide,
  drawButtons,
  formatScore,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { cropsAt, hasCrop } from '../match';
import { t } from '../messages';
import { type Crop, CROPS } from '../state';
import { CROP_ART, drawCrop } from './crops';
import { type FarmStage, trayHeight } from './farm';

function slotsOf(size: StageSize): Rect[] {
  const tray = inset(rect(0, size.height - trayHeight(size), size.width, trayHeight(size)), 5);
  return size.portrait ? divide(tray, 6, 2, 4) : divide(tray, 12, 1, 4);
}

export function trayButtons(stage: FarmStage, loaded: Crop, load: (crop: Crop) => void): Button[] {
  const { state, size } = stage;
  const slots = slotsOf(size);
  const cart = at(state.carts, state.party.you ?? state.seat);
  const crops = CROPS.map((crop, index): Button => ({
    id: crop,
    label: CROP_ART[crop].name,
    words: '',
    area: at(slots, index),
    color: crop === loaded ? '#ffc928' : '#f3dfb8',
    muted: !hasCrop(cart, crop),
    choose: () =>
      hasCrop(cart, crop)
        ? load(crop)
        : stage.nudge(
            centreOf(at(slots, index)),
            cropsAt(state.level).includes(crop) ? t('None left') : t('Not ripe yet'),
          ),
  }));
  const drives = [-1, 1].map((drive, index): Button => ({
    id: `drive ${drive}`,
    label: drive < 0 ? t('Drive left') : t('Drive right'),
    words: '',
    area: at(slots, CROPS.length + index),
    color: '#3f9fe0',
    muted: cart.fuel === 0,
    choose: () =>
      stage.attempt(
        { drive },
        centreOf(at(slots, CROPS.length + index)),
        cart.fuel === 0 ? t('Out of fuel') : t('Cannot go that way'),
      ),
  }));
  return [...crops, ...drives];
}

export function drawTray(stage: FarmStage, pen: Pen, buttons: readonly Button[]): void {
  const { state, size } = stage;
  const { stock, fuel } = at(state.carts, state.party.you ?? state.seat);
  box(pen, rect(-4, size.height - trayHeight(size), size.width + 8, trayHeight(size) + 4), 0, {
    fill: '#5a3418',
    stroke: '#8a5528',
    width: 4,
  });
  drawButtons(pen, buttons);
  buttons.forEach(({ area, muted }, index) => {
    const { x, y } = centreOf(area);
    const crop = CROPS[index];
    const count = crop ? at(stock, index) : fuel;
    placed(
      pen,
      {
        x,
        y: y - 1,
        opacity: muted ? 0.25 : 1,
        scale: xy(index === CROPS.length ? -1.15 : 1.15, 1.15),
      },
      () =>
        crop
          ? stage.cached(pen, crop, rectAround(ORIGIN, 42), (sprite) => drawCrop(sprite, crop))
          : shape(pen, 'M-7-10L9 0L-7 10z', '#ffffff'),
    );
    if (count > 0)
      text(pen, formatScore(count), xy(area.x + area.width - 9, area.y + 11), {
        size: 13,
        weight: 700,
        outline: INK,
      });
  });
}
