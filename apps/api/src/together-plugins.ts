import {
  clearMatchNotices,
  keepBlockedApart,
  tellOfAnswer,
  tellOfTurn,
} from './features/together/friends/followers';
import type { TogetherPlugins } from './features/together/rooms/plugins';

/** All that hangs on matches, races and challenges. */
export const togetherPlugins: TogetherPlugins = {
  doormen: [keepBlockedApart],
  turnBegan: [tellOfTurn],
  matchEnded: [clearMatchNotices],
  challengeAnswered: [tellOfAnswer],
};
