import { at, sum, type Vec } from '@playloft/engine/rules';
import {
  type Button,
  centreOf,
  type Coaching,
  drawButtons,
  pressButton,
  sounds,
  targetAt,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed, sentences } from '@playloft/engine/words';
import { nameOf } from '../kits/cards/deck';
import { SNAP } from '../kits/cards/view/cards';
import { bot } from './bot';
import { totalOf } from './hands';
import { t } from './messages';
import {
  adviceFor,
  type Cue,
  resultsOf,
  ROUND_POINTS,
  ROUNDS,
  soundRoundsOf,
  type State,
} from './rules';
import { buttonsOf } from './view/buttons';
import { PALETTE } from './view/casino';
import { layoutFor } from './view/layout';
import { type BlackjackStage, drawTable, RESULT_NAMES } from './view/table';

export function createView(stage: BlackjackStage): View<State, Cue> {
  let lesson: string | null = null;
  const buttons = (): Button[] => buttonsOf(stage);

  function advisedTap(): Vec[] | undefined {
    const button = buttons().find(({ id }) => id === bot(stage.state)?.act);
    return button && [centreOf(button.area)];
  }

  function coach(): Coaching | undefined {
    if (stage.state.insurance === 'offered')
      return { words: lesson ?? t('Insure against a dealer blackjack?') };
    if (lesson !== null) return { words: lesson };
    if (!stage.fresh) return undefined;
    return { words: t('Beat the dealer without passing 21'), path: advisedTap() };
  }

  return {
    draw(pen) {
      drawTable(stage, pen, coach() !== undefined);
      drawButtons(pen, buttons());
    },
    cue(cue) {
      const { state, effects } = stage;
      const { dealer, player } = layoutFor(stage.size);
      if (cue.kind === 'peeked') {
        const words = cue.found ? t('Dealer has blackjack') : t('No blackjack');
        return effects.float(dealer, words, { color: cue.found ? PALETTE.bad : PALETTE.good });
      }
      if (cue.kind !== 'settled') {
        if (cue.kind === 'judged') lesson = cue.lesson;
        else if (state.sound) lesson = null;
        stage.sound(SNAP);
        const totals = listed(...state.hands.map(({ cards }) => String(totalOf(cards))));
        return stage.announce(
          sentences(
            t('You have {totals}. The dealer shows the {card}.', {
              totals,
              card: nameOf(at(state.dealer, 0)),
            }),
            lesson ?? undefined,
          ),
        );
      }
      const won = cue.points > ROUND_POINTS;
      const results = listed(...resultsOf(state).map((result) => RESULT_NAMES[result]));
      stage.announce(
        sentences(t('The dealer has {total}.', { total: totalOf(state.dealer) }), results),
      );
      stage.sound(won ? sounds.coin : sounds.thud);
      if (won)
        effects.burst(player, {
          colors: [PALETTE.gold, '#ffffff'],
          form: 'spark',
          count: 20,
          reach: 120,
        });
      if (resultsOf(state).includes('blackjack')) effects.shout(t('BLACKJACK!'));
      if (cue.points !== 0)
        effects.float(
          xy(player.x, player.y - 40),
          cue.points > 0 ? `+${cue.points}` : String(cue.points),
          { size: 26, color: PALETTE.gold },
        );
      if (state.sound)
        effects.float(xy(player.x, player.y - 10), t('Sound play bonus'), {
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
    coach,
    canHint: () => adviceFor(stage.state) !== undefined,
    hint() {
      lesson = adviceFor(stage.state)?.reason ?? null;
      const tap = advisedTap();
      if (tap) stage.demonstrate(tap);
    },
    summary() {
      const { tally } = stage.state;
      const soundRounds = soundRoundsOf(stage.state);
      return {
        title:
          sum(tally) >= ROUNDS * ROUND_POINTS ? t('You beat the dealer!') : t('The dealer’s day'),
        stars: [10, 15, 19].filter((least) => soundRounds >= least).length,
        facts: [
          [t('Rounds won'), String(tally.filter((points) => points > ROUND_POINTS).length)],
          [t('Sound play'), t('{count} of {total}', { count: soundRounds, total: ROUNDS })],
        ],
      };
    },
    endHoldMs: 1500,
  };
}
