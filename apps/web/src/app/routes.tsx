import {
  blogPath,
  coinGamePath,
  type FixedPage,
  GAME_CONTACTS,
  gamePath,
  PAGES,
  playPath,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { NotFoundPage } from '../features/catalogue/SearchPage';
import { JobPanel } from '../features/forms/JobPanel';
import { HomePage } from '../features/home/HomePage';
import { useSettings } from '../shared/settings';
import { AliasRoute, BarePlayerRoute, CoinGameRoute, ListingOrGameRoute } from './gameRoutes';
import { ArticlePage, ContactPage, FIXED_SCREENS, type PageName } from './screens';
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
        <Route index element={<HomePage notice={<JobPanel />} promotions={null} />} />
        {fixedRoutes}
        {GAME_CONTACTS.map((game) => (
          <Route key={game.slug} path={game.path} element={<ContactPage game={game} />} />
        ))}
        <Route path={gamePath(':name')} element={<ListingOrGameRoute />} />
        {flags.coins && <Route path={coinGamePath(':name')} element={<CoinGameRoute />} />}
        <Route path={blogPath(':name')} element={<ArticlePage notFound={<NotFoundPage />} />} />
        <Route path=":name" element={<AliasRoute />} />
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
