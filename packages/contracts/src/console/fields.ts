/** Fields that the console's calls share. */
import * as z from 'zod';
import { CATEGORIES } from '../catalogue/listings';
import { TAG_LIMITS } from '../catalogue/tags';
import { DESIGN_LIMITS } from '../design/choices';
import { cursor, nextCursor, pageSize, requiredText, rowId } from '../fields';

export const reason = requiredText('Reason', 500).describe('For the audit log.');

export const byId = z.object({ id: rowId });

export const idUnlessNew = rowId.optional().describe('Without it, a new one is made.');

export const was = z
  .record(z.string(), z.unknown())
  .optional()
  .describe('Fields as they were when the edit began. If any has changed since, it is refused.');

export const undoable = z.object({
  change_id: z.int().nullable().describe('For admin/undo_change. Null if nothing changed.'),
});

export const paging = z.object({ limit: pageSize(50), cursor: cursor() });

export const searching = paging.extend({ query: z.string().trim().max(100).default('') });

export const paged = { total: z.int(), next_cursor: nextCursor };

export const slug = requiredText('Slug', 80).regex(
  /^[a-z\d]+(-[a-z\d]+)*$/,
  'A slug has only small letters, digits and single hyphens',
);

export const category = z
  .union(
    [z.enum(CATEGORIES), slug],
    `A category must be ${CATEGORIES.join(', ')} or the slug of the site’s own`,
  )
  .describe('A built-in category’s name, or the slug of one of the site’s own.');
export const categories = z.array(category).max(CATEGORIES.length + DESIGN_LIMITS.listings);

export const time = z.iso
  .datetime({ offset: true, error: 'must be a time with its zone, such as 2030-06-01T18:00:00Z' })
  .regex(/^2/, 'must be a time from the year 2000 to 2999');

export function httpsUrl(label: string): z.ZodURL {
  return z
    .url({ protocol: /^https$/, error: `${label} must be an address that begins with https://` })
    .max(2000, `${label} must not exceed 2000 characters`);
}

/** A path on this site, or an https address. */
export function link(label: string): z.ZodString {
  return requiredText(label, 2000).regex(
    /^(\/(?![/\\])|https:\/\/[^\s/])\S*$/,
    `${label} must begin with / or https://`,
  );
}

export const image = requiredText('Image', 2000)
  .regex(
    /^(((uploaded|plain)\/)?[\w-]+\.webp|https:\/\/[^\s/]\S*)$/,
    'Image must come from admin/upload_picture, or begin with https://',
  )
  .describe('From admin/upload_picture, or an https address.');

/** A game's tags, or its other names. */
export function words(label: string): z.ZodArray<z.ZodString> {
  return z
    .array(requiredText(`Each of the ${label.toLowerCase()}`, TAG_LIMITS.length))
    .max(TAG_LIMITS.count, `${label} must not be more than ${TAG_LIMITS.count}`);
}
