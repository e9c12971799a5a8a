import { CATEGORIES, QUEST_KINDS } from '@playloft/contracts';
import { loadMeta, slugs } from '@playloft/games/server';
import { describe, expect, test } from 'vitest';
import { isFriendly } from '../../features/people/accounts/names';
import { tagOf, wordsOfMeta } from '../../features/games/catalogue/tags/tags';
import { titleOf } from '../../features/play/progress/quests';
import { WITH_BONUSES } from '../../testing/bonuses';
import { bearerClient, clientOf } from '../../testing/client';
import { testArcade } from '../../testing/games';
import { addPlayer, PASSWORD, registration } from '../../testing/players';
import { startPushService } from '../../testing/push-service';
import { freshSite, sharedSite } from '../../testing/site';
import { wordsIn } from './languages';
import { inContext, wordListIn } from './shipped';

const LANGUAGES = ['es', 'pt', 'hi', 'ar'];
const metas = await Promise.all(slugs.map(loadMeta));
const site = await sharedSite({ arcade: testArcade(metas), settings: WITH_BONUSES });
const inLanguage = (language: string) => clientOf(site.url, {}, language);

test.each(LANGUAGES)('every tag of a built-in game has its name in %s', (language) => {
  const tags = metas.flatMap((meta) => wordsOfMeta(meta).tags.flatMap((word) => tagOf(word) ?? []));
  const names = inContext(language, 'tag');
  expect(tags.filter(({ title, isCategory }) => !isCategory && !names.has(title))).toEqual([]);
});

describe('a failure', () => {
  test('keeps its English message, and has the text to show beside it', async () => {
    const login = { email_address: 'nobody@example.com', password: PASSWORD };
    expect(await inLanguage('pt').send('user/user_login', login)).toMatchObject({
      message: 'You have entered an incorrect email address or password',
      text: 'E-mail ou senha incorretos',
    });
    expect((await inLanguage('es').send('user/user_login', { ...login, password: '' })).text).toBe(
      'Contraseña: este campo es obligatorio',
    );
    expect((await inLanguage('ar').send('inbox/check')).text).toBe('سجّل الدخول للمتابعة');
  });

  test.each(['fr', '', '__proto__'])('stays as it is for the language "%s"', async (language) => {
    const { message, text } = await inLanguage(language).send('inbox/check');
    expect([message, text]).toEqual(['Please log in to continue', undefined]);
  });
});

describe('stored English', () => {
  test.each([
    [
      'ar',
      'Too many attempts. Please try again in 2 minutes.',
      'محاولات كثيرة. حاول مجددًا بعد دقيقتين.',
    ],
    ['es', 'Quest: Finish 2 racing games', 'Misión: Termina 2 juegos de carreras'],
    [
      'pt',
      'Watermelon costs 1,200 coins, and you have 5',
      'Melancia custa 1.200 moedas, e você tem 5',
    ],
    ['es', 'You have blocked Winner', 'Bloqueaste a Winner'],
    ['es', 'You have blocked 12345', 'Bloqueaste a 12345'],
    ['ar', 'You have blocked Ana 7', 'لقد حظرت \u2068Ana 7\u2069'],
    ['es', 'You have blocked \u2068سارة\u2069', 'Bloqueaste a \u2068سارة\u2069'],
    [
      'es',
      'This run was voided. This run is not yours',
      'Esta partida se anuló. Esta partida no es tuya',
    ],
    ['es', 'Play our newest game', 'Play our newest game'],
  ])('in %s: %s', async (language, english, said) => {
    expect((await wordsIn(site.services, language)).say(english)).toBe(said);
  });

  test('of every quest has a translation', async () => {
    const words = await wordsIn(site.services, 'ar');
    const titles = [null, ...CATEGORIES].flatMap((category) =>
      QUEST_KINDS.flatMap((kind) =>
        [1, 2, 11].map((goal) => titleOf({ period: 'day', kind, category, goal })),
      ),
    );
    expect(titles.map((title) => words.say(title)).filter((title) => /[a-z]/.test(title))).toEqual(
      [],
    );
  });
});

