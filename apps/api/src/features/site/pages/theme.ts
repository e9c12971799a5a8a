/** An appearance as CSS. Only checked colours and our own words go into it, never an operator's text. */
import { type Appearance, COLOR_FIELDS, DEFAULT_DESIGN } from '@playloft/contracts';
import { paletteOf, type Shade } from '../../../platform/design/palette';

type Tokens = Record<string, string>;

const OTHER_SCRIPTS = '"Baloo Scripts"';

/** As fontsource divides its fonts. */
const SUBSETS = {
  'latin-ext': 'U+100-2BA,U+1E00-1E9F,U+1EF2-1EFF,U+20A0-20AB,U+20AD-20C0',
  latin: 'U+0-FF,U+131,U+152-153,U+2BB-2BC,U+2000-206F,U+20AC,U+2122,U+2212',
};

const SHAPES: Record<Appearance['tile_shape'], Tokens> = {
  rounded: {},
  square: {
    'radius-tile': '3px',
    'radius-control': '4px',
    'radius-small': '4px',
    radius: '4px',
    'radius-large': '6px',
    'radius-pill': '6px',
  },
  pebble: { 'radius-tile': 'clamp(24px, 3.2vw, 44px)', 'radius-control': '22px' },
  leaf: { 'radius-tile': 'clamp(22px, 3vw, 40px) 4px', 'radius-control': '14px 4px' },
};

/** The header's room for a logo, however wide it is. */
const WIDEST_LOGO = 5;

function rule(tokens: Tokens): string {
  const declarations = Object.entries(tokens).map(([name, value]) => `--${name}:${value}`);
  return declarations.length > 0 ? `:root{${declarations.join(';')}}` : '';
}

export function hasOwnColors(appearance: Appearance): boolean {
  return COLOR_FIELDS.some((field) => appearance[field] !== DEFAULT_DESIGN[field]);
}

function colors(appearance: Appearance): string {
  function inShade(shade: Shade): string {
    // The built-in colours by day are the app's own tokens.
    if (shade === 'light' && !hasOwnColors(appearance)) return '';
    return rule({
      ...paletteOf(appearance, shade),
      scheme: shade,
      roofs: 'var(--bar)',
      'name-shadow': 'none',
    });
  }
  if (appearance.scheme !== 'device') return inShade(appearance.scheme);
  return `${inShade('light')}@media (prefers-color-scheme:dark){${inShade('dark')}}`;
}

function font({ font: name }: Appearance): string {
  if (name === DEFAULT_DESIGN.font) return '';
  if (name === 'system') return rule({ font: `system-ui,${OTHER_SCRIPTS},sans-serif` });
  const faces = Object.entries(SUBSETS).map(
    ([subset, range]) =>
      `@font-face{font-family:${name};font-weight:400 700;font-display:swap;src:url(/fonts/${name}-${subset}.woff2);unicode-range:${range}}`,
  );
  return faces.join('') + rule({ font: `${name},${OTHER_SCRIPTS},var(--font-fallback)` });
}

function logo({ logo: picture, shows_name }: Appearance): Tokens {
  const [, width = 1, height = 1] = /-(\d+)x(\d+)$/.exec(picture)?.map(Number) ?? [];
  const ratio = Math.min(width / height, WIDEST_LOGO);
  return {
    ...(ratio > 1 && { 'logo-ratio': ratio.toFixed(3) }),
    ...(!shows_name && { 'site-name': 'none' }),
  };
}

/** Empty for the built-in appearance. */
export function themeCss(appearance: Appearance): string {
  const plain = { wallpaper: 'none', ornaments: 'none', 'name-shadow': 'none' };
  const shapes = {
    ...SHAPES[appearance.tile_shape],
    ...logo(appearance),
    ...(!appearance.has_ornaments && plain),
  };
  return colors(appearance) + font(appearance) + rule(shapes);
}
