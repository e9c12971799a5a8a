/** The numbers over gates, foes and the crowd. They are flat, so that they stay sharp. */
import type { Diorama, Point } from '@playloft/engine/3d';
import { chip, formatScore, type Pen, text } from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { figuresOf } from '../crowd';
import { t } from '../messages';
import { countAfter, metresOf, passage, type Sum } from '../rows';
import type { State } from '../rules';
import { GAIN, LOSS } from './road';
import type { Moment } from './scene';

const SIGNS = { plus: '+', minus: '−', times: '×', over: '÷' };
/** Up to this level, the crowd's number shows what the next gates would make of it. */
const LAST_GUIDED_LEVEL = 3;
const NEAR_METRES = 20;

export const written = ({ sign, by }: Sum, gap = ''): string =>
  `${SIGNS[sign]}${gap}${formatScore(by)}`;

export function drawLabels(
  pen: Pen,
  diorama: Diorama,
  state: State,
  { x, z, ticks }: Moment,
): void {
  const { rows, row: first, count, owed } = state;
  const tag = (point: Point, words: string, background: string, size: number): void => {
    const spot = diorama.onStage(point);
    if (spot)
      chip(pen, words, { ...spot, y: Math.max(62, spot.y) }, { size, background, weight: 700 });
  };
  for (const index of [first + 1, first]) {
    const row = rows[index];
    const along = metresOf(index);
    if (index === rows.length && owed > 0)
      tag(
        { x: along + 2, y: 8.6, z: -3 },
        t('Toll {owed}', { owed }),
        LOSS,
        index === first ? 22 : 14,
      );
    if (row?.kind === 'goblins')
      tag({ x: along, y: 2.6, z: 0 }, formatScore(row.count), LOSS, index === first ? 20 : 13);
    if (row?.kind !== 'gates') continue;
    for (const { sum, span, entered } of passage(row, ticks, count, z)) {
      const middle = { x: along, y: 3.15, z: (span[0] + span[1]) / 2 };
      const [spot, edge] = [
        diorama.onStage(middle),
        diorama.onStage({ ...middle, z: middle.z + 1 }),
      ];
      if (!spot || !edge) continue;
      const metre = edge.x - spot.x;
      text(pen, written(sum), spot, {
        size: 1.6 * metre,
        weight: 700,
        outline: INK,
        maxWidth: 0.92 * metre * (span[1] - span[0]),
      });
      if (entered > 0 && entered < count && along - x < NEAR_METRES)
        tag({ ...middle, y: 1 }, formatScore(entered), '#1d1440c0', 15);
    }
  }
  const next = rows[first];
  const isGuided =
    state.level <= LAST_GUIDED_LEVEL && next?.kind === 'gates' && metresOf(first) - x < NEAR_METRES;
  const words = isGuided
    ? t('{count} makes {after}', { count, after: countAfter(next, ticks, count, z) })
    : formatScore(count);
  tag({ x: x - 1.3 - 0.38 * Math.sqrt(figuresOf(count)), y: 0, z }, words, GAIN, 22);
}
