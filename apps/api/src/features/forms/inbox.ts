import { HOUR_MS } from '../../platform/clock';
import type { MessageKind } from '../../platform/database/client';
import type { Context } from '../../platform/http/handler';
import { queueMail } from '../../platform/mail/outbox';
import { type Limit, throttle } from '../../platform/throttle';

export interface FilledForm {
  kind: MessageKind;
  name?: string;
  email?: string | null;
  subject: string;
  body: string;
  /** The form's other fields, by their labels. */
  details: Record<string, string | null | undefined>;
}

const FORMS_BY_ADDRESS: Limit = { name: 'form', most: 30, windowMs: HOUR_MS };

const HEADINGS: Record<MessageKind, string> = {
  contact: 'Message',
  feedback: 'Feedback',
  application: 'Application',
};

function filledIn(fields: FilledForm['details']): [label: string, value: string][] {
  return Object.entries(fields).flatMap(([label, value]) => (value ? [[label, value]] : []));
}

/** Stores a form and tells the operator. The sender gets no mail: anyone could give her address. */
export async function receive(context: Context, form: FilledForm): Promise<void> {
  const { db, config, clock, player, address } = context;
  const { kind, name = null, email = null, subject, body } = form;
  await throttle(context, FORMS_BY_ADDRESS, address);

  const details = Object.fromEntries(filledIn(form.details));
  const facts = filledIn({ Name: name, Email: email, Player: player?.name, ...details });
  const origin = { playerId: player?.id ?? null, createdAt: clock.now() };
  await db.$transaction(async (tx) => {
    await tx.message.create({ data: { kind, name, email, subject, body, details, ...origin } });
    await queueMail(context, tx, {
      to: config.OPERATOR_EMAIL,
      replyTo: email ?? undefined,
      subject: `${HEADINGS[kind]}: ${subject}`,
      paragraphs: [facts.map((fact) => fact.join(': ')).join('\n'), body],
    });
  });
}
