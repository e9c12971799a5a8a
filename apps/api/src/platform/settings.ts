/** Every environment variable that the server reads. docs/settings.md says what each is for. */
import { isIP } from 'node:net';
import * as z from 'zod';
import { isChargeable } from './money';

export const MIN_SECRET_LENGTH = 32;
export const STRIPE_ORIGIN = 'https://api.stripe.com';

const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' });
const toggle = z.stringbool({ truthy: ['on'], falsy: ['off'], error: 'must be on or off' });
const text = z.string();
const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
const origin = webUrl.transform((url) => new URL(url).origin);

function whole(min: number, max: number): z.ZodCoercedNumber {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

function commaList<Item extends z.ZodType<string, string>>(item: Item): z.ZodType<string[]> {
  return text.transform((list) => list.split(',').map((part) => part.trim())).pipe(z.array(item));
}

function isAddressOrRange(value: string): boolean {
  const [address = '', bits] = value.split('/');
  const mostBits = isIP(address) === 4 ? 32 : 128;
  return isIP(address) !== 0 && (bits === undefined || (+bits >= 1 && +bits <= mostBits));
}

const server = {
  PORT: whole(0, 65_535).default(3000),
  HOST: text.default('localhost'),
  PUBLIC_URL: webUrl
    .pipe(text.refine((url) => new URL(url).pathname === '/', 'must have no path'))
    .pipe(origin)
    .optional(),
  DATA_DIR: text.default('.data'),
  DATABASE_URL: text.regex(/^postgres(ql)?:\/\//, 'must begin with postgres://').optional(),
  DATABASE_POOL_SIZE: whole(2, 200).default(10),
  JWT_SECRET: text
    .min(MIN_SECRET_LENGTH, `must have at least ${MIN_SECRET_LENGTH} characters`)
    .optional(),
  CORS_ORIGINS: commaList(origin).default([]),
  TRUSTED_PROXIES: commaList(
    text.refine(isAddressOrRange, 'must list addresses or ranges, such as 10.0.0.0/8'),
  ).default([]),
  BACKUPS_KEPT: whole(0, 365).default(7),
  RATE_LIMITS: toggle.default(true),
  MAX_REQUESTS_IN_HAND: whole(1, 100_000).default(500),
  METRICS_PORT: whole(1, 65_535).optional(),
  METRICS_HOST: text.default('localhost'),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('warn'),
};

const features = {
  FEATURE_COINS: flag.default(true),
  FEATURE_EVENT: flag.default(true),
  FEATURE_BLOG: flag.default(true),
  FEATURE_STORE: flag.default(false),
  FEATURE_REFERRAL: flag.default(false),
  FEATURE_ACHIEVEMENTS: flag.default(true),
  FEATURE_QUESTS: flag.default(true),
  DAILY_COIN_CAP: whole(0, 100_000).default(300),
  REFERRAL_BONUS: whole(1, 100_000).default(50),
  REFERRAL_CAP: whole(0, 10_000).default(20),
  CHILD_AGE: whole(0, 21).default(13),
};

const identity = {
  SITE_NAME: text.max(40, 'must have at most 40 characters').optional(),
  LOGO_URL: webUrl.optional(),
  COMPANY_NAME: text.optional(),
  COMPANY_URL: webUrl.optional(),
  FACEBOOK_URL: webUrl.optional(),
  INSTAGRAM_URL: webUrl.optional(),
  LINKEDIN_URL: webUrl.optional(),
  PINTEREST_URL: webUrl.optional(),
  TWITTER_URL: webUrl.optional(),
  YOUTUBE_URL: webUrl.optional(),
};

const mailbox = z.email({ pattern: z.regexes.html5Email, error: 'must be an e-mail address' });

const mail = {
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must begin with smtp:// or smtps://' })
    .optional(),
  MAIL_FROM: mailbox.optional(),
  OPERATOR_EMAIL: mailbox.optional(),
};

const files = {
  S3_BUCKET: text.optional(),
  S3_ENDPOINT: webUrl.optional(),
  S3_REGION: text.default('us-east-1'),
  S3_ACCESS_KEY_ID: text.optional(),
  S3_SECRET_ACCESS_KEY: text.optional(),
  GAMES_URL: origin.optional(),
  FEED_HOSTS: commaList(text.toLowerCase()).default([]),
  PUSH_HOSTS: commaList(text.toLowerCase()).default([]),
};

const store = {
  STORE_CURRENCY: text
    .toUpperCase()
    .refine(isChargeable, 'must be a currency with two decimals or none, such as USD or JPY')
    .default('USD'),
  STRIPE_SECRET_KEY: text.regex(/^[sr]k_/, 'must begin with sk_ or rk_').optional(),
  STRIPE_WEBHOOK_SECRET: text.regex(/^whsec_./, 'must begin with whsec_').optional(),
  STRIPE_API_URL: origin.default(STRIPE_ORIGIN),
};

const outsideServices = {
  GOOGLE_CLIENT_ID: text.optional(),
  GOOGLE_KEYS_URL: webUrl.default('https://www.googleapis.com/oauth2/v3/certs'),
  GOOGLE_SCRIPT_URL: webUrl.default('https://accounts.google.com/gsi/client'),
  FACEBOOK_APP_ID: text.optional(),
  FACEBOOK_APP_SECRET: text.optional(),
  FACEBOOK_GRAPH_URL: origin.default('https://graph.facebook.com'),
  FACEBOOK_SCRIPT_URL: webUrl.default('https://connect.facebook.net/en_US/sdk.js'),
  ANALYTICS_ID: text.regex(/^G-\w+$/, 'must be a measurement id, such as G-ABC123').optional(),
  ANALYTICS_SCRIPT_URL: webUrl.default('https://www.googletagmanager.com/gtag/js'),
  ADSENSE_CLIENT: text.regex(/^ca-pub-\d+$/, 'must be ca-pub- and digits').optional(),
  ADSENSE_SLOT: text.regex(/^\d+$/, 'must be digits').optional(),
  ADSENSE_SCRIPT_URL: webUrl.default(
    'https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js',
  ),
  CONSENT_SCRIPT_URL: webUrl.optional(),
  TRACKING: toggle.default(false),
  GEOLOCATION_URL: webUrl.optional(),
  COUNTRY_HEADER: text.toLowerCase().optional(),
};

export const settingsSchema = z.object({
  ...server,
  ...features,
  ...identity,
  ...mail,
  ...files,
  ...store,
  ...outsideServices,
});

export type Settings = z.output<typeof settingsSchema>;
