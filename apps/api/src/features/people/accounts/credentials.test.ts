import { describe, expect, test } from 'vitest';
import { HOUR_MS } from '../../../platform/clock';
import { bearerClient } from '../../../testing/client';
import { addPlayer, PASSWORD, signUp, type TestPlayer } from '../../../testing/players';
import { freePort } from '../../../testing/ports';
import { freshSite, sharedSite } from '../../../testing/site';

const site = await sharedSite();
const DEAD_LINK = 'This link has expired or is no longer valid. Please ask for a new one.';

const logIn = (email_address: string, password: string) =>
  site.visitor.send('user/user_login', { email_address, password });
const reset = (token: string) =>
  site.visitor.send('user/reset_password', { token, password: 'brand new' });

async function tokenMailedTo(address: string, subject: string) {
  return (await site.mailTo(address)).findLast((mail) => mail.subject.startsWith(subject))!.token;
}

async function resetTokenOf({ email }: TestPlayer) {
  await site.visitor.call('user/forgot_password', { email_address: email });
  return tokenMailedTo(email, 'Reset');
}

describe('resetting a password', () => {
  test('works by a link that is stored hashed, ends every login and tells the owner', async () => {
    const player = await signUp(site);
    const token = await resetTokenOf(player);
    expect((await site.mailTo(player.email)).map(({ link }) => link)).toContain(
      `http://localhost:3000/resetpassword?token=${token}`,
    );
    expect(JSON.stringify(await site.db.mailToken.findMany())).not.toContain(token);

    expect((await reset(token)).code).toBe(200);
    expect((await player.send('user/get_my_profile')).code).toBe(401);
    expect((await logIn(player.email, PASSWORD)).code).toBe(201);
    expect((await logIn(player.email, 'brand new')).code).toBe(200);
    expect((await site.mailTo(player.email)).at(-1)?.subject).toBe('Your password was changed');
  });

  test('works once, also when tried twice at once, and spends the other links', async () => {
    const player = await addPlayer(site);
    const [older, newer] = [await resetTokenOf(player), await resetTokenOf(player)];
    const answers = await Promise.all([reset(newer), reset(newer)]);
    expect(answers.filter(({ code }) => code === 200)).toHaveLength(1);
    expect((await reset(older)).message).toBe(DEAD_LINK);
  });

  test('refuses a token that is altered, an hour old or made for something else', async () => {
    const player = await signUp(site);
    const token = await resetTokenOf(player);
    expect((await reset(token.slice(1))).message).toBe(DEAD_LINK);
    expect((await reset(await tokenMailedTo(player.email, 'Confirm'))).message).toBe(DEAD_LINK);
    site.clock.advance(HOUR_MS);
    expect((await reset(token)).message).toBe(DEAD_LINK);
  });

  test('tells a good link from a used one before a password is chosen', async () => {
    const player = await addPlayer(site);
    const token = await resetTokenOf(player);
    const check = () => site.visitor.send('user/check_reset_link', { token });
    expect((await check()).body).toEqual({ email_address: player.email, nickname: null });
    expect((await reset(token)).code).toBe(200);
    expect((await check()).message).toBe(DEAD_LINK);
  });

  test('names the limit at the sixth request, for any address alike', async () => {
    const limited = await freshSite({ settings: { RATE_LIMITS: 'on' } });
    for (const email_address of [(await addPlayer(limited)).email, 'stranger@example.com']) {
      const forgot = () => limited.visitor.send('user/forgot_password', { email_address });
      for (let asked = 0; asked < 5; asked++) expect((await forgot()).code).toBe(200);
      expect(await forgot()).toMatchObject({
        code: 429,
        message: 'We send at most 5 links an hour to one address. Please try again in 60 minutes.',
      });
    }
  });

  test('answers an unknown address like any other', async () => {
    const forgot = (email_address: string) =>
      site.visitor.send('user/forgot_password', { email_address });
    const { message } = await forgot((await addPlayer(site)).email);
    expect(await forgot('nobody@example.com')).toMatchObject({ code: 200, message });
    expect(await site.mailTo('nobody@example.com')).toEqual([]);
    expect((await forgot('nobody')).message).toBe('Please enter the valid Email Address');
  });
});

