/** What an admin should put right. The console's dashboard leads with these. */
import { backupFault } from '../backups/nightly';
import { strayPayments } from '../../store/reversals';
import { hasTestKey } from '../../store/test-mode';
import { before, DAY_MS } from '../../../platform/clock';
import { freeBytes, RESERVE_BYTES } from '../../../platform/disk';
import { proxyAdvice } from '../../../platform/http/address';
import type { Context } from '../../../platform/http/handler';
import { inMegabytes } from '../../../platform/http/upload';
import { mailArrives } from '../../../platform/mail/transport';

const STRAYS_SHOWN_MS = 30 * DAY_MS;

async function storeFaults({ db, config, clock }: Context): Promise<(string | false)[]> {
  const currency = config.STORE_CURRENCY;
  const unpriced = await db.product.count({
    where: { hidden: false, currency: { not: currency } },
  });
  const strays = await strayPayments(db, before(clock.now(), STRAYS_SHOWN_MS));
  const isOpen = config.flags.store;
  return [
    isOpen &&
      unpriced > 0 &&
      `Products that have no price in ${currency} are off sale: ${unpriced}`,
    isOpen &&
      config.isProduction &&
      hasTestKey(config) &&
      'Stripe’s key is a test key, so only staff can order',
    strays.length > 0 &&
      `These payments bought nothing here. Look them up at Stripe: ${strays.join(', ')}`,
  ];
}

export async function faultsOf(context: Context): Promise<string[]> {
  const { config, unlistedProxy } = context;
  const free = freeBytes(config.DATA_DIR);
  const faults = [
    free < 8 * RESERVE_BYTES && `The server’s disk has only ${inMegabytes(free)} free`,
    await backupFault(context).catch(() => 'The backups cannot be reached'),
    !mailArrives(config) &&
      'SMTP_URL is not set, so nobody can reset a password, confirm an address or register a child',
    unlistedProxy && proxyAdvice(unlistedProxy),
    ...(await storeFaults(context)),
  ];
  return faults.flatMap((fault) => fault || []);
}
