import {
  blogPath,
  coinGamePath,
  eventGamePath,
  type FixedPage,
  GAME_CONTACTS,
  gamePath,
  PAGES,
  playPath,
  replayPath,
  TAGS_ROOT,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { TagPage } from '../features/catalogue/ListingPage';
import { NotFoundPage } from '../features/catalogue/SearchPage';
import { useSettings } from '../shared/settings';
import {
  AliasRoute,
  BarePlayerRoute,
  CoinGameRoute,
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
  ReplayPage,
  StoreRoutes,
} from './screens';
import { Shell } from './Shell';

export function SiteRoutes(): ReactNode {
  const { flags } = useSettings();

  const fixedRoutes = (Object.keys(PAGES) as PageName[]).map((name) => {
    const { path, flag }: FixedPage = PAGES[name];
    const isOff = flag && !flags[flag];
    return <Route key={name} path={path} Component={isOff ? NotFoundPage : FIXED_SCREENS[name]} />;
  });

  return (
    <Routes>
      <Route path={playPath(':name', 'v1')} element={<BarePlayerRoute version="v1" />} />
      <Route path={playPath(':name', 'v2')} element={<BarePlayerRoute version="v2" />} />
      <Route element={<Shell />}>
        <Route index element={<HomeRoute />} />
        {fixedRoutes}
        {GAME_CONTACTS.map((game) => (
          <Route key={game.slug} path={game.path} element={<ContactPage game={game} />} />
        ))}
        <Route path={gamePath(':name')} element={<ListingOrGameRoute />} />
        <Route path={`${TAGS_ROOT}/:name`} element={<TagPage />} />
        {flags.coins && <Route path={coinGamePath(':name')} element={<CoinGameRoute />} />}
        {flags.event && <Route path={eventGamePath(':name')} element={<EventGameRoute />} />}
        {flags.event && <Route path="/events/:id" element={<EventPage />} />}
        <Route path={replayPath(':id')} element={<ReplayPage />} />
        <Route path={blogPath(':name')} element={<ArticlePage notFound={<NotFoundPage />} />} />
        <Route path="/purchase/*" element={<StoreRoutes notFound={<NotFoundPage />} />} />
        <Route path=":name" element={<AliasRoute />} />
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
