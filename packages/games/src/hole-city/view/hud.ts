import { at, clamp, TICKS_PER_SECOND } from '@playloft/engine/rules';
import {
  box,
  chip,
  disc,
  formatScore,
  type Pen,
  placed,
  rect,
  rectAround,
  type Stage,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { drawDial } from '../../kits/gauges/view/gauges';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import { raised } from '../../kits/outdoors/view/points';
import { t } from '../messages';
import type { Move } from '../rules';
import { canDevour, CRAVING_TICKS, MATCH_TICKS, placeIn, PLAYER, type State } from '../state';
import type { Flavour, Kind } from '../things';
import { RIVALS } from './holes';
import { MODELS } from './models';
import type { Maw, Scene } from './scene';

export const CRAVINGS: Record<Flavour, { words: string; sample: Kind }> = {
  people: { words: t('Hungry for people'), sample: 'walker' },
  greens: { words: t('Hungry for greens'), sample: 'tree' },
  wheels: { words: t('Hungry for wheels'), sample: 'car' },
  clutter: { words: t('Hungry for clutter'), sample: 'cone' },
  buildings: { words: t('Hungry for buildings'), sample: 'house' },
};

const nameOf = (hole: number): string => (hole === PLAYER ? t('You') : at(RIVALS, hole - 1).name);

function drawNames(
  { state, size }: Stage<State, Move>,
  pen: Pen,
  { diorama }: Scene,
  maws: readonly Maw[],
): void {
  const player = at(state.holes, PLAYER);
  for (const hole of state.holes.slice(1)) {
    const maw = at(maws, hole.id);
    const spot = diorama.onStage(raised({ x: maw.x - 1.3 * maw.radius, y: maw.y }, 0));
    if (!spot || maw.radius < 0.5) continue;
    const shown = xy(clamp(spot.x, 46, size.width - 46), clamp(spot.y + 12, 60, size.height - 76));
    const isThreat = canDevour(hole, player, state.ticks);
    // A threat's name waits at the edge just before it comes into sight.
    if (Math.hypot(shown.x - spot.x, shown.y - spot.y) > (isThreat ? 150 : 50)) continue;
    const background = isThreat
      ? '#e01f3d'
      : canDevour(player, hole, state.ticks)
        ? '#149a4f'
        : '#1d1440b8';
    chip(pen, isThreat ? t('{name}!', { name: nameOf(hole.id) }) : nameOf(hole.id), shown, {
      size: 13,
      background,
    });
  }
}

export function drawHud(
  stage: Stage<State, Move>,
  pen: Pen,
  scene: Scene,
  maws: readonly Maw[],
): void {
  const { state, size, tweens } = stage;
  drawNames(stage, pen, scene, maws);
  for (const hole of state.holes) {
    const y = tweens.value(`place ${hole.id}`, 21 * placeIn(state, hole));
    const color = hole.id === PLAYER ? INK : '#ffffff';
    box(pen, rect(8, y - 10, 118, 19), 9, hole.id === PLAYER ? '#ffffff' : '#1d1440a8');
    disc(pen, xy(18, y - 0.5), 6, at(scene.colors, hole.id));
    text(pen, nameOf(hole.id), xy(29, y), { size: 13, color, align: 'left', maxWidth: 50 });
    text(pen, formatScore(hole.score), xy(120, y), {
      size: 13,
      color,
      weight: 700,
      align: 'right',
    });
  }
  const seconds = Math.ceil((MATCH_TICKS - state.ticks) / TICKS_PER_SECOND);
  chip(pen, t('{seconds} s', { seconds }), xy(size.width - 44, 28), {
    size: 20,
    color: seconds <= 10 ? '#ff8a8a' : '#ffffff',
  });
  const { words, sample } = CRAVINGS[state.craving];
  const plate = chip(pen, words, xy(size.width / 2 + 20, size.height - 32), {
    size: 16,
    color: '#ffe36e',
  });
  placed(pen, xy(plate.x - 18, size.height - 32), () => {
    disc(pen, xy(0, 0), 25, '#fff8e6');
    drawDial(pen, xy(0, 0), 24, 1 - (state.ticks % CRAVING_TICKS) / CRAVING_TICKS, '#ffb81f', 5);
    stage.cached(pen, sample, rectAround(xy(0, 0), 40), (easel) =>
      drawLikeness(easel, MODELS[sample][0], { side: 32 }),
    );
  });
}
