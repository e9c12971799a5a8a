import { stringify } from 'csv-stringify/sync';
import { isoDay } from '../../../platform/clock';
import { containing } from '../../../platform/database/client';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { audited } from '../../people/staff/audit';
import { unsubscribeLinks } from './letters';

const CSV_FORM = {
  header: true,
  columns: ['email_address', 'confirmed_at', 'unsubscribe_url', 'one_click_url'],
  record_delimiter: 'windows',
  // An address may begin with + or -, which a spreadsheet would run as a formula.
  escape_formulas: true,
};

export const subscriberConsole = {
  async 'admin/list_subscribers'(request, { db }) {
    const where = { email: containing(request.query) };
    const { rows, next_cursor } = await readPage(request, (window) =>
      db.subscriber.findMany({
        where,
        orderBy: [{ requestedAt: 'desc' }, { id: 'asc' }],
        ...window,
      }),
    );
    const subscribers = rows.map(({ id, email, requestedAt, confirmedAt }) => ({
      id,
      email_address: email,
      requested_at: requestedAt.toISOString(),
      confirmed_at: confirmedAt?.toISOString() ?? null,
    }));
    return { subscribers, total: await db.subscriber.count({ where }), next_cursor };
  },

  async 'admin/export_subscribers'(_request, context) {
    const subscribers = await audited(context, { action: 'export', subject: 'subscribers' }, (tx) =>
      tx.subscriber.findMany({ where: { confirmedAt: { not: null } }, orderBy: { email: 'asc' } }),
    );
    const rows = subscribers.map((subscriber) => {
      const { pageUrl, oneClickUrl } = unsubscribeLinks(context.config, subscriber);
      return [subscriber.email, subscriber.confirmedAt?.toISOString(), pageUrl, oneClickUrl];
    });
    const file_name = `subscribers-${isoDay(context.clock.now())}.csv`;
    return { file_name, csv: stringify(rows, CSV_FORM) };
  },

  async 'admin/delete_subscriber'({ id }, context) {
    await audited(context, { action: 'delete', subject: `subscriber ${id}` }, (tx) =>
      tx.subscriber.delete({ where: { id } }),
    );
    return {};
  },
} satisfies Partial<Handlers>;
