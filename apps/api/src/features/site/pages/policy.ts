/**
 * The content security policy. Script and requests reach an outside host only while its service is
 * configured. Pictures and frames may come from any https host, as embedded games and their covers do.
 */
import type { Config } from '../../../platform/config';

type Sources = Partial<Record<'script' | 'style' | 'font' | 'img' | 'connect' | 'frame', string[]>>;

function originOf(url: string): string {
  return new URL(url).origin;
}

/** AdSense changes its hosts at will, so Google supports only a policy that trusts by nonce. */
function adSources(nonce: string): Sources {
  const script = [`'nonce-${nonce}'`, "'strict-dynamic'", "'unsafe-eval'"];
  // A consent platform brings its own styles and fonts.
  return { script, connect: ['https:'], style: ['https:'], font: ['https:'] };
}

function serviceSources(config: Config): Sources[] {
  const sources: Sources[] = [];
  if (config.gamesDomain) sources.push({ frame: [config.gamesDomain.url.replace('://', '://*.')] });
  if (config.LOGO_URL) sources.push({ img: [originOf(config.LOGO_URL)] });
  if (config.GEOLOCATION_URL) sources.push({ connect: [originOf(config.GEOLOCATION_URL)] });
  if (config.GOOGLE_CLIENT_ID) {
    const google = [originOf(config.GOOGLE_SCRIPT_URL)];
    sources.push({ script: google, style: google, connect: google, frame: google });
  }
  if (config.FACEBOOK_APP_ID) {
    const sdk = originOf(config.FACEBOOK_SCRIPT_URL);
    const facebook = [sdk, 'https://*.facebook.com'];
    sources.push({ script: [sdk], img: facebook, connect: facebook, frame: facebook });
  }
  if (config.ANALYTICS_ID) {
    const tag = originOf(config.ANALYTICS_SCRIPT_URL);
    const collectors = [tag, 'https://*.google-analytics.com', 'https://*.analytics.google.com'];
    sources.push({ script: [tag], img: collectors, connect: collectors });
  }
  return sources;
}

interface Needs {
  /** Given when ads are on. */
  nonce: string | undefined;
  /** Any site may frame the page. */
  isEmbedded: boolean;
}

export function contentSecurityPolicy(config: Config, { nonce, isEmbedded }: Needs): string {
  const sources = [...serviceSources(config), nonce ? adSources(nonce) : {}];
  const allow = (kind: keyof Sources, ...own: string[]): string => {
    const outside = new Set(sources.flatMap((service) => service[kind] ?? []));
    return [`${kind}-src 'self'`, ...own, ...outside].join(' ');
  };
  return [
    "default-src 'self'",
    allow('script'),
    // Dialogs lock the page's scrolling with a style element.
    allow('style', "'unsafe-inline'"),
    allow('img', 'data:', 'blob:', 'https:'),
    allow('font'),
    allow('connect'),
    allow('frame', 'https:'),
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${isEmbedded ? '*' : "'self'"}`,
  ].join('; ');
}
