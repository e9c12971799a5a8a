import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, type Vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { ballOf, CUE } from '../kits/billiards/table';
import { BLACK, COLOURS, RADIUS } from './balls';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { endShot, match, positionOf } from './match';
import { opponent } from './opponent';
import { openNotes, pointsLeft } from './referee';
import type { Contest, Options } from './state';

describeConformance(game, {
  bot,
  golden,
  setups: [{ level: 20, options: { reds: 'fifteen' } }, { options: { company: 'friend' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing' });

const [YELLOW, BLUE, PINK, RED] = [1, 4, 5, 7];

function frame(reds: Options['reds'] = 'six') {
  return match.start(createRng(1), {
    seats: 2,
    options: { reds, company: 'friend', cloth: 'club' },
  });
}

function shoot(contest: Contest, firstHit: number | null, ...potted: number[]) {
  const notes = { ...openNotes(contest), firstHit, potted };
  const before = positionOf(contest);
  for (const number of potted) contest.balls[number].pocket = 0;
  endShot(contest, notes, before, { cue() {} });
  return contest;
}

it('makes 147 from fifteen reds with blacks, and then the colours', () => {
  const contest = frame('fifteen');
  expect(pointsLeft(contest)).toBe(147);
  for (const red of range(15)) shoot(shoot(contest, RED + red, RED + red), BLACK, BLACK);
  for (const colour of COLOURS) shoot(contest, colour, colour);
  expect([contest.scores, contest.bestRuns[0], match.places(contest)]).toEqual([
    [147, 0],
    147,
    [1, 2],
  ]);
});

it.each([
  [null, [], 4],
  [RED, [CUE], 4],
  [YELLOW, [], 4],
  [BLUE, [], 5],
  [RED, [RED, PINK], 6],
  [BLACK, [RED], 7],
])('on a red, charges for hitting %s and potting %j: %i', (firstHit, potted, penalty) => {
  expect(shoot(frame(), firstHit, ...potted)).toMatchObject({
    scores: [0, penalty],
    seat: 1,
    on: 'red',
  });
});

it('gives a free ball after a foul that snookers, worth the ball on', () => {
  const contest = frame();
  contest.balls[CUE] = ballOf(CUE, { x: -7, y: 0 }, RADIUS);
  expect(shoot(contest, null).isFreeBall).toBe(true);
  expect(shoot(contest, BLUE, BLUE)).toMatchObject({ scores: [0, 5], on: 'colour', seat: 1 });
  expect(contest.balls[BLUE].pocket).toBeNull();
});

it('respots the black when the frame is tied', () => {
  const contest = Object.assign(frame(), { on: 'order', scores: [10, 17] });
  for (const ball of contest.balls) if (![CUE, BLACK].includes(ball.number)) ball.pocket = 0;
  expect(shoot(contest, BLACK, BLACK)).toMatchObject({ step: { kind: 'aiming' }, inHand: true });
  expect(match.places(shoot(contest, BLACK, CUE))).toEqual([1, 2]);
});

const replace = (contest: Contest) =>
  match.play(contest, contest.seat, { replace: true }, { rng: createRng(1), cue() {} });

it('replaces the balls after a miss, and after no other foul', () => {
  const contest = frame();
  expect(shoot(contest, BLUE, RED).balls[RED].pocket).toBe(0);
  expect(replace(contest)).toBe(true);
  expect(contest).toMatchObject({ balls: frame().balls, seat: 0, scores: [0, 5], inHand: true });
  expect(replace(shoot(contest, RED, CUE))).toBe(false);
});

it('calls no miss that leaves a player needing snookers', () => {
  const missedAt = (lead: number) =>
    shoot(Object.assign(frame(), { scores: [0, lead] }), null).missed;
  expect([71, 72].map((lead) => missedAt(lead) !== null)).toEqual([true, false]);
});

it('gives the frame away for three misses at a full ball, but not from a snooker', () => {
  const afterThree = (white: Vec) => {
    const contest = frame();
    contest.balls[CUE] = ballOf(CUE, white, RADIUS);
    for (const _ of range(2)) replace(shoot(contest, null));
    return shoot(contest, null);
  };
  expect(match.places(afterThree({ x: 70, y: 40 }))).toEqual([2, 1]);
  const snookered = afterThree({ x: -7, y: 0 });
  expect([match.places(snookered), replace(snookered), shoot(snookered, null).missed]).toEqual([
    undefined,
    true,
    null,
  ]);
});
