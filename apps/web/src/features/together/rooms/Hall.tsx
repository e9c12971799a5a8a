/** The night-blue room in which people gather, before a game and after it. */
import { coverPath, type Game, PAGES } from '@playloft/contracts';
import { X } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { t } from '../../../messages';
import { isTemporary, reasonFor } from '../../../shared/api/client';
import { useSettings } from '../../../shared/page/settings';
import { usePageTitle } from '../../../shared/page/title';
import { ButtonLink, IconButton, IconLink } from '../../../ui/Button';
import { Invitation } from '../../../ui/Invitation';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Empty, Splash } from '../../../ui/states';
import styles from './Hall.module.css';

interface HallProps {
  game: Game;
  title: string;
  /** A line under the title. */
  detail?: ReactNode;
  failure?: string | undefined;
  /** In place of a plain way back to the lobby. */
  onLeave?: (() => void) | undefined;
  /** The people, under the title. */
  stage?: ReactNode;
  children?: ReactNode;
}

export function Hall({
  game,
  title,
  detail,
  failure,
  onLeave,
  stage,
  children,
}: HallProps): ReactNode {
  usePageTitle(`${title} · ${game.name}`);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main className={styles.hall} style={{ '--game': game.color } as CSSProperties}>
      <div className={styles.lead}>
        <header className={styles.hero}>
          <img src={coverPath(game.image, 'wide')} alt={game.name} width={960} height={480} />
          {onLeave ? (
            <IconButton label={t('Leave the room')} onClick={onLeave}>
              <X />
            </IconButton>
          ) : (
            <IconLink label={t('More to play together')} to={PAGES.together.path}>
              <X />
            </IconLink>
          )}
        </header>
        <div className={styles.words} aria-live="polite">
          <h1>{title}</h1>
          {detail && <p>{detail}</p>}
        </div>
        {stage}
      </div>
      <div className={styles.cards}>
        {failure && <Notice tone="bad">{failure}</Notice>}
        {children}
      </div>
    </main>
  );
}

export function InvitationCard({
  game,
  path,
  code,
}: {
  game: Game;
  path: string;
  code?: string;
}): ReactNode {
  const { public_url } = useSettings();
  return (
    <Card>
      <Invitation
        title={t('Play {game} with me', { game: game.name })}
        url={public_url + path}
        code={code}
        codeAddress={new URL(public_url).host + PAGES.together.path}
      />
    </Card>
  );
}

/** Until a room has been heard of, or once it is gone. */
export function NoRoom({ error, reason }: { error?: Error | null; reason?: string }): ReactNode {
  if (!error && !reason) return <Splash />;
  const title = isTemporary(error) ? t('Trying to connect…') : t('This room is closed');
  return (
    <main className={styles.lost}>
      <h1 className="visually-hidden">{title}</h1>
      <Empty
        title={title}
        action={<ButtonLink to={PAGES.together.path}>{t('Play together')}</ButtonLink>}
      >
        {reason ?? reasonFor(error)}
      </Empty>
    </main>
  );
}
