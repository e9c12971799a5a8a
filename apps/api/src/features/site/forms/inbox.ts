import { before, HOUR_MS } from '../../../platform/clock';
import type { MessageKind } from '../../../platform/database/client';
import type { Context } from '../../../platform/http/handler';
import { queueMail } from '../../../platform/mail/outbox';
import { type Limit, SCHOOL, throttle } from '../../../platform/throttle';

export interface FilledForm {
  kind: MessageKind;
  name?: string;
  email?: string | null;
  subject: string;
  body: string;
  /** Whom a report is about. */
  reportedId?: string;
  /** The form's other fields, by their labels. */
  details: Record<string, string | null | undefined>;
}

const FORMS_BY_PLAYER: Limit = { name: 'form-player', most: 30, windowMs: HOUR_MS };
const FORMS_BY_ADDRESS: Limit = { name: 'form', most: SCHOOL, windowMs: HOUR_MS };

/** Within this time, a form that is the same in every field was sent twice. */
const REPEAT_MS = HOUR_MS;

const HEADINGS: Record<MessageKind, string> = {
  contact: 'Message',
  feedback: 'Feedback',
  application: 'Application',
  report: 'Report',
};

function filledIn(fields: FilledForm['details']): [label: string, value: string][] {
  return Object.entries(fields).flatMap(([label, value]) => (value ? [[label, value]] : []));
}

/** Stores a form and tells the operator. The sender gets no mail: anyone could give her address. */
export async function receive(context: Context, form: FilledForm): Promise<void> {
  const { db, config, clock, player, address } = context;
  const { kind, name = null, email = null, subject, body, reportedId = null } = form;
  await throttle(context, player ? FORMS_BY_PLAYER : FORMS_BY_ADDRESS, player?.id ?? address);

  const details = Object.fromEntries(filledIn(form.details));
  const facts = filledIn({ Name: name, Email: email, Player: player?.name, ...details });
  const message = { kind, name, email, subject, body, reportedId, playerId: player?.id ?? null };
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${body}))`;
    const createdAt = { gt: before(clock.now(), REPEAT_MS) };
    if (await tx.message.count({ where: { ...message, details: { equals: details }, createdAt } }))
      return;
    await tx.message.create({ data: { ...message, details, createdAt: clock.now() } });
    await queueMail(context, tx, {
      to: config.OPERATOR_EMAIL,
      replyTo: email ?? undefined,
      subject: `${HEADINGS[kind]}: ${subject}`,
      paragraphs: [facts.map((fact) => fact.join(': ')).join('\n'), body],
    });
  });
}
