/** What a design puts into every page's head, and into the installed app. */
import { BRAND_ROOT, DEFAULT_DESIGN, type Design, THEME_ID } from '@playloft/contracts';
import { paletteOf } from '../../../platform/design/palette';
import { sha256 } from '../../../platform/digest';
import { hasOwnColors, themeCss } from './theme';

export const DRAWN_PICTURES = ['tab.png', 'app-192.png', 'app-512.png', 'social.jpg'] as const;
export type DrawnPicture = (typeof DRAWN_PICTURES)[number];

export interface Branding {
  /** Changes whenever the drawn pictures do, and so is part of their addresses. */
  version: string;
  /** In place of the build's icons and theme colour. Undefined where those will do. */
  iconTags: string | undefined;
  /** After the build's styles. */
  themeTags: string[];
  sharePicture: string;
  manifest: object;
}

function make(design: Design): Branding {
  const { name, tagline, language, logo, icon, share_picture, header_color, button_color } = design;
  const version = sha256([logo, icon, share_picture, header_color, button_color].join()).slice(
    0,
    10,
  );
  const pathOf = (picture: DrawnPicture): string => `${BRAND_ROOT}/${picture}?v=${version}`;
  const isOwn = Boolean(logo || icon) || hasOwnColors(design);
  const { bar } = paletteOf(design, 'light');
  const appIcon = (side: 192 | 512, purpose: string): object => ({
    src: pathOf(`app-${side}.png`),
    sizes: `${side}x${side}`,
    type: 'image/png',
    purpose,
  });
  const iconTags = [
    `<meta name="theme-color" content="${bar}">`,
    `<link rel="icon" href="${pathOf('tab.png')}" type="image/png">`,
    `<link rel="apple-touch-icon" href="${pathOf('app-192.png')}">`,
  ];
  const css = themeCss(design);
  return {
    version,
    iconTags: isOwn ? iconTags.join('\n') : undefined,
    themeTags: css ? [`<style id="${THEME_ID}">${css}</style>`] : [],
    // The built-in one bears the built-in name.
    sharePicture:
      isOwn || share_picture || name !== DEFAULT_DESIGN.name ? pathOf('social.jpg') : '/social.jpg',
    manifest: {
      name,
      short_name: name,
      description: tagline,
      lang: language,
      ...(isOwn && {
        theme_color: bar,
        background_color: bar,
        icons: [appIcon(192, 'any'), appIcon(512, 'any'), appIcon(512, 'maskable')],
      }),
    },
  };
}

const made = new WeakMap<Design, Branding>();

export function brandingOf(design: Design): Branding {
  const brand = made.get(design) ?? make(design);
  made.set(design, brand);
  return brand;
}
