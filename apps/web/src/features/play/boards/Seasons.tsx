import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { publicQuery } from '../../../shared/api/queries';
import { SelectField } from '../../../ui/Field';

interface SeasonsProps {
  slug: string;
  /** Undefined for the current season. */
  past: number | undefined;
  onChoose: (past: number | undefined) => void;
}

/** Offered once a game has had other rules. */
export function Seasons({ slug, past, onChoose }: SeasonsProps): ReactNode {
  const { data } = useQuery(
    publicQuery('games/get_game_leaderboard', { navigate: slug, limit: 1 }),
  );
  const [current, ...earlier] = data?.seasons ?? [];
  if (earlier.length === 0) return null;
  return (
    <SelectField
      label={t('Season')}
      hint={t('A new season begins when the game’s rules change.')}
      value={past ?? ''}
      onChange={(event) => onChoose(Number(event.target.value) || undefined)}
    >
      <option value="">{t('Season {current}, now', { current: current ?? 1 })}</option>
      {earlier.map((season) => (
        <option key={season} value={season}>
          {t('Season {season}', { season })}
        </option>
      ))}
    </SelectField>
  );
}
