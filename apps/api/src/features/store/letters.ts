import { STORE_PAGES } from '@playloft/contracts';
import { t } from '../../messages';
import type { Config } from '../../platform/config';
import type { Letter } from '../../platform/mail/letter';
import { formatMoney } from '../../platform/money';
import type { Services } from '../../services';
import type { WholeOrder } from './orders';

function amountOf(minor: number, { currency, isTest }: WholeOrder): string {
  return `${formatMoney(minor, currency)} ${currency}${isTest ? ' (test)' : ''}`;
}

export function receiptLetter({ config, design }: Services, to: string, order: WholeOrder): Letter {
  return {
    to,

    replyTo: config.OPERATOR_EMAIL,
    subject: t('Your receipt from {site}', { site: design.current().name }),
    paragraphs: [
      t('Thank you for your purchase. You can download it as often as you like.'),
      order.items
        .map(({ name, priceMinor }) => `${name}: ${amountOf(priceMinor, order)}`)
        .join('\n'),
      t('Total paid: {amount}', { amount: amountOf(order.totalMinor, order) }),
    ],
    button: { label: t('My Downloads'), url: config.PUBLIC_URL + STORE_PAGES.downloads.path },
    footnote: t('Order {id}', { id: order.id }),
  };
}

export function refundLetter({ config, design }: Services, to: string, order: WholeOrder): Letter {
  const names = order.items.map(({ name }) => name).join(', ');
  return {
    to,

    replyTo: config.OPERATOR_EMAIL,
    subject: t('Your order from {site} was refunded', { site: design.current().name }),
    paragraphs: [
      t('We have returned {amount} for {names}. Your bank may take ten days to show it.', {
        amount: amountOf(order.totalMinor, order),
        names,
      }),
      t('The downloads of this order have ended.'),
    ],
    footnote: t('Order {id}', { id: order.id }),
  };
}

export function failedRefundLetter(config: Config, order: WholeOrder): Letter {
  return {
    to: config.OPERATOR_EMAIL,
    subject: 'A refund has failed',
    paragraphs: [
      `The ${amountOf(order.totalMinor, order)} of order ${order.id} did not reach the buyer, and is back in your Stripe balance.`,
      'The order stands again, and can be refunded once more under Orders.',
    ],
  };
}

export function strayPaymentLetter(config: Config, checkoutId: string, cause: string): Letter {
  return {
    to: config.OPERATOR_EMAIL,
    subject: 'A payment does not match its order',
    paragraphs: [
      `${cause}, so nothing was delivered.`,
      `Look up the checkout ${checkoutId} in Stripe’s dashboard, and refund it if it was meant for this site.`,
    ],
  };
}
