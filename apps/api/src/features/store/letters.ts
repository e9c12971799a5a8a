import { STORE_PAGES } from '@playloft/contracts';
import type { Config } from '../../platform/config';
import type { Letter } from '../../platform/mail/letter';
import { formatMoney } from '../../platform/money';
import type { WholeOrder } from './orders';

export function receiptLetter(config: Config, to: string, order: WholeOrder): Letter {
  const money = (minor: number): string =>
    `${formatMoney(minor, order.currency)} ${order.currency}`;
  return {
    to,
    replyTo: config.OPERATOR_EMAIL,
    subject: `Your receipt from ${config.SITE_NAME}`,
    paragraphs: [
      'Thank you for your purchase. You can download it as often as you like.',
      order.items.map(({ name, priceMinor }) => `${name}: ${money(priceMinor)}`).join('\n'),
      `Total paid: ${money(order.totalMinor)}`,
    ],
    button: { label: 'My Downloads', url: config.PUBLIC_URL + STORE_PAGES.downloads.path },
    footnote: `Order ${order.id}`,
  };
}

export function mismatchLetter(config: Config, order: WholeOrder): Letter {
  return {
    to: config.OPERATOR_EMAIL,
    subject: 'A payment does not match its order',
    paragraphs: [
      `Stripe reports another amount or currency than that of order ${order.id}, so nothing was delivered.`,
      `Look up the checkout ${order.checkoutId} in Stripe’s dashboard, and refund it if it was paid.`,
    ],
  };
}
