import { backupCalls } from './backups';
import { managedContentCalls } from './content';
import { managedEventCalls } from './events';
import { feedCalls } from './feeds';
import { gameCalls } from './games';
import { inboxCalls } from './inbox';
import { playerCalls } from './players';
import { salesCalls } from './sales';
import { searchCalls } from './searches';
import { staffCalls } from './staff';

export const consoleCalls = {
  ...staffCalls,
  ...backupCalls,
  ...gameCalls,
  ...searchCalls,
  ...feedCalls,
  ...managedEventCalls,
  ...playerCalls,
  ...inboxCalls,
  ...salesCalls,
  ...managedContentCalls,
};
