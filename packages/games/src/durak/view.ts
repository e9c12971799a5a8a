import { at, minBy } from '@playloft/engine/rules';
import { type AtTable, type Sound, sounds, type Summary, type View } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { SWEEP, verdictOf } from '../kits/cardroom/view/fittings';
import type { CardTable, Deed, HandCard, Parts } from '../kits/cardroom/view/parts';
import { type Plate, TONES } from '../kits/cardroom/view/sitters';
import { createCardTable } from '../kits/cardroom/view/table';
import { nameOf, SUIT_NAMES, suitOf } from '../kits/cards/deck';
import { SNAP } from '../kits/cards/view/cards';
import { passable, playable } from './bout';
import { placesIn } from './match';
import { t } from './messages';
import { costOf } from './opponent';
import type { Cue, Move, Seen } from './state';
import { clothCards, drawFoolsCap, drawStockNote, type DurakStage, pileSpot } from './view/cloth';
import { ROOM } from './view/room';
import { adviceOn, lessonFor } from './view/words';

const SLAP: Sound = { frequency: 240, volume: 0.8, release: 0.07, noise: 5, muffle: 1400 };
const JINGLE: Sound = { frequency: 1760, volume: 0.3, release: 0.18, jump: 340, jumpAfter: 0.04 };
const ROUT = 4;

function handOf(seen: Seen, isMyTurn: boolean): HandCard[] {
  const { hand, counts, trump } = seen;
  const allowed = isMyTurn ? [...playable(seen, hand), ...passable(seen, hand, counts)] : hand;
  return hand
    .toSorted((a, b) => costOf(seen, a) - costOf(seen, b) || a - b)
    .map((card) => {
      const isTrump = suitOf(card) === suitOf(trump);
      return {
        card,
        group: Number(isTrump),
        dimmed: !allowed.includes(card),
        label: listed(nameOf(card), isTrump && t('trump')),
      };
    });
}

function deedsOf(stage: DurakStage): Deed[] {
  const { state } = stage;
  if (state.step === 'leading') return [];
  const pass = minBy(passable(state, state.hand, state.counts), (card) => costOf(state, card));
  const label =
    state.step === 'defending' ? t('Take', { context: 'pick up the cards' }) : t('Done');
  const isMain = playable(state, state.hand).length === 0;
  const decline = { id: 'decline', label, isMain, choose: () => stage.attempt({ decline: true }) };
  if (pass === undefined) return [decline];
  return [
    { id: 'pass', label: t('Pass it on'), isMain: true, choose: () => stage.attempt({ pass }) },
    { ...decline, isMain: false },
  ];
}

function plateOf({ counts, safe, attacker, defender, isTaking, step }: Seen, seat: number): Plate {
  const score = String(counts[seat]);
  if (safe.includes(seat)) return { score, badge: t('Out!'), badgeColor: TONES.good };
  if (step === 'over') return { score };
  if (seat === defender)
    return {
      score,
      badge: isTaking ? t('Takes') : t('Defends'),
      badgeColor: isTaking ? TONES.bad : '#a8d4ff',
    };
  return seat === attacker ? { score, badge: t('Attacks'), badgeColor: TONES.gold } : { score };
}

function react(stage: DurakStage, table: CardTable, cue: Cue): void {
  const { seat } = cue;
  const name = table.nameOf(seat);
  const say = (words: string, mood: 'calm' | 'sad' | 'happy'): void => {
    table.feel(seat, mood, words);
    stage.announce(listed(name, words));
  };
  if ('card' in cue) {
    stage.sound(cue.kind === 'covered' ? SLAP : SNAP, { step: stage.state.bout.length - 1 });
    stage.announce(listed(name, nameOf(cue.card)));
    if (cue.kind !== 'passed') return;
    say(t('Passed on!'), 'happy');
    table.feel(stage.state.defender, 'shocked');
    stage.sound(sounds.whoosh);
  } else if ('attacks' in cue) {
    stage.sound(SWEEP);
    stage.announce(listed(name, cue.kind === 'took' ? t('Picked up') : t('Beaten off')));
    if (cue.attacks >= 3) (cue.kind === 'took' ? table.groan : table.gloat)(seat);
  } else if (cue.kind === 'yielded') say(t('I’ll take them'), 'sad');
  else if (cue.kind === 'safe') {
    say(t('Out!'), 'happy');
    stage.effects.burst(table.placeOf(seat).badge, {
      colors: [TONES.gold, '#ff4d3d'],
      form: 'spark',
      count: 18,
      reach: 80,
    });
  } else if (cue.kind === 'fool') {
    table.feel(seat, 'shocked');
    stage.effects.shout(t('Durak!'), { y: stage.size.height * 0.5 });
    for (const delayMs of [500, 620, 780]) stage.sound(JINGLE, { delayMs });
  }
}

function summaryOf(stage: DurakStage, table: CardTable): Summary {
  const { step, counts, safe, party, defences } = stage.state;
  const places = placesIn(step, counts);
  const fool = places?.indexOf(2) ?? -1;
  const verdict = verdictOf(stage, table, places, [
    safe[0] === party.near,
    Math.max(...counts) >= ROUT,
  ]);
  const facts = [
    [t('Attacks beaten off'), String(defences[party.near])],
    [t('The fool’s cards'), String(Math.max(...counts))],
  ] as const;
  if (fool < 0) return { ...verdict, facts };
  return {
    ...verdict,
    facts,
    title:
      fool === party.you
        ? t('You are the fool')
        : t('{name} is the fool!', { name: table.nameOf(fool) }),
  };
}

function createParts(stage: DurakStage, table: CardTable<Move>): Parts<Move, Cue> {
  return {
    hand: () => handOf(stage.state, table.isMyTurn()),
    choose(card, spot) {
      if (stage.play({ card })) return;
      const whyNot =
        stage.state.step === 'adding'
          ? t('That rank is not on the table')
          : t('It takes a higher card of the suit, or a trump');
      stage.attempt({ pass: card }, spot, whyNot);
    },
    laid: () => clothCards(stage, table),
    taken() {
      const { last, bout } = stage.state;
      return last.taker === null || bout.length > 0
        ? undefined
        : { seat: last.taker, cards: last.cards };
    },
    source: () => pileSpot(stage, table, -1),
    plate: (seat) => plateOf(stage.state, seat),
    prompt: () =>
      t('Attack! Trumps are {suit}', { suit: at(SUIT_NAMES, suitOf(stage.state.trump)) }),
    deeds: () => deedsOf(stage),
    paintOver(pen) {
      drawStockNote(stage, pen, table);
      drawFoolsCap(stage, pen, table);
    },
    explain: (move) => adviceOn(stage.state, move),
    lesson: () => lessonFor(stage.state),
    forced() {
      const { state } = stage;
      return state.step === 'adding' && playable(state, state.hand).length === 0
        ? { decline: true }
        : undefined;
    },
    react: (cue) => react(stage, table, cue),
    tension: () => Math.max(0, 1 - stage.state.stockCount / 20),
    summary: () => summaryOf(stage, table),
  };
}

export function createView(stage: DurakStage): View<AtTable<Seen>, Cue> {
  return createCardTable(stage, ROOM, (table) => createParts(stage, table));
}
