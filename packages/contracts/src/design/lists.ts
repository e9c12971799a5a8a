/** The items of the lists that an operator keeps: home's rows, menus, listings, redirects and head tags. */
import * as z from 'zod';
import { LISTINGS } from '../catalogue/listings';
import { link, slug } from '../console/fields';
import { requiredText, rowId } from '../fields';
import { worded } from '../worded';
import { DESIGN_LIMITS, READY_ROWS } from './choices';

export function line(label: string, most: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(most, `${label} must not exceed ${most} characters`)
    .regex(/^\P{Cc}*$/u, `${label} must be one line`);
}

export function requiredLine(label: string, most: number): z.ZodString {
  return line(label, most).min(1, `${label} is required`);
}

/** In a design, what is not set is empty text. */
export function emptyOr(field: z.ZodType<string, string>): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .superRefine((text, context) => {
      const message = text && field.safeParse(text).error?.issues[0]?.message;
      if (message) context.addIssue(message);
    });
}

export function brandPicture(label: string): z.ZodType<string, string> {
  const message = `${label} must come from admin/upload_brand_picture`;
  return emptyOr(z.string().regex(/^[\da-f]{32}-[1-9]\d{0,3}x[1-9]\d{0,3}$/, message));
}

function path(label: string): z.ZodString {
  return requiredText(label, 300).regex(
    /^\/(?![/\\])[^\s?#]*$/,
    `${label} must be a path such as /old-page, with no space, ? or #`,
  );
}

export const readyRow = z.object({ kind: z.enum(READY_ROWS) });

export const welcomeRow = z.object({
  kind: z.literal('welcome'),
  title: worded(requiredLine('Heading', 80)),
  text: worded(line('Text', 240)).default(''),
  picture: brandPicture('The picture').default(''),
  button: worded(line('The button', 30)).default(''),
  link: emptyOr(link('The button’s link')).default(''),
});

export const gamesRow = z.object({
  kind: z.literal('games'),
  title: worded(requiredLine('Heading', 80)),
  source: requiredLine('Games', 120).describe('A listing’s slug, or `tag/` and a tag’s.'),
  layout: z.enum(['line', 'grid']).default('line'),
});

export const textRow = z.object({
  kind: z.literal('text'),
  title: worded(requiredLine('Heading', 80)),
  markdown: worded(requiredText('Text', 5000)),
});

export const homeRow = z.discriminatedUnion('kind', [readyRow, welcomeRow, gamesRow, textRow]);

export const menuLink = z.object({
  title: worded(requiredLine('Title', 40)),
  link: link('The link'),
});

export const footerLink = menuLink.extend({
  column: requiredLine('Column', 30),
  new_tab: z.boolean().default(false),
});

export const ownListing = z.object({
  kind: z
    .enum(['category', 'collection'])
    .describe('A game names its categories. A collection names its games, in order.'),
  slug,
  title: worded(requiredLine('Title', 40)),
  description: line('Description', 200).default(''),
  look: z.enum(LISTINGS).default('all-games').describe('The listing whose icon it bears.'),
  game_ids: z
    .array(rowId)
    .max(
      DESIGN_LIMITS.collectedGames,
      `A collection may have ${DESIGN_LIMITS.collectedGames} games`,
    )
    .default([]),
});

export const redirect = z.object({ from: path('The old address'), to: link('The new address') });

export const headTags = z.object({
  path: path('The page’s address'),
  title: line('Title', 120).default(''),
  description: line('Description', 320).default(''),
  picture: brandPicture('The picture').default(''),
  canonical: emptyOr(link('The canonical address')).default(''),
  noindex: z.boolean().default(false),
  meta: z
    .string()
    .trim()
    .max(2000, 'Other tags must not exceed 2000 characters')
    .default('')
    .describe('`<meta>` tags, each with a name or a property, and content.'),
});

export const languageTag = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, 'Language must be a tag such as es or pt-BR');

export const translation = z.object({
  language: languageTag,
  source: requiredLine('The original', DESIGN_LIMITS.translationLength).describe(
    'One line, as players are shown it.',
  ),
  text: requiredLine('The translation', DESIGN_LIMITS.translationLength),
});

export type Translation = z.output<typeof translation>;
export type HomeRow = z.output<typeof homeRow>;
export type MenuLink = z.output<typeof menuLink>;
export type FooterLink = z.output<typeof footerLink>;
export type OwnListing = z.output<typeof ownListing>;
export type HeadTags = z.output<typeof headTags>;
