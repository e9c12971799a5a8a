/** The list of what to find, and the magnifier. */
import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  chip,
  clipped,
  disc,
  divide,
  formatScore,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  type Stage,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, ellipse } from '../../kits/arcade/view/layers';
import { drawEye, INK } from '../../kits/arcade/view/toon';
import { CURIO_NAMES } from '../../kits/curios/names';
import { drawCurio } from '../../kits/curios/view/art';
import { t } from '../messages';
import type { Move } from '../rules';
import { huntOf, itemsLeft } from '../scene';
import type { Item, Riddle, State } from '../state';

export type MuddleStage = Stage<State, Move>;

const RIDDLE_WORDS: Record<Riddle, string> = {
  music: t('Makes music'),
  food: t('Fruit, cake or cheese'),
  clothes: t('Warms head, hand or foot'),
  animals: t('Has eyes and is alive'),
  travel: t('Carries people far'),
  light: t('Lights up the dark'),
  tools: t('Cuts, knocks or screws'),
  time: t('Counts the minutes'),
};
const RIMS: Record<string, string> = { brass: '#f0b83a', jade: '#2fc98f', ruby: '#f0385a' };
const SHOWN = 6;

export function roomsFor({ width, height, portrait }: StageSize): { window: Rect; list: Rect } {
  if (portrait)
    return { window: rect(0, 0, width, height - 112), list: rect(0, height - 112, width, 112) };
  return { window: rect(0, 0, width - 190, height), list: rect(width - 190, 0, 190, height) };
}

export function linesShown(state: State): State['list'] {
  return state.list
    .filter(({ curios }) => itemsLeft(state, curios).length > 0)
    .slice(0, huntOf(state.level) === 'single' ? 1 : SHOWN);
}

export function drawMagnifier(pen: Pen, lens: string): void {
  line(pen, [xy(20, 20), xy(40, 40)], INK, 10);
  disc(pen, ORIGIN, 27, { fill: '#ffffff28', stroke: INK, width: 8 });
  disc(pen, ORIGIN, 27, { stroke: RIMS[lens] ?? '#f0b83a', width: 5 });
}

export function drawLensPortrait(pen: Pen, lens: string): void {
  placed(pen, { x: -6, y: -6, scale: 1.15 }, () => drawMagnifier(pen, lens));
}

export function drawMagpie(pen: Pen): void {
  drawLayers(pen, [
    ['M-8 22V32M4 22V32', '#e0a030', 2.6],
    ['M-14 6L-46 22L-42 10L-16-4z', '#2f5fb0'],
    [ellipse(-2, 6, 19, 18), '#2a2547'],
    [ellipse(4, 11, 11, 12), '#ffffff'],
    ['M-16-2Q2-4-2 14Q-16 18-24 10z', '#3f7fe0'],
    ['M20-20L35-14L20-10z', '#ffb02e'],
    [ellipse(10, -15, 13), '#2a2547'],
  ]);
  drawEye(pen, xy(13, -17), 4.6, xy(0.6, 0));
}

/** A torn corner of its picture, much enlarged. */
function drawScrap(pen: Pen, { curio, paint }: Item): void {
  const scrap = rectAround(ORIGIN, 46, 38);
  box(pen, scrap, 6, '#e8d8b8');
  clipped(pen, scrap, 6, () =>
    placed(pen, { x: 9, y: 12, scale: 2.1 }, () => drawCurio(pen, curio, paint)),
  );
  box(pen, scrap, 6, { stroke: '#8a6a3a', width: 1.5, dash: [4, 3] });
}

/** While `isCovered`, its cards lie face down. */
export function drawList(stage: MuddleStage, pen: Pen, isCovered: boolean): void {
  const { state, size, tweens } = stage;
  const { list } = roomsFor(size);
  const hunt = huntOf(state.level);
  const slots = size.portrait
    ? divide(inset(list, 6), 3, 2, 4)
    : divide(inset({ ...list, height: list.height - 80 }, 6), 1, SHOWN, 4);
  box(pen, list, 0, '#3a2a66');
  if (size.portrait && hunt === 'single') placed(pen, centreOf(list), () => drawMagpie(pen));
  if (!size.portrait) placed(pen, { x: list.x + 100, y: list.height - 40 }, () => drawMagpie(pen));
  linesShown(state).forEach(({ curios, riddle }, index) => {
    const left = itemsLeft(state, curios);
    const { curio, paint } = at(left, 0);
    const { width, height } = at(slots, index);
    placed(
      pen,
      tweens.point(curios.join(), centreOf(at(slots, index)), { durationMs: 300 }),
      () => {
        box(pen, rectAround(ORIGIN, width, height), 10, isCovered ? '#7a55c9' : '#fff6e3');
        if (isCovered) return drawCurio(pen, 'feather', 0, ['#b8a0f0', 1]);
        if (hunt === 'words' || riddle)
          chip(pen, riddle ? RIDDLE_WORDS[riddle] : CURIO_NAMES[curio], xy(-7, 0), {
            size: riddle ? 12 : 15,
            color: INK,
            background: '#00000000',
            maxWidth: width - 4,
          });
        else if (hunt === 'scraps') drawScrap(pen, at(left, 0));
        else
          placed(pen, { scale: 0.95 }, () =>
            drawCurio(pen, curio, paint, hunt === 'shadows' ? [INK, 1] : undefined),
          );
        if (left.length === 1) return;
        disc(pen, xy(width / 2 - 11, 0), 9, '#e8452f');
        text(pen, formatScore(left.length), xy(width / 2 - 11, 0.5), { size: 13, weight: 700 });
      },
    );
  });
}