test('mail comes in her language, with links to its pages, and her digits are read', async () => {
  const form = { ...registration(), mobile_number: '٠١٢٣४५६७' };
  const { user_id: id } = await inLanguage('ar').call('user/user_register', form);
  expect(await site.db.player.findUnique({ where: { id } })).toMatchObject({ phone: '01234567' });
  await inLanguage('pt').call('user/forgot_password', { email_address: form.email_address });

  const mails = await site.mailTo(form.email_address);
  const [welcome, reset] = ['/ar/verify-email?', '/pt/resetpassword?'].map((path) =>
    mails.find(({ link }) => link.includes(path)),
  );
  expect([welcome?.subject, reset?.subject]).toEqual(['أكّد بريدك الإلكتروني', 'Redefina sua senha']);
  expect(welcome?.html).toContain('<html lang="ar"><body dir="rtl"');
  expect(welcome?.text).toContain(`\u2068${form.user_name}\u2069`);
});

test('a notice is read, and pushed, in the language that she last used', async () => {
  const service = await startPushService();
  const own = await freshSite({ settings: { PUSH_HOSTS: service.host } });
  const [player, asker] = [await addPlayer(own), await addPlayer(own, 'Ana')];
  const spanish = bearerClient(own.url, player.token, 'es');
  await spanish.call('inbox/check');
  await spanish.call('inbox/start_push', service.subscription);
  await asker.call('friends/ask', { code: (await player.call('friends/get_friends')).code });
  await own.services.jobs.drain('push');

  expect(service.received).toMatchObject([
    { message: { body: 'Ana te pide amistad', link: '/es/friends' } },
  ]);
  expect((await spanish.call('inbox/get_notices')).notices[0]?.text).toBe('Ana te pide amistad');
  expect((await player.call('inbox/get_notices')).notices[0]?.text).toBe(
    'Ana would like to be your friend',
  );
});

test.each([
  ['es', 'damas', 'checkers'],
  ['es', 'juegos de ajedrez gratis', 'chess'],
  ['es', 'parchis', 'ludo'],
  ['es', 'chess', 'chess'],
  ['pt', 'paciência', 'klondike-solitaire'],
  ['pt', 'paciencia', 'klondike-solitaire'],
  ['pt', 'jogo da velha', 'tic-tac-toe'],
  ['pt', 'sinuca', '8ball-pool-pro'],
  ['hi', 'शतरंज', 'chess'],
  ['hi', 'सांप सीढी', 'snakes-and-ladders'],
  ['ar', 'لعبة الشطرنج', 'chess'],
  ['ar', 'طاوله الزهر', 'backgammon'],
  ['ar', '٢٠٤٨', 'merge-2048'],
])('a search in %s for %s finds %s', async (language, query, slug) => {
  const { games, approximate } = await inLanguage(language).call('games/list_games', {
    query,
    limit: 6,
  });
  expect(games.map((game) => game.slug)).toContain(slug);
  expect(approximate).toBe(false);
});

describe('names', () => {
  test.each(['Hijo de Puta', 'CabronLoco', 'Pooorra 7', 'मादरचोद', 'chutiya 99', 'الشرموطة'])(
    '%s is refused',
    (name) => {
      expect(isFriendly(name)).toBe(false);
    },
  );

  test('ordinary ones are not', () => {
    const names = `Concha Pérez, Analía, Cono Sur, Computadora, Vergara, Penélope, Montenegro, Negrón, Pinto, Rolando,
      Assunção, Cássia, Conceição, Fagundes, Fagner, Titó, Kshitij, Harshit, Akshita, Shital, Dikshit, Ankit, Randhir,
      Gandhi, Kutty, Nazir, Hassan, Assad, Anas, Fakhri, Nasser, Bassam, गांधी, रणदीप, चेतन, زبيدة, كسرى, نيكولا, أنس`;
    expect(names.split(/,\s+/).filter((name) => !isFriendly(name))).toEqual([]);
  });

  test.each(LANGUAGES)(
    'a child is offered nicknames in %s, and can use one in any language',
    async (language) => {
      const [user_name = ''] = (await inLanguage(language).call('user/suggest_nicknames'))
        .nicknames;
      expect(wordListIn(language, 'first words of nicknames')).toContain(user_name.split(' ')[0]);
      const child = { user_name, password: PASSWORD, parent_email: `${language}@example.com` };
      expect((await site.visitor.send('user/register_child', child)).code).toBe(200);
    },
  );

  test.each(LANGUAGES)(
    'every word of a nickname in %s is friendly, and spelt as a name is stored',
    (language) => {
      const words = ['first', 'second'].flatMap((place) =>
        wordListIn(language, `${place} words of nicknames`),
      );
      expect(words.filter((word) => !isFriendly(word) || word !== word.normalize())).toEqual([]);
    },
  );
});
