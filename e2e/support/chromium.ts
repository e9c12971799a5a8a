import { launchOptions as studioOptions } from '@playloft/games/studio';
import type { LaunchOptions } from '@playwright/test';

const FEATURES_OFF = [
  // Chromium loads its address bar's popups for every new context, at nearly a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Playwright turns these off with the same switch, and only the last such switch counts.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const launchOptions: LaunchOptions = {
  ...studioOptions,
  args: [...(studioOptions.args ?? []), `--disable-features=${FEATURES_OFF.join()}`],
};
