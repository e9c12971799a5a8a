import { nameAt, type Party } from '@playloft/engine/stage';
import { t } from '../../messages';

/** A computer goes by its character's name. */
export function nameOf(party: Party, seat: number, character: string): string {
  return nameAt(
    party,
    seat,
    party.sitters[seat] === 'person' ? t('Player {number}', { number: seat + 1 }) : character,
  );
}

export function verdictOf(
  party: Party,
  places: readonly number[],
  characters: readonly string[],
): string {
  const winner = places.indexOf(1);
  if (places.lastIndexOf(1) !== winner) return t('All square');
  return winner === party.you
    ? t('You win!')
    : t('{name} wins', { name: nameOf(party, winner, characters[winner] ?? '') });
}
