import type { Order, OrderStatus } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Facts } from '../../../ui/Facts';
import { formatMoney } from '../../../ui/money';
import { Confirm, Opener } from '../kit/actions';
import { change } from '../kit/api';
import { Filter, Filters, useFilter, useSearch } from '../kit/Filters';
import { labelsOf, Moment, Pill, type Status } from '../kit/marks';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject } from '../kit/Table';
import { PlayerLink } from '../players/PlayerLink';

const STATUSES: Record<OrderStatus, Status> = {
  paid: ['Paid', 'good'],
  open: ['At checkout', 'quiet'],
  processing: ['Clearing', 'waiting'],
  expired: ['Expired', 'quiet'],
  failed: ['Failed', 'bad'],
  disputed: ['Disputed', 'waiting'],
  charged_back: ['Charged back', 'bad'],
  refunded: ['Refunded', 'bad'],
};
const STATUS_CHOICES = labelsOf(STATUSES);

function OrderActions({ order }: { order: Order }): ReactNode {
  const { order_id, currency, items, paid_at } = order;
  const total = formatMoney(order.total, currency);
  const prices = items.map(({ name, value }) => [name, formatMoney(value, currency)] as const);
  return (
    <>
      {order.status === 'paid' && (
        <Confirm
          label="Refund"
          title={`Refund ${total}?`}
          needsReason
          run={(reason) => change('admin/refund_order', { order_id, reason }, `${total} refunded.`)}
        >
          Stripe returns the money to the buyer’s card, and the downloads end. The buyer is told.
          This cannot be undone.
        </Confirm>
      )}
      <Opener label="Details" title="Order">
        {() => (
          <>
            <Facts facts={{ ...Object.fromEntries(prices), Total: <strong>{total}</strong> }} />
            <Facts
              facts={{
                Order: order_id,
                Placed: <Moment at={order.created_at} />,
                Paid: paid_at && <Moment at={paid_at} />,
                'At Stripe': order.payment_intent,
              }}
            />
          </>
        )}
      </Opener>
    </>
  );
}

export function Orders(): ReactNode {
  const request = { query: useSearch(), status: useFilter('status', STATUS_CHOICES) };
  const pages = usePages('admin/list_orders', request, (page) => page.orders);
  return (
    <ConsolePage title="Orders">
      <Filters hint="A buyer’s name or address, or an order’s id">
        <Filter name="status" label="Status" choices={STATUS_CHOICES} />
      </Filters>
      <PagedTable
        label="Orders"
        pages={pages}
        keyOf={({ order_id }) => order_id}
        empty="No orders found"
        columns={{
          Buyer: ({ user_id, user_name, items }) => (
            <Subject detail={items.map(({ name }) => name).join(', ')}>
              {user_id && user_name ? (
                <PlayerLink user_id={user_id} user_name={user_name} />
              ) : (
                'An erased account'
              )}
            </Subject>
          ),
          Total: ({ total, currency, is_test }) => (
            <Subject detail={is_test && 'A test: no money moved'}>
              {formatMoney(total, currency)}
            </Subject>
          ),
          Placed: ({ created_at }) => <Moment at={created_at} />,
          Status: ({ status }) => <Pill status={STATUSES[status]} />,
        }}
        actions={(order) => <OrderActions order={order} />}
      />
    </ConsolePage>
  );
}
