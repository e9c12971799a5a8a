import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { Coins } from '../../ui/Coins';
import { useUserId } from '../session/session';
import { BadgeArt } from './BadgeArt';
import { type Cheer, useCheers } from './cheers';
import styles from './Cheers.module.css';

/** As long as the card's animation. */
const SHOWN_MS = 3600;

function Card({ news }: { news: Cheer }): ReactNode {
  const isVisitor = useUserId() === undefined;
  const isBadge = 'tier' in news;
  return (
    <div className={styles.card}>
      {isBadge ? (
        <BadgeArt badge={news} sizePx={76} />
      ) : (
        <img src="/looks/chest.svg" alt="" width={76} height={76} />
      )}
      <p>
        <small>{isBadge ? 'New badge' : 'Quest done'}</small>
        <strong>{isBadge ? news.name : news.title}</strong>
        {isBadge && <span>{isVisitor ? 'Log in to keep it' : news.description}</span>}
      </p>
      {news.coins > 0 && !isVisitor && <Coins amount={news.coins} />}
    </div>
  );
}

/** One at a time, over the header, where it covers no button of a game and takes no tap. */
export function Cheers(): ReactNode {
  const [news] = useCheers(({ waiting }) => waiting);
  useEffect(() => {
    const timer = setTimeout(
      () => useCheers.setState(({ waiting }) => ({ waiting: waiting.slice(1) })),
      SHOWN_MS,
    );
    return () => clearTimeout(timer);
  }, [news]);

  return createPortal(
    <output className={styles.place} aria-label="Rewards">
      {news && <Card key={JSON.stringify(news)} news={news} />}
    </output>,
    // Nothing outside an element that is full screen can be seen.
    document.querySelector('body :fullscreen') ?? document.body,
  );
}
