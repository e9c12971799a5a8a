import type { JWTPayload } from 'jose';
import { afterAll, describe, expect, test } from 'vitest';
import { bearerClient } from '../../../testing/client';
import { addPlayer } from '../../../testing/players';
import { freshSite, sharedSite } from '../../../testing/site';
import { startSocialStandIn } from '../../../testing/social';

const [standIn, impostor] = await Promise.all([startSocialStandIn(), startSocialStandIn()]);
afterAll(() => Promise.all([standIn.stop(), impostor.stop()]));
const site = await sharedSite({ settings: standIn.settings });

const send = (type: string, token: string) =>
  site.visitor.send('user/social_login', { type, token });
const google = async (claims: JWTPayload) => send('google', await standIn.googleToken(claims));
const facebook = (id: string, email?: string, appId?: string) =>
  send('facebook', standIn.facebookToken({ id, email, appId }));
const profileOf = ({ token }: { token: string }) =>
  bearerClient(site.url, token).call('user/get_my_profile');

describe('Google', () => {
  test('makes one account for a subject, under a nickname, whatever its address becomes', async () => {
    const claims = { sub: 'g1', email: 'Grace@gmail.com', name: 'Grace Real' };
    const [first, double] = await Promise.all([google(claims), google(claims)]);
    expect(first.body!.is_new).not.toBe(double.body!.is_new);
    expect(await profileOf(first.body!)).toMatchObject({
      user_id: double.body!.user_id,
      user_name: expect.stringMatching(/^\w+ \w+ \d+$/),
      email_address: 'grace@gmail.com',
      email_verified: true,
      has_password: false,
    });
    expect((await google({ sub: 'g1', email: 'new@gmail.com' })).body!.user_id).toBe(
      first.body!.user_id,
    );
  });

  test.each([
    { aud: 'another app' },
    { iss: 'https://example.com' },
    { exp: 1 },
    { sub: undefined },
  ])('refuses a token with %o', async (claims) => {
    expect(await google({ sub: 'g2', ...claims })).toMatchObject({
      code: 201,
      message: 'Google login failed',
    });
  });

  test('refuses a token that another key signed', async () => {
    expect((await send('google', await impostor.googleToken({ sub: 'g3' }))).code).toBe(201);
  });
});

describe('Facebook', () => {
  test('makes an account even without an e-mail address', async () => {
    const { body } = await facebook('f1');
    expect(await profileOf(body!)).toMatchObject({ email_address: null, email_verified: false });
    expect((await facebook('f1')).body).toMatchObject({ user_id: body!.user_id, is_new: false });
  });

  test('refuses another app’s token, and a made-up one', async () => {
    expect((await facebook('f2', undefined, '999')).message).toBe('Facebook login failed');
    expect((await send('facebook', 'made-up')).message).toBe('Facebook login failed');
  });
});

describe('an existing account with the same address', () => {
  test.each([
    ['both@gmail.com', true, {}, 200],
    ['both@school.example', true, { email_verified: true, hd: 'school.example' }, 200],
    ['ours@example.com', true, { email_verified: true }, 201],
    ['theirs@gmail.com', false, {}, 201],
  ])('%s, verified here: %s, claims %o: %i', async (email, emailVerified, claims, code) => {
    const { id } = await addPlayer(site, undefined, { email, emailVerified });
    const answer = await google({ sub: email, email, ...claims });
    expect(answer).toMatchObject({ code, body: code === 200 ? { user_id: id } : null });
  });

  test('is never linked to Facebook', async () => {
    await addPlayer(site, undefined, { email: 'fb@gmail.com', emailVerified: true });
    expect((await facebook('f3', 'fb@gmail.com')).message).toContain('already registered');
  });

  test('that a stranger made is taken back by resetting its password', async () => {
    const email_address = 'owner@example.com';
    const stranger = (await facebook('f4', email_address)).body!;
    await site.visitor.call('user/forgot_password', { email_address });
    const { token } = (await site.mailTo(email_address)).find(({ subject }) =>
      subject.startsWith('Reset'),
    )!;
    await site.visitor.call('user/reset_password', { token, password: 'mine now' });

    await expect(profileOf(stranger)).rejects.toThrow('401');
    expect((await facebook('f4', email_address)).code).toBe(201);
  });
});

test('a provider that is not configured is hidden, and takes no token', async () => {
  const { visitor } = await freshSite({
    settings: { GOOGLE_KEYS_URL: standIn.settings.GOOGLE_KEYS_URL },
  });
  expect(await visitor.call('site/get_settings')).toMatchObject({
    google_client_id: null,
    facebook_app_id: null,
  });
  const token = await standIn.googleToken({ sub: 'g5' });
  expect((await visitor.send('user/social_login', { type: 'google', token })).code).toBe(201);
});
