/** The requests that the store makes of Stripe. */
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import {
  type Account,
  type Checkout,
  emit,
  expire,
  findSale,
  LIVE_KEY,
  newId,
  type Sale,
  SECRET_KEY,
  secondsOn,
} from './account';

type Answer = [status: number, body: object];
type ById = { Params: { id: string } };

const LEAST_AMOUNT = 50;
const [LEAST_SECONDS, MOST_SECONDS] = [30 * 60, 24 * 60 * 60];

const whole = z.coerce.number().int();

const lineItem = z.object({
  quantity: whole.min(1),
  price_data: z.object({
    currency: z.string().regex(/^[a-z]{3}$/),
    unit_amount: whole.min(0),
    product_data: z.object({ name: z.string().min(1) }),
  }),
});

const newCheckout = z.object({
  mode: z.literal('payment'),
  success_url: z.url(),
  cancel_url: z.url(),
  expires_at: whole,
  line_items: z.tuple([lineItem], lineItem),
});

function invalid(message: string, code?: string, status = 400): Answer {
  return [status, { error: { type: 'invalid_request_error', code, message } }];
}

const MISSING = invalid('No such object', 'resource_missing', 404);

function createCheckout(
  account: Account,
  origin: string,
  body: unknown,
  livemode: boolean,
): Answer {
  const parsed = newCheckout.safeParse(body);
  if (!parsed.success) return invalid(z.prettifyError(parsed.error), 'parameter_missing');
  const { line_items, success_url, cancel_url, expires_at } = parsed.data;
  const lasts = expires_at - secondsOn(account.clock);
  if (lasts < LEAST_SECONDS || lasts > MOST_SECONDS) return invalid('expires_at is out of range');

  const lines = line_items.map(({ quantity, price_data }) => ({
    name: price_data.product_data.name,
    amount: quantity * price_data.unit_amount,
  }));
  const amount_total = lines.reduce((total, { amount }) => total + amount, 0);
  if (amount_total < LEAST_AMOUNT) return invalid('The amount is too small', 'amount_too_small');
  const id = newId(livemode ? 'cs_live' : 'cs_test');
  const checkout: Checkout = {
    id,
    object: 'checkout.session',
    url: `${origin}/pay/${id}`,
    status: 'open',
    payment_status: 'unpaid',
    payment_intent: null,
    currency: line_items[0].price_data.currency,
    livemode,
    amount_total,
    success_url,
    cancel_url,
    expires_at,
  };
  account.sales.set(id, { checkout, lines });
  return [200, structuredClone(checkout)];
}

async function refund(account: Account, body: unknown): Promise<Answer> {
  const { payment_intent } = Object(body);
  const sale = [...account.sales.values()].find(
    ({ checkout }) => checkout.payment_intent === payment_intent,
  );
  if (!sale) return MISSING;
  if (sale.refundId) return invalid('It has already been refunded', 'charge_already_refunded');
  sale.refundId = newId('re');
  const charge = { id: payment_intent.replace('pi_', 'ch_'), payment_intent, refunded: true };
  await emit(account, 'charge.refunded', charge);
  return [200, { id: sale.refundId, object: 'refund', payment_intent, status: 'succeeded' }];
}

function expanded({ checkout, paymentStatus }: Sale): object {
  const id = checkout.payment_intent;
  return { ...checkout, payment_intent: id && { id, status: paymentStatus } };
}

export async function stripeApi(
  app: FastifyInstance,
  { account }: { account: Account },
): Promise<void> {
  const firstAnswers = new Map<string, { request: string; answer: Promise<Answer> }>();

  /** A repeated key gets its first answer, and is refused with other parameters. */
  function post(
    path: string,
    act: (body: unknown, id: string, isLive: boolean) => Promise<Answer>,
  ): void {
    app.post<ById>(path, async ({ url, body, params, headers }, reply) => {
      const key = String(headers['idempotency-key'] ?? newId('key'));
      const request = url + JSON.stringify(body);
      const isLive = headers.authorization === `Bearer ${LIVE_KEY}`;
      const first = firstAnswers.get(key) ?? { request, answer: act(body, params.id, isLive) };
      firstAnswers.set(key, first);
      const misuse: Answer = [400, { error: { type: 'idempotency_error', message: 'Key reused' } }];
      const [status, answer] = first.request === request ? await first.answer : misuse;
      return reply.code(status).send(answer);
    });
  }

  app.addHook('onRequest', async ({ headers }, reply) => {
    if (account.isDown) {
      const error = { type: 'api_error', message: 'Something went wrong on Stripe’s end' };
      return reply.code(500).header('stripe-should-retry', 'false').send({ error });
    }
    if ([SECRET_KEY, LIVE_KEY].some((key) => headers.authorization === `Bearer ${key}`))
      return undefined;
    return reply.code(401).send(invalid('Invalid API Key provided')[1]);
  });

  post('/v1/checkout/sessions', async (body, _id, isLive) =>
    createCheckout(account, app.listeningOrigin, body, isLive),
  );
  post('/v1/refunds', (body) => refund(account, body));
  post('/v1/checkout/sessions/:id/expire', async (_body, id) => {
    const sale = await findSale(account, id);
    if (sale?.checkout.status !== 'open') return sale ? invalid('It is not open') : MISSING;
    await expire(account, sale);
    return [200, sale.checkout];
  });

  app.get('/v1/events', async ({ query }) => {
    const types = Object.values(Object(query));
    const data = account.events.filter(({ type }) => types.includes(type)).toReversed();
    return { object: 'list', data, has_more: false };
  });
  app.get('/v1/checkout/sessions', async () => ({ object: 'list', data: [], has_more: false }));
  app.get<ById>('/v1/checkout/sessions/:id', async ({ params, url }, reply) => {
    const sale = await findSale(account, params.id);
    if (!sale) return reply.code(MISSING[0]).send(MISSING[1]);
    return url.includes('payment_intent') ? expanded(sale) : sale.checkout;
  });
}
