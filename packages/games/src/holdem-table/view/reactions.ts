/** Chips that slide, and what the table says. */
import { vec, type Vec } from '@playloft/engine/rules';
import { easeInOut, placed, type Sound, sounds } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { SWEEP } from '../../kits/cardroom/view/fittings';
import type { CardTable } from '../../kits/cardroom/view/parts';
import { TONES } from '../../kits/cardroom/view/sitters';
import { nameOf } from '../../kits/cards/deck';
import { SNAP } from '../../kits/cards/view/cards';
import { t } from '../messages';
import { type Cue, PLAYER } from '../state';
import { drawChips, type PokerStage, potSpot } from './cloth';
import { HAND_NAMES } from './sheets';

const CLINK: Sound = { frequency: 2300, volume: 0.35, wave: 'triangle', release: 0.03, noise: 0.5 };
/** In big blinds. */
const BIG_POT = 8;

function slide(stage: PokerStage, amount: number, from: Vec, to: Vec): void {
  stage.effects.play(420, (pen, share) =>
    placed(pen, vec.mix(from, to, easeInOut(share)), () => drawChips(pen, amount)),
  );
  for (const delayMs of [0, 45, 110]) stage.sound(CLINK, { delayMs });
}

function hearBet(
  stage: PokerStage,
  table: CardTable,
  { seat, act, bet }: Extract<Cue, { kind: 'acted' }>,
): void {
  const words = {
    fold: t('Fold'),
    check: t('Check'),
    call: t('Call'),
    bet: t('Bet {bet}', { bet }),
    raise: t('Raise to {bet}', { bet }),
    allIn: t('All in!'),
  }[act];
  stage.announce(listed(table.nameOf(seat), words));
  if (act === 'fold') return stage.sound(SWEEP);
  if (act === 'check') return stage.sound(sounds.place);
  slide(stage, bet, table.placeOf(seat).badge, potSpot(stage, table));
  if (act !== 'call') table.feel(seat, 'calm', words);
  if (act === 'allIn') stage.effects.shake(3);
}

export function react(stage: PokerStage, table: CardTable, cue: Cue): void {
  const { board, hand, bigBlind } = stage.state;
  if (cue.kind === 'acted') hearBet(stage, table, cue);
  else if (cue.kind === 'won') {
    const { badge } = table.placeOf(cue.seat);
    slide(stage, cue.amount, potSpot(stage, table), badge);
    stage.effects.float(badge, t('+{amount}', { amount: cue.amount }), {
      color: TONES.gold,
      delayMs: 350,
    });
    stage.announce(
      listed(
        t('Pot: {names}', { names: table.nameOf(cue.seat) }),
        String(cue.amount),
        cue.with !== null && HAND_NAMES[cue.with],
      ),
    );
    if (cue.seat === PLAYER) stage.sound(sounds.coin, { delayMs: 350 });
    if (cue.amount >= BIG_POT * bigBlind) table.gloat(cue.seat);
    else table.feel(cue.seat, 'happy');
  } else if (cue.kind === 'out') {
    table.groan(cue.seat);
    stage.sound(sounds.sigh);
    stage.announce(t('Out of chips: {name}', { name: table.nameOf(cue.seat) }));
  } else if (cue.kind === 'blinds') stage.effects.shout(t('Blinds up!'), { size: 34 });
  else {
    stage.sound(SNAP);
    stage.announce(listed(...(cue.kind === 'dealt' ? hand : board).map(nameOf)));
  }
}
