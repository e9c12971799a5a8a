import { coverPath, type Game, lookPath, type Outfit } from '@playloft/contracts';
import type { Mounted } from '@playloft/engine/player';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../messages';
import { Failed, Spinner } from '../../ui/states';
import { useOutfit } from '../account/profile';
import { loadChunk } from '../device/chunks';
import { arrivedGame, type GameCode, importGame } from '../device/gameCode';
import styles from './EngineMount.module.css';

export type Mount = (element: HTMLElement, code: GameCode) => Mounted;

interface EngineMountProps {
  game: Pick<Game, 'slug' | 'name' | 'image'>;
  /** A new function mounts afresh. With none, the cover waits in the game's place. */
  mount: Mount | undefined;
  /** Hers, and then those of the seats after hers. Without it, she wears her own and others none. */
  outfits?: (Outfit | undefined)[];
}

/** Where the engine's plain DOM meets React. It fills its parent. */
export function EngineMount({ game, mount, outfits }: EngineMountProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  const { slug } = game;
  const [engine, setEngine] = useState<GameCode['engine']>();
  const own = useOutfit();
  const pictures = JSON.stringify(outfits ?? [own], (_slot, id) =>
    typeof id === 'string' ? lookPath(id) : id,
  );
  useLayoutEffect(() => engine?.dress(JSON.parse(pictures)), [engine, pictures]);

  useLayoutEffect(() => {
    let mounted: Mounted | undefined;
    let isWanted = true;
    // Code that is here already starts before the first paint, which then needs no spinner.
    Promise.resolve(arrivedGame(slug) ?? loadChunk(slug, () => importGame(slug)))
      .then((code) => {
        setEngine(code.engine);
        if (isWanted && element.current) mounted = mount?.(element.current, code);
      })
      .catch((error: Error) => setFailure(error.message));
    return () => {
      isWanted = false;
      mounted?.destroy();
    };
  }, [slug, mount]);

  return (
    <section className={styles.screen} aria-label={t('{game} player', { game: game.name })}>
      <div ref={element} className={styles.mount} />
      <div className={styles.waiting}>
        {failure ? (
          <Failed
            title={t('{game} did not load', { game: game.name })}
            reason={failure}
            onRetry={() => location.reload()}
          />
        ) : (
          <>
            <img
              className={styles.cover}
              src={coverPath(game.image, 'small')}
              alt=""
              width={160}
              height={160}
              loading="lazy"
            />
            <Spinner />
          </>
        )}
      </div>
    </section>
  );
}
