import { type GameDetails, gamePath } from '@playloft/contracts';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { PREFIX } from '../../../shared/device/language';
import { Logo } from '../../../shared/page/Logo';
import { useSettings } from '../../../shared/page/settings';
import { GamePlayer } from '../../../shared/player/GamePlayer';
import { Empty } from '../../../ui/states';
import styles from './EmbeddedGame.module.css';

/** A game in another site's frame. Nothing here acts for an account, so no frame can trick a player. */
export function EmbeddedGame({ game }: { game: GameDetails }): ReactNode {
  const { name, public_url } = useSettings();
  return (
    <main className={styles.embed}>
      <h1 className="visually-hidden">{game.name}</h1>
      <div>
        {game.embeddable ? (
          <GamePlayer game={game} isRecordable={false} isEmbedded />
        ) : (
          <Empty title={t('{game} is played on {name}', { game: game.name, name })} />
        )}
      </div>
      <a href={public_url + PREFIX + gamePath(game.slug)} target="_blank">
        <Logo sizePx={28} />
        <span>{t('Play {game} on {name}', { game: game.name, name })}</span>
        <ExternalLink size={18} />
      </a>
    </main>
  );
}
