import type { TogetherPlugins } from './features/together/rooms/plugins';

/** All that hangs on matches, races and challenges. */
export const togetherPlugins: TogetherPlugins = {
  doormen: [],
  turnBegan: [],
  matchEnded: [],
  challengeAnswered: [],
};
