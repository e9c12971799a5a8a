import { type SocialStandIn, startSocialStandIn } from '@playloft/api/testing';
import { test as base } from './fixtures';
import { type StandIns, startStandIns } from './stand-ins';

/** A site with every outside service set up, and the referral bonus on. */
export const test = base.extend<object, { providers: SocialStandIn & { browser: StandIns } }>({
  providers: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const [social, browser] = await Promise.all([startSocialStandIn(), startStandIns()]);
      await provide({ ...social, browser });
      browser.stop();
      await social.stop();
    },
    { scope: 'worker' },
  ],
  settings: [
    ({ providers }, provide) =>
      provide({ ...providers.settings, ...providers.browser.settings, FEATURE_REFERRAL: 'true' }),
    { scope: 'worker' },
  ],
});
