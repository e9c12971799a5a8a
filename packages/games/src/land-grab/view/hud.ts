import { at, clamp, vec } from '@playloft/engine/rules';
import {
  box,
  contains,
  disc,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawGoalBar } from '../../kits/arcade/view/goal-bar';
import { BLOCKED, CELLS, placeOf, SIDE, stepsBetween } from '../field';
import { levelAt, TIME_LIMIT_TICKS } from '../levels';
import { t } from '../messages';
import { HEARTS, shareOf } from '../rules';
import type { State } from '../state';
import { COLORS, drawHead } from './farmers';
import { cameraFor, type FarmStage, whereIs } from './scene';

const MAP_SCALE = 2.4;
const ALARM_STEPS = 6;

function drawMap(pen: Pen, { owners, farmers }: State): void {
  box(pen, rect(-1, -1, SIDE + 2, SIDE + 2), 3, '#17301fc0');
  // Each run of one owner's cells is one stroke. Woods end every row, so no run goes round to the next.
  const starts = CELLS.filter((cell) => owners[cell] !== owners[cell - 1]);
  starts.forEach((cell, run) => {
    if (owners[cell] === BLOCKED) return;
    const owner = farmers[at(owners, cell)];
    pen.fillStyle = owner ? COLORS[owner.name] : '#5f8f5a';
    pen.fillRect(cell % SIDE, Math.floor(cell / SIDE), at(starts, run + 1) - cell + 0.1, 1.1);
  });
  for (const { to, name } of farmers.filter(({ stalledTicks }) => stalledTicks === 0))
    disc(pen, vec.add(placeOf(to), xy(0.5, 0.5)), 1.2, {
      fill: COLORS[name],
      stroke: '#ffffff',
      width: 0.7,
    });
}

/** A rival out of sight shows at the edge of the stage, ringed in red when it is near her furrow. */
function drawRivalMarks(stage: FarmStage, pen: Pen): void {
  const { farmers } = stage.state;
  const her = at(farmers, 0);
  const camera = cameraFor(stage.size, whereIs(her));
  const { width, height } = stage.size;
  for (const rival of farmers.slice(1).filter(({ stalledTicks }) => stalledTicks === 0)) {
    const spot = camera.toStage(whereIs(rival));
    if (contains(inset(wholeOf(stage.size), -20), spot)) continue;
    const isAlarming = her.furrow.some((cell) => stepsBetween(cell, rival.to) <= ALARM_STEPS);
    const scale = isAlarming ? 0.9 + 0.2 * pulse(stage.timeMs, 400) : 0.6;
    placed(
      pen,
      { x: clamp(spot.x, 16, width - 16), y: clamp(spot.y, 60, height - 16), scale },
      () => {
        disc(pen, ORIGIN, 21, {
          fill: COLORS[rival.name],
          stroke: isAlarming ? '#ff2a3a' : '#ffffff',
          width: 4,
        });
        stage.cached(pen, `mark ${rival.name}`, rectAround(ORIGIN, 56), (own) =>
          drawHead(own, rival.name),
        );
      },
    );
  }
}

export function drawHud(stage: FarmStage, pen: Pen): void {
  const { state, size } = stage;
  const { goal } = levelAt(state.level);
  const share = shareOf(state);
  drawRivalMarks(stage, pen);
  drawGoalBar(stage, pen, {
    hearts: state.hearts,
    mostHearts: HEARTS,
    share: share / goal,
    words: t('{share}% of {goal}%', { share, goal }),
    color: COLORS[at(state.farmers, 0).name],
    ticksLeft: TIME_LIMIT_TICKS - state.clock,
  });
  placed(pen, { x: 12, y: size.height - 12 - SIDE * MAP_SCALE, scale: MAP_SCALE }, () =>
    drawMap(pen, state),
  );
}
