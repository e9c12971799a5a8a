import type { BoardPage } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Muted } from '../../ui/layout';

/** Why a game's board may show a total that no one replay does. */
export function LevelsNote({ page }: { page: BoardPage & { levels?: number } }): ReactNode {
  const { levels = 1 } = page;
  if (levels === 1) return null;
  return (
    <Muted>
      {t('A score here is a player’s best in each of the {levels} levels, added up.', { levels })}
    </Muted>
  );
}
