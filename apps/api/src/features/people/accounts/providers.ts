/** Asks Google or Facebook whose token this is. Each throws unless it was issued to this site. */
import { createHmac } from 'node:crypto';
import { emailAddress } from '@playloft/contracts/schemas';
import { createRemoteJWKSet, jwtVerify, type JWTVerifyGetKey } from 'jose';
import * as z from 'zod';
import { SECOND_MS } from '../../../platform/clock';
import type { Services } from '../../../services';

export interface SocialAccount {
  subject: string;
  email: string | null;
  /** Whether the provider is the authority on that address. */
  emailProved: boolean;
}

const TIMEOUT_MS = 10 * SECOND_MS;
const emailIfAny = emailAddress.nullable().catch(null);

const googleClaims = z.object({
  sub: z.string(),
  email: emailIfAny,
  email_verified: z.boolean().catch(false),
  hd: z.string().optional(),
});

/** By address. Each set caches its keys, and fetches them again when it meets an unknown one. */
const keySets = new Map<string, JWTVerifyGetKey>();

export async function askGoogle(
  { config, clock }: Services,
  token: string,
): Promise<SocialAccount> {
  const { GOOGLE_KEYS_URL: url, GOOGLE_CLIENT_ID } = config;
  if (!GOOGLE_CLIENT_ID) throw new Error('Google login is not configured');
  const keys =
    keySets.get(url) ?? createRemoteJWKSet(new URL(url), { timeoutDuration: TIMEOUT_MS });
  keySets.set(url, keys);

  const { payload } = await jwtVerify(token, keys, {
    algorithms: ['RS256'],
    issuer: ['accounts.google.com', 'https://accounts.google.com'],
    audience: GOOGLE_CLIENT_ID,
    requiredClaims: ['exp'],
    currentDate: clock.now(),
  });
  const { sub, email, email_verified, hd } = googleClaims.parse(payload);
  const isGoogleMailbox = email?.endsWith('@gmail.com') || (email_verified && hd !== undefined);
  return { subject: sub, email, emailProved: email !== null && isGoogleMailbox };
}

export async function askFacebook({ config }: Services, token: string): Promise<SocialAccount> {
  const { FACEBOOK_GRAPH_URL, FACEBOOK_APP_ID: appId, FACEBOOK_APP_SECRET: secret } = config;
  if (!appId || !secret) throw new Error('Facebook login is not configured');

  async function graph(path: string, query: Record<string, string>): Promise<unknown> {
    const url = `${FACEBOOK_GRAPH_URL}/${path}?${new URLSearchParams(query).toString()}`;
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`Facebook answered ${response.status}`);
    return response.json();
  }

  const ours = z.object({
    is_valid: z.literal(true),
    type: z.literal('USER'),
    app_id: z.literal(appId),
    user_id: z.string(),
  });
  const inspection = await graph('debug_token', {
    input_token: token,
    access_token: `${appId}|${secret}`,
  });
  const { user_id } = z.object({ data: ours }).parse(inspection).data;

  const appsecret_proof = createHmac('sha256', secret).update(token).digest('hex');
  const me = await graph('me', { fields: 'id,email', access_token: token, appsecret_proof });
  const { email } = z.object({ id: z.literal(user_id), email: emailIfAny }).parse(me);
  return { subject: user_id, email, emailProved: false };
}
