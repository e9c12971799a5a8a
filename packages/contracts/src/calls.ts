import type * as z from 'zod';
import { accountCalls } from './accounts/calls';
import { boardCalls } from './boards/calls';
import { catalogueCalls } from './catalogue/calls';
import { challengeCalls } from './challenges/calls';
import { childCalls } from './children/calls';
import { coinCalls } from './coins/calls';
import { consoleCalls } from './console/calls';
import { contentCalls } from './content/calls';
import { designCalls } from './design/calls';
import { eventCalls } from './events/calls';
import { formCalls } from './forms/calls';
import { friendCalls } from './friends/calls';
import { lookCalls } from './looks/calls';
import { newsletterCalls } from './newsletter/calls';
import { noticeCalls } from './notices/calls';
import { progressCalls } from './progress/calls';
import { referralCalls } from './referrals/calls';
import { reviewCalls } from './review/calls';
import { runCalls } from './runs/calls';
import { saveCalls } from './saves/calls';
import { sdkCalls } from './sdk/calls';
import { siteCalls } from './site/calls';
import { storeCalls } from './store/calls';
import { challengeLinkCalls } from './together/challenges';
import { matchCalls } from './together/matches';
import { raceCalls } from './together/races';
import { roomCalls } from './together/rooms';
import { trackingCalls } from './tracking/calls';
import { upkeepCalls } from './upkeep/calls';

export const calls = {
  ...siteCalls,
  ...designCalls,
  ...accountCalls,
  ...catalogueCalls,
  ...upkeepCalls,
  ...runCalls,
  ...reviewCalls,
  ...coinCalls,
  ...progressCalls,
  ...lookCalls,
  ...friendCalls,
  ...noticeCalls,
  ...boardCalls,
  ...contentCalls,
  ...formCalls,
  ...newsletterCalls,
  ...trackingCalls,
  ...childCalls,
  ...referralCalls,
  ...saveCalls,
  ...sdkCalls,
  ...challengeCalls,
  ...eventCalls,
  ...roomCalls,
  ...matchCalls,
  ...raceCalls,
  ...challengeLinkCalls,
  ...storeCalls,
  ...consoleCalls,
};

type Calls = typeof calls;

export type CallPath = keyof Calls;

type PathsWith<Traits> = {
  [Path in CallPath]: Calls[Path] extends Traits ? Path : never;
}[CallPath];

/** The calls that also answer GET. */
export type ReadPath = PathsWith<{ access: 'read' }>;

/** The calls that need a player's login. */
export type PlayerPath = Exclude<CallPath, PathsWith<{ access: string }>>;

/** The calls that need a staff login. */
export type StaffPath = PathsWith<{ access: 'moderator' | 'admin' }>;

/** The calls whose body is a file. */
export type UploadPath = PathsWith<{ upload: true }>;

/** What a client sends. */
export type RequestOf<Path extends CallPath> = z.input<Calls[Path]['request']>;

/** The same once checked, with its defaults filled in. */
export type CheckedRequestOf<Path extends CallPath> = z.output<Calls[Path]['request']>;

/** The `responseBody` of a success. */
export type ResponseOf<Path extends CallPath> = z.output<Calls[Path]['response']>;
