import { MESSAGES } from '@playloft/contracts';
import jwt from 'jsonwebtoken';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { bearerClient } from '../../../testing/client';
import { addPlayer, PASSWORD, registration, signUp } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';

const site = await sharedSite();
const register = (changes: object) =>
  site.visitor.send('user/user_register', { ...registration(), ...changes });

describe('registering', () => {
  test('logs the player in, with her details tidied', async () => {
    const { body } = await register({
      email_address: '  Ada.Lovelace@Example.COM ',
      user_name: ' Ada  Lovelace ',
      mobile_number: '+44 (1632) 960-001',
    });
    expect(await bearerClient(site.url, body!.token).call('user/get_my_profile')).toMatchObject({
      user_id: body!.user_id,
      email_address: 'ada.lovelace@example.com',
      user_name: 'Ada Lovelace',
      phone_number: '+441632960-001',
      total_coin: 0,
    });
  });

  test('keeps only a bcrypt hash of the password', async () => {
    const { id } = await signUp(site);
    const { passwordHash } = await site.db.player.findUniqueOrThrow({ where: { id } });
    expect(passwordHash).toMatch(/^\$2b\$10\$/);
  });

  test('reports the first rule that fails', async () => {
    const answer = await register({ password: '123', user_name: '!', mobile_number: 'none' });
    expect(answer).toMatchObject({
      status: 400,
      message: 'Password must be at least 5 characters',
    });
  });

  test('refuses a taken address or name, in any case', async () => {
    const { email, name } = await signUp(site);
    expect(await register({ email_address: email.toUpperCase() })).toMatchObject({
      status: 200,
      code: 201,
      message: 'This Email Address is already registered',
    });
    expect((await register({ user_name: name.toUpperCase() })).message).toBe(
      'This User Name is already taken',
    );
  });

  test('gives a name to one of five who ask at once', async () => {
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => register({ user_name: 'Wanted' })));
    expect(answers.filter(({ code }) => code === 200)).toHaveLength(1);
    expect(answers.filter(({ code }) => code === 201)).toHaveLength(4);
  });
});

describe('logging in', () => {
  test('takes the address in any case', async () => {
    const { id, email } = await signUp(site);
    const form = { email_address: ` ${email.toUpperCase()}`, password: PASSWORD };
    expect((await site.visitor.call('user/user_login', form)).user_id).toBe(id);
  });

  test('answers a wrong password and an unknown address alike', async () => {
    const { email } = await signUp(site);
    for (const email_address of [email, 'nobody@example.com']) {
      const answer = await site.visitor.send('user/user_login', {
        email_address,
        password: 'wrong',
      });
      expect(answer).toMatchObject({ status: 200, code: 201, message: MESSAGES.wrongLogin });
    }
  });
});

describe('a token', () => {
  const profileCode = async (token: string) =>
    (await bearerClient(site.url, token).send('user/get_my_profile')).code;

  test('ends at logout, while the player’s other devices stay in', async () => {
    const phone = await signUp(site);
    const form = { email_address: phone.email, password: PASSWORD };
    const laptop = await site.visitor.call('user/user_login', form);

    const { headers } = await phone.send('user/logout');
    expect(headers.get('set-cookie')).toContain('Max-Age=0');
    expect(await profileCode(phone.token)).toBe(401);
    expect(await profileCode(laptop.token)).toBe(200);
  });

  test('is refused unless this site signed it', async () => {
    const { id, token } = await addPlayer(site);
    const claims = jwt.decode(token, { json: true })!;
    expect(await profileCode(id)).toBe(401);
    expect(await profileCode(jwt.sign(claims, 'another secret'))).toBe(401);
    expect(await profileCode(jwt.sign(claims, '', { algorithm: 'none' }))).toBe(401);
  });

  test('lasts 30 days', async () => {
    const { token } = await addPlayer(site);
    site.clock.advance(29 * DAY_MS);
    expect(await profileCode(token)).toBe(200);
    site.clock.advance(DAY_MS);
    expect(await profileCode(token)).toBe(401);
  });
});
