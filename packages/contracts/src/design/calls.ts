import * as z from 'zod';
import { emailAddress } from '../accounts/fields';
import type { CallTable } from '../call';
import { UPLOAD_LIMITS } from '../console/constants';
import { byId, paged, paging, searching, undoable, was } from '../console/fields';
import { member, staffPassword } from '../console/staff';
import { instant, nothing, requiredText } from '../fields';
import { COLOR_FIELDS, DESIGN_LIMITS, PRESET_NAMES } from './choices';
import { appearance, design } from './fields';
import { footerLink, languageTag, line, translation } from './lists';

const change = z.object({
  id: z.int(),
  actor: z.string(),
  summary: z.string(),
  created_at: instant,
  undone: z.boolean(),
});

const check = z.object({
  title: z.string(),
  done: z.boolean(),
  advice: z.string(),
  section: z.string().nullable().describe('The console’s, where it is put right.'),
});

const ownText = z.object({
  where: z.string(),
  source: z.string(),
  text: z.string().describe('Empty where there is none.'),
});

export type SiteChange = z.output<typeof change>;
export type LaunchCheck = z.output<typeof check>;

export const designCalls = {
  'admin/claim_site': {
    summary: 'Become a new site’s first admin, by the link that its start printed, and sign in',
    access: 'anyone',
    once: true,
    request: z.object({
      token: requiredText('The link’s token', 200),
      email_address: emailAddress,
      password: staffPassword,
    }),
    response: member,
  },
  'admin/get_design': {
    summary: 'The site’s design, as it was set in the console',
    access: 'admin',
    request: nothing,
    response: z.object({
      design,
      fixed: z
        .record(z.string(), z.object({ setting: z.string(), value: z.string() }))
        .describe('The fields that the environment sets, which wins.'),
      usual_footer: z.array(footerLink),
      shipped_languages: z.array(z.string()).describe('Those that the site’s own words come in.'),
      dead_links: z.array(z.string()).describe('Those of the menus’ links that are not shown.'),
    }),
  },
  'admin/edit_design': {
    summary: 'Change the fields of the design that are sent. A list is sent whole',
    access: 'admin',
    maxBytes: 4 * 1024 * 1024,
    request: design.partial().extend({ was }),
    response: undoable,
  },
  'admin/list_own_texts': {
    summary: 'The lines that the operator has written or added, each with its translation',
    access: 'admin',
    request: searching.extend({ language: languageTag }),
    response: z.object({ texts: z.array(ownText), ...paged }),
  },
  'admin/translate_text': {
    summary: 'Set the translation of one line, or with empty text remove it',
    access: 'admin',
    request: translation.extend({ text: line('The translation', DESIGN_LIMITS.translationLength) }),
    response: undoable,
  },
  'admin/preview_appearance': {
    summary: 'The styles that an appearance would give the site. Nothing is saved',
    access: 'admin',
    request: appearance.partial(),
    response: z.object({
      css: z.string(),
      logo_url: z.string().nullable(),
      adjusted: z
        .array(z.object({ field: z.enum(COLOR_FIELDS), shown: z.string() }))
        .describe('The colours that are shown lighter or darker, so that text can be read.'),
    }),
  },
  'admin/upload_brand_picture': {
    summary: 'Store a picture uncropped, as a logo, an icon or an illustration',
    access: 'admin',
    upload: true,
    maxBytes: UPLOAD_LIMITS.pictureBytes,
    request: nothing,
    response: z.object({ picture: z.string() }),
  },
  'admin/apply_preset': {
    summary: 'Set the rules for an audience, and hide the games that do not suit it',
    access: 'admin',
    request: z.object({ preset: z.enum(PRESET_NAMES) }),
    response: undoable.extend({ hidden: z.int() }),
  },
  'admin/list_changes': {
    summary: 'The latest changes that can be undone, newest first',
    access: 'admin',
    request: paging,
    response: z.object({ changes: z.array(change), ...paged }),
  },
  'admin/undo_change': {
    summary: 'Put back what a change replaced. That is itself a change',
    access: 'admin',
    once: true,
    request: byId,
    response: undoable.extend({
      skipped: z.int().describe('Games that were changed again since, and so left alone.'),
    }),
  },
  'admin/send_test_mail': {
    summary: 'Mail the caller at once, and say why if that fails',
    access: 'admin',
    request: nothing,
    response: z.object({ outcome: z.string() }),
  },
  'admin/get_checklist': {
    summary: 'What a site needs before it goes public, and how far this one is',
    access: 'admin',
    request: nothing,
    response: z.object({ checks: z.array(check) }),
  },
} as const satisfies CallTable;
