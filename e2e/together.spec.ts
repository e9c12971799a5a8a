import { lobbyPath, PAGES } from '@playloft/contracts';
import { button, dialog, signUp } from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { finishRun, GAME, placeShape, playToEnd, score } from './support/play';
import { accept, blockSockets, drop, expectTurn, invite } from './support/rooms';
import { PHONE } from './support/screens';
import { signInAsStaff } from './support/staff';
import { scriptsIn } from './support/weight';

const FOUR = 'four-in-a-row';

test('a friend joins by code, they play through a reload and a lost network, and play again', async ({
  page: ann,
  newDevice,
}) => {
  const bob = await newDevice();
  await ann.setViewportSize(PHONE.viewport);
  // His device's clock is a day out, and his school blocks sockets.
  await bob.clock.setFixedTime(Date.now() + 86_400_000);
  await blockSockets(bob);
  await invite(ann, FOUR);
  await expectSound(ann, 'the waiting room');
  await bob.goto(PAGES.together.path);
  await bob
    .getByPlaceholder('Got a code?')
    .fill((await ann.getByTestId('room-code').innerText()).toLowerCase());
  await button(bob, 'Join').click();
  await button(bob, 'Join the game').click();

  await drop(ann, 1);
  await expectTurn(bob);
  await expect(bob.getByRole('listitem').filter({ hasText: 'You' })).toContainText(/[23]:\d\d/);
  await drop(bob, 2);
  await ann.reload();
  await drop(ann, 1);
  await ann.context().setOffline(true);
  await drop(bob, 2);
  await ann.context().setOffline(false);
  await drop(ann, 1);
  await button(bob, 'Emotes').click();
  await button(bob, 'Oops!').click();
  await expect(ann.getByText('Oops!')).toBeVisible();
  await expectSound(ann, 'the table');
  await drop(bob, 2);
  await drop(ann, 1);

  await expect(dialog(ann, 'You win!')).toBeVisible();
  await button(dialog(bob, /wins$/), 'Replay').click();
  await expect(bob.getByRole('slider', { name: 'Position' })).not.toHaveValue('0');
  await button(ann, 'Rematch').click();
  await button(bob, 'Show the result').click();
  await expect(bob.getByText('wants a rematch!')).toBeVisible();
  await button(bob, 'Rematch').click();
  await drop(bob, 4);
  await expectTurn(ann);
  await ann.goto(PAGES.together.path);
  await expect(ann.getByRole('link', { name: /Your turn/ })).toBeVisible();
});

test('her move shows before the server has answered, and an onlooker sees it after', async ({
  page: ann,
  newDevice,
}) => {
  const [bob, onlooker] = [await newDevice(), await newDevice()];
  await invite(ann, FOUR);
  await accept(bob, ann);
  await expectTurn(ann);
  await onlooker.goto(ann.url());
  await expect(onlooker.getByText('Watching')).toBeVisible();
  await ann.route('**/matches/play', (route) => route.abort());
  await drop(ann, 3);
  const match_id = ann.url().split('/').at(-1)!;
  expect((await call(ann, 'matches/get', { match_id })).moves).toBe(0);
  await ann.unroute('**/matches/play');
  await expect(onlooker.getByText('Red in column 3')).toBeAttached();

  await button(bob, 'Menu').click();
  await button(bob, 'Offer a draw').click();
  await button(ann, 'Accept').click();
  await expect(dialog(onlooker, 'A draw')).toBeVisible();
});

