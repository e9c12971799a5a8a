import * as z from 'zod';
import type { CallTable } from '../call';
import { CATEGORIES } from '../catalogue/listings';
import { nothing } from '../fields';
import { look, lookId } from '../looks/calls';
import { MAX_LOOK_PRICE } from '../looks/slots';
import { QUEST_KINDS, QUEST_PERIODS } from '../progress/levels';
import { idUnlessNew, was } from './fields';

function amount(label: string, most: number): z.ZodInt {
  const message = `${label} must be a whole number from 1 to ${most}`;
  return z.int(message).min(1, message).max(most, message);
}

const questPlan = z.object({
  period: z.enum(QUEST_PERIODS),
  kind: z.enum(QUEST_KINDS),
  category: z.enum(CATEGORIES).nullable().describe('Null takes any game.'),
  goal: amount('The goal', 200),
  coins: amount('The reward', 1000),
  enabled: z.boolean(),
});

const managedQuest = questPlan.extend({
  id: z.int(),
  title: z.string(),
  is_current: z.boolean().describe('It was drawn for today or this week, as it then was.'),
  is_possible: z.boolean().describe('Enough games are listed for it. Otherwise it is not drawn.'),
});

const managedLook = look.pick({ id: true, slot: true, name: true, price: true }).extend({
  usual_price: z.int(),
  on_sale: z.boolean(),
  owners: z.int(),
});

const cohort = z.object({
  after_days: z.int(),
  players: z.int().describe('Newcomers for whom that day has passed.'),
  returned: z.int().describe('Those of them who were here on that very day.'),
});

export type QuestPlan = z.output<typeof questPlan>;
export type ManagedQuest = z.output<typeof managedQuest>;
export type ManagedLook = z.output<typeof managedLook>;

export const rewardCalls = {
  'admin/list_quests': {
    summary: 'The quests from which each day’s and each week’s are drawn',
    access: 'admin',
    flag: 'quests',
    request: nothing,
    response: z.object({ quests: z.array(managedQuest) }),
  },
  'admin/save_quest': {
    summary: 'Add a quest or change one, from the next draw on',
    once: true,
    access: 'admin',
    flag: 'quests',
    request: questPlan.extend({ id: idUnlessNew, was }),
    response: z.object({ id: z.int() }),
  },
  'admin/list_looks': {
    summary: 'The looks, with their prices and how many own each',
    access: 'admin',
    flag: 'coins',
    request: nothing,
    response: z.object({ looks: z.array(managedLook) }),
  },
  'admin/save_look': {
    summary: 'Set a look’s price, or take it off sale. Its owners keep it',
    access: 'admin',
    flag: 'coins',
    request: z.object({
      look_id: lookId,
      was,
      price: amount('The price', MAX_LOOK_PRICE),
      on_sale: z.boolean(),
    }),
    response: nothing,
  },
  'admin/get_retention': {
    summary: 'How many newcomers came back after 1, 7 and 30 days',
    access: 'moderator',
    request: z.object({
      days: z
        .int()
        .min(1)
        .max(366)
        .default(30)
        .describe('Those whose day fell in so many past days.'),
    }),
    response: z.object({ cohorts: z.array(cohort) }),
  },
} as const satisfies CallTable;
