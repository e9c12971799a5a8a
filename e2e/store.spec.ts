import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { MESSAGES, productPath, STORE_PAGES } from '@playloft/contracts';
import { unzipSync } from 'fflate';
import {
  button,
  chooseFromMe,
  dialog,
  newPerson,
  signUp,
  submitRegistration,
} from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { expectPlayable } from './support/play';
import { PHONE } from './support/screens';
import { signInAsStaff } from './support/staff';
import { putInCart, WITH_STORE } from './support/store';

const SLUG = 'knife-rush';

test.use({ settings: WITH_STORE });

test('a visitor tries a game, buys it, downloads it, is refunded and loses access', async ({
  page,
  newDevice,
  site,
}) => {
  const buyer = newPerson();
  await page.goto('/');
  await page.getByRole('link', { name: 'Buy Source Code' }).click();
  // Home has a link of the same name.
  await expect(page.locator('h1')).toHaveText(STORE_PAGES.catalogue.title);
  await page.getByRole('link', { name: 'Knife Rush' }).click();
  await expect(page.getByRole('region', { name: 'Files' })).toContainText('README.md');
  await expect(page.getByRole('region', { name: 'Licence' })).toContainText('You may not');
  const screenshot = page.getByRole('img', { name: /^Screenshot 1/ });
  await screenshot.scrollIntoViewIfNeeded();
  await expect(screenshot).toHaveJSProperty('naturalWidth', 800);
  await expectSound(page, 'a product');
  await button(page, 'Play the demo').click();
  await expectPlayable(page);

  await button(page, 'Add to cart').click();
  await button(dialog(page, 'Login'), 'Register').click();
  await submitRegistration(page, buyer);
  await button(dialog(page, 'Choose Your Avatar'), 'Skip').click();
  await expect(page).toHaveURL(STORE_PAGES.cart.path);
  const { sale_price } = await call(page, 'shop/get_product', { navigate: SLUG });
  await expect(page.getByText(`Total $${sale_price}`)).toBeVisible();
  await button(page, 'Pay by card').dblclick();
  await button(page, 'Pay').click();
  await expect(page.getByText(`Your payment of $${sale_price} has arrived`)).toBeVisible();

  await chooseFromMe(page, 'My Downloads');
  await expect(page.locator('h1')).toHaveText('My Downloads');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  const zip = await readFile(await download.path());
  await expect(page.getByText(createHash('sha256').update(zip).digest('hex'))).toBeVisible();
  expect(Object.keys(unzipSync(zip))).toContain(`${SLUG}/src/game/rules.ts`);
  await expectSound(page, 'My Downloads');

  const office = await newDevice();
  await signInAsStaff(office, site, 'admin');
  const { orders } = await call(office, 'admin/list_orders', { query: buyer.email });
  expect(orders.map(({ status }) => status)).toEqual(['paid']);
  await call(office, 'admin/refund_order', { order_id: orders[0]!.order_id, reason: 'Asked to' });

  await button(page, 'Download').click();
  await expect(page.getByText('Refunded. The licence and the download have ended.')).toBeVisible();
  await expect(button(page, 'Download')).toHaveCount(0);
  expect((await page.request.get(download.url())).ok()).toBe(false);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an outage, a declined card and a cancel each say why, and keep the cart', async ({
    page,
    site,
  }) => {
    await signUp(page);
    await page.goto('/source-code-rubik-cube');
    await expect(page).toHaveURL(productPath('rubik-cube'));
    await page.route('**/shop/add_cart', (route) => route.abort(), { times: 1 });
    await button(page, 'Add to cart').click();
    await expect(page.getByRole('alert')).toHaveText(
      `${MESSAGES.addToCartFailed}. ${MESSAGES.network}`,
    );
    await button(page, 'Add to cart').click();
    await expect(button(page, 'In your cart: view')).toBeVisible();
    await page.getByRole('link', { name: 'Store', exact: true }).click();
    await expect(page.locator('h1')).toHaveText(STORE_PAGES.catalogue.title);
    await expectSound(page, 'the store');
    await page.getByRole('link', { name: 'Cart (1)' }).click();

    site.stripe!.account.isDown = true;
    await button(page, 'Pay by card').click();
    await expect(page.getByRole('alert')).toContainText(MESSAGES.paymentFailed);
    site.stripe!.account.isDown = false;
    await expectSound(page, 'the cart');

    await button(page, 'Pay by card').click();
    await button(page, 'Decline').click();
    await expect(page.getByRole('alert')).toHaveText('Your card was declined.');
    await button(page, 'Cancel').click();
    await expect(page.getByText('The payment was cancelled.')).toBeVisible();
    await page.getByRole('button', { name: /^Remove Rubik/ }).click();
    await expect(page.getByText(MESSAGES.removed)).toBeVisible();
    await expect(page.getByText('Your cart is empty')).toBeVisible();
  });
});

test('the processing page waits for a payment that is made in another tab', async ({
  page,
  context,
}) => {
  await signUp(page);
  await putInCart(page, SLUG);
  const { order_id, access_token, url } = await call(page, 'user/Create_payment', {});
  await page.goto(`${STORE_PAGES.processing.path}?order_id=${order_id}&access_token=wrong`);
  await expect(page.getByText(MESSAGES.captureFailed).first()).toBeVisible();

  const checkout = await context.newPage();
  await checkout.goto(url);
  await page.goto(
    `${STORE_PAGES.processing.path}?order_id=${order_id}&access_token=${access_token}`,
  );
  await expect(page.getByText('We are confirming your payment.')).toBeVisible();
  await button(checkout, 'Pay').click();
  await expect(button(page, 'Download')).toBeVisible();
  await page.goto(productPath(SLUG));
  await expect(button(page, 'Yours: download')).toBeVisible();
});
