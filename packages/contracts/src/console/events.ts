import * as z from 'zod';
import type { CallTable } from '../call';
import { eventGame, eventSummary } from '../events/calls';
import { navigate, nothing, requiredText, rowId } from '../fields';
import { gameOptions } from '../runs/calls';
import { reason, time, was } from './fields';

const prizePlan = z
  .strictObject({
    coins: z.int().min(0).max(1_000_000).default(0),
    item: z.string().min(1).max(200).nullable().default(null),
  })
  .refine(({ coins, item }) => coins > 0 || item, 'a prize needs coins or an item');

const title = requiredText('Title', 100);
const description = requiredText('Description', 1000);
const rules = z
  .array(z.string().max(500, 'A rule must not exceed 500 characters'))
  .max(20, 'Rules must not exceed 20 lines');
const reviewHours = z.int().min(0).max(720);
const prizes = z
  .array(prizePlan)
  .max(100, 'Prizes must not exceed 100 places')
  .describe('From first place down.');

export const eventPlan = z.object({
  title,
  description,
  rules: rules.optional().describe('Without them, the usual ones.'),
  game: navigate,
  level: z.int().default(1),
  options: gameOptions.default({}),
  starts_at: time.optional().describe('Without it, now.'),
  ends_at: time,
  review_hours: reviewHours.default(48).describe('Coin prizes pay themselves after this.'),
  prizes,
});

const managedEvent = eventSummary.extend({
  game: eventGame,
  review_hours: z.int(),
  entrants: z.int(),
  prizes: z.array(
    z.object({
      rank: z.int(),
      coins: z.int(),
      item: z.string().nullable(),
      award: z
        .object({
          user_id: z.string(),
          user_name: z.string(),
          status: z.enum(['unclaimed', 'claimed', 'paid']),
          claim_details: z.string().nullable(),
        })
        .nullable(),
    }),
  ),
});

const review = z.object({
  event: managedEvent,
  leaders: z.array(
    z.object({
      rank: z.int(),
      user_id: z.string(),
      user_name: z.string(),
      score: z.int(),
      run_id: z.string().describe('For admin/get_replay.'),
      twins: z.array(z.string()).describe('Players who sent the very same moves.'),
      suspect: z.boolean().describe('The run waits in admin/list_suspect_runs.'),
    }),
  ),
  disqualified: z.array(z.object({ user_id: z.string(), user_name: z.string() })),
});

export type EventPlan = z.output<typeof eventPlan>;
export type ManagedEvent = z.output<typeof managedEvent>;
export type EventReview = z.output<typeof review>;

const byEvent = z.object({ event_id: rowId });

export const managedEventCalls = {
  'admin/list_events': {
    summary: 'The hundred latest events',
    access: 'moderator',
    flag: 'event',
    request: nothing,
    response: z.object({ events: z.array(managedEvent) }),
  },
  'admin/list_event_games': {
    summary: 'The games that can hold an event, with their levels and options',
    access: 'admin',
    flag: 'event',
    request: nothing,
    response: z.object({
      games: z.array(
        z.object({
          slug: z.string(),
          name: z.string(),
          first_try_only: z.boolean(),
          levels: z.int(),
          options: z.array(
            z.object({
              name: z.string(),
              label: z.string(),
              default: z.string(),
              choices: z.array(z.object({ value: z.string(), label: z.string() })),
            }),
          ),
        }),
      ),
    }),
  },
  'admin/create_event': {
    summary: 'Announce an event',
    once: true,
    access: 'admin',
    flag: 'event',
    request: eventPlan,
    response: managedEvent,
  },
  'admin/edit_event': {
    summary: 'Change an event that has not ended. Once it is live, its start and prizes are fixed',
    access: 'admin',
    flag: 'event',
    request: byEvent.extend({
      was,
      title: title.optional(),
      description: description.optional(),
      rules: rules.optional().describe('An empty list brings back the usual ones.'),
      starts_at: time.optional(),
      ends_at: time.optional(),
      review_hours: reviewHours.optional(),
      prizes: prizes.optional(),
    }),
    response: managedEvent,
  },
  'admin/end_event': {
    summary: 'End a live event now. Its table stands, and its review begins',
    access: 'admin',
    flag: 'event',
    request: byEvent,
    response: managedEvent,
  },
  'admin/delete_event': {
    summary: 'Call off an event that has not begun',
    access: 'admin',
    flag: 'event',
    request: byEvent,
    response: nothing,
  },
  'admin/review_event': {
    summary: 'An event’s leaders, with their runs',
    access: 'moderator',
    flag: 'event',
    request: byEvent,
    response: review,
  },
  'admin/disqualify': {
    summary: 'Take a player off an event’s table',
    access: 'moderator',
    flag: 'event',
    request: byEvent.extend({ user_id: z.uuid(), reason }),
    response: review,
  },
  'admin/finalise_event': {
    summary: 'Make an ended event’s results final, pay its coins and tell its winners',
    access: 'admin',
    flag: 'event',
    request: byEvent,
    response: review,
  },
  'admin/mark_prize_paid': {
    summary: 'Note that a claimed item has been handed over',
    access: 'admin',
    flag: 'event',
    request: byEvent.extend({ rank: rowId }),
    response: review,
  },
} as const satisfies CallTable;
