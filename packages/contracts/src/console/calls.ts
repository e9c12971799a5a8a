import { backupCalls } from './backups';
import { bulkCalls } from './bulk';
import { managedContentCalls } from './content';
import { managedEventCalls } from './events';
import { feedCalls } from './feeds';
import { gameCalls } from './games';
import { inboxCalls } from './inbox';
import { managedMatchCalls } from './matches';
import { managedNewsletterCalls } from './newsletters';
import { playerCalls } from './players';
import { rewardCalls } from './rewards';
import { salesCalls } from './sales';
import { searchCalls } from './searches';
import { staffCalls } from './staff';

export const consoleCalls = {
  ...staffCalls,
  ...backupCalls,
  ...gameCalls,
  ...bulkCalls,
  ...searchCalls,
  ...feedCalls,
  ...managedEventCalls,
  ...playerCalls,
  ...managedMatchCalls,
  ...rewardCalls,
  ...inboxCalls,
  ...managedNewsletterCalls,
  ...salesCalls,
  ...managedContentCalls,
};
