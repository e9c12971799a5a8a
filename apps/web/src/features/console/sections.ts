/** The console's menu and its routes. */
import type { Flag } from '@playloft/contracts';
import {
  BriefcaseBusiness,
  ChartColumn,
  Compass,
  DatabaseBackup,
  GalleryHorizontal,
  Gamepad2,
  HeartPulse,
  Globe,
  House,
  Inbox,
  KeyRound,
  ListChecks,
  ListTree,
  type LucideIcon,
  Mails,
  Megaphone,
  Newspaper,
  Package,
  Palette,
  ReceiptText,
  Rss,
  School,
  ScrollText,
  SearchX,
  Send,
  Shapes,
  ShieldQuestion,
  Signature,
  Signpost,
  Smartphone,
  Sparkles,
  Swords,
  Tag,
  Trophy,
  Undo2,
  UsersRound,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { useSettings } from '../../shared/page/settings';
import { Backups } from './backups/Backups';
import { AppGames } from './content/AppGames';
import { ArticleEditor, NewPage } from './content/ArticleEditor';
import { Articles } from './content/Articles';
import { Banners } from './content/Banners';
import { Openings } from './content/Openings';
import { Dashboard } from './dashboard/Dashboard';
import { Addresses } from './design/Addresses';
import { Ads } from './design/Ads';
import { Appearance } from './design/Appearance';
import { Audience } from './design/Audience';
import { History } from './design/History';
import { HomeRows } from './design/HomeRows';
import { Identity } from './design/Identity';
import { Listings } from './design/Listings';
import { Languages } from './design/Languages';
import { Menus } from './design/Menus';
import { EditEvent, NewEvent } from './events/EventEditor';
import { EventReviewPage } from './events/EventReviewPage';
import { Events } from './events/Events';
import { FeedPage } from './feeds/FeedPage';
import { Feeds } from './feeds/Feeds';
import { AddGame } from './games/AddGame';
import { GameEditor } from './games/GameEditor';
import { Games } from './games/Games';
import { Health } from './games/Health';
import { HomeOrder } from './games/HomeOrder';
import { ImportSheet } from './games/ImportSheet';
import { MissedSearches } from './games/MissedSearches';
import { Tags } from './games/Tags';
import { Guide } from './guide/Guide';
import { Messages } from './inbox/Messages';
import { Subscribers } from './inbox/Subscribers';
import { useIsAdmin } from './kit/session';
import { Matches } from './matches/Matches';
import { NewNewsletter, NewsletterEditor } from './newsletter/NewsletterEditor';
import { Newsletters } from './newsletter/Newsletters';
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
  'Your site': [
    { path: 'guide', title: 'Setup guide', icon: Compass, screens: { '': Guide } },
    { path: 'identity', title: 'Name and links', icon: Signature, screens: { '': Identity } },
    { path: 'languages', title: 'Languages', icon: Globe, screens: { '': Languages } },
    { path: 'appearance', title: 'Appearance', icon: Palette, screens: { '': Appearance } },
    { path: 'home', title: 'Home page', icon: House, screens: { '': HomeRows } },
    { path: 'menus', title: 'Menus', icon: ListTree, screens: { '': Menus } },
    { path: 'audience', title: 'Audience', icon: School, screens: { '': Audience } },
    { path: 'ads', title: 'Ads', icon: Megaphone, screens: { '': Ads } },
    {
      path: 'addresses',
      title: 'SEO and redirects',
      icon: Signpost,
      screens: { '': Addresses },
    },
    { path: 'history', title: 'History', icon: Undo2, screens: { '': History } },
  ],
  Catalogue: [
    {
      path: 'games',
      title: 'Games',
      icon: Gamepad2,
      screens: {
        '': Games,
        new: AddGame,
        order: HomeOrder,
        import: ImportSheet,
        ':id': GameEditor,
      },
    },
    { path: 'categories', title: 'Categories', icon: Shapes, screens: { '': Listings } },
    { path: 'tags', title: 'Tags', icon: Tag, screens: { '': Tags } },
    { path: 'health', title: 'Game health', icon: HeartPulse, screens: { '': Health } },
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
      screens: {
        '': Articles,
        new: ArticleEditor,
        'new-page': NewPage,
        'edit/:slug': ArticleEditor,
      },
    },
    { path: 'openings', title: 'Job openings', icon: BriefcaseBusiness, screens: { '': Openings } },
    { path: 'apps', title: 'App games', icon: Smartphone, screens: { '': AppGames } },
    {
      path: 'newsletter',
      title: 'Newsletter',
      icon: Send,
      screens: { '': Newsletters, new: NewNewsletter, ':id': NewsletterEditor },
    },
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
