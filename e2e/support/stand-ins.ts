/**
 * The browser's side of Google, Facebook and a geolocation service, on loopback. Each script does
 * only what its maker documents, so these tests cannot show that the real ones still agree.
 */
import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const ADS_SCRIPT = `window.adsbygoogle = {
    push() {
      const unit = document.querySelector('ins.adsbygoogle:empty');
      if (!unit) throw new Error('All ins elements already have ads in them');
      unit.textContent = 'A stand-in ad';
    },
  };`;

/** A consent platform as the IAB's framework lays one down. It asks only a browser set to Berlin's time. */
const CONSENT_SCRIPT = `{
  const gdprApplies = Intl.DateTimeFormat().resolvedOptions().timeZone === 'Europe/Berlin';
  let listener;
  function tell(eventStatus) {
    listener({ gdprApplies, eventStatus, purpose: { consents: { 1: localStorage.platform === 'yes' } } }, true);
  }
  function ask() {
    const question = document.body.appendChild(document.createElement('p'));
    for (const answer of ['yes', 'no']) {
      const onclick = () => { localStorage.platform = answer; question.remove(); tell('useractioncomplete'); };
      question.append(Object.assign(document.createElement('button'), { textContent: 'Platform: ' + answer, onclick }));
    }
    tell('cmpuishown');
  }
  window.googlefc = { showRevocationMessage: ask };
  window.__tcfapi = (command, version, callback) => {
    listener = callback;
    if (gdprApplies && !localStorage.platform) ask();
    else tell('tcloaded');
  };
}`;

/** Answers in the browser for Google's ads and its consent platform. Returns which were asked for. */
export async function standInForGoogle(page: Page): Promise<string[]> {
  const asked: string[] = [];
  const scripts = {
    'pagead2.googlesyndication.com': ADS_SCRIPT,
    'fundingchoicesmessages.google.com': CONSENT_SCRIPT,
  };
  for (const [host, body] of Object.entries(scripts)) {
    await page.route(`https://${host}/**`, (route) => {
      asked.push(host);
      return route.fulfill({ contentType: 'text/javascript', body });
    });
  }
  return asked;
}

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
  '/ads.js': ADS_SCRIPT,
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
