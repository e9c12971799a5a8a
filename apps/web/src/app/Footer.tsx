import { blogPath, LISTING_TITLES, listingPath, PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PrivacyChoices } from '../features/people/consent/PrivacyChoices';
import { homePath } from '../shared/device/campaign';
import { openDialog } from '../shared/session/dialogs';
import { Logo } from '../shared/page/Logo';
import { useChildId } from '../shared/account/profile';
import { useSettings } from '../shared/page/settings';
import { Button } from '../ui/Button';
import styles from './Footer.module.css';

interface Destination {
  path: string;
  title: string;
}

interface LinksProps {
  title: string;
  pages: (Destination | false)[];
  target?: '_blank';
}

function Links({ title, pages, target }: LinksProps): ReactNode {
  const shown = pages.filter((page) => page !== false);
  if (shown.length === 0) return null;
  return (
    <nav aria-label={title} className={styles.links}>
      <h2>{title}</h2>
      {shown.map(({ path, title: label }) => (
        <Link key={path} to={path} target={target}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

const LISTINGS = (['all-games', 'new-games', 'kids-games'] as const).map((listing) => ({
  path: listingPath(listing),
  title: LISTING_TITLES[listing],
}));

const YEAR = new Date().getFullYear();
const COIN_PAGES = [PAGES.dailyChallenge, PAGES.overallBoard, PAGES.gameBoard, PAGES.looks];
const BLOG = { path: blogPath('top-adventures-games'), title: 'Blogs' };
const STORE_PRIVACY = { ...PAGES.storePrivacy, title: 'Apps and Purchases' };

export function Footer(): ReactNode {
  const isChild = useChildId() !== undefined;
  const { name, flags, company, social_links, sends_mail } = useSettings();
  return (
    <footer className={styles.footer}>
      <div className={styles.columns}>
        <div className={styles.brand}>
          <Link to={homePath()} className={styles.home}>
            <Logo sizePx={52} /> {name}
          </Link>
          <p>Free games, one tap away.</p>
          {!isChild && sends_mail && (
            <Button onClick={() => openDialog('newsletter')}>Get the newsletter</Button>
          )}
          <div className={styles.social}>
            {social_links.map(({ network, url }) => (
              <a key={network} href={url} target="_blank" rel="noreferrer">
                {network}
              </a>
            ))}
          </div>
        </div>
        <Links
          title="Play"
          pages={[
            ...LISTINGS,
            PAGES.together,
            PAGES.tags,
            PAGES.moreGames,
            flags.achievements && PAGES.badges,
          ]}
        />
        <Links
          title="Compete"
          pages={[
            ...(flags.coins ? COIN_PAGES : []),
            flags.event && PAGES.eventBoard,
            flags.quests && PAGES.quests,
          ]}
        />
        <Links
          title="Talk to us"
          pages={[PAGES.contact, PAGES.feedback, PAGES.careers, PAGES.parent, flags.blog && BLOG]}
        />
        <Links
          title="About"
          pages={[PAGES.about, PAGES.terms, PAGES.privacy, STORE_PRIVACY]}
          target="_blank"
        />
      </div>
      <p className={styles.small}>
        <span>
          © {YEAR} {name}
        </span>
        {company && (
          <a href={company.url} target="_blank" rel="noreferrer">
            {company.name}
          </a>
        )}
        <PrivacyChoices />
      </p>
    </footer>
  );
}
