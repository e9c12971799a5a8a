/** The console's menu and its routes. */
import type { Flag } from '@playloft/contracts';
import {
  BriefcaseBusiness,
  ChartColumn,
  DatabaseBackup,
  Gamepad2,
  GalleryHorizontal,
  Inbox,
  KeyRound,
  ListChecks,
  type LucideIcon,
  Mails,
  Newspaper,
  Package,
  ReceiptText,
  Rss,
  ScrollText,
  ShieldQuestion,
  SearchX,
  Smartphone,
  Sparkles,
  Swords,
  Trophy,
  UsersRound,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { useSettings } from '../../shared/page/settings';
import { Backups } from './backups/Backups';
import { AppGames } from './content/AppGames';
import { ArticleEditor } from './content/ArticleEditor';
import { Articles } from './content/Articles';
import { Banners } from './content/Banners';
import { Openings } from './content/Openings';
import { Dashboard } from './dashboard/Dashboard';
import { EditEvent, NewEvent } from './events/EventEditor';
import { EventReviewPage } from './events/EventReviewPage';
import { Events } from './events/Events';
import { FeedPage } from './feeds/FeedPage';
import { Feeds } from './feeds/Feeds';
import { AddGame } from './games/AddGame';
import { GameEditor } from './games/GameEditor';
import { Games } from './games/Games';
import { HomeOrder } from './games/HomeOrder';
import { MissedSearches } from './games/MissedSearches';
import { Messages } from './inbox/Messages';
import { Subscribers } from './inbox/Subscribers';
import { useIsAdmin } from './kit/session';
import { Matches } from './matches/Matches';
import { PlayerPage } from './players/PlayerPage';
import { Players } from './players/Players';
import { SuspectRuns } from './review/SuspectRuns';
import { Looks } from './rewards/Looks';
import { Quests } from './rewards/Quests';
import { Orders } from './sales/Orders';
import { Products } from './sales/Products';
import { Audit } from './staff/Audit';
import { Staff } from './staff/Staff';

export interface Section {
  path: string;
  title: string;
  icon: LucideIcon;
  /** Its screens, by their paths under its own. */
  screens: Record<string, ComponentType>;
  /** Screens that a moderator has no use for. */
  adminScreens?: Record<string, ComponentType>;
  /** This only hides it. The server decides what a role may do. */
  forModerators?: true;
  flag?: Flag;
}

const GROUPS: Record<string, Section[]> = {
  Today: [
    {
      path: '',
      title: 'Dashboard',
      icon: ChartColumn,
      screens: { '': Dashboard },
      forModerators: true,
    },
    { path: 'inbox', title: 'Inbox', icon: Inbox, screens: { '': Messages }, forModerators: true },
    {
      path: 'players',
      title: 'Players',
      icon: UsersRound,
      screens: { '': Players, ':id': PlayerPage },
      forModerators: true,
    },
    {
      path: 'suspects',
      title: 'Suspect runs',
      icon: ShieldQuestion,
      screens: { '': SuspectRuns },
      forModerators: true,
    },
    {
      path: 'matches',
      title: 'Live matches',
      icon: Swords,
      screens: { '': Matches },
      forModerators: true,
    },
    {
      path: 'events',
      title: 'Events',
      icon: Trophy,
      screens: { '': Events, ':id': EventReviewPage },
      adminScreens: { new: NewEvent, ':id/edit': EditEvent },
      forModerators: true,
      flag: 'event',
    },
  ],
  Catalogue: [
    {
      path: 'games',
      title: 'Games',
      icon: Gamepad2,
      screens: { '': Games, new: AddGame, order: HomeOrder, ':id': GameEditor },
    },
    { path: 'feeds', title: 'Feeds', icon: Rss, screens: { '': Feeds, ':id': FeedPage } },
    { path: 'searches', title: 'Missed searches', icon: SearchX, screens: { '': MissedSearches } },
  ],
  Rewards: [
    { path: 'quests', title: 'Quests', icon: ListChecks, screens: { '': Quests }, flag: 'quests' },
    { path: 'looks', title: 'Looks', icon: Sparkles, screens: { '': Looks }, flag: 'coins' },
  ],
  Store: [
    { path: 'products', title: 'Products', icon: Package, screens: { '': Products } },
    { path: 'orders', title: 'Orders', icon: ReceiptText, screens: { '': Orders } },
  ],
  Content: [
    { path: 'banners', title: 'Banners', icon: GalleryHorizontal, screens: { '': Banners } },
    {
      path: 'articles',
      title: 'Blog and pages',
      icon: Newspaper,
      screens: { '': Articles, new: ArticleEditor, 'edit/:slug': ArticleEditor },
    },
    { path: 'openings', title: 'Job openings', icon: BriefcaseBusiness, screens: { '': Openings } },
    { path: 'apps', title: 'App games', icon: Smartphone, screens: { '': AppGames } },
    { path: 'subscribers', title: 'Subscribers', icon: Mails, screens: { '': Subscribers } },
  ],
  Team: [
    { path: 'staff', title: 'Staff', icon: KeyRound, screens: { '': Staff } },
    { path: 'audit', title: 'Audit log', icon: ScrollText, screens: { '': Audit } },
    { path: 'backups', title: 'Backups', icon: DatabaseBackup, screens: { '': Backups } },
  ],
};

/** The groups of sections that this member of staff may open on this site. */
export function useMenu(): { group: string; sections: Section[] }[] {
  const isAdmin = useIsAdmin();
  const { flags } = useSettings();
  const isOpen = ({ forModerators, flag }: Section): boolean =>
    (isAdmin || !!forModerators) && (!flag || flags[flag]);
  return Object.entries(GROUPS)
    .map(([group, sections]) => ({ group, sections: sections.filter(isOpen) }))
    .filter(({ sections }) => sections.length > 0);
}
