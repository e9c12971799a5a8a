/** What the browser and the server agree on for playing together. */

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

/** Each seat starts with `startMs`, gains `gainMs` for a move, and never holds more than `mostMs`. */
export const CLOCKS = {
  relaxed: { startMs: 3 * MINUTE_MS, gainMs: 3 * MINUTE_MS, mostMs: 3 * MINUTE_MS },
  rapid: { startMs: 10 * MINUTE_MS, gainMs: 5 * SECOND_MS, mostMs: 20 * MINUTE_MS },
  blitz: { startMs: 3 * MINUTE_MS, gainMs: 3 * SECOND_MS, mostMs: 6 * MINUTE_MS },
  daily: { startMs: 1440 * MINUTE_MS, gainMs: 1440 * MINUTE_MS, mostMs: 1440 * MINUTE_MS },
} as const;

export type ClockName = keyof typeof CLOCKS;

export const CLOCK_NAMES = ['relaxed', 'rapid', 'blitz', 'daily'] satisfies ClockName[];

/** All that players can say to each other. */
export const EMOTES = ['hello', 'smile', 'wow', 'oops', 'bravo', 'thanks'] as const;

export type Emote = (typeof EMOTES)[number];

export const EMOTE_PAUSE_MS = 2 * SECOND_MS;

export const ROOM_CODE_LENGTH = 6;

export const MOST_RACERS = 40;

export const RACE_MINUTES = [1, 2, 3, 5, 10] as const;

/** A client asks after its room this often, even with a socket. It is how a player is known to be there. */
export const HEARTBEAT_MS = 10 * SECOND_MS;

/** The WebSocket that carries a room's news. */
export const NEWS_PATH = '/api/v1/rooms/news';
