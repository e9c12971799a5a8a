import { button, dialog, fill, newPerson } from './support/accounts';
import { expect, test } from './support/fixtures';
import { mailLinkingTo } from './support/mail';

const MESSAGES_FROM = 'select * from messages where email = $1';

test('a game’s contact form names its faults, keeps what was typed, and is stored', async ({
  page,
  site,
}) => {
  const { email } = newPerson();
  await page.goto('/blockburstcontact');
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toHaveAttribute(
    'href',
    '/free-online-games/block-burst',
  );
  await fill(page, { Name: 'Zoë', 'Email Address': 'zoe@', Message: 'The <b>bomb</b> is stuck' });
  await button(page, 'Send message').click();
  await expect(page.getByLabel('Email Address')).toHaveAccessibleDescription(
    'Please enter a valid Email Address',
  );
  await expect(page.getByLabel('Email Address')).toBeFocused();

  await fill(page, { 'Email Address': email });
  await page.route('**/user/contact_us', (route) => route.abort(), { times: 1 });
  await button(page, 'Send message').click();
  await expect(page.getByRole('alert')).toContainText('Network error');
  await button(page, 'Send message').click();
  await expect(page).toHaveURL('/successmessage');
  const messages = await site.sql(MESSAGES_FROM, [email]);
  expect(messages).toMatchObject([{ name: 'Zoë', body: 'The <b>bomb</b> is stuck' }]);
  expect(JSON.stringify(messages)).toContain('Block Burst');
});

test('feedback and a job application are stored', async ({ page, site }) => {
  const { email } = newPerson();
  await page.goto('/feedback');
  await page.getByRole('radio', { name: '4 stars' }).check();
  await fill(page, { Message: 'More cars', 'Email Address (optional)': email });
  await button(page, 'Send feedback').click();
  await expect(page.getByText('Thank you for your feedback.')).toBeVisible();

  await page.goto('/rg-assessment');
  await fill(page, { Name: 'Robin', 'Email Address': email, Message: 'I draw levels' });
  await button(page, 'Send application').click();
  await expect(page.getByText('Your application has been sent.')).toBeVisible();
  expect(await site.sql(`${MESSAGES_FROM} order by id`, [email])).toMatchObject([
    { kind: 'feedback' },
    { kind: 'application' },
  ]);
});

test('the newsletter is joined and left by mailed links, which act only on a press', async ({
  page,
  site,
}) => {
  const { email } = newPerson();
  const confirmed = () =>
    site.sql('select 1 from subscribers where email = $1 and confirmed_at is not null', [email]);
  await page.goto('/search');
  await button(page, 'Get the newsletter').click();
  await fill(dialog(page, 'Newsletter'), { 'Email Address': email });
  await button(page, 'Subscribe').click();

  await page.goto((await mailLinkingTo(site, email, '/confirm-subscription')).link);
  expect(await confirmed()).toHaveLength(0);
  await button(page, 'Confirm').click();
  await expect(page.getByText('You are subscribed.')).toBeVisible();
  expect(await confirmed()).toHaveLength(1);

  await page.goto('/unsubscribe');
  await fill(page, { 'Email Address': email });
  await button(page, 'Send me the link').click();
  await page.goto((await mailLinkingTo(site, email, '/unsubscribe')).link);
  await button(page, 'Unsubscribe').click();
  await expect(page.getByText('You are unsubscribed.')).toBeVisible();
  expect(await confirmed()).toHaveLength(0);
});
