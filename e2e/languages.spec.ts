import { WITH_BONUSES } from '@playloft/api/testing';
import { gamePath, lobbyPath, PAGES } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, dialog, fill, newPerson, signUp } from './support/accounts';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { expectPlayable, GAME } from './support/play';
import { expectTurn } from './support/rooms';
import { LAYOUTS } from './support/routes';
import { PHONE } from './support/screens';
import { expectSketchHolds } from './support/sketch';
import { signInAsStaff } from './support/staff';

test.use({ settings: WITH_BONUSES, ...PHONE });

function requestsOf(page: Page): string[] {
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  return urls;
}

test('her browser’s language is offered once, and her choice is kept', async ({
  newDevice,
  site,
}) => {
  const page = await newDevice({ locale: 'es-MX' });
  const requests = requestsOf(page);
  await page.goto(PAGES.contact.path);
  await expect(page.getByText('¿Quieres jugar en español?')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Contact Us');
  await expect(page.getByText('¿Quieres jugar en español?')).toHaveCount(0);
  expect(requests.filter((url) => /words-\w+\/|catalogues-|baloo/.test(url))).toEqual([]);

  await page.keyboard.press('End');
  await button(page, 'Language').click();
  await page.getByRole('link', { name: 'Español' }).click();
  await button(page, 'Enviar mensaje').click();
  await expect(page.getByText('Nombre: este campo es obligatorio')).toBeVisible();

  await page.goto(`${PAGES.search.path}?rg=ajedrez`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${site.url}/es/search?rg=ajedrez`);
  await page.locator(`main a[href="/es${gamePath('chess')}"]`).click();
  await expect(page.locator('.player')).toHaveAttribute('lang', 'es');
});

test('in Arabic she registers with her own digits, and a board keeps its sides', async ({
  page,
}) => {
  const requests = requestsOf(page);
  await page.goto(`/ar${GAME.path}`);
  await expectPlayable(page);
  await expect(page.locator('main')).toHaveCSS('direction', 'rtl');
  await expect(page.locator('.player')).toHaveCSS('direction', 'ltr');

  const { email, password } = newPerson();
  await button(page, 'دخول').click();
  await fill(dialog(page, 'دخول'), { 'البريد الإلكتروني': email, 'كلمة المرور': password });
  await button(dialog(page, 'دخول'), 'دخول').click();
  await expect(page.getByText('البريد الإلكتروني أو كلمة المرور غير صحيحة')).toBeVisible();
  await button(page, 'إنشاء حساب').click();
  await fill(page, { 'كم عمرك؟': '٣٠' });
  await button(page, 'متابعة').click();
  await fill(page, {
    'اسم المستخدم': 'سارة',
    'رقم الجوال': '٠٥٥٥٠١٠٠',
    'كلمة المرور': password,
    'تأكيد كلمة المرور': password,
  });
  await button(dialog(page, 'إنشاء حساب'), 'إنشاء حساب').click();
  await expect(dialog(page, 'اختر صورتك الرمزية')).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`\\d/ar${GAME.path}$`));

  const fonts = new Set(requests.flatMap((url) => /arabic|devanagari/.exec(url)?.[0] ?? []));
  expect([...fonts]).toEqual(['arabic']);
});

test('two players share a match, each in her own language', async ({ page: ana, newDevice }) => {
  const asha = await newDevice();
  await ana.goto(`/pt${lobbyPath('four-in-a-row')}`);
  await ana.getByRole('button', { name: /^Convidar alguém/ }).click();
  await expect(ana).toHaveURL(/\/pt\/match\//);
  await asha.goto(ana.url().replace('/pt/', '/hi/'));
  await button(asha, 'गेम में जुड़ें').click();
  for (const page of [ana, asha, ana, asha, ana, asha, ana]) {
    await expect(page).toHaveTitle(page === ana ? /^Sua vez/ : /^आपकी बारी/);
    await expectTurn(page);
    await page.locator('.player-field').press(page === ana ? '1' : '2');
    await expect(page).not.toHaveTitle(/^(Sua vez|आपकी बारी)/);
  }
  await expect(dialog(ana, 'Você venceu!')).toBeVisible();
  await expect(dialog(asha, /की जीत$/)).toBeVisible();
});

test('an admin translates a line of her own', { tag: '@long' }, async ({ page, site }) => {
  await signInAsStaff(page, site, 'admin');
  await page.goto('/admin/identity');
  await fill(page, { Tagline: 'Games for rainy days' });
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.goto('/admin/languages?into=es&query=rainy');
  await button(page, 'Translate').click();
  await fill(page, { 'In Spanish': 'Juegos para días de lluvia' });
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.goto('/es/successmessage');
  await page.keyboard.press('End');
  await expect(page.getByRole('contentinfo')).toContainText('Juegos para días de lluvia');
});

test('the sketch holds from the right too', { tag: '@long' }, ({ page }) =>
  expectSketchHolds(page, '/ar/', [360, 1280]),
);

for (const language of ['ar', 'pt', 'hi', 'es']) {
  test(`every layout is sound in ${language}`, { tag: '@long' }, async ({ page }) => {
    test.slow();
    await signUp(page);
    for (const route of LAYOUTS) {
      await page.goto(`/${language}${route}`);
      await expectSound(page, route);
    }
  });
}

test.describe('offline', { tag: '@long' }, () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game that was opened plays in its language', async ({ page, context, site }) => {
    await page.goto(`/es${GAME.path}`);
    await expectPlayable(page);
    const notYetKept = () =>
      page.evaluate(async () => {
        const used = performance.getEntriesByType('resource').map(({ name }) => name);
        const needed = ['/es/index.html', ...used.filter((name) => name.includes('/assets/'))];
        const kept = await Promise.all(
          needed.map((url) => caches.match(url, { ignoreVary: true })),
        );
        return needed.filter((_, index) => !kept[index]);
      });
    await expect.poll(notYetKept).toEqual([]);
    await site.restart(async () => {
      await context.setOffline(true);
      await page.reload();
      await expect(page.locator('.player')).toHaveAttribute('lang', 'es');
      await expect(button(page, 'Entrar')).toBeVisible();
    });
  });
});
