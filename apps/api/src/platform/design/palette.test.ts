import { colord } from 'colord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Palette, paletteOf } from './palette';

const color = fc.oneof(
  fc.constantFrom('#000000', '#ffffff', '#777777', '#ff0000', '#ffff00', '#0000ff'),
  fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`),
);
const colors = fc.record({
  header_color: color,
  button_color: color,
  link_color: color,
  page_color: color,
});

function textsOnGrounds(palette: Palette): [string[], string[]][] {
  const { paper, card, night, bar } = palette;
  const washes = (['grape', 'sun', 'mint', 'coral'] as const).map((hue) => palette[`${hue}-wash`]);
  return [
    [
      [palette.ink, palette['ink-soft'], palette.link, palette.good, palette.bad],
      [paper, card, ...washes],
    ],
    [
      [palette['on-bar'], palette['bar-accent']],
      [bar, palette['bar-raised']],
    ],
    [[palette['on-button']], [palette.button]],
    [
      ['#ffffff', '#ffd23f', palette.moonlight],
      [night, palette['night-raised'], palette['grape-deep']],
    ],
    [['#1b1640'], [palette.moonlight]],
  ];
}

test.each(['light', 'dark'] as const)(
  'any four colours give %s pages whose text meets AA',
  (shade) => {
    for (const chosen of fc.sample(colors, { seed: 1, numRuns: 200 })) {
      const ratios = textsOnGrounds(paletteOf(chosen, shade)).flatMap(([texts, grounds]) =>
        texts.flatMap((text) => grounds.map((ground) => colord(text).contrast(ground))),
      );
      expect(Math.min(...ratios), JSON.stringify(chosen)).toBeGreaterThanOrEqual(4.5);
    }
  },
);

test('colours that can be read are left as they are', () => {
  const chosen = {
    header_color: '#14532d',
    button_color: '#f59e0b',
    link_color: '#166534',
    page_color: '#f3f7ec',
  };
  const { bar, button, link, paper } = paletteOf(chosen, 'light');
  expect([bar, button, link, paper]).toEqual(Object.values(chosen));
});
