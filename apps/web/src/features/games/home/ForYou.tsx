import type { Dashboard } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Tile } from '../../../shared/catalogue/Tile';
import { recentGames } from '../../../shared/catalogue/recent';
import { useUserId } from '../../../shared/session/session';
import { Card } from '../../../ui/layout';
import { Scroller } from '../../../ui/Scroller';
import { suggestionsFrom } from './suggestions';

export function ForYou({ categories }: Pick<Dashboard, 'categories'>): ReactNode {
  const games = suggestionsFrom(recentGames(useUserId()), categories);
  if (games.length === 0) return null;
  return (
    <Card title={t('Like the games you played')}>
      <Scroller label={t('games for you')}>
        {games.map((game) => (
          <Tile key={game.slug} game={game} />
        ))}
      </Scroller>
    </Card>
  );
}
