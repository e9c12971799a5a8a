import { expect, test } from 'vitest';
import { addPlayer, PASSWORD, signUp } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { isFriendly, wordList } from './names';

const site = await sharedSite();

test('editing changes the fields that are sent, and nothing else', async () => {
  const player = await addPlayer(site, 'Before', { phone: '123456' });
  const edit = (fields: object) => player.send('user/edit_profile', fields);
  const { body } = await edit({
    user_name: 'प्रिया',
    address: '1 High St',
    total_coin: 99,
    coins: 99,
  });
  expect(body).toMatchObject({
    user_name: 'प्रिया',
    address: '1 High St',
    phone_number: '123456',
    total_coin: 0,
  });
  expect((await edit({ phone_number: '' })).body).toMatchObject({
    phone_number: null,
    address: '1 High St',
  });

  await addPlayer(site, 'Straße');
  expect((await edit({ user_name: 'STRASSE' })).message).toBe('This User Name is already taken');
  expect((await edit({ user_name: 'Sh1thead' })).message).toBe(
    'Please choose a friendlier User Name',
  );
});

test('an avatar must be one of ours', async () => {
  const player = await addPlayer(site);
  const choose = (avatar: string) => player.send('user/update_avatar', { avatar });
  expect((await choose('Avatar01_Girl01')).body?.avatar).toBe('Avatar01_Girl01');
  expect((await choose('../secret')).code).toBe(400);
});

test('the name filter passes ordinary names', () => {
  const names = wordList(`
    Cassandra Cassie Hassan Nasser Vanessa Titus Titania Essex Sussex Scunthorpe Dickinson Hancock
    Yamashita Harshita Anushka Nigel Analise Annalisa Ana Anna Alana Kumar Shittu Assunta Asselin
    Massimo Douglas Bassam Jessica Phuc Draper Cockerell Babcock Fanning Montenegro Nazim Wanke
    Ignazio Pissarro Cumming Enrique Agnieszka Oluwaseun Nguyen Siobhan Muhammad Xiaoming Player455`);
  const fullNames = [
    'Ana Lopez',
    'Diana Lee',
    'Josh Ito',
    'Thomas Smith',
    'Lucas Silva',
    'Chris Exton',
  ];
  expect([...names, ...fullNames].filter((name) => !isFriendly(name))).toEqual([]);
});

test('the name filter stops abuse, also when it is spelt with digits', () => {
  const abuse = [
    'fuck off',
    'xXB1tchXx',
    'sh1t 99',
    'Nigel Fucker',
    'Asshole',
    'BigDick7',
    'Wanker',
  ];
  expect(abuse.filter(isFriendly)).toEqual([]);
});

test('the download holds a player’s data and none of her secrets', async () => {
  const player = await signUp(site);
  await player.play(70);
  await player.call('user/sync_favourites', { add: ['chess'] });
  const data = await player.call('user/export_my_data');
  expect(data).toMatchObject({
    email: player.email,
    runs: [{ score: 70, game: { slug: 'chess' } }],
    recordings: [{ log: [[0, { score: 70 }]] }],
    ledger: [{ amount: 10 }],
    favourites: [{ game: { slug: 'chess' } }],
  });
  expect(JSON.stringify(data)).not.toContain('$2b$');
});

test('deleting an account leaves no trace in any table, and closes the gap on the boards', async () => {
  const [leaver, stayer] = [await signUp(site), await addPlayer(site)];
  await leaver.play(900, { navigate: 'goal-clash' });
  await stayer.play(100, { navigate: 'goal-clash' });
  await leaver.call('games/join_event');
  await leaver.call('games/user_feedback', { message: 'Bye', email_address: leaver.email });
  await leaver.call('games/update_user_game_reaction', {
    navigate: 'goal-clash',
    reaction: 'like',
  });

  await leaver.call('user/delete_account', { current_password: PASSWORD });
  expect((await leaver.send('user/get_my_profile')).code).toBe(401);
  expect(await stayer.call('games/get_game_leaderboard', { navigate: 'goal-clash' })).toMatchObject(
    {
      total: 1,
      me: { rank: 1 },
    },
  );
  expect((await stayer.call('games/get_game_details', { navigate: 'goal-clash' })).likes).toBe(0);

  const everything = await site.db.$queryRaw`SELECT schema_to_xml('public', true, false, '')::text`;
  expect(JSON.stringify(everything)).toContain(stayer.id);
  expect(JSON.stringify(everything)).not.toMatch(new RegExp(`${leaver.id}|${leaver.email}`));
});
