import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, friendsOnly, instant, navigate, nothing, pageSize } from '../fields';
import { LOOKS } from '../looks/catalogue';
import { gameOptions } from '../runs/calls';
import { CLOCK_NAMES, EMOTES } from './constants';
import { asGuest, person, roomId, roomToken } from './rooms';

const MOST_SEATS = 12;
const MOST_LISTED = 50;

const matchId = roomId('match_id');
const clock = z.enum(CLOCK_NAMES);
const strength = z.enum(['easy', 'medium', 'hard']);
const seatNumber = z.int().min(0).max(MOST_SEATS);

const emoteName = z
  .enum([...EMOTES, ...LOOKS.flatMap((look) => (look.slot === 'emote' ? look.id : []))])
  .describe('One that everyone has, or a look that she owns.');

const seat = person.extend({
  seat: z.int(),
  computer: strength.nullable().describe('Set while a computer plays this seat.'),
  left: z.enum(['resigned', 'time', 'absent']).nullable().describe('Why its person is out.'),
  rating: z.int().nullable().describe('Before the match, in a quick match.'),
  rating_change: z.int().nullable(),
  left_ms: z.int().describe('On its clock when its turn began.'),
  flag_at: instant.nullable().describe('When its clock runs out, while that is running.'),
  gone_at: instant.nullable().describe('When it is given up, unless its person is heard from.'),
  offers_draw: z.boolean(),
  wants_rematch: z.boolean(),
  emote: z.object({ name: emoteName, at: instant }).nullable(),
});

const frame = z.object({
  tick: z.int(),
  changed: z.record(z.string(), z.unknown()),
  gone: z.array(z.string()),
  cues: z.array(z.unknown()),
});

const turn = z.object({
  number: z.int().describe('The count of moves before it.'),
  seat: z.int(),
  film: z
    .union([
      z.object({ move: z.unknown(), draws: z.array(z.number()) }),
      z.object({ frames: z.array(frame) }),
    ])
    .describe('The move and its dice where nothing is hidden, else how `seen` changed.'),
});

export const matchSummary = z.object({
  match_id: z.string(),
  game,
  status: z.enum(['open', 'playing', 'over']),
  origin: z.enum(['invitation', 'quick', 'rematch']),
  clock,
  size: z.int().describe('How many seats it has.'),
  seats: z.array(seat).describe('Those that are taken.'),
  moves: z.int(),
  to_move: z.array(z.int()),
  places: z
    .array(z.int())
    .nullable()
    .describe('By seat. Null until, or unless, there is a result.'),
  ending: z
    .enum(['played', 'forfeit', 'agreed', 'too_long', 'expired', 'updated', 'stopped'])
    .nullable(),
  created_at: instant,
});

const match = matchSummary.extend({
  revision: z.int().describe('Rises with every change, so the higher of two answers is newer.'),
  code: z.string(),
  level: z.int(),
  options: gameOptions,
  rules_version: z.int(),
  hides_nothing: z.boolean().describe('`seen` is the whole state.'),
  seat: z.int().nullable().describe('The token’s.'),
  seen: z.unknown().describe('All that this seat or an onlooker may know. Null before the start.'),
  legal: z.array(z.unknown()).nullable().describe('Null where the game cannot list its moves.'),
  turns: z.array(turn).describe('The moves since `after`, if it is at most 30 behind.'),
  rematch_id: z.string().nullable().describe('The same tokens hold its seats.'),
});

const seating = z.object({
  match_id: z.string(),
  url: z.string(),
  seat: z.int(),
  seat_token: z.string(),
  nickname: z.string().describe('What she is called without an account.'),
});

const setup = {
  level: z.int().optional(),
  options: gameOptions.optional(),
  seats: z.int().optional(),
  clock: clock.optional(),
};

const after = z.int32().min(0).optional().describe('A count of moves, to get the `turns` since.');
const watching = asPlayer.extend({ match_id: matchId, seat_token: roomToken.optional(), after });
const seated = watching.extend({ seat_token: roomToken });

const rating = z.object({ rating: z.int(), matches: z.int(), wins: z.int() });

/** The one message that a match's socket takes. */
export const matchSubscription = watching;

