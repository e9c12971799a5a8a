import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  disc,
  line,
  ORIGIN,
  type Pen,
  placed,
  shape,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { drawGoalBar } from '../../kits/arcade/view/goal-bar';
import { type Goal, levelAt, TIME_LIMIT_TICKS } from '../levels';
import { t } from '../messages';
import { QUILT_RADIUS } from '../quilt';
import { HEARTS, progressOf } from '../rules';
import type { QuiltStage } from './scene';
import { stripesOf } from './wool';

export const DASH_RADIUS = 32;
const MAP_RADIUS = 40;

const GOAL_WORDS: Record<Goal, (tally: { done: number; needed: number }) => string> = {
  length: ({ done, needed }) => t('Stitches {done}/{needed}', { done, needed }),
  longest: ({ done, needed }) => t('Longest {done}/{needed}', { done, needed }),
  moths: ({ done, needed }) => t('Moths {done}/{needed}', { done, needed }),
  rivals: ({ done, needed }) => t('Rivals {done}/{needed}', { done, needed }),
};

export function dashButtonAt({ width, height }: StageSize): Vec {
  return xy(width - 48, height - 48);
}

function drawMap({ state }: QuiltStage, pen: Pen): void {
  const mapped = (place: Vec): Vec => vec.scale(place, MAP_RADIUS / QUILT_RADIUS);
  disc(pen, ORIGIN, MAP_RADIUS + 2, { fill: '#150d30b0', stroke: '#e0658f', width: 2.5 });
  for (const { id, stitches } of state.worms)
    line(
      pen,
      stitches.filter((_, index) => index % 6 === 0).map(mapped),
      stripesOf(id, state.yarn)[0],
      id === 0 ? 3 : 1.6,
    );
  for (const moth of state.moths) disc(pen, mapped(moth), 1.8, '#ffe9a8');
  disc(pen, mapped(at(state.worms, 0)), 3, '#ffffff');
}

export function drawHud(stage: QuiltStage, pen: Pen): void {
  const { state, size } = stage;
  const tally = progressOf(state);
  drawGoalBar(stage, pen, {
    hearts: state.hearts,
    mostHearts: Math.max(HEARTS, state.hearts),
    share: tally.done / tally.needed,
    words: GOAL_WORDS[levelAt(state.level).goal](tally),
    color: '#ff6fa5',
    ticksLeft: TIME_LIMIT_TICKS - state.clock,
  });
  placed(pen, xy(52, size.height - 52), () => drawMap(stage, pen));
  if (!size.touch) return;
  placed(pen, { ...dashButtonAt(size), scale: at(state.worms, 0).isDashing ? 0.9 : 1 }, () => {
    disc(pen, ORIGIN, DASH_RADIUS, { fill: '#ff4f8ba0', stroke: '#ffffff', width: 2.5 });
    shape(pen, 'M-12-11L-1 0-12 11M2-11L13 0 2 11', { stroke: '#ffffff', width: 5 });
  });
}
