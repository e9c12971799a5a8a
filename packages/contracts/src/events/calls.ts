import * as z from 'zod';
import { boardPage, boardWindow } from '../boards/calls';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, blankOr, instant, nothing, requiredText, rowId } from '../fields';
import { t } from '../messages';
import { gameOptions } from '../runs/calls';
import { worded } from '../worded';

export const eventSummary = z.object({
  event_id: z.int(),
  title: worded(),
  description: worded(),
  rules: z.array(worded()),
  status: z.enum(['upcoming', 'live', 'provisional', 'final']),
  starts_at: instant,
  ends_at: instant,
  level: z.int(),
  options: gameOptions,
  seed: z
    .int()
    .nullable()
    .describe(
      'For practice on the same course. Null until the start, or until the end where only the first try counts.',
    ),
  first_try_only: z
    .boolean()
    .describe('Knowing the course gives it away, so later tries are practice.'),
  ended_by_update: z.boolean().describe('It ended early, when its game got new rules.'),
  banner: z.object({ id: z.int(), src: z.string(), alt: worded() }),
});

export const eventGame = game.extend({ event_id: z.int(), isEvent: z.literal(true) });

const prize = z.object({
  event_id: z.int(),
  rank: z.int(),
  coins: z.int(),
  item: worded().nullable().describe('Something that staff hand over.'),
  winner: z
    .object({ user_name: z.string(), avatar: z.string().nullable(), score: z.int() })
    .nullable(),
});

const eventDetails = eventSummary.extend({
  game: eventGame,
  prizes: z.array(prize),
  me: z
    .object({
      joined: z.boolean(),
      disqualified: z.boolean(),
      tried: z.boolean().describe('Her first try has begun, where only that counts.'),
      best_run_id: z.string().nullable().describe('The ghost to race, from games/get_replay.'),
    })
    .nullable(),
});

const award = prize.omit({ winner: true }).extend({
  title: worded().describe('The event’s.'),
  status: z
    .enum(['unclaimed', 'claimed', 'paid'])
    .describe('Coins alone are paid at once, unless the winner has yet to confirm her address.'),
  seen: z.boolean(),
});

export type EventSummary = z.output<typeof eventSummary>;
export type EventGame = z.output<typeof eventGame>;
export type EventPrize = z.output<typeof prize>;
export type EventDetails = z.output<typeof eventDetails>;
export type Award = z.output<typeof award>;

const anyEvent = rowId
  .optional()
  .describe('Without it: the live event, else the next, else the last.');

export const eventCalls = {
  'games/get_active_events': {
    summary: 'The live events, their games and their prizes',
    access: 'read',
    flag: 'event',
    request: nothing,
    response: z.object({
      event_details: z.array(eventSummary),
      game_details: z.array(eventGame),
      event_prize_details: z.array(prize),
    }),
  },
  'games/list_events': {
    summary: 'The hundred latest events: upcoming, live and past',
    access: 'read',
    flag: 'event',
    request: nothing,
    response: z.object({ events: z.array(eventSummary.extend({ game: eventGame })) }),
  },
  'games/get_event': {
    summary: 'One event, with its prizes and the caller’s part in it',
    access: 'read',
    flag: 'event',
    request: asPlayer.extend({ event_id: anyEvent }),
    response: eventDetails,
  },
  'games/join_event': {
    summary: 'Enter an event that has not ended. Starting one of its runs does so too',
    flag: 'event',
    request: asPlayer.extend({ event_id: anyEvent }),
    response: eventDetails,
  },
  'games/get_event_leaderboard': {
    summary: 'Players ranked in an event',
    access: 'read',
    flag: 'event',
    request: boardWindow.extend({ event_id: anyEvent }),
    response: boardPage,
  },
  'games/get_my_prizes': {
    summary: 'What the caller has won, newest first',
    flag: 'event',
    request: asPlayer,
    response: z.object({ prizes: z.array(award) }),
  },
  'games/mark_prizes_seen': {
    summary: 'Note that the caller has been told of her prizes',
    flag: 'event',
    request: asPlayer,
    response: nothing,
  },
  'games/claim_prize': {
    summary: 'Claim a prize. It needs a confirmed e-mail address, or a parent’s confirmation',
    flag: 'event',
    request: asPlayer.extend({
      event_id: rowId,
      details: blankOr(requiredText(t('Delivery details'), 1000)).describe(
        'Never kept for a child.',
      ),
    }),
    response: award,
  },
} as const satisfies CallTable;
