/** The end of the first-run guide: a test of the mail, and what is left before going public. */
import { DEFAULT_DESIGN, type LaunchCheck } from '@playloft/contracts';
import { messageOf, refusal } from '../../../platform/failure';
import { proxyAdvice } from '../../../platform/http/address';
import type { Handlers, StaffContext } from '../../../platform/http/handler';
import { checkMailArrives, deliver } from '../../../platform/mail/transport';
import { plainLine } from '../../../platform/text';
import { adsOf } from '../settings/ads';

async function hasEdited({ db }: StaffContext, slug: string): Promise<boolean> {
  return (await db.auditEntry.count({ where: { action: 'edit', subject: `article ${slug}` } })) > 0;
}

async function inConsole(context: StaffContext): Promise<LaunchCheck[]> {
  const { name, logo, company_name } = context.design.current();
  const ads = adsOf(context);
  return [
    {
      title: 'A name of its own',
      done: name !== DEFAULT_DESIGN.name,
      advice: 'It is in the header, in titles and in mail.',
      section: 'identity',
    },
    {
      title: 'A logo',
      done: Boolean(logo || context.config.LOGO_URL),
      advice: 'The icons and the share picture are drawn from it.',
      section: 'appearance',
    },
    {
      title: 'Who runs the site',
      done: company_name !== '',
      advice: 'The legal pages name this company, school or person.',
      section: 'identity',
    },
    {
      title: 'A privacy policy that you have checked',
      done: await hasEdited(context, 'privacypolicy'),
      advice: 'Read it, and add what your law asks for.',
      section: 'articles/edit/privacypolicy',
    },
    {
      title: 'Terms that you have checked',
      done: await hasEdited(context, 'termsofservice'),
      advice: 'Read them, and add your own rules.',
      section: 'articles/edit/termsofservice',
    },
    ...(ads
      ? [
          {
            title: 'A certified consent platform',
            done: ads.consent_script_url !== null,
            advice: 'Google asks for one in the EEA, the UK and Switzerland.',
            section: 'ads',
          },
        ]
      : []),
    {
      title: 'Two-step sign-in',
      done: context.staff.codeStep !== null,
      advice: 'Set it up from the foot of the menu. A public site requires it of admins.',
      section: null,
    },
  ];
}

function onServer({ config, unlistedProxy }: StaffContext): LaunchCheck[] {
  const checks = [
    {
      title: 'A public address with https',
      done: config.isProduction && config.PUBLIC_URL.startsWith('https:'),
      advice: `Set PUBLIC_URL, which is now ${config.PUBLIC_URL}. docs/deploying.md has a setup that gets its own certificates.`,
    },
    {
      title: 'A mail server',
      done: config.SMTP_URL !== undefined,
      advice:
        'Set SMTP_URL and MAIL_FROM. Password resets, parents’ consent and the newsletter need it.',
    },
    {
      title: 'An address for the site’s own news',
      done: !config.OPERATOR_EMAIL.startsWith('postmaster@'),
      advice: `Set OPERATOR_EMAIL. Forms and failed backups now go to ${config.OPERATOR_EMAIL}.`,
    },
    {
      title: 'Nightly backups',
      done: config.BACKUPS_KEPT > 0,
      advice: 'BACKUPS_KEPT says how many are kept. Keep a copy off this machine too.',
    },
    ...(unlistedProxy
      ? [{ title: 'A trusted proxy', done: false, advice: proxyAdvice(unlistedProxy) }]
      : []),
  ];
  return checks.map((check) => ({ ...check, section: null }));
}

export const launchConsole = {
  'admin/get_checklist': async (_request, context) => ({
    checks: [...(await inConsole(context)), ...onServer(context)],
  }),

  // Past the queue, so that the mail server's own refusal can be shown.
  async 'admin/send_test_mail'(_request, context) {
    const { config, design, staff } = context;
    checkMailArrives(config);
    const letter = {
      to: staff.email,
      subject: `A test from ${design.current().name}`,
      paragraphs: ['Your site can send mail. This is how its mail looks.'],
      button: { label: 'Open the site', url: config.PUBLIC_URL },
    };
    await deliver(letter, context).catch((error: unknown) => {
      throw refusal(`The mail was not sent: ${plainLine(messageOf(error), 300)}. Check SMTP_URL.`);
    });
    const outcome = config.SMTP_URL
      ? `The mail server took it. Look in the inbox of ${staff.email}, and in its spam.`
      : `SMTP_URL is not set, so it was written to a file in ${config.DATA_DIR}/mail.`;
    return { outcome };
  },
} satisfies Partial<Handlers>;
