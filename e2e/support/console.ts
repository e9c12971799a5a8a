import { zipOf } from '@playloft/api/testing';
import { expect, type Locator, type Page } from '@playwright/test';
import { button, fill } from './accounts';

export async function openSection(page: Page, name: string): Promise<void> {
  await page
    .getByRole('navigation', { name: 'Console' })
    .getByRole('link', { name, exact: true })
    .click();
  await expect(page.locator('h1')).toHaveText(name);
}

export function row(page: Page, table: string, text: string): Locator {
  return page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: text });
}

/** Presses a button, and answers the question that it asks. */
export async function confirm(
  within: Page | Locator,
  label: string,
  reason?: string,
): Promise<void> {
  await button(within, label).click();
  const question = ('page' in within ? within.page() : within).getByRole('dialog');
  if (reason) await fill(question, { Reason: reason });
  await button(question, label).click();
  await expect(question).toBeHidden();
}

/** Presses a button, fills in the dialog that it opens, and saves. */
export async function addThrough(
  page: Page,
  label: string,
  fields: Record<string, string>,
  more?: (form: Locator) => Promise<unknown>,
): Promise<void> {
  await button(page, label).click();
  const form = page.getByRole('dialog');
  await more?.(form);
  await fill(form, fields);
  await button(form, 'Save').click();
  await expect(form).toBeHidden();
}

export function svgFile(
  drawing: string,
  viewBox: string,
): { name: string; mimeType: string; buffer: Buffer } {
  const buffer = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${drawing}</svg>`,
  );
  return { name: 'picture.svg', mimeType: 'image/svg+xml', buffer };
}

/** Counts presses in `localStorage`, as a small game would, and reports what it can see of the portal. */
const COUNTER = `
  const [counter, reach] = document.querySelectorAll('button, p');
  const show = () => (counter.textContent = 'Pressed ' + (localStorage.getItem('save') ?? 0));
  counter.onclick = () => {
    localStorage.setItem('save', Number(localStorage.getItem('save')) + 1);
    show();
  };
  show();

  const probes = {
    cookies: () => document.cookie,
    page: () => parent.document.title,
    storage: () => localStorage.getItem('userloginidtoken') ?? parent.localStorage.length,
    api: async () => {
      const init = { method: 'POST', credentials: 'include', headers: { 'content-type': 'application/json' }, body: '{}' };
      return (await fetch('/api/v1/user/get_my_profile', init)).ok;
    },
  };
  const reached = [];
  for (const [name, probe] of Object.entries(probes)) {
    if (await Promise.resolve().then(probe).catch(() => false)) reached.push(name);
  }
  reach.textContent = 'Reached ' + (reached.join() || 'nothing');
`;

export async function chooseGameZip(input: Locator, title: string): Promise<void> {
  const buffer = zipOf({
    'game/index.html': `<!doctype html><title>${title}</title><h2>${title}</h2><button></button><p></p><script type="module" src="main.js"></script>`,
    'game/main.js': COUNTER,
  });
  await input.setInputFiles({ name: 'game.zip', mimeType: 'application/zip', buffer });
}
