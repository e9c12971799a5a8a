import { expect, test } from '@playwright/test';
import { game } from '../src/hearts';
import golden from '../src/hearts/golden.json' with { type: 'json' };
import { hurry, openGame } from '../studio';

/** Her pass is made, so the three computers are to choose theirs. */
const passed = { ...golden, ticks: golden.log[0]![0], log: golden.log.slice(0, 1) } as never;

for (const isBlocked of [false, true]) {
  test(`computers play on when their worker ${isBlocked ? 'cannot load' : 'answers'}`, async ({
    page,
  }) => {
    await hurry(page);
    if (isBlocked) await page.route('**/thinker.ts*worker*', (route) => route.abort());
    await page.addInitScript(() => {
      Object.assign(window, { answers: 0 });
      window.MessageChannel = class extends MessageChannel {
        constructor() {
          super();
          this.port1.addEventListener('message', () => Reflect.set(window, 'answers', 1));
        }
      };
    });
    const driver = await openGame(page, game, passed);
    await page.getByRole('button', { name: 'Resume' }).click();
    expect(await driver.settled()).toBe('waiting');
    expect(await page.evaluate('answers')).toBe(Number(!isBlocked));
  });
}
