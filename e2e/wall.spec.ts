import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';

// A site of its own, since it fills the catalogue with copies that cannot be played.
test.use({ settings: { SITE_NAME: 'Full Loft' } });

const GAMES = 190;

/** The cells of the wall's bands whose middles no tile covers. */
function holes(page: Page) {
  return page.locator('[style*="--columns"]').evaluateAll((bands: HTMLElement[]) =>
    bands.flatMap((band, index) => {
      const { left, top, width, height } = band.getBoundingClientRect();
      const columns = Number(band.style.getPropertyValue('--columns'));
      const rows = Number(band.style.getPropertyValue('--rows'));
      const tiles = [...band.children].map((tile) => tile.getBoundingClientRect());
      const isCovered = (cell: number) => {
        const x = left + (((cell % columns) + 0.5) * width) / columns;
        const y = top + ((Math.floor(cell / columns) + 0.5) * height) / rows;
        return tiles.some(
          (tile) => tile.left < x && x < tile.right && tile.top < y && y < tile.bottom,
        );
      };
      const cells = Array.from({ length: columns * rows }, (_, cell) => cell);
      return cells.filter((cell) => !isCovered(cell)).map((cell) => `band ${index}, cell ${cell}`);
    }),
  );
}

test('home shows all of a large catalogue as it scrolls, with no hole at any width @long', async ({
  page,
  site,
}) => {
  await site.sql(`
    insert into games (slug, aliases, name, search_key, image, color, categories, earns_coins, position, published_at)
    select 'copy-' || n, '{}', name, search_key, image, color, categories, false, 1000 + n, published_at
    from games, generate_series(1, ${GAMES} - (select count(*) from games)) n
    where slug = 'block-burst'`);
  await page.goto('/');
  const tiles = page.locator('[style*="--columns"] > a');
  await expect
    .poll(async () => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      return tiles.count();
    })
    .toBe(GAMES);

  for (const width of [1920, 1280, 769, 768, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(() => holes(page), `at ${width} px`).toEqual([]);
  }
});
