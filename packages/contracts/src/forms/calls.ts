import * as z from 'zod';
import { emailAddress, mobileNumber } from '../accounts/fields';
import type { CallTable } from '../call';
import { blankOr, nothing, requiredText, rowId } from '../fields';
import { t } from '../messages';
import { worded } from '../worded';

const name = requiredText(t('Name'), 100);
const message = requiredText(t('Message'), 5000);
const game = blankOr(requiredText(t('Game'), 100)).describe('The game that it is about.');
const campaignLabel = blankOr(requiredText('A campaign label', 200));

/** People write "example.com/cv". A colon before a digit begins a port, and ends no scheme. */
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:(?!\d)/i;

const webAddress = z
  .string()
  .overwrite((typed) => (HAS_SCHEME.test(typed) ? typed : `https://${typed}`))
  .pipe(
    z
      .url({
        protocol: /^https?$/,
        hostname: /\./,
        error: t('Please enter a web address, such as example.com/cv'),
      })
      .max(500, t('The link must not exceed 500 characters')),
  );

const opening = z.object({ job_id: z.int(), job_name: worded(), description: worded() });

export type Opening = z.output<typeof opening>;

export const formCalls = {
  'user/contact_us': {
    summary: 'Write to the operator',
    once: true,
    access: 'anyone',
    success: t('Thank you. Your message has been sent.'),
    request: z.object({
      name,
      email_address: emailAddress,
      subject: blankOr(requiredText(t('Subject'), 150)),
      message,
      game,
    }),
    response: nothing,
  },
  'games/user_feedback': {
    summary: 'Give feedback on the site or on a game',
    once: true,
    access: 'anyone',
    success: t('Thank you for your feedback.'),
    request: z.object({
      rating: z.int(t('Please choose from 1 to 5')).min(1).max(5).nullish(),
      message,
      email_address: blankOr(emailAddress),
      game,
    }),
    response: nothing,
  },
  'user/get_career_name': {
    summary: 'The open positions, with those of a campaign’s role first',
    access: 'read',
    request: z.object({ role: campaignLabel }),
    response: z.array(opening),
  },
  'user/create_job_application': {
    summary: 'Apply for an opening, or without job_id in general',
    once: true,
    access: 'anyone',
    success: t('Thank you. Your application has been sent.'),
    request: z.object({
      name,
      email_address: emailAddress,
      mobile_number: blankOr(mobileNumber),
      job_id: rowId.nullish(),
      cv_url: blankOr(webAddress).describe('A link to a CV or a portfolio.'),
      message,
      job_role: campaignLabel,
      ad_id: campaignLabel,
    }),
    response: nothing,
  },
} as const satisfies CallTable;
