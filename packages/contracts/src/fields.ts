/** Fields that several features share. Each is bounded, since strangers fill them in. */
import * as z from 'zod';
import { t } from './messages';

const MAX_PAGE_SIZE = 100;

/** Text that must be filled in. Absent and blank text get the same message. */
export function required(label: string): z.ZodString {
  const message = t('{label} is required', { label });
  return z
    .string({ error: ({ input }) => (input === undefined || input === null ? message : undefined) })
    .regex(/\S/, message);
}

export function requiredText(label: string, most: number): z.ZodString {
  return required(label)
    .trim()
    .max(most, t('{label} must not exceed {most} characters', { label, most }));
}

/** An optional field of a form, where blank text means the same as null. */
export function blankOr(
  field: z.ZodType<string, string>,
): z.ZodOptional<z.ZodType<string | null, string | null>> {
  return z
    .string()
    .nullable()
    .transform((text) => text?.trim() || null)
    .pipe(field.nullable())
    .optional();
}

export const rowId = z.int32().positive();

export const mailedToken = requiredText('token', 200).describe('From the link in a mail.');

export const nothing = z.object({});

/** The body of a call that only the caller may make about herself. */
export const asPlayer = z.object({
  user_id: z.string().max(100).optional().describe('Any id but the caller’s own gets 403.'),
});

export const navigate = requiredText('navigate', 200).describe('A game’s slug, alias or path.');

export const instant = z.iso.datetime();

export function pageSize(usual: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(MAX_PAGE_SIZE).default(usual);
}

export function cursor(form = /^\d{1,9}$/): z.ZodOptional<z.ZodNullable<z.ZodString>> {
  return z.string().regex(form, 'cursor must come from an earlier answer').nullish();
}

export const nextCursor = z.string().nullable().describe('Null on the last page.');

export const friendsOnly = z
  .boolean()
  .default(false)
  .describe('Ranks the caller and her friends alone.');
