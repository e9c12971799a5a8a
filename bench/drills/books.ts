/** Holds the database, the payment stand-in and the mail server against what was acknowledged. */
import { type MailServer, query, type StripeStandIn } from '@playloft/api/testing';
import type { Acknowledged } from './traffic';

/** Each query gives the rows that are wrong. */
const INVARIANTS: [fault: string, sql: string][] = [
  [
    'balances differ from their ledger',
    'SELECT FROM players WHERE coins <> (SELECT coalesce(sum(amount), 0) FROM ledger WHERE player_id = players.id)',
  ],
  [
    'places on the coin board differ from their balance',
    `SELECT FROM players LEFT JOIN board_entries ON player_id = id AND board = 'all/coins'
     WHERE coins <> coalesce(score, 0)`,
  ],
  [
    'products were bought twice by one player',
    `SELECT FROM orders JOIN order_items ON order_id = id WHERE status = 'paid'
     GROUP BY player_id, product_id HAVING count(*) > 1`,
  ],
];

function differences(one: string[], other: string[]): number {
  const [ones, others] = [new Set(one), new Set(other)];
  const repeats = one.length - ones.size + other.length - others.size;
  return (
    repeats +
    one.filter((item) => !others.has(item)).length +
    other.filter((item) => !ones.has(item)).length
  );
}

/** What is wrong, if anything. Traffic has stopped, with every request answered. */
export async function audit(
  url: string,
  stripe: StripeStandIn,
  { runs, orders, messages }: Acknowledged,
): Promise<string[]> {
  const column = async (sql: string): Promise<string[]> =>
    (await query<{ it: string }>(url, sql)).map(({ it }) => it);
  const charges = [...stripe.account.sales.values()].flatMap(
    ({ checkout }) => checkout.payment_intent ?? [],
  );
  const counts: [string, number][] = [
    [
      'runs are lost, doubled or scored otherwise',
      differences(
        runs.map(({ id, score }) => `${id} ${score}`),
        await column("SELECT id || ' ' || score AS it FROM runs WHERE status = 'counted'"),
      ),
    ],
    [
      'coin payments are lost or doubled',
      differences(
        runs.filter(({ coins }) => coins > 0).map(({ id, coins }) => `${id} ${coins}`),
        await column("SELECT subject || ' ' || amount AS it FROM ledger WHERE reason = 'run'"),
      ),
    ],
    [
      'orders are lost or doubled',
      differences(orders, await column("SELECT id AS it FROM orders WHERE status = 'paid'")),
    ],
    [
      'messages are lost or doubled',
      differences(messages, await column('SELECT body AS it FROM messages')),
    ],
    [
      'charges have no order',
      differences(
        charges,
        await column("SELECT payment_intent AS it FROM orders WHERE status = 'paid'"),
      ),
    ],
  ];
  for (const [fault, sql] of INVARIANTS) counts.push([fault, (await query(url, sql)).length]);
  return counts.filter(([, count]) => count > 0).map(([fault, count]) => `${count} ${fault}`);
}

/** Receipts and messages that have not reached the mail server. */
export function unsentMail({ received }: MailServer, { orders, messages }: Acknowledged): number {
  const all = received.map(({ text }) => text).join();
  return [...orders, ...messages].filter((mark) => !all.includes(mark)).length;
}