describe('confirming an address', () => {
  test('takes the link and the owner’s login', async () => {
    const [player, other] = [await signUp(site), await addPlayer(site)];
    await player.call('user/resend_verification');
    const token = await tokenMailedTo(player.email, 'Confirm');

    expect((await other.send('user/verify_email', { token })).message).toBe(
      'This link is for another account',
    );
    expect((await player.call('user/verify_email', { token })).email_verified).toBe(true);
    expect((await player.send('user/verify_email', { token })).message).toBe(DEAD_LINK);
  });

  test('is not needed to sign up or to play, even with the mail server down', async () => {
    const settings = { SMTP_URL: `smtp://127.0.0.1:${await freePort()}` };
    const muted = await freshSite({ settings });
    const player = await signUp(muted);
    expect((await player.play(5)).coins_awarded).toBe(10);
    await muted.services.jobs.drain('mail');
    const [waiting] = await muted.services.jobs.findJobs('mail');
    expect(waiting?.state).toMatch(/retry|active/);
  });
});

describe('changing credentials', () => {
  test.each(['user/change_password', 'user/change_email', 'user/delete_account'] as const)(
    '%s needs the current password',
    async (path) => {
      const player = await signUp(site);
      const answer = await player.send(path, {
        password: 'brand new',
        email_address: 'x@example.com',
      });
      expect(answer).toMatchObject({ code: 201, message: 'Your current password is incorrect' });
    },
  );

  test('a change of address can be cancelled, which ends its link', async () => {
    const player = await addPlayer(site);
    await player.call('user/change_email', { email_address: 'second.thoughts@example.com' });
    const token = await tokenMailedTo('second.thoughts@example.com', 'Confirm');
    expect(await player.call('user/cancel_email_change')).toMatchObject({
      email_address: player.email,
      pending_email: null,
    });
    expect((await player.send('user/verify_email', { token })).message).toBe(DEAD_LINK);
  });

  test('a new password ends the other logins only', async () => {
    const player = await signUp(site);
    const laptop = bearerClient(site.url, (await logIn(player.email, PASSWORD)).body!.token);
    await player.call('user/change_password', {
      current_password: PASSWORD,
      password: 'brand new',
    });
    expect((await laptop.send('user/get_my_profile')).code).toBe(401);
    expect((await player.send('user/get_my_profile')).code).toBe(200);
  });

  test('logging out everywhere ends them all', async () => {
    const player = await signUp(site);
    const laptop = bearerClient(site.url, (await logIn(player.email, PASSWORD)).body!.token);
    await player.call('user/logout_everywhere');
    for (const device of [player, laptop])
      expect((await device.send('user/get_my_profile')).code).toBe(401);
  });

  test('a new address counts once it is proved, and the old one’s links die', async () => {
    const player = await signUp(site);
    const oldReset = await resetTokenOf(player);
    const email_address = 'moved@example.com';
    expect(
      await player.call('user/change_email', { current_password: PASSWORD, email_address }),
    ).toMatchObject({
      email_address: player.email,
      pending_email: email_address,
    });

    await player.call('user/verify_email', {
      token: await tokenMailedTo(email_address, 'Confirm'),
    });
    expect((await logIn(email_address, PASSWORD)).code).toBe(200);
    expect((await reset(oldReset)).message).toBe(DEAD_LINK);
    expect((await site.mailTo(player.email)).at(-1)?.subject).toBe(
      'Your email address was changed',
    );
  });

  test('an address that someone took meanwhile is refused', async () => {
    const player = await addPlayer(site);
    const email = 'wanted@example.com';
    await player.call('user/change_email', { email_address: email });
    await addPlayer(site, 'Quicker', { email });
    const answer = await player.send('user/verify_email', {
      token: await tokenMailedTo(email, 'Confirm'),
    });
    expect(answer.message).toBe('This Email Address is already registered');
  });
});
