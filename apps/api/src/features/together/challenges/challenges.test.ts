import { autoplay, resolveSetup, verify } from '@playloft/engine/rules';
import { loadBot, loadMeta, loadRules } from '@playloft/games/server';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { after, DAY_MS } from '../../../platform/clock';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { tidy } from '../../../tidy';

const site = await sharedSite({ arcade: await openArcade() });
const { visitor } = site;

const navigate = 'block-burst';
const rules = await loadRules(navigate);
const setup = { seed: 7, level: 1, options: {} };
const { ticks, log } = autoplay(rules, await loadBot(navigate), setup);
const { score } = Object(verify(rules, setup, { ticks, log }));
const RUN = { navigate, ...setup, ticks, log };
const GIVING_UP = { ticks: 0, log: [[0, 'resign']] as [number, unknown][] };

test('a friend plays her course later, his best try stands, and both see the result', async () => {
  const made = await visitor.call('challenges/create', RUN);
  const { challenge_id } = made;
  expect(made).toMatchObject({ score, url: `http://localhost:3000/challenge/${challenge_id}` });
  site.clock.advance(DAY_MS);
  expect((await visitor.call('challenges/get', { challenge_id })).course).toMatchObject({
    seed: 7,
    ghost: { ticks, log },
  });

  const { token } = await visitor.call('challenges/answer', { challenge_id, ...GIVING_UP });
  await visitor.call('challenges/answer', { challenge_id, token, ticks, log });
  await visitor.call('challenges/answer', { challenge_id, token, ...GIVING_UP });
  const { challenges } = await visitor.call('challenges/list_mine', { tokens: [made.token] });
  expect(challenges).toMatchObject([
    { challenger: { is_you: true, score }, answers: [{ is_you: false, score, tries: 3 }] },
  ]);
  const own = await visitor.send('challenges/answer', {
    challenge_id,
    token: made.token,
    ticks,
    log,
  });
  expect(own.code).toBe(201);

  site.clock.advance(30 * DAY_MS);
  await tidy(site.services);
  expect((await visitor.send('challenges/get', { challenge_id })).code).toBe(404);
});

test('a run that does not replay makes no link and no answer', async () => {
  expect((await visitor.send('challenges/create', { ...RUN, seed: 8 })).code).toBe(201);
  const { challenge_id } = await visitor.call('challenges/create', RUN);
  const unfinished = await visitor.send('challenges/answer', { challenge_id, ticks: 0, log: [] });
  expect(unfinished.message).toBe('This run was not played to its end');
});

test('her moves are kept back where they would give the course away', async () => {
  const slug = 'memory-match';
  const course = { ...resolveSetup(await loadMeta(slug)), seed: 7 };
  const run = autoplay(await loadRules(slug), await loadBot(slug), course);
  const request = { navigate: slug, ...course, ticks: run.ticks, log: run.log };
  const { challenge_id } = await visitor.call('challenges/create', request);
  expect((await visitor.call('challenges/get', { challenge_id })).course?.ghost).toBeNull();
});

test('a hint costs what it cost her', async () => {
  const hinted = { ...RUN, log: [[0, 'hint'], ...log] as [number, unknown][] };
  expect((await visitor.call('challenges/create', { ...hinted, casual: true })).score).toBe(score);
  expect((await visitor.call('challenges/create', hinted)).score).toBeLessThan(score);
});

test('a contest’s course stays hidden until that closes', async () => {
  const ann = await addPlayer(site);
  const { run_id } = await ann.call('games/start_run', { navigate });
  const sealedUntil = after(site.clock.now(), DAY_MS);
  await site.db.run.update({ where: { id: run_id }, data: { seed: setup.seed, sealedUntil } });
  const { challenge_id } = await ann.call('challenges/create', RUN);
  expect(await visitor.call('challenges/get', { challenge_id })).toMatchObject({
    course: null,
    opens_at: sealedUntil.toISOString(),
  });
  site.clock.advance(DAY_MS);
  expect((await visitor.call('challenges/get', { challenge_id })).course?.seed).toBe(7);
});

test('it goes with her account', async () => {
  const ann = await addPlayer(site);
  const { challenge_id } = await ann.call('challenges/create', RUN);
  expect(await ann.call('user/export_my_data')).toMatchObject({ challengeAttempts: [{ score }] });
  await ann.call('user/delete_account');
  expect((await visitor.send('challenges/get', { challenge_id })).code).toBe(404);
});

test('its preview is a picture of its own', async () => {
  const { challenge_id } = await visitor.call('challenges/create', RUN);
  const path = `/covers/challenge/${challenge_id}.jpg`;
  const page = await (await fetch(`${site.url}/challenge/${challenge_id}`)).text();
  expect(page).toContain(`${score.toLocaleString('en')} in Block Burst?`);
  expect(page).toContain(path);
  const picture = await fetch(site.url + path);
  expect(await sharp(await picture.arrayBuffer()).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1200,
    height: 630,
  });
  expect((await fetch(`${site.url}/covers/challenge/x.jpg`)).status).toBe(404);
});
