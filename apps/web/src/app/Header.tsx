import { GAMES_ROOT, PAGES, type SiteSettings } from '@playloft/contracts';
import { Globe } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { AccountControl } from '../features/people/accounts/AccountControl';
import { CoinBadge } from '../features/play/coins/CoinBadge';
import { EventIcon } from '../features/play/events/promotions';
import { FavouritesButton } from '../features/games/favourites/FavouritesButton';
import { SearchBox } from '../features/games/search/SearchBox';
import { StoreLink } from '../features/store/StoreLink';
import { t } from '../messages';
import { listingOf } from '../shared/catalogue/ListingLinks';
import { homePath } from '../shared/device/campaign';
import { lazyPart } from '../shared/device/chunks';
import { Logo } from '../shared/page/Logo';
import { useSettings } from '../shared/page/settings';
import { openDialog } from '../shared/session/dialogs';
import { useUserId } from '../shared/session/session';
import { IconButton } from '../ui/Button';
import { Deferred } from '../ui/Deferred';
import { shrunkTo } from '../ui/shrink';
import styles from './Header.module.css';

const PlayersNews = lazyPart('PlayersNews', () => import('./PlayersNews'));

const AWAITING_LOGIN = [
  PAGES.profile.path,
  PAGES.friends.path,
  PAGES.quests.path,
  PAGES.badges.path,
  PAGES.looks.path,
  PAGES.verifyEmail.path,
  '/purchase/',
];
const GAME_PAGE = new RegExp(`${GAMES_ROOT}/([^/]+)/?$`);

const FULL_SIZE_LETTERS = 12;

function isGamePage(site: SiteSettings, pathname: string): boolean {
  const name = GAME_PAGE.exec(pathname)?.[1];
  return pathname === PAGES.dailyChallenge.path || (name !== undefined && !listingOf(site, name));
}

export function Header(): ReactNode {
  const site = useSettings();
  const { name } = site;
  const userId = useUserId();
  const { pathname, search } = useLocation();
  const staysHere =
    isGamePage(site, pathname) || AWAITING_LOGIN.some((path) => pathname.startsWith(path));

  return (
    <header className={styles.header}>
      <div className={styles.bar}>
        <Link
          to={homePath()}
          onClick={() => scrollTo(0, 0)}
          className={styles.home}
          aria-label={t('{name} home', { name })}
        >
          <Logo sizePx={44} />
          <span style={shrunkTo(FULL_SIZE_LETTERS, name)}>{name.toUpperCase()}</span>
        </Link>
        <SearchBox />
        <StoreLink />
        <EventIcon />
        {site.languages.length > 1 && (
          <IconButton
            label={t('Language')}
            className={styles.language}
            onClick={() => openDialog('language')}
          >
            <Globe />
          </IconButton>
        )}
        <FavouritesButton />
        {userId && (
          <span className={styles.inbox}>
            <Deferred>
              <Suspense>
                <PlayersNews key={userId} />
              </Suspense>
            </Deferred>
          </span>
        )}
        <CoinBadge />
        <AccountControl destination={staysHere ? pathname + search : homePath()} />
      </div>
    </header>
  );
}
