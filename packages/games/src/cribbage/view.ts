import { at, range } from '@playloft/engine/rules';
import {
  type AtTable,
  type Button,
  darken,
  rect,
  type Sound,
  sounds,
  type Summary,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { without } from '../kits/cardroom/turns';
import { SCORES_ICON } from '../kits/cardroom/view/bar';
import { numberPad, SWEEP, verdictOf } from '../kits/cardroom/view/fittings';
import type { CardTable, Deed, HandCard, Parts } from '../kits/cardroom/view/parts';
import { TONES } from '../kits/cardroom/view/sitters';
import { createCardTable } from '../kits/cardroom/view/table';
import { type Card, nameOf } from '../kits/cards/deck';
import { SNAP } from '../kits/cards/view/cards';
import { playable } from './counting';
import { placesIn } from './match';
import { t } from './messages';
import { SKUNK_MARGIN } from './scoring';
import { BEST_HAND, type Cue, type Move, SEATS, type Seen } from './state';
import { PEG_COLORS } from './view/board';
import { clothCards, drawCount, paintCloth, spreadOf } from './view/cloth';
import { ROOM } from './view/room';
import { crammer, type CribStage, NAMES, showSheet } from './view/sheets';
import { adviceOn, lessonFor } from './view/words';

const PEG: Sound = { frequency: 620, volume: 0.5, wave: 'triangle', release: 0.03, noise: 0.4 };
const GOOD_HAND = 12;
const CLEAR_LEAD = 12;
const IMPOSSIBLE_COUNTS = [19, 25, 26, 27];

function react(stage: CribStage, table: CardTable, cue: Cue, scoresSoFar: number): void {
  const hop = (holes: number): void =>
    range(Math.min(holes, 12)).forEach((step) => stage.sound(PEG, { step, delayMs: 55 * step }));
  if (cue.kind === 'cut') {
    stage.sound(SNAP);
    stage.announce(t('Starter: {card}', { card: nameOf(cue.card) }));
  } else if (cue.kind === 'played') {
    stage.sound(SNAP);
    stage.announce(listed(table.nameOf(cue.seat), nameOf(cue.card), String(cue.count)));
  } else if (cue.kind === 'go') {
    table.feel(cue.seat, 'sad', NAMES.go);
    stage.announce(listed(table.nameOf(cue.seat), NAMES.go));
  } else if (cue.kind === 'pegged') {
    const { middle } = spreadOf(stage, table);
    const words = t('{name} +{points}', { name: NAMES[cue.for], points: cue.points });
    const color = cue.seat === stage.state.party.near ? TONES.gold : '#a8d4ff';
    stage.effects.float(xy(middle.x, middle.y - 26 * scoresSoFar), words, {
      color,
      size: 22,
      delayMs: 150,
    });
    stage.announce(listed(table.nameOf(cue.seat), words));
    table.feel(cue.seat, 'happy');
    if (cue.points > 3) table.feel(1 - cue.seat, 'shocked');
    hop(cue.points);
  } else if (cue.kind === 'shown') {
    const isLucky = cue.points >= GOOD_HAND;
    if (isLucky || cue.points === 0)
      (isLucky === stage.state.house.lowball ? table.groan : table.gloat)(cue.seat);
    hop(cue.points);
  } else if (cue.kind === 'skunked') stage.effects.shout(t('Skunked!'));
  else stage.sound(SWEEP);
}

function claimKeys(stage: CribStage, table: CardTable): Button[] {
  if (stage.state.step !== 'claiming') return [];
  const { cloth } = table.layout();
  const counts = range(BEST_HAND + 1).filter((count) => !IMPOSSIBLE_COUNTS.includes(count));
  const room = rect(cloth.x, cloth.y - 8, cloth.width, cloth.height + 4);
  return numberPad(room, counts, stage.size.portrait ? 7 : 9, (claim) => ({
    label: t('Claim {points}', { points: claim }),
    choose: () => stage.attempt({ claim }),
  }));
}

function summaryOf(stage: CribStage, table: CardTable): Summary {
  const { scores } = stage.state;
  const lead = Math.abs(at(scores, 0) - at(scores, 1));
  return {
    ...verdictOf(stage, table, placesIn(stage.state), [lead >= CLEAR_LEAD, lead >= SKUNK_MARGIN]),
    facts: SEATS.map((seat) => [table.nameOf(seat), String(scores[seat])]),
  };
}

function createParts(stage: CribStage, table: CardTable<Move>): Parts<Move, Cue> {
  let picked: Card[] = [];
  /** One card can score in several ways, whose words must not lie on each other. */
  let scoresSoFar = 0;
  const chosen = (): Card[] =>
    stage.state.step === 'discarding'
      ? picked.filter((card) => stage.state.hand.includes(card))
      : [];
  const isClaiming = (): boolean => stage.state.step === 'claiming' && table.isMyTurn();

  function hand(): HandCard[] {
    const { state } = stage;
    // What she must count comes back to her hand, with the starter.
    if (isClaiming() && state.show && state.starter !== null)
      return [
        ...state.show.cards.map((card) => ({ card })),
        { card: state.starter, group: 1, lit: true },
      ];
    const allowed =
      state.step === 'pegging' && table.isMyTurn() ? playable(state.hand, state.row) : state.hand;
    return state.hand.map((card) => ({
      card,
      dimmed: !allowed.includes(card),
      isChosen: chosen().includes(card),
    }));
  }

  function deeds(): Deed[] {
    if (chosen().length < 2) return [];
    return [
      {
        id: 'crib',
        label: t('To the crib'),
        isMain: true,
        choose: () => stage.attempt({ crib: chosen() }),
      },
    ];
  }

  return {
    hand,
    deeds,
    choose(card, spot) {
      if (stage.state.step !== 'discarding')
        return stage.attempt(
          { card },
          spot,
          isClaiming() ? t('Choose a number') : t('That would pass 31'),
        );
      picked = chosen().includes(card) ? without(chosen(), card) : [...chosen().slice(-1), card];
      stage.sound(sounds.pick, { step: picked.length });
    },
    laid: () => (isClaiming() ? [] : clothCards(stage, table)),
    source: () => spreadOf(stage, table).pack,
    plate: (seat) => ({
      score: String(table.counted(`score ${seat}`, at(stage.state.scores, seat))),
      color: darken(at(PEG_COLORS, seat === stage.state.party.near ? 0 : 1), 0.25),
    }),
    prompt() {
      const { step, show } = stage.state;
      if (step === 'claiming') return show?.isCrib ? t('Count your crib') : t('Count your hand');
      return step === 'discarding'
        ? t('Choose two for the crib')
        : step === 'pegging'
          ? t('Play a card')
          : undefined;
    },
    buttons: () => claimKeys(stage, table),
    tools: [{ key: 't', label: t('Points'), icon: SCORES_ICON, sheet: crammer }],
    sheet: () => showSheet(stage, table),
    paint: (pen) => (isClaiming() ? undefined : paintCloth(stage, pen, table)),
    paintOver: (pen) => drawCount(stage, pen, table),
    explain: (move) => adviceOn(stage.state, move, chosen()),
    lesson: () => lessonFor(stage.state, chosen()),
    forced() {
      const { step, hand: cards } = stage.state;
      return step === 'pegging' && cards.length === 1 ? { card: at(cards, 0) } : undefined;
    },
    react(cue) {
      if (cue.kind === 'dealt') picked = [];
      react(stage, table, cue, scoresSoFar);
      scoresSoFar = cue.kind === 'pegged' ? scoresSoFar + 1 : 0;
    },
    tension: () => Math.max(...stage.state.scores) / stage.state.house.target,
    summary: () => summaryOf(stage, table),
  };
}

export function createView(stage: CribStage): View<AtTable<Seen>, Cue> {
  return createCardTable(stage, ROOM, (table) => createParts(stage, table));
}
