import { levelAt } from '@playloft/contracts';
import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../../messages';
import { Coins } from '../../ui/Coins';
import { call } from '../api/client';
import { currentUserId, useUserId } from '../session/session';
import { BadgeArt } from './BadgeArt';
import { type Cheer, cheer, useCheers } from './cheers';
import styles from './Cheers.module.css';
import { LevelGem } from './Level';

/** As long as the card's animation. */
const SHOWN_MS = 3600;

interface CardProps {
  picture: ReactNode;
  label: string;
  title: string;
  detail?: string;
  coins?: number;
}

function cardOf(news: Cheer, isVisitor: boolean): CardProps {
  if ('level' in news)
    return {
      picture: <LevelGem level={news.level} />,
      label: t('Level up'),
      title: t('You are level {level}', { level: news.level }),
    };
  if ('title' in news) {
    const picture = <img src="/looks/chest.svg" alt="" width={76} height={76} />;
    return { picture, label: t('Quest done'), title: news.title, coins: news.coins };
  }
  const badge = {
    picture: <BadgeArt badge={news} sizePx={76} />,
    label: t('New badge'),
    title: news.name,
  };
  return isVisitor
    ? { ...badge, detail: t('Log in to keep it') }
    : { ...badge, detail: news.description, coins: news.coins };
}

function Card({ news }: { news: Cheer }): ReactNode {
  const { picture, label, title, detail, coins = 0 } = cardOf(news, useUserId() === undefined);
  return (
    <div className={styles.card}>
      <div>{picture}</div>
      <p>
        <small>{label}</small>
        <strong>{title}</strong>
        <span>{detail}</span>
      </p>
      {coins > 0 && <Coins amount={coins} />}
    </div>
  );
}

let pointsShown = 0;

/** Takes the first piece of news away. After the last, it tells her if their points made a new level. */
async function showNext(): Promise<void> {
  const [shown, ...waiting] = useCheers.getState().waiting;
  useCheers.setState({ waiting });
  if (shown && 'points' in shown && currentUserId()) pointsShown += shown.points;
  if (waiting.length > 0 || pointsShown === 0) return;
  const gained = pointsShown;
  pointsShown = 0;
  const { level, points } = await call('user/get_level', {});
  if (levelAt(points - gained) < level) cheer([{ level }]);
}

/** One at a time, over the header, where it covers no button of a game and takes no tap. */
export function Cheers(): ReactNode {
  const [news] = useCheers(({ waiting }) => waiting);
  useEffect(() => {
    const timer = setTimeout(() => void showNext().catch(() => undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return createPortal(
    <output className={styles.place} aria-label={t('Rewards')}>
      {news && <Card key={JSON.stringify(news)} news={news} />}
    </output>,
    // Nothing outside an element that is full screen can be seen.
    document.querySelector('body :fullscreen') ?? document.body,
  );
}