test('a quick match says that nobody is waiting, offers the computer, and rates two accounts', async ({
  page: ann,
  newDevice,
}) => {
  const bob = await newDevice();
  await Promise.all([signUp(ann), signUp(bob)]);
  await ann.goto(lobbyPath(FOUR));
  await ann.getByRole('button', { name: /^Quick match.*Nobody is waiting/ }).click();
  await button(ann, 'Play the computer meanwhile').click();
  await expect(score(ann)).toBeVisible();
  await bob.goto(lobbyPath(FOUR));
  await bob.getByRole('button', { name: /^Quick match.*1 player waiting/ }).click();
  await expect(ann.getByRole('list', { name: 'Players' })).toBeVisible();
  await drop(ann, 1);
  await drop(bob, 2);
  await expectTurn(ann);
  await button(bob, 'Menu').click();
  await button(bob, 'Give up').click();
  await button(bob, 'Yes, give up').click();
  await expect(dialog(ann, 'You win!')).toContainText(/Rating 1\d{3}\+\d+/);
  await ann.getByRole('link', { name: 'Leave' }).click();
  await expect(ann.getByRole('list', { name: 'Ratings' })).toContainText('(you)Won 1 of 1');
});

test('a computer takes an empty seat, and staff end the match', async ({
  page,
  newDevice,
  site,
}) => {
  await invite(page, 'checkers');
  await button(page, 'Put a computer in seat 2').click();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Computer');
  const staff = await newDevice();
  await signInAsStaff(staff, site, 'moderator');
  await staff.goto('/admin/matches?q=checkers');
  await button(staff.getByRole('row', { name: /Checkers/ }), 'End').click();
  await staff.getByLabel('Reason').fill('A test');
  await button(dialog(staff, 'End this match?'), 'End').click();
  await expect(dialog(page, 'No result')).toContainText('stopped by the site');
});

test('two race on one course to a podium, and go on to another game', async ({
  page: ann,
  newDevice,
}) => {
  const bob = await newDevice();
  await ann.setViewportSize(PHONE.viewport);
  await blockSockets(bob);
  await ann.goto(GAME.path);
  await ann.getByRole('link', { name: 'Play with friends' }).click();
  await ann.getByRole('button', { name: /^Start a race/ }).click();
  await expect(ann.getByRole('heading', { name: 'Invite your racers' })).toBeVisible();
  await bob.goto(ann.url());
  await button(bob, 'Join the race').click();
  await button(ann, 'Start the race').click();
  await expect(bob.getByRole('heading', { name: 'Round 1' })).toBeVisible();

  await placeShape(bob);
  await expect(
    ann.getByRole('list', { name: 'Standings' }).getByRole('listitem').first(),
  ).not.toContainText('You');
  await finishRun(ann);
  await button(ann, 'End the round now').click();
  await expect(ann.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(
    bob.getByRole('list', { name: 'Podium' }).getByRole('listitem').nth(1),
  ).toContainText('You');
  await expectSound(ann, 'the podium');

  await button(ann, 'Another game').click();
  await button(dialog(ann, 'Pick the next game'), 'Knife Rush').click();
  await expect(bob.getByRole('img', { name: 'Knife Rush' })).toBeVisible();
  await expect(bob.getByRole('list', { name: 'All rounds' })).toContainText('2 points');
});

test('a result sheet makes a challenge, which a friend answers, and both see how it went', async ({
  page: ann,
  newDevice,
}) => {
  await ann.goto(GAME.path);
  await finishRun(ann);
  const total = await ann.locator('.player-total').innerText();
  const loaded = (await scriptsIn(ann)).map(({ url }) => url).join();
  expect(loaded).not.toMatch(/Together|Challenge|Match|Race|online/);
  await button(ann, 'Challenge a friend').click();
  const link = await dialog(ann, 'Challenge a friend').getByRole('link').getAttribute('href');

  const bob = await newDevice();
  await bob.setViewportSize(PHONE.viewport);
  await bob.goto(link!);
  await expect(bob.getByRole('heading', { name: `Can you beat ${total}?` })).toBeVisible();
  await expectSound(bob, 'the challenge');
  await button(bob, 'Take the challenge').click();
  await placeShape(bob);
  await playToEnd(bob);
  await expect(button(bob, 'Try again')).toBeVisible();
  const his = await bob.getByRole('list', { name: 'Scores' }).locator('strong').last().innerText();
  await ann.goto(link!);
  await expect(ann.getByRole('list', { name: 'Scores' }).locator('strong')).toHaveText([
    total,
    his,
  ]);
});
