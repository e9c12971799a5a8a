import { loadScript } from '../../../../shared/device/scripts';

// Its `logout` is never called, since that would log the player out of Facebook itself.
const GRAPH_VERSION = 'v23.0';

interface FacebookSdk {
  init(options: { appId: string; version: string }): void;
  login(
    callback: (answer: { authResponse?: { accessToken: string } | null }) => void,
    options: { scope: string },
  ): void;
}

declare global {
  interface Window {
    FB?: FacebookSdk;
  }
}

/** Call it ahead of the press: a popup is allowed only straight from a click. */
export async function prepareFacebook(scriptUrl: string, appId: string): Promise<void> {
  await loadScript(scriptUrl);
  window.FB?.init({ appId, version: GRAPH_VERSION });
}

/** Undefined when the popup is closed or refused, or the script was blocked. */
export function askFacebookForToken(): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (!window.FB) resolve(undefined);
    else
      window.FB.login(({ authResponse }) => resolve(authResponse?.accessToken), { scope: 'email' });
  });
}
