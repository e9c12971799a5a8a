import { findListing, GAMES_ROOT, PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { AccountControl } from '../features/people/accounts/AccountControl';
import { CoinBadge } from '../features/play/coins/CoinBadge';
import { EventIcon } from '../features/play/events/promotions';
import { FavouritesButton } from '../features/games/favourites/FavouritesButton';
import { SearchBox } from '../features/games/search/SearchBox';
import { StoreLink } from '../features/store/StoreLink';
import { homePath } from '../shared/device/campaign';
import { Logo } from '../shared/page/Logo';
import { useSettings } from '../shared/page/settings';
import styles from './Header.module.css';

const AWAITING_LOGIN = [PAGES.profile.path, PAGES.verifyEmail.path, '/purchase/'];
const GAME_PAGE = new RegExp(`${GAMES_ROOT}/([^/]+)/?$`);

function isGamePage(pathname: string): boolean {
  const name = GAME_PAGE.exec(pathname)?.[1];
  return pathname === PAGES.dailyChallenge.path || (name !== undefined && !findListing(name));
}

export function Header(): ReactNode {
  const { name } = useSettings();
  const { pathname, search } = useLocation();
  const staysHere =
    isGamePage(pathname) || AWAITING_LOGIN.some((path) => pathname.startsWith(path));

  return (
    <header className={styles.header}>
      <div className={styles.bar}>
        <Link
          to={homePath()}
          onClick={() => scrollTo(0, 0)}
          className={styles.home}
          aria-label={`${name} home`}
        >
          <Logo sizePx={44} />
          <span>{name.toUpperCase()}</span>
        </Link>
        <SearchBox />
        <StoreLink />
        <EventIcon />
        <FavouritesButton />
        <CoinBadge />
        <AccountControl destination={staysHere ? pathname + search : homePath()} />
      </div>
    </header>
  );
}
