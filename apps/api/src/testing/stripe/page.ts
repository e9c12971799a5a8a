/** Stands in for the hosted payment page. */
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import { formatMoney } from '../../platform/money';
import { type Account, findSale, pay, type Sale } from './account';

const STYLE = `body { font: 18px system-ui; max-width: 28rem; margin: 3rem auto; padding: 0 1rem }
  button { font: inherit; padding: 0.6rem 1.2rem } [role=alert] { color: #b00020 }`;

function page(body: string): string {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <title>Test payment</title><style>${STYLE}</style>
    <main><h1>Test payment</h1><p>This page stands in for Stripe. No money moves.</p>${body}</main>`;
}

function form({ checkout, lines }: Sale, isDeclined: boolean): string {
  const currency = checkout.currency.toUpperCase();
  const money = (minor: number): string => `${formatMoney(minor, currency)} ${currency}`;
  const items = lines.map(({ name, amount }) => `<li>${escapeHtml(name)}: ${money(amount)}</li>`);
  return `<ul>${items.join('')}</ul><p>Total: ${money(checkout.amount_total)}</p>
    ${isDeclined ? '<p role="alert">Your card was declined.</p>' : ''}
    <form method="post">
      <button name="choice" value="pay">Pay</button>
      <button name="choice" value="decline">Decline</button>
      <button name="choice" value="cancel">Cancel</button>
    </form>`;
}

export async function paymentPage(
  app: FastifyInstance,
  { account }: { account: Account },
): Promise<void> {
  app.route<{ Params: { id: string }; Body?: { choice?: string } }>({
    method: ['GET', 'POST'],
    url: '/pay/:id',
    async handler({ params, body }, reply) {
      const sale = await findSale(account, params.id);
      reply.type('text/html; charset=utf-8');
      if (sale?.checkout.status !== 'open') {
        return reply
          .code(410)
          .send(page('<p role="alert">This checkout is paid or has expired.</p>'));
      }
      const choice = body?.choice;
      if (choice === 'cancel') return reply.redirect(sale.checkout.cancel_url, 303);
      if (choice !== 'pay' && choice !== 'debit') return page(form(sale, choice === 'decline'));
      await pay(account, sale, choice === 'pay' ? 'card' : 'debit');
      return reply.redirect(sale.checkout.success_url, 303);
    },
  });
}
