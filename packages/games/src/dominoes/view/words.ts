import { at, createRng } from '@playloft/engine/rules';
import { extended, isDouble, openAt, pipsIn, shows } from '../line';
import type { Seen } from '../match';
import { t } from '../messages';
import { bestMove } from '../opponent';
import { canDraw, type Move, pointsFor, type Round } from '../round';

export function whyStuck(round: Round): string {
  return canDraw(round) ? t('Nothing fits: draw a tile') : t('Nothing fits: you must pass');
}

export function advisedMove({ position: round, plies }: Seen): { move: Move; reason: string } {
  const move = bestMove(round, 'hard', createRng(plies));
  if ('stuck' in move) return { move, reason: whyStuck(round) };
  const { line, hands, side, lacks } = round;
  const [points, open] = [
    pointsFor(round, move),
    openAt(extended(line, move.tile, move.end), move.end),
  ];
  const rest = at(hands, side).filter((tile) => tile !== move.tile);
  const reasons: [boolean, string][] = [
    [line.length === 0 && round.mustLeadHighest, t('The highest tile opens the game')],
    [rest.length === 0, t('Your last tile wins the round')],
    [points > 0, t('The ends will add up to {points}', { points })],
    [
      at(lacks, (side + 1) % hands.length).includes(open),
      t('The next player has no {open}', { open }),
    ],
    [isDouble(move.tile), t('A double fits only one number: lay it while you can')],
    [
      rest.some((tile) => shows(tile, open)),
      t('It leaves a {open}, which you can follow', { open }),
    ],
    [pipsIn([move.tile]) >= 7, t('Shed heavy tiles: their pips count against you')],
  ];
  return {
    move,
    reason: reasons.find(([holds]) => holds)?.[1] ?? t('Match a tile to an end of the line'),
  };
}

export function endingWords(
  { ending }: Round,
  nameOf: (side: number) => string,
): string | undefined {
  if (!ending) return undefined;
  const { winner, points, blocked } = ending;
  if (winner === null) return t('Blocked, and the lightest hands tie: no score');
  const name = nameOf(winner);
  return blocked
    ? t('Blocked! Lightest hand: {name}, for {points}', { name, points })
    : t('Out of tiles first: {name}, for {points}', { name, points });
}
