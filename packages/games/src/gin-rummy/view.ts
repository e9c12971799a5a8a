import { at, clamp } from '@playloft/engine/rules';
import { type AtTable, type Sound, sounds, type Summary, type View } from '@playloft/engine/stage';
import { without } from '../kits/cardroom/turns';
import { SCORES_ICON } from '../kits/cardroom/view/bar';
import { SWEEP, verdictOf } from '../kits/cardroom/view/fittings';
import type { CardTable, Deed, HandCard, Parts } from '../kits/cardroom/view/parts';
import { TONES } from '../kits/cardroom/view/sitters';
import { createCardTable } from '../kits/cardroom/view/table';
import { nameOf } from '../kits/cards/deck';
import { SNAP } from '../kits/cards/view/cards';
import { isBigGin, placesIn, SEATS, totalsOf } from './match';
import { arrange, bestDiscard } from './melds';
import { t } from './messages';
import type { Cue, Move, Seen } from './state';
import { paintPiles, piledCards, pileTargets, spotOf } from './view/piles';
import { ROOM } from './view/room';
import { CALLS, gameSheet, type GinStage, handSheet } from './view/sheets';
import { adviceOn, lessonFor } from './view/words';

const MELD_GREEN = '#1fb866';
const KNUCKLE: Sound = {
  frequency: 190,
  volume: 1,
  wave: 'triangle',
  release: 0.05,
  slide: -6,
  noise: 0.5,
};

function handOf({ hand, barred, step }: Seen): HandCard[] {
  const { melds, loose } = arrange(hand);
  const drawn = step === 'discarding' && hand.length > 10 ? hand.at(-1) : undefined;
  return [...melds, loose].flatMap((cards, group) =>
    cards.map((card) => ({
      card,
      group,
      lit: card === drawn,
      tint: group < melds.length ? MELD_GREEN : undefined,
      dimmed: card === barred,
      label: group < melds.length ? t('{card}, in a meld', { card: nameOf(card) }) : undefined,
    })),
  );
}

/** With eleven cards, what the best discard would leave. */
const deadwoodOf = ({ hand, barred }: Seen): number =>
  (hand.length > 10 ? bestDiscard(hand, barred) : arrange(hand)).deadwood;
const canKnock = (seen: Seen): boolean =>
  seen.step === 'discarding' && deadwoodOf(seen) <= seen.limit;

function deedsOf(stage: GinStage): Deed[] {
  const { state } = stage;
  if (state.step === 'offer') {
    return [
      {
        id: 'take',
        label: t('Take', { context: 'a card' }),
        isMain: true,
        choose: () => stage.attempt({ draw: 'pile' }),
      },
      {
        id: 'neither',
        label: t('Pass', { context: 'decline' }),
        choose: () => stage.attempt({ draw: 'neither' }),
      },
    ];
  }
  if (!canKnock(state)) return [];
  const { card, deadwood } = bestDiscard(state.hand, state.barred);
  const gin = isBigGin(state, state.hand) ? CALLS.bigGin : CALLS.gin;
  const label = deadwood === 0 ? gin : t('Knock with {deadwood}', { deadwood });
  return [
    {
      id: 'knock',
      label,
      isMain: true,
      choose: () => stage.attempt({ discard: card, knock: true }),
    },
  ];
}

function react(stage: GinStage, table: CardTable, cue: Cue): void {
  if (!('seat' in cue)) return;
  const name = table.nameOf(cue.seat);
  const { hand, seat } = stage.state;
  if (cue.kind === 'passed') {
    table.feel(cue.seat, 'calm', t('Pass', { context: 'decline' }));
    stage.announce(t('Passed: {name}', { name }));
  } else if (cue.kind === 'discarded') {
    stage.sound(SNAP);
    stage.announce(t('Discard: {card}', { card: nameOf(cue.card) }));
  } else if (cue.kind === 'won') {
    for (const delayMs of [0, 130]) stage.sound(KNUCKLE, { delayMs });
    if (cue.ending !== 'knock') stage.sound(sounds.cheer, { delayMs: 250 });
    stage.effects.shake(4);
    stage.effects.shout(CALLS[cue.ending], { y: stage.size.height * 0.33 });
    table.gloat(cue.seat);
    table.groan(1 - cue.seat);
  } else {
    stage.sound(SWEEP);
    const drawn = cue.seat === seat ? hand.at(-1) : undefined;
    if (cue.kind === 'took') {
      table.feel(cue.seat, 'happy');
      stage.announce(t('{name}: took the {card}', { name, card: nameOf(cue.card) }));
    } else if (drawn !== undefined) stage.announce(nameOf(drawn));
    if (drawn !== undefined && !arrange(hand).loose.includes(drawn))
      for (const step of [2, 4])
        stage.sound(sounds.note, { step, delayMs: 50 * step, volume: 0.6 });
  }
}

function summaryOf(stage: GinStage, table: CardTable): Summary {
  const { sheet, house, party } = stage.state;
  const totals = totalsOf(sheet);
  const wentGin = sheet.some(
    (hand) => hand?.winner === party.near && ['gin', 'bigGin'].includes(hand.ending),
  );
  return {
    ...verdictOf(stage, table, placesIn(stage.state), [
      wentGin,
      at(totals, 1 - party.near) < house.target / 2,
    ]),
    facts: SEATS.map((seat) => [table.nameOf(seat), String(totals[seat])]),
  };
}

function createParts(stage: GinStage, table: CardTable<Move>): Parts<Move, Cue> {
  return {
    hand: () => handOf(stage.state),
    choose(card, spot) {
      const { hand, step } = stage.state;
      // Nobody means to throw gin away.
      const knock = arrange(without(hand, card)).deadwood === 0;
      stage.attempt(
        { discard: card, knock },
        spot,
        step === 'discarding' ? t('You have just taken that card') : t('Draw a card first'),
      );
    },
    laid: () => piledCards(stage, table),
    taken() {
      const { barred, awaited } = stage.state;
      return barred === null || awaited.length === 0
        ? undefined
        : { seat: at(awaited, 0), cards: [barred] };
    },
    source: () => spotOf(table, 'stock'),
    plate(seat) {
      const { state } = stage;
      const score = String(table.counted(`total ${seat}`, at(totalsOf(state.sheet), seat)));
      if (seat !== state.seat) return { score };
      const deadwood = deadwoodOf(state);
      return {
        score,
        badge: t('Deadwood {deadwood}', { deadwood }),
        badgeColor: deadwood <= state.limit ? TONES.good : undefined,
      };
    },
    prompt: () => (stage.state.step === 'discarding' ? t('Discard one') : t('Draw a card')),
    deeds: () => deedsOf(stage),
    spots: () => pileTargets(stage, table),
    tools: [
      { key: 't', label: t('Scores'), icon: SCORES_ICON, sheet: () => gameSheet(stage, table) },
    ],
    sheet: () => handSheet(stage, table),
    paint: (pen) => paintPiles(stage, pen, table),
    explain: (move) => adviceOn(stage.state, move),
    lesson: () => lessonFor(stage.state, canKnock(stage.state)),
    react: (cue) => react(stage, table, cue),
    tension: () => clamp(1 - stage.state.stockCount / 31, 0, 1),
    summary: () => summaryOf(stage, table),
  };
}

export function createView(stage: GinStage): View<AtTable<Seen>, Cue> {
  return createCardTable(stage, ROOM, (table) => createParts(stage, table));
}
