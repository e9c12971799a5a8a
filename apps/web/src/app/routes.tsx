import {
  type FixedPage,
  GAME_CONTACTS,
  PAGES,
  type Route as SiteRoute,
  type RouteName,
  ROUTES,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { TagPage } from '../features/games/catalogue/ListingPage';
import { NotFoundPage } from '../features/games/catalogue/SearchPage';
import { useSettings } from '../shared/page/settings';
import { Ad } from './consent';
import {
  AliasRoute,
  BarePlayerRoute,
  CoinGameRoute,
  EmbedRoute,
  EventGameRoute,
  ListingOrGameRoute,
} from './gameRoutes';
import { HomeRoute } from './HomeRoute';
import {
  ArticlePage,
  ContactPage,
  EventPage,
  FIXED_SCREENS,
  type PageName,
  PlayerPage,
  ReplayPage,
  StoreRoutes,
  Together,
} from './screens';
import { Shell } from './Shell';

const BARE = {
  localPlay: <BarePlayerRoute version="v1" />,
  recordedPlay: <BarePlayerRoute version="v2" />,
  embed: <EmbedRoute />,
  match: <Together />,
  race: <Together />,
  challenge: <Together />,
};

/** Between the header and the footer. The console is App.tsx's. */
const IN_SHELL: Record<Exclude<RouteName, keyof typeof BARE | 'console'>, ReactNode> = {
  listingOrGame: <ListingOrGameRoute />,
  tag: <TagPage ad={<Ad place="listing_slot" />} />,
  coinGame: <CoinGameRoute />,
  eventGame: <EventGameRoute />,
  article: <ArticlePage notFound={<NotFoundPage />} />,
  event: <EventPage />,
  replay: <ReplayPage />,
  player: <PlayerPage />,
  lobby: <Together />,
  store: <StoreRoutes notFound={<NotFoundPage />} />,
  alias: <AliasRoute />,
};

export function SiteRoutes(): ReactNode {
  const { flags } = useSettings();

  const fixedRoutes = (Object.keys(PAGES) as PageName[]).map((name) => {
    const { path, flag }: FixedPage = PAGES[name];
    const isOff = flag && !flags[flag];
    return <Route key={name} path={path} Component={isOff ? NotFoundPage : FIXED_SCREENS[name]} />;
  });

  const routesTo = (elements: Partial<Record<RouteName, ReactNode>>): ReactNode =>
    (Object.keys(elements) as RouteName[]).map((name) => {
      const { pattern, flag }: SiteRoute = ROUTES[name];
      return (!flag || flags[flag]) && <Route key={name} path={pattern} element={elements[name]} />;
    });

  return (
    <Routes>
      {routesTo(BARE)}
      <Route element={<Shell />}>
        <Route index element={<HomeRoute />} />
        {fixedRoutes}
        {GAME_CONTACTS.map((game) => (
          <Route key={game.slug} path={game.path} element={<ContactPage game={game} />} />
        ))}
        {routesTo(IN_SHELL)}
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
