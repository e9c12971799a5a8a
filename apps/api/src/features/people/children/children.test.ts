import { expect, test } from 'vitest';
import { DAY_MS } from '../../../platform/clock';
import { bearerClient } from '../../../testing/client';
import { PASSWORD, registration } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { tidy } from '../../../tidy';

const site = await sharedSite();
const { visitor } = site;

const logIn = (user_name: string, password = PASSWORD) =>
  visitor.send('user/child_login', { user_name, password });

async function tokenAbout(name: string, parent: string) {
  return (await site.mailTo(parent)).findLast(({ subject, text }) =>
    (subject + text).includes(name),
  )!.token;
}

async function registerChild(parent_email: string) {
  const name = (await visitor.call('user/suggest_nicknames')).nicknames[0]!;
  await visitor.call('user/register_child', {
    parent_email,
    user_name: name,
    password: PASSWORD,
    age: 9,
  });
  return { name, token: await tokenAbout(name, parent_email) };
}

async function confirmedChild(parent: string) {
  const { name, token } = await registerChild(parent);
  await visitor.call('parent/confirm_child', { token });
  return { name, ...bearerClient(site.url, (await logIn(name)).body!.token) };
}

test('a child cannot take an ordinary account, or a name of her own', async () => {
  expect((await visitor.send('user/user_register', { ...registration(), age: 12 })).code).toBe(201);
  expect((await visitor.send('user/user_register', { ...registration(), age: 13 })).code).toBe(200);
  const form = { parent_email: 'mum@example.com', user_name: 'Real Name', password: PASSWORD };
  expect((await visitor.send('user/register_child', form)).message).toContain(
    'suggested nicknames',
  );
});

test('the account works once the parent confirms, and reading the link is not confirming', async () => {
  const { name, token } = await registerChild('one@example.com');
  expect(await visitor.call('parent/get_child', { token })).toMatchObject({
    user_name: name,
    confirmed: false,
  });
  expect((await logIn(name)).message).toContain('has not said yes');

  await visitor.call('parent/confirm_child', { token });
  expect((await logIn(name.toLowerCase())).code).toBe(200);
  expect((await logIn(name, 'wrong')).message).toBe(
    'You have entered an incorrect nickname or password',
  );
});

test('it has no contact details, newsletter or casino games', async () => {
  const child = await confirmedChild('two@example.com');
  expect(await child.call('user/get_my_profile')).toMatchObject({
    is_child: true,
    email_address: null,
  });
  const email_address = 'kid@example.com';
  const refusals = await Promise.all([
    child.send('user/edit_profile', { address: '1 High St' }),
    child.send('user/edit_profile', { phone_number: '123456' }),
    child.send('user/edit_profile', { user_name: 'Real Name' }),
    child.send('user/change_email', { email_address, current_password: PASSWORD }),
    child.send('user/create_user_subscription', { email_address }),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual([201, 201, 201, 201, 201]);
  expect((await child.call('games/list_games', { listing: 'Casino-games' })).games).toEqual([]);
  expect(JSON.stringify(await child.call('games/get_dashboard_details'))).not.toContain(
    'lucky-wheel',
  );
});

test('siblings share a parent, who gets a reset link for each', async () => {
  const parent = 'three@example.com';
  const [elder, younger] = [await confirmedChild(parent), await confirmedChild(parent)];
  await visitor.call('user/forgot_password', { email_address: parent });
  await visitor.call('user/reset_password', {
    token: await tokenAbout(younger.name, parent),
    password: 'brand new',
  });
  expect((await logIn(younger.name, 'brand new')).code).toBe(200);
  expect((await logIn(elder.name)).code).toBe(200);
});

test('a parent exports and deletes from a link that she can ask for again', async () => {
  const parent_email = 'four@example.com';
  const child = await confirmedChild(parent_email);
  site.clock.advance(8 * DAY_MS);
  const expired = await tokenAbout(child.name, parent_email);
  expect((await visitor.send('parent/export_child', { token: expired })).code).toBe(201);

  await visitor.call('parent/request_links', { parent_email });
  const token = await tokenAbout(child.name, parent_email);
  expect(await visitor.call('parent/export_child', { token })).toMatchObject({ name: child.name });
  await visitor.call('parent/delete_child', { token });
  expect((await child.send('user/get_my_profile')).code).toBe(401);
});

test('an unconfirmed account is deleted after a week', async () => {
  const parentEmail = 'five@example.com';
  const { name } = await confirmedChild(parentEmail);
  await registerChild(parentEmail);
  site.clock.advance(7 * DAY_MS + 1);
  await tidy(site.services);
  expect(await site.db.player.findMany({ where: { parentEmail } })).toMatchObject([{ name }]);
});

test('the parent hears when her child deletes the account', async () => {
  const child = await confirmedChild('told@example.com');
  await child.call('user/delete_account', { current_password: PASSWORD });
  await expect
    .poll(async () => (await site.mailTo('told@example.com')).map(({ subject }) => subject))
    .toContain(`Your child’s account, ${child.name}, has been deleted`);
});
