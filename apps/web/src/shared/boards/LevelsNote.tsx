import type { BoardPage } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Muted } from '../../ui/layout';

/** Why a game's board may show a total that no one replay does. */
export function LevelsNote({ page }: { page: BoardPage & { levels?: number } }): ReactNode {
  if ((page.levels ?? 1) === 1) return null;
  return (
    <Muted>A score here is a player’s best in each of the {page.levels} levels, added up.</Muted>
  );
}
