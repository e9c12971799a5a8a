import { at, sum, type Vec, vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  divide,
  drawButtons,
  fade,
  pressButton,
  sounds,
  targetAt,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { nameOf } from '../kits/cards/deck';
import { SNAP } from '../kits/cards/view/cards';
import { bot } from './bot';
import { totalOf } from './hands';
import {
  adviceFor,
  allowedActs,
  type Cue,
  isSettled,
  resultsOf,
  ROUND_POINTS,
  ROUNDS,
  type State,
} from './rules';
import type { Act } from './strategy';
import { type BlackjackStage, drawTable, layoutFor, PALETTE } from './view/table';

const ACTS: readonly { act: Act; label: string; color: string }[] = [
  { act: 'hit', label: 'Hit', color: '#17945a' },
  { act: 'stand', label: 'Stand', color: '#d63451' },
  { act: 'double', label: 'Double', color: '#2f6fd0' },
  { act: 'split', label: 'Split', color: '#8347d6' },
];

export function createView(stage: BlackjackStage): View<State, Cue> {
  let lesson: string | null = null;

  function buttons(): Button[] {
    const { state, size } = stage;
    const row = layoutFor(size).buttons;
    if (isSettled(state)) {
      return [
        {
          id: 'deal',
          label: 'Next hand',
          area: row,
          textSize: 19,
          color: PALETTE.gold,
          ink: '#3a1220',
          choose: () => stage.play({ act: 'deal' }),
        },
      ];
    }
    return divide(row, ACTS.length).map((area, index) => {
      const { act, label, color } = at(ACTS, index);
      const reason =
        state.active >= state.hands.length
          ? 'The dealer is playing'
          : act === 'split'
            ? 'Only a pair splits'
            : 'Only on two cards';
      const choose = (): void => stage.attempt({ act }, centreOf(area), reason);
      return {
        id: act,
        label,
        area,
        color,
        choose,
        textSize: 18,
        first: index === 0,
        muted: !allowedActs(state).includes(act),
      };
    });
  }

  function middle(): Vec {
    const { dealer, player } = layoutFor(stage.size);
    return vec.mix(dealer, player, 0.5);
  }

  function advisedTap(): Vec[] | undefined {
    const button = buttons().find(({ id }) => id === bot(stage.state)?.act);
    return button && [centreOf(button.area)];
  }

  return {
    draw(pen) {
      drawTable(stage, pen);
      if (!stage.fresh && lesson === null)
        text(pen, 'DEALER STANDS ON 17', middle(), { size: 14, color: fade(PALETTE.gold, 0.75) });
      drawButtons(pen, buttons());
    },
    cue(cue) {
      const { state, effects } = stage;
      const { player } = layoutFor(stage.size);
      if (cue.kind !== 'settled') {
        if (cue.kind === 'judged') lesson = cue.lesson;
        else if (state.sound) lesson = null;
        stage.sound(SNAP);
        const totals = state.hands.map(({ cards }) => totalOf(cards)).join(' and ');
        return stage.announce(
          `You have ${totals}. The dealer shows the ${nameOf(at(state.dealer, 0))}. ${lesson ?? ''}`,
        );
      }
      const won = cue.points > ROUND_POINTS;
      stage.announce(`The dealer has ${totalOf(state.dealer)}. ${resultsOf(state).join(', ')}`);
      stage.sound(won ? sounds.coin : sounds.thud);
      if (won)
        effects.burst(player, {
          colors: [PALETTE.gold, '#ffffff'],
          form: 'spark',
          count: 20,
          reach: 120,
        });
      if (resultsOf(state).includes('Blackjack')) effects.shout('BLACKJACK!');
      if (cue.points !== 0)
        effects.float(
          xy(player.x, player.y - 40),
          cue.points > 0 ? `+${cue.points}` : String(cue.points),
          { size: 26, color: PALETTE.gold },
        );
      if (state.sound)
        effects.float(xy(player.x, player.y - 10), 'Sound play bonus', {
          size: 17,
          color: PALETTE.good,
          delayMs: 350,
        });
    },
    press: (point) => void pressButton(stage, buttons(), point),
    hover: (point) => targetAt(buttons(), point) !== undefined,
    targets: buttons,
    key({ key, repeat }) {
      const button = buttons()[Number(key) - 1];
      if (!repeat) button?.choose();
      return button !== undefined;
    },
    coach() {
      const spot = middle();
      if (stage.fresh)
        return { words: 'Beat the dealer without passing 21', at: spot, path: advisedTap() };
      return lesson === null ? undefined : { words: lesson, at: spot };
    },
    canHint: () => adviceFor(stage.state) !== undefined,
    hint() {
      lesson = adviceFor(stage.state)?.reason ?? null;
      const tap = advisedTap();
      if (tap) stage.demonstrate(tap);
    },
    summary() {
      const { tally, soundRounds } = stage.state;
      return {
        title: sum(tally) >= ROUNDS * ROUND_POINTS ? 'You beat the dealer!' : 'The dealer’s day',
        stars: [10, 15, 19].filter((least) => soundRounds >= least).length,
        facts: [
          ['Rounds won', String(tally.filter((points) => points > ROUND_POINTS).length)],
          ['Sound play', `${soundRounds} of ${ROUNDS}`],
        ],
      };
    },
    endHoldMs: 1500,
  };
}
