import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { asPlayer, instant, navigate } from '../fields';
import { gameOptions, runLog } from '../runs/calls';
import { MOST_RACERS, RACE_MINUTES } from './constants';
import { asGuest, person, roomId, roomToken } from './rooms';

const raceId = roomId('race_id');

const racer = person.extend({
  number: z.int(),
  is_host: z.boolean().describe('The first to have come, of those who are here.'),
  is_here: z.boolean(),
  score: z.int().describe('Her device’s word, until `finished`.'),
  finished: z.boolean().describe('Her run in this round has been replayed.'),
  place: z.int().nullable().describe('In this round, among those who have finished.'),
  points: z.int().describe('From all rounds that are over.'),
});

const race = z.object({
  race_id: z.string(),
  code: z.string(),
  game,
  level: z.int(),
  options: gameOptions,
  minutes: z.literal(RACE_MINUTES),
  status: z.enum(['open', 'racing', 'over']),
  round: z.int().describe('How many have been started.'),
  course: z
    .object({ seed: z.int(), rules_version: z.int(), starts_at: instant, ends_at: instant })
    .nullable()
    .describe('While the status is `racing`.'),
  racers: z.array(racer).describe('The leader first.'),
});

const entry = z.object({
  race_id: z.string(),
  url: z.string(),
  racer_token: z.string(),
  nickname: z.string().describe('What she is called without an account.'),
});

const setup = {
  level: z.int().default(1),
  options: gameOptions.default({}),
  minutes: z.literal(RACE_MINUTES).default(3),
};

const watching = asPlayer.extend({ race_id: raceId, racer_token: roomToken.optional() });
const entered = watching.extend({ racer_token: roomToken });
const round = z.int32().min(0);

/** The one message that a race's socket takes. */
export const raceSubscription = watching;

export type Race = z.output<typeof race>;
export type Racer = z.output<typeof racer>;
export type RaceEntry = z.output<typeof entry>;

export const raceCalls = {
  'races/create': {
    summary: 'Open a room for races, and enter it',
    access: 'anyone',
    once: true,
    request: asGuest.extend({ navigate, ...setup }),
    response: entry,
  },
  'races/join': {
    summary: `Enter a room, which holds ${MOST_RACERS}`,
    access: 'anyone',
    once: true,
    request: asGuest.extend({ race_id: raceId }),
    response: entry,
  },
  'races/get': {
    summary: 'A room with its standings. A racer may tell her score so far',
    access: 'anyone',
    request: watching.extend({
      progress: z.object({ round, score: z.int32().min(0) }).optional(),
    }),
    response: race,
  },
  'races/set_up': {
    summary: 'As the host, choose the next round’s game',
    access: 'anyone',
    request: entered.extend({ navigate, ...setup }),
    response: race,
  },
  'races/start': {
    summary: 'As the host, begin the countdown to the round after `round`',
    access: 'anyone',
    request: entered.extend({ round }),
    response: race,
  },
  'races/stop': {
    summary: 'As the host, call time on a round',
    access: 'anyone',
    request: entered.extend({ round }),
    response: race,
  },
  'races/finish': {
    summary: 'Hand in a round’s run, as far as it came. Its replay decides the place',
    access: 'anyone',
    maxBytes: 2 * 1024 * 1024,
    request: entered.extend({ round, ticks: z.int().min(0), log: runLog }),
    response: race,
  },
  'races/leave': {
    summary: 'Leave a room, or as the host send another racer out',
    access: 'anyone',
    request: entered.extend({ number: z.int32().optional() }),
    response: race,
  },
} as const satisfies CallTable;

export type RaceCallPath = keyof typeof raceCalls;
