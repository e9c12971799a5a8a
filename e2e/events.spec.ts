import { button, dialog, newPerson, signUp, submitRegistration } from './support/accounts';
import { call } from './support/api';
import { finishByBot } from './support/bot';
import { expect, test } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import { expectPlayable, receipt } from './support/play';

const SLUG = 'parking-pro-xtreme';
const EVENT_GAME = `/event/free-online-games/${SLUG}`;

const SKIP_TO_THE_END = `
  update events set starts_at = now() - interval '1 hour', ends_at = now(), review_hours = 0;
  update runs set sealed_until = now() where event_id is not null`;

/** Rolls a little way towards the bay, and stands there until the time is up. */
const STALLED = {
  ticks: 14_400,
  log: [1, 0, 1, 0].map((pedal, beat): [number, unknown] => [30 * beat, { steer: 0, pedal }]),
};

// A site of its own, since its event ends.
test.use({
  settings: { SITE_NAME: 'Event Loft' },
  hasSeenEvent: false,
  timezoneId: 'America/Chicago',
});

test('a visitor sees the popup once, practises freely, and is told which runs count', async ({
  page,
}) => {
  await page.goto('/');
  await button(page.getByRole('dialog'), 'Not now').click();
  await page.reload();
  await page.getByRole('button', { name: /Live event/ }).click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Register');

  await page.goto(`/${SLUG}`);
  await expect(page.getByText('Runs on this page do not count')).toBeVisible();
  await page.getByRole('link', { name: 'Go to the event' }).click();
  await expect(page.getByText('This is practice.')).toBeVisible();
  await expectPlayable(page);

  const { ends_at } = await call(page, 'games/get_event', {});
  const inChicago = new Date(ends_at).toLocaleTimeString('en', {
    timeStyle: 'short',
    timeZone: 'America/Chicago',
  });
  await page.getByRole('link', { name: 'Event Score Board' }).first().click();
  await expect(page.getByText(`${inChicago}, your time`)).toBeVisible();
});

test('two players go from the popup to their prizes, across a restart', async ({
  page,
  newDevice,
  site,
}) => {
  const first = newPerson('Ada');
  await page.goto('/');
  await button(page.getByRole('dialog'), 'Join').click();
  await submitRegistration(page, first);
  await button(dialog(page, 'Choose Your Avatar'), 'Skip').click();
  await expect(page).toHaveURL(EVENT_GAME);
  await expect(page.getByText('arrives before the end')).toBeVisible();

  const { user_id: userId } = await call(page, 'user/get_my_profile', {});
  const race = { site, slug: SLUG, saveName: 'event-1' };
  await finishByBot(page, { ...race, userId });
  await expect(receipt(page)).toContainText('Rank #1');
  await expect(page.getByText('racing the ghost of your best run')).toBeVisible();
  await page.goto((await mailLinkingTo(site, first.email, '/verify-email')).link);
  await button(page, 'Confirm').click();
  await expect(page.getByText('Your Email Address is confirmed.')).toBeVisible();
  await page.goto('/event-score-board');
  const podium = page.getByRole('list', { name: 'Podium' }).getByRole('listitem');
  await expect(podium).toHaveText([new RegExp(first.name)]);

  const rival = await newDevice();
  const second = await signUp(rival, newPerson('Bo'));
  await rival.goto('/');
  await button(rival.getByRole('dialog'), 'Join').click();
  await finishByBot(rival, { ...race, userId: second.id, instead: STALLED });
  // The first player's open board shows it by itself.
  await expect(receipt(rival)).toContainText('Rank #2');
  await expect(podium).toHaveText([new RegExp(first.name), new RegExp(second.name)]);
  await expect(page.getByRole('link', { name: `Watch the run of ${second.name}` })).toHaveCount(0);

  await site.restart(() => site.sql(SKIP_TO_THE_END));
  const { prizes } = await call(page, 'games/get_event', {});
  const [gold = 0, silver = 0] = prizes.map(({ coins }) => coins);

  const { link } = await mailLinkingTo(site, first.email, '/events/1');
  await page.goto(link);
  await expect(page.getByRole('region', { name: 'You won a prize!' })).toContainText('Place 1');
  await expect(page.getByText('Final results')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Prizes', exact: true })).toContainText(
    `Won by ${second.name}`,
  );
  await expect(page.getByRole('status', { name: 'Your coins' })).toHaveText(
    `${(gold + 10).toLocaleString('en')} coins`,
  );

  // The runner-up has to confirm his address before he can collect.
  await rival.goto('/');
  await rival.getByRole('link', { name: 'See your prize' }).click();
  await button(rival, 'Claim').click();
  await expect(rival.getByRole('alert')).toContainText(/confirm/i);
  await rival.goto((await mailLinkingTo(site, second.email, '/verify-email')).link);
  await button(rival, 'Confirm').click();
  await expect(rival.getByText('Your Email Address is confirmed.')).toBeVisible();
  await rival.goto('/my-profile');
  await button(rival, 'Claim').click();
  await expect(rival.getByRole('status', { name: 'Your coins' })).toHaveText(
    `${(silver + 10).toLocaleString('en')} coins`,
  );

  await page.getByRole('link', { name: `Watch the run of ${second.name}` }).click();
  await expectPlayable(page);
});
