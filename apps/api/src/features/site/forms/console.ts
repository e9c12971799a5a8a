import type { InboxMessage } from '@playloft/contracts';
import { containing, given, type Prisma } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { queueMail } from '../../../platform/mail/outbox';
import { checkMailArrives } from '../../../platform/mail/transport';
import { readPage } from '../../../platform/paging';
import { mailboxOf } from '../../people/accounts/players';
import { audited } from '../../people/staff/audit';

const include = {
  player: true,
  replies: { orderBy: { id: 'asc' } },
} satisfies Prisma.MessageInclude;

function toMessage(message: Prisma.MessageGetPayload<{ include: typeof include }>): InboxMessage {
  const { id, kind, status, subject, body, player } = message;
  return {
    id,
    kind,
    status,
    name: message.name ?? player?.name ?? null,
    email_address: message.email ?? (player && mailboxOf(player)),
    reported_id: message.reportedId,
    user_id: message.playerId,
    subject,
    body,
    details: message.details as InboxMessage['details'],
    created_at: message.createdAt.toISOString(),
    replies: message.replies.map((reply) => ({
      author: reply.author,
      body: reply.body,
      created_at: reply.createdAt.toISOString(),
    })),
  };
}

export const inboxConsole = {
  async 'admin/list_messages'({ query, kind, status, ...page }, { db }) {
    const text = containing(query);
    const player = { OR: [{ name: text }, { email: text }, { parentEmail: text }] };
    const OR = [{ subject: text }, { body: text }, { name: text }, { email: text }, { player }];
    const where = { ...given({ kind, status }), OR };
    const { rows, next_cursor } = await readPage(page, (window) =>
      db.message.findMany({ where, include, orderBy: { id: 'desc' }, ...window }),
    );
    return { messages: rows.map(toMessage), total: await db.message.count({ where }), next_cursor };
  },

  'admin/set_message_status': ({ id, status }, context) =>
    audited(context, { action: `mark ${status}`, subject: `message ${id}` }, async (tx) =>
      toMessage(await tx.message.update({ where: { id }, data: { status }, include })),
    ),

  'admin/reply_to_message': ({ id, body }, context) =>
    audited(context, { action: 'reply', subject: `message ${id}` }, async (tx) => {
      checkMailArrives(context.config);
      const reply = { author: context.staff.email, body, createdAt: context.clock.now() };
      const data = { status: 'answered' as const, replies: { create: reply } };
      const message = toMessage(await tx.message.update({ where: { id }, data, include }));
      if (!message.email_address) throw refusal('This message came with no address to answer');
      await queueMail(context, tx, {
        to: message.email_address,
        replyTo: context.config.OPERATOR_EMAIL,
        subject: `Re: ${message.subject}`,
        paragraphs: [body],
        footnote: `You wrote:\n${message.body}`,
      });
      return message;
    }),

  async 'admin/delete_message'({ id }, context) {
    await audited(context, { action: 'delete', subject: `message ${id}` }, (tx) =>
      tx.message.delete({ where: { id } }),
    );
    return {};
  },
} satisfies Partial<Handlers>;
