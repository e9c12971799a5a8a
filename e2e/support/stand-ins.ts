/**
 * The browser's side of Google, Facebook and a geolocation service, on loopback. Each script does
 * only what its maker documents, so these tests cannot show that the real ones still agree.
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A test puts the token that the "popup" will return in `window.standInToken`. */
const FILES: Record<string, string> = {
  '/google.js': `{
    let answer;
    window.google = { accounts: { id: {
      initialize: ({ callback }) => (answer = callback),
      renderButton(parent) {
        const onclick = () => answer({ credential: window.standInToken });
        parent.replaceChildren(Object.assign(document.createElement('button'), { textContent: 'Continue with Google', onclick }));
      },
      disableAutoSelect: () => (window.signedOutOfGoogle = true),
    } } };
  }`,
  '/facebook.js': `window.FB = {
    init() {},
    login: (answer) => answer({ authResponse: window.standInToken && { accessToken: window.standInToken } }),
    getAuthResponse: () => window.standInToken && {},
    logout: () => (window.signedOutOfFacebook = true),
  };`,
  '/gtag.js': '',
  '/ads.js': `window.adsbygoogle = {
    push() {
      const unit = document.querySelector('ins.adsbygoogle:empty');
      if (!unit) throw new Error('All ins elements already have ads in them');
      unit.textContent = 'A stand-in ad';
    },
  };`,
  '/json': JSON.stringify({ country_name: 'Iceland', timezone: 'Atlantic/Reykjavik' }),
};

export interface StandIns {
  url: string;
  settings: Record<string, string>;
  stop: () => void;
}

export async function startStandIns(): Promise<StandIns> {
  const server = createServer((request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    response.writeHead(path in FILES ? 200 : 404, {
      'content-type': 'text/javascript',
      'access-control-allow-origin': '*',
    });
    response.end(FILES[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    settings: {
      GOOGLE_SCRIPT_URL: `${url}/google.js`,
      FACEBOOK_SCRIPT_URL: `${url}/facebook.js`,
      ANALYTICS_ID: 'G-STANDIN',
      ANALYTICS_SCRIPT_URL: `${url}/gtag.js`,
      ADSENSE_CLIENT: 'ca-pub-1',
      ADSENSE_SLOT: '2',
      ADSENSE_SCRIPT_URL: `${url}/ads.js`,
      TRACKING: 'on',
      GEOLOCATION_URL: `${url}/json`,
    },
    stop: () => server.close(),
  };
}
