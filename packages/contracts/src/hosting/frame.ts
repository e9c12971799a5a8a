/** Where uploads are served, and what their frames may do. */
export const GAME_FILES_ROOT = '/game-files';

/** What the site puts into an upload's pages. */
export const GAME_SCRIPTS_ROOT = `${GAME_FILES_ROOT}/scripts`;

export const SDK_PATH = '/sdk/v1.js';

/** In the query of a game's address: the version of its files to serve from then on. */
export const VERSION_PARAM = 'playloft';

/** In the same query: asks for the page that tries a game's own origin before the game starts. */
export const DOOR_PARAM = 'playloft-door';

/** No frame may steer the portal's own tab. */
export const FRAME_SANDBOX = [
  'allow-scripts',
  'allow-pointer-lock',
  'allow-orientation-lock',
  'allow-forms',
  'allow-modals',
  'allow-downloads',
  'allow-popups',
  'allow-popups-to-escape-sandbox',
].join(' ');

/** With an origin that is not the portal's, a game may keep it. Without, its origin is opaque. */
export const OWN_ORIGIN_SANDBOX = `${FRAME_SANDBOX} allow-same-origin`;

/** The frame's `allow` attribute. Each names every origin, since an opaque one has no name. */
export const FRAME_ALLOW = [
  'fullscreen',
  'autoplay',
  'gamepad',
  'clipboard-write',
  'web-share',
  'accelerometer',
  'gyroscope',
  'magnetometer',
  'screen-wake-lock',
  'cross-origin-isolated',
]
  .map((feature) => `${feature} *`)
  .join('; ');

export const ORIENTATIONS = ['landscape', 'portrait'] as const;

export type Orientation = (typeof ORIENTATIONS)[number];

/** The least and the most that a game's width or height may be, in CSS pixels. */
export const GAME_SIDE_PX = { least: 100, most: 4096 } as const;

/** The script that stands in for another portal's SDK, wherever a game loads that from. */
export function adapterFor(address: string): string | undefined {
  if (/(^|\/)poki-sdk[\w.-]*\.js(\?|$)/.test(address)) return `${GAME_SCRIPTS_ROOT}/poki.js`;
  const [, version] = /(?:^|\/)crazygames-sdk-v(\d)\.js(?:\?|$)/.exec(address) ?? [];
  return version && `${GAME_SCRIPTS_ROOT}/crazygames.js?version=${version}`;
}
