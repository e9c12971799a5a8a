import { managedContentCalls } from './content';
import { managedEventCalls } from './events';
import { feedCalls } from './feeds';
import { gameCalls } from './games';
import { inboxCalls } from './inbox';
import { playerCalls } from './players';
import { salesCalls } from './sales';
import { staffCalls } from './staff';

export const consoleCalls = {
  ...staffCalls,
  ...gameCalls,
  ...feedCalls,
  ...managedEventCalls,
  ...playerCalls,
  ...inboxCalls,
  ...salesCalls,
  ...managedContentCalls,
};
