import { at, createRng } from '@playloft/engine/rules';
import type { Advice } from '../../kits/board/view/board-view';
import { EMPTY, isAtHome, kindOf, rowOf, SOLDIER } from '../board';
import type { State } from '../match';
import { t } from '../messages';
import { fromOf, isInCheck, legalPlies, shift, toOf } from '../moves';
import { bestPly } from '../opponent';

/** By kind, from 1. */
const PIECES = [
  { name: t('General'), rule: t('The general takes one straight step, in his palace') },
  { name: t('Advisor'), rule: t('An advisor takes one step aslant, in the palace') },
  { name: t('Elephant'), rule: t('An elephant goes two aslant, on its own bank') },
  { name: t('Horse'), rule: t('A horse goes one straight and one aslant, if not blocked') },
  { name: t('Chariot'), rule: t('A chariot slides any way along a line') },
  { name: t('Cannon'), rule: t('A cannon slides, and captures by leaping one piece') },
  { name: t('Soldier'), rule: t('A soldier steps forward, and over the river sideways') },
];

export const ENDINGS = {
  mate: t('Checkmate'),
  stuck: t('No move left'),
  harried: t('Checks or chases without end'),
  repeated: t('The same position three times'),
  stalled: t('Too long with no capture'),
};

export function about(piece: number): { name: string; rule: string } {
  return at(PIECES, kindOf(piece) - 1);
}

export function adviceIn(state: State): Advice {
  const { points, side } = state.position;
  const ply = bestPly(state, 'hard', createRng(0));
  const [from, to] = [fromOf(ply), toOf(ply)];
  const after = points.slice();
  const taken = shift(after, ply);
  const replies = legalPlies(after, 1 - side);
  const isAttacked = legalPlies(points, 1 - side, true).some((threat) => toOf(threat) === from);
  const reasons: [boolean, string][] = [
    [replies.length === 0, t('This leaves the other side no move, and wins')],
    [isInCheck(points, side), t('This is the best way out of check')],
    [
      taken !== EMPTY && !replies.some((reply) => toOf(reply) === to),
      t('That piece is unguarded: take it'),
    ],
    [taken !== EMPTY, t('This exchange is good for you')],
    [isInCheck(after, 1 - side), t('A check, which your rival must answer')],
    [isAttacked, t('This piece is attacked, so move it')],
    [
      kindOf(at(points, from)) === SOLDIER && !isAtHome(to, side),
      t('Soldiers grow strong across the river'),
    ],
    [rowOf(from) % 9 === 0, t('Bring your pieces off the back rank')],
    [to % 9 === 4, t('The middle file leads to the general')],
  ];
  return {
    reason: reasons.find(([holds]) => holds)?.[1] ?? t('This piece will do more here'),
    spots: [from, to],
  };
}
