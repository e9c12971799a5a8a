/** The takings, the clock, the map, and what the passenger wants. */
import { at, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  formatScore,
  type Pen,
  placed,
  rect,
  rectAround,
  shape,
  type Stage,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawLikeness } from '../../kits/outdoors/view/likeness';
import type { Medal } from '../../kits/racing/medals';
import { drawTally } from '../../kits/racing/view/medals';
import { drawPlate, INK } from '../../kits/racing/view/route';
import { t } from '../messages';
import { medalOf } from '../rules';
import { SHIFT_TICKS, targetsOf } from '../shifts';
import type { Move, State } from '../state';
import { SPAN, townOf } from '../town';
import { PASSENGERS } from './garage';

const MAP = 100;

function drawMap(pen: Pen, corner: Vec, { level, cab, ride, waiting, stars }: State): void {
  const { houses, parks, works } = townOf(level);
  const spotOf = ({ x, y }: Vec): Vec =>
    xy(corner.x + 8 + ((MAP - 16) * x) / SPAN, corner.y + 8 + ((MAP - 16) * y) / SPAN);
  const pin = (point: Vec, fill: string, radius: number): void =>
    disc(pen, spotOf(point), radius, { fill, stroke: INK, width: 1.5 });
  drawPlate(pen, rect(corner.x, corner.y, MAP, MAP));
  for (const block of houses) box(pen, rectAround(spotOf(block), 11), 2, '#ffffff45');
  parks.forEach((park, index) => {
    box(pen, rectAround(spotOf(park), 11), 2, '#4fbf5a');
    if (!stars.includes(index)) star(pen, spotOf(park), 4, '#ffe95c');
  });
  for (const site of works)
    placed(pen, spotOf(site), () =>
      shape(pen, 'M-3-3l6 6M3-3l-6 6', { stroke: '#ff5d5d', width: 2 }),
    );
  if (ride) pin(ride.to, '#5dffc2', 5.5);
  else for (const { from, taste } of waiting) pin(from, PASSENGERS[taste].color, 4);
  placed(pen, { ...spotOf(cab), angle: cab.heading }, () =>
    shape(pen, 'M8 0L-5 5.5L-2 0L-5-5.5z', { fill: '#ffd23f', stroke: INK, width: 1.5 }),
  );
}

export function drawHud(stage: Stage<State, Move>, pen: Pen): void {
  const { state, size } = stage;
  const { ride, takings, clock, level } = state;
  const next = Math.min(3, medalOf(state) + 1) as Medal;
  const seconds = Math.ceil((SHIFT_TICKS - clock) / TICKS_PER_SECOND);
  const middle = size.portrait ? (size.width + 24) / 2 : size.width / 2;
  drawTally(
    pen,
    formatScore(Math.round(stage.tweens.chase('takings', takings, 90))),
    next,
    formatScore(at(targetsOf(level), next - 1)),
  );
  drawPlate(pen, rectAround(xy(middle, 31), 70, 42));
  text(pen, String(seconds), xy(middle, 32), {
    size: 28,
    weight: 700,
    color: seconds <= 10 ? '#ff9a8a' : '#ffffff',
  });
  drawMap(pen, xy(size.width - MAP - 10, 10), state);
  if (!ride) return;
  const { build, color, wish } = PASSENGERS[ride.taste];
  drawPlate(pen, rect(10, 80, 200, 48));
  stage.cached(pen, ride.taste, rect(10, 80, 52, 48), (easel) =>
    placed(easel, xy(36, 104), () =>
      drawLikeness(easel, build.head, { yaw: 1.3, tilt: 0.1, side: 42 }),
    ),
  );
  text(pen, wish, xy(62, 95), { size: 14, color: '#ffffff', align: 'left', maxWidth: 140 });
  text(pen, t('Tip {tip}', { tip: Math.round(ride.tip) }), xy(62, 114), {
    size: 18,
    weight: 700,
    color,
    align: 'left',
    maxWidth: 140,
  });
}
