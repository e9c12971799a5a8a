/** Between what a form's controls hold, which is text, and what the calls take. */
import * as z from 'zod';
import { formatNumber } from '../../../ui/format';

const MINUTE_MS = 60_000;

export function wholeNumber(label: string, least: number, most: number): z.ZodType<number, string> {
  const message = `${label} must be a whole number from ${formatNumber(least)} to ${formatNumber(most)}`;
  return z
    .string()
    .trim()
    .regex(/^[-+]?\d+$/, message)
    .transform(Number)
    .refine((value) => value >= least && value <= most, message);
}

/** Words with commas or line breaks between them. An error in one word is the whole field's. */
export function commaList(list: z.ZodType): z.ZodType<string[], string> {
  return z.string().transform((text, context) => {
    const words = [...new Set(text.split(/[,;\n，、،]/).map((word) => word.trim()))].filter(
      Boolean,
    );
    const message = list.safeParse(words).error?.issues[0]?.message;
    if (message) context.addIssue(message);
    return words;
  });
}

/** An instant as a `datetime-local` control holds it: to the minute, in this browser's zone. */
export function toLocalTime(instant: string | number = Date.now()): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** What a form gives back for an instant that nobody touched. */
export function toTheMinute(instant: string): string {
  return new Date(toLocalTime(instant)).toISOString();
}

export function localTime(label: string): z.ZodType<string, string> {
  return z
    .string()
    .regex(/^2\d{3}-/, `${label} needs a date from the year 2000 to 2999, and a time`)
    .transform((text) => new Date(text).toISOString());
}

export const ZONE_HINT = `In your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`;

/** For a call's `was`: what the server had in the fields that are being sent. */
export function asTheyWere(record: object | undefined, sent: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record ?? {}).filter(([name]) => name in sent));
}

/** The fields that differ from what the form began with. Blank and null are the same. */
export function changedFields<Values extends object>(
  values: Values,
  before: { [Name in keyof Values]?: unknown },
): Partial<Values> {
  const changed = Object.entries(values).filter(
    ([name, value]) =>
      JSON.stringify(value ?? '') !== JSON.stringify(before[name as keyof Values] ?? ''),
  );
  return Object.fromEntries(changed) as Partial<Values>;
}
