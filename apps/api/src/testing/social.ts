/** A loopback stand-in for Google's keys and Facebook's Graph API, as their documents describe them. */
import { createHmac, randomUUID } from 'node:crypto';
import { fastify } from 'fastify';
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from 'jose';

interface FacebookUser {
  id: string;
  email?: string;
  /** Another app's id makes a token that this site must refuse. */
  appId?: string;
}

export interface SocialStandIn {
  /** The settings that point a site at it. */
  settings: Record<string, string>;
  /** A signed ID token. Any claim may be replaced, such as `aud` or `exp`. */
  googleToken: (claims: JWTPayload) => Promise<string>;
  facebookToken: (user: FacebookUser) => string;
  stop: () => Promise<void>;
}

const CLIENT_ID = 'playloft.apps.example';
const APP_ID = '1234';
const APP_SECRET = 'stand-in secret';
const YEAR_2100 = 4_102_444_800;

type Query = { Querystring: Record<string, string> };

export async function startSocialStandIn(): Promise<SocialStandIn> {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const header = { alg: 'RS256', kid: randomUUID() };
  const users = new Map<unknown, FacebookUser>();
  const app = fastify();

  app.get(`/keys/${header.kid}`, async () => ({
    keys: [{ ...(await exportJWK(publicKey)), ...header }],
  }));

  app.get<Query>('/debug_token', async ({ query }, reply) => {
    if (query.access_token !== `${APP_ID}|${APP_SECRET}`)
      return reply.code(400).send({ error: { code: 190 } });
    const user = users.get(query.input_token);
    if (!user) return { data: { is_valid: false } };
    return {
      data: { is_valid: true, type: 'USER', app_id: user.appId ?? APP_ID, user_id: user.id },
    };
  });

  app.get<Query>('/me', async ({ query: { access_token = '', appsecret_proof } }, reply) => {
    const user = users.get(access_token);
    const proof = createHmac('sha256', APP_SECRET).update(access_token).digest('hex');
    if (!user || appsecret_proof !== proof) return reply.code(400).send({ error: { code: 190 } });
    return { id: user.id, email: user.email };
  });

  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  return {
    settings: {
      GOOGLE_CLIENT_ID: CLIENT_ID,
      GOOGLE_KEYS_URL: `${url}/keys/${header.kid}`,
      FACEBOOK_APP_ID: APP_ID,
      FACEBOOK_APP_SECRET: APP_SECRET,
      FACEBOOK_GRAPH_URL: url,
    },
    googleToken: (claims) =>
      new SignJWT({ iss: 'https://accounts.google.com', aud: CLIENT_ID, exp: YEAR_2100, ...claims })
        .setProtectedHeader(header)
        .sign(privateKey),
    facebookToken(user) {
      const token = randomUUID();
      users.set(token, user);
      return token;
    },
    stop: () => app.close(),
  };
}
