import { type Listing, listingPath } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { LISTING_LOOKS } from '../../../shared/catalogue/looks';
import { useDashboard } from '../../../shared/catalogue/queries';
import { useSettings } from '../../../shared/page/settings';
import { Badge } from '../../../ui/Badge';
import { Card } from '../../../ui/layout';
import { Owl } from '../../../ui/states';
import styles from './Pitch.module.css';

const TOPICS: { listing: Listing; name: string; text: string }[] = [
  {
    listing: 'action-games',
    name: t('Action'),
    text: t('Dodge, chase and react before it is too late.'),
  },
  {
    listing: 'puzzle-games',
    name: t('Puzzle'),
    text: t('Take your time and think three moves ahead.'),
  },
  {
    listing: 'adventure-games',
    name: t('Adventure'),
    text: t('Find out what is round the next corner.'),
  },
  {
    listing: 'word-games',
    name: t('Word'),
    text: t('Spot the words that hide among the letters.'),
  },
  {
    listing: 'kids-games',
    name: t('Kids'),
    text: t('Big pieces and simple rules for small hands.'),
  },
  {
    listing: 'maths-games',
    name: t('Education'),
    text: t('Practise numbers without it feeling like homework.'),
  },
  {
    listing: 'sports-games',
    name: t('Sports'),
    text: t('Line up the shot, then beat your own best.'),
  },
  {
    listing: 'new-games',
    name: t('New games'),
    text: t('Look in daily: a game shows here the day it is added.'),
  },
];

export function Pitch(): ReactNode {
  const { name: siteName } = useSettings();
  const { listings = [] } = useDashboard().data ?? {};
  const topics = TOPICS.filter((topic) =>
    listings.some(({ listing, total }) => listing === topic.listing && total > 0),
  );
  return (
    <Card className={styles.pitch}>
      <div className={styles.welcome}>
        <Owl />
        <div>
          <h2>{t('Come up to {siteName} and play', { siteName })}</h2>
          <p>
            {t(
              'Every game here is free and starts with one tap, on a phone, a tablet or a computer. There is nothing to download, and you need no account to play.',
            )}
          </p>
        </div>
      </div>
      <ul className={styles.topics}>
        {topics.map(({ listing, name, text }) => (
          <li key={listing}>
            <Link to={listingPath(listing)}>
              <Badge {...LISTING_LOOKS[listing]} sizePx={44} />
              <span>
                <strong>{name}</strong>
                {text}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
