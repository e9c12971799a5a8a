/** The console's calls for writing and sending the newsletter. */
import type { Newsletter as NewsletterOnWire } from '@playloft/contracts';
import { fromPrisma } from 'pg-boss';
import type { Newsletter, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handlers, StaffContext } from '../../../platform/http/handler';
import { brandOf } from '../../../platform/mail/brand';
import { asHtml } from '../../../platform/mail/letter';
import { queueMail } from '../../../platform/mail/outbox';
import { checkMailArrives } from '../../../platform/mail/transport';
import { audited } from '../../people/staff/audit';
import { linksIn, MOST_LINKS } from '../articles/markdown';
import { newsLetter } from '../newsletter/letters';
import { CONFIRMED } from '../newsletter/sending';
import { deadLinks } from '../pages/links';

function toWire({
  id,
  subject,
  markdown,
  status,
  startedAt,
  recipients,
}: Newsletter): NewsletterOnWire {
  return {
    id,
    subject,
    markdown,
    status,
    started_at: startedAt?.toISOString() ?? null,
    recipients,
  };
}

/** Holds its row, so that the sender is between two batches. */
async function hold(tx: Transaction, id: number): Promise<NewsletterOnWire> {
  await tx.$executeRaw`SELECT FROM newsletters WHERE id = ${id} FOR UPDATE`;
  return toWire(await tx.newsletter.findUniqueOrThrow({ where: { id } }));
}

function changeNewsletter<Result>(
  context: StaffContext,
  { action, id, was }: { action: string; id: number; was?: Record<string, unknown> },
  change: (tx: Transaction, newsletter: NewsletterOnWire) => Promise<Result>,
): Promise<Result> {
  const read = (tx: Transaction): Promise<object> => hold(tx, id);
  return audited(context, { action, subject: `newsletter ${id}`, was, read }, async (tx) =>
    change(tx, await hold(tx, id)),
  );
}

/** A mail cannot be mended once it has gone. */
async function checkMayGo(context: StaffContext, id: number): Promise<void> {
  checkMailArrives(context.config);
  const { markdown } = await context.db.newsletter.findUniqueOrThrow({ where: { id } });
  const [dead] = await deadLinks(context, linksIn(markdown).slice(0, MOST_LINKS));
  if (dead) throw refusal(`The link ${dead} leads to no page of this site`);
}

export const newsletterConsole = {
  'admin/list_newsletters': async (_request, { db }) => ({
    newsletters: (await db.newsletter.findMany({ orderBy: { id: 'desc' } })).map(toWire),
    subscribers: await db.subscriber.count({ where: CONFIRMED }),
  }),

  'admin/save_newsletter'({ id, was, ...data }, context) {
    if (!id) {
      return audited(
        context,
        { action: 'create', subject: (made) => `newsletter ${made.id}` },
        async (tx: Transaction) => toWire(await tx.newsletter.create({ data })),
      );
    }
    return changeNewsletter(context, { action: 'edit', id, was }, async (tx, { status }) => {
      if (status !== 'draft' && status !== 'stopped')
        throw refusal('This newsletter has gone out, and cannot be changed');
      return toWire(await tx.newsletter.update({ where: { id }, data }));
    });
  },

  'admin/preview_newsletter': async (text, context) => ({
    html: asHtml(newsLetter(context, text, context.staff.email), brandOf(context)),
  }),

  async 'admin/test_newsletter'({ id }, context) {
    const { db, staff } = context;
    await checkMayGo(context, id);
    const newsletter = await db.newsletter.findUniqueOrThrow({ where: { id } });
    await queueMail(context, db, newsLetter(context, newsletter, staff.email));
    return {};
  },

  async 'admin/send_newsletter'({ id, was }, context) {
    await checkMayGo(context, id);
    await changeNewsletter(
      context,
      { action: 'send', id, was },
      async (tx, { status, started_at }) => {
        if (status === 'sending' || status === 'sent')
          throw refusal('This newsletter has gone out already');
        if ((await tx.subscriber.count({ where: CONFIRMED })) === 0)
          throw refusal('Nobody has subscribed yet');
        await tx.newsletter.update({
          where: { id },
          data: { status: 'sending', startedAt: started_at ?? context.clock.now() },
        });
        await context.jobs.send('send-newsletters', null, { db: fromPrisma(tx) });
      },
    );
    return {};
  },

  async 'admin/stop_newsletter'({ id }, context) {
    await changeNewsletter(context, { action: 'stop', id }, async (tx, { status }) => {
      if (status !== 'sending') throw refusal('This newsletter is not being sent');
      await tx.newsletter.update({ where: { id }, data: { status: 'stopped' } });
    });
    return {};
  },

  async 'admin/delete_newsletter'({ id }, context) {
    await audited(context, { action: 'delete', subject: `newsletter ${id}` }, async (tx) => {
      if ((await hold(tx, id)).status === 'sending') throw refusal('Stop sending it first');
      await tx.newsletter.delete({ where: { id } });
    });
    return {};
  },
} satisfies Partial<Handlers>;
