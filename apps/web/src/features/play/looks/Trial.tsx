import type { Look } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useCallback } from 'react';
import { useOutfit } from '../../../shared/account/profile';
import { Loaded } from '../../../shared/api/Loaded';
import { gameQuery } from '../../../shared/catalogue/queries';
import { EngineMount, type Mount } from '../../../shared/player/EngineMount';
import styles from './looks.module.css';

/** The real game with a look on. It counts for nothing, and its saves are nobody's. */
export function Trial({ slug, look }: { slug: string; look: Look }): ReactNode {
  const query = useQuery(gameQuery(slug));
  const own = useOutfit();
  const mount = useCallback<Mount>(
    (element, { engine, game }) => engine.mountPlayer(element, game, { profile: 'trial' }),
    [],
  );
  return (
    <div className={styles.trial}>
      <Loaded query={query}>
        {(game) => (
          <EngineMount game={game} mount={mount} outfits={[{ ...own, [look.slot]: look.id }]} />
        )}
      </Loaded>
    </div>
  );
}
