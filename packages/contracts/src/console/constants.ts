export const STAFF_ROLES = ['admin', 'moderator'] as const;

export type StaffRole = (typeof STAFF_ROLES)[number];

export const GAME_SOURCES = ['built_in', 'upload', 'embed', 'feed'] as const;

export const DISTRIBUTORS = ['GameDistribution', 'GameMonetize', 'GamePix'] as const;

/** A list is the operator's own, with plain field names. */
export const FEED_KINDS = [...DISTRIBUTORS, 'List'] as const;

export type FeedKind = (typeof FEED_KINDS)[number];

export const MESSAGE_STATUSES = ['new', 'open', 'answered', 'closed'] as const;

const MEGABYTE = 1024 * 1024;

export const UPLOAD_LIMITS = {
  zipBytes: 500 * MEGABYTE,
  unpackedBytes: 500 * MEGABYTE,
  files: 5000,
  feedBytes: 100 * MEGABYTE,
  pictureBytes: 10 * MEGABYTE,
} as const;

/** For this long, undoing brings a deleted game back. */
export const DELETED_GAMES_KEPT_DAYS = 30;
