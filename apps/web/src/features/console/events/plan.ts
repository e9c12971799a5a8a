/** An event as its form holds it. */
import type { ManagedEvent } from '@playloft/contracts';
import { eventPlan } from '@playloft/contracts/schemas';
import * as z from 'zod';
import type { CheckedForm } from '../../../shared/forms/Form';
import { localTime, toLocalTime, wholeNumber } from '../kit/inputs';

const WEEK_MS = 7 * 24 * 3_600_000;

const prize = z
  .object({
    coins: wholeNumber('Coins', 0, 1_000_000),
    item: z
      .string()
      .trim()
      .max(200, 'An item must not exceed 200 characters')
      .transform((item) => item || null),
  })
  .refine(({ coins, item }) => coins > 0 || item, {
    path: ['coins'],
    error: 'A prize needs coins or an item',
  });

export const planSchema = z.object({
  title: eventPlan.shape.title,
  description: eventPlan.shape.description,
  rules: z.string().transform((text, context) => {
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    const message = eventPlan.shape.rules.safeParse(lines).error?.issues[0]?.message;
    if (message) context.addIssue(message);
    return lines;
  }),
  game: z.string().min(1, 'Game is required'),
  level: wholeNumber('Level', 1, 10_000),
  /** By `optionKey`, so that each game keeps its own choices while another is tried. */
  options: z.record(z.string(), z.string()),
  starts_at: z
    .string()
    .transform((text) => text || undefined)
    .pipe(localTime('Starts').optional()),
  ends_at: localTime('Ends'),
  review_hours: wholeNumber('Review time', 0, 720),
  prizes: z.array(prize),
});

export type Draft = z.input<typeof planSchema>;
export type Plan = z.output<typeof planSchema>;
export type PlanForm = CheckedForm<Draft, Plan>;

export function optionKey(slug: string, name: string): string {
  return `${slug}/${name}`;
}

export function newDraft(): Draft {
  return {
    title: '',
    description: '',
    rules: '',
    game: '',
    level: '1',
    options: {},
    starts_at: '',
    ends_at: toLocalTime(Date.now() + WEEK_MS),
    review_hours: '48',
    prizes: ['500', '250', '100'].map((coins) => ({ coins, item: '' })),
  };
}

export function draftOf(event: ManagedEvent): Draft {
  return {
    title: event.title,
    description: event.description,
    rules: event.rules.join('\n'),
    game: event.game.slug,
    level: String(event.level),
    options: {},
    starts_at: toLocalTime(event.starts_at),
    ends_at: toLocalTime(event.ends_at),
    review_hours: String(event.review_hours),
    prizes: event.prizes.map(({ coins, item }) => ({ coins: String(coins), item: item ?? '' })),
  };
}
