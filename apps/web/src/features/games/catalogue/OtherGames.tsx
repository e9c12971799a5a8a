import type { Game } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { useDashboard } from '../../../shared/catalogue/queries';
import { TileGrid } from '../../../shared/catalogue/Tile';
import { Section } from '../../../ui/layout';

const SHOWN = 12;

export function OtherGames({ except }: { except: Game[] }): ReactNode {
  const games = useDashboard().data?.games ?? [];
  const others = games.filter(({ slug }) => !except.some((shown) => shown.slug === slug));
  if (others.length === 0) return null;
  return (
    <Section title={t('More to play')}>
      <TileGrid games={others.slice(0, SHOWN)} />
    </Section>
  );
}
