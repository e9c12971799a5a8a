import { createRng } from '@playloft/engine/rules';
import { type Advice, squareName } from '../../kits/board/view/board-view';
import { EMPTY, makesMill, NEIGHBOURS, NOWHERE, placeOf, type Ply, POINTS } from '../board';
import type { Position } from '../match';
import { t } from '../messages';
import { bestPly } from '../opponent';

export const ENDINGS = {
  beaten: t('Only two men left'),
  blocked: t('No move left'),
  repeated: t('The same position three times'),
  stalled: t('Too long with no mill'),
};

export function pointName(point: number): string {
  const { x, y } = placeOf(point);
  return squareName(7 * (y + 3) + x + 3, 7);
}

function reasonFor({ points, side }: Position, { from, to, take }: Ply): string {
  const after = points.map((held, point) => (point === to ? side : point === from ? EMPTY : held));
  const threats = POINTS.filter((point) => after[point] === EMPTY && makesMill(after, point, side));
  const reasons: [boolean, string][] = [
    [take !== NOWHERE, t('Three in a line make a mill, which takes a man')],
    [makesMill(points, to, 1 - side), t('This blocks your rival’s mill')],
    [from !== NOWHERE && makesMill(points, from, side), t('Open your mill, to close it next turn')],
    [threats.length > 1, t('This threatens two mills at once')],
    [threats.length > 0, t('Two in a line: this threatens a mill')],
    [NEIGHBOURS[to]?.length === 4, t('A crossing gives a man four ways to go')],
  ];
  return reasons.find(([holds]) => holds)?.[1] ?? t('This keeps your men free to move');
}

export function adviceIn(position: Position): Advice {
  const ply = bestPly(position, 'hard', createRng(0));
  return {
    reason: reasonFor(position, ply),
    finish: ply.take,
    spots: [ply.from, ply.to].filter((point) => point !== NOWHERE),
  };
}