export type Match = z.output<typeof match>;
export type MatchSummary = z.output<typeof matchSummary>;
export type MatchSeat = z.output<typeof seat>;
export type AnyEmote = z.output<typeof emoteName>;
export type MatchTurn = z.output<typeof turn>;
export type Seating = z.output<typeof seating>;
export type Rating = z.output<typeof rating> & { game: z.output<typeof game> };

export const matchCalls = {
  'matches/create': {
    summary: 'Open a match and take its first seat',
    access: 'anyone',
    once: true,
    request: asGuest.extend({ navigate, ...setup }),
    response: seating,
  },
  'matches/join': {
    summary: 'Take a seat, or as an account take yours up again. The last seat starts the match',
    access: 'anyone',
    once: true,
    request: asGuest.extend({ match_id: matchId }),
    response: seating,
  },
  'matches/quick': {
    summary: 'Sit down with strangers who are waiting, or else wait for some',
    access: 'anyone',
    once: true,
    request: asGuest.extend({
      navigate,
      seat_token: roomToken.optional().describe('Of a seat in which you may still be waiting.'),
    }),
    response: seating,
  },
  'matches/get': {
    summary: 'A match as a seat sees it, or without a token as an onlooker does',
    access: 'anyone',
    request: watching,
    response: match,
  },
  'matches/play': {
    summary: 'Make a move. A repeat gets the same answer, and an illegal or stale move 201',
    access: 'anyone',
    maxBytes: 4096,
    request: seated.extend({
      number: z.int32().min(0).describe('The count of moves seen.'),
      move: z.unknown(),
    }),
    response: match,
  },
  'matches/set_up': {
    summary: 'Change a match that has not started. Anyone who is seated may',
    access: 'anyone',
    request: seated.extend(setup),
    response: match,
  },
  'matches/seat_computer': {
    summary: 'Put a computer in an empty seat, or with a null strength take it out',
    access: 'anyone',
    request: seated.extend({ seat: seatNumber, strength: strength.nullable().default('medium') }),
    response: match,
  },
  'matches/resign': {
    summary: 'Give a seat up. Before the start that only frees it',
    access: 'anyone',
    request: seated,
    response: match,
  },
  'matches/draw': {
    summary: 'Offer or accept a draw, or with `agree: false` decline one',
    access: 'anyone',
    request: seated.extend({ agree: z.boolean().default(true) }),
    response: match,
  },
  'matches/rematch': {
    summary: 'Ask for a rematch. It starts, one seat further round, when all have asked',
    access: 'anyone',
    request: seated,
    response: match,
  },
  'matches/emote': {
    summary: 'Show an emote',
    access: 'anyone',
    request: seated.extend({ emote: emoteName }),
    response: match,
  },
  'matches/get_replay': {
    summary: 'A finished match from its start, as a seat or an onlooker saw it',
    access: 'anyone',
    request: watching.omit({ after: true }),
    response: z.object({ seen: z.unknown(), to_move: z.array(z.int()), turns: z.array(turn) }),
  },
  'matches/list_mine': {
    summary: 'The matches of the caller’s account and of these tokens, unfinished ones first',
    access: 'anyone',
    request: asPlayer.extend({ seat_tokens: z.array(roomToken).max(MOST_LISTED).default([]) }),
    response: z.object({ matches: z.array(matchSummary) }),
  },
  'matches/get_lobby': {
    summary:
      'The games that have matches and races, who is waiting, and strangers’ matches to watch',
    access: 'read',
    request: nothing,
    response: z.object({
      games: z.array(z.object({ game, waiting: z.int() })),
      race_games: z.array(game),
      live: z.array(matchSummary),
    }),
  },
  'matches/get_ratings': {
    summary: 'A game’s best rated players',
    access: 'read',
    request: asPlayer.extend({ navigate, limit: pageSize(20), friends: friendsOnly }),
    response: z.object({
      entries: z.array(rating.extend({ rank: z.int(), ...person.shape })),
      me: rating.extend({ rank: z.int() }).nullable(),
    }),
  },
} as const satisfies CallTable;

export type MatchCallPath = keyof typeof matchCalls;
