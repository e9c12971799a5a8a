import { HOUR_MS } from '../../../platform/clock';
import { switchedOff } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { type Limit, SCHOOL, throttle } from '../../../platform/throttle';
import { isChild } from '../../people/accounts/players';

const VISITS_BY_ADDRESS: Limit = { name: 'visit', most: 2 * SCHOOL, windowMs: HOUR_MS };

const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

/** Proxies also send codes that are no country, such as XX and T1. */
function countryNamed(code = ''): string | undefined {
  return /^[A-Z]{2}$/.test(code) && code !== 'ZZ' ? regions.of(code) : undefined;
}

export const trackingHandlers = {
  async 'user/update_user_page_visit'(request, context) {
    const { db, config, clock, player, address, countryCode } = context;
    if (!config.TRACKING || !context.design.current().allows_measuring) throw switchedOff();
    if (isChild(player)) return {};
    await throttle(context, VISITS_BY_ADDRESS, address);
    await db.visit.createMany({
      data: {
        deviceId: request.device_id,
        adId: request.ad_id,
        jobRole: request.job_role,
        country: countryNamed(countryCode) ?? request.country,
        timeZone: request.time_zone,
        platform: request.platform,
        createdAt: clock.now(),
      },
      skipDuplicates: true,
    });
    return {};
  },
} satisfies Partial<Handlers>;
