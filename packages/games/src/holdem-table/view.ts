import { at, clamp, minBy } from '@playloft/engine/rules';
import {
  type AtTable,
  type Button,
  divide,
  sounds,
  type Summary,
  type View,
} from '@playloft/engine/stage';
import { formatNumber, ordinal } from '@playloft/engine/words';
import { SCORES_ICON } from '../kits/cardroom/view/bar';
import type { CardTable, Deed, Parts } from '../kits/cardroom/view/parts';
import { type Plate, TONES } from '../kits/cardroom/view/sitters';
import { createCardTable } from '../kits/cardroom/view/table';
import { owedBy, potSized, raisesFor } from './betting';
import { placeNeeded } from './ladder';
import { t } from './messages';
import { type Cue, type Move, PLAYER, SEATS, type Seen } from './state';
import {
  clothCards,
  drawButton,
  paintCloth,
  type PokerStage,
  potSpot,
  winningCards,
} from './view/cloth';
import { createCoach, flanksOf } from './view/coach';
import { react } from './view/reactions';
import { ROOM } from './view/room';
import { rankingSheet, showdownSheet } from './view/sheets';

/** The least raise, half the pot, the pot, and the most. */
function sizesOf(seen: Seen): number[] {
  const limits = raisesFor(seen, PLAYER);
  if (!limits) return [];
  const wanted = [0, potSized(seen, PLAYER, 0.5), potSized(seen, PLAYER, 1), Infinity];
  return [...new Set(wanted.map((size) => clamp(size, limits.least, limits.most)))];
}

function sizeButtons(stage: PokerStage, table: CardTable): Button[] {
  const { stack, bet } = at(stage.state.entrants, PLAYER);
  const areas = flanksOf(stage, table).flatMap((flank) =>
    stage.size.portrait ? divide(flank, 1, 2) : divide({ ...flank, height: 48 }, 2),
  );
  return sizesOf(stage.state).map((raise, index) => ({
    id: `size ${raise}`,
    label: raise === stack + bet ? t('All in') : t('To {bet}', { bet: raise }),
    area: at(areas, index),
    color: raise === stack + bet ? '#ff8a6b' : TONES.gold,
    ink: TONES.ink,
    first: true,
    choose: () => stage.attempt({ raise }),
  }));
}

function plateOf({ entrants, pots, shown }: Seen, table: CardTable, seat: number): Plate {
  const { stack, bet, isInHand, actedAt, place } = at(entrants, seat);
  // Whoever has just lost everything stays to see it.
  if (place !== null && !isInHand) return { score: ordinal(place), isOut: true, isGone: true };
  const score = formatNumber(table.counted(`stack ${seat}`, stack));
  if (!isInHand) return { score, isOut: true };
  if (pots.length > 0 || at(shown, seat).length > 0) return { score };
  if (stack === 0) return { score, badge: t('All in'), badgeColor: TONES.bad };
  if (bet > 0) return { score, badge: formatNumber(bet), badgeColor: TONES.gold };
  return { score, badge: actedAt === null ? undefined : t('Check') };
}

function summaryOf({ entrants, handsDealt, level }: Seen): Summary {
  const { place } = at(entrants, PLAYER);
  if (place === null) return {};
  return {
    title: place === 1 ? t('Champion!') : t('You finish {place}', { place: ordinal(place) }),
    stars: place <= placeNeeded(level) ? 4 - place : 0,
    facts: [
      [t('Place'), ordinal(place)],
      [t('Needed'), ordinal(placeNeeded(level))],
      [t('Hands'), String(handsDealt)],
    ],
  };
}

function lessonFor(seen: Seen): string {
  if (seen.board.length === 0) return t('Play high cards and pairs. Fold the rest');
  if (owedBy(seen, PLAYER) > 0) return t('Call if your chance is above the price');
  return t('Your two and the board make your best five');
}

function createParts(stage: PokerStage, table: CardTable<Move>): Parts<Move, Cue> {
  const coach = createCoach(stage, table);
  let isSizing = false;

  function toggleSizes(): void {
    isSizing = !isSizing;
    stage.sound(sounds.pick);
  }

  function deeds(): Deed[] {
    const { state } = stage;
    if (state.step !== 'betting') return [];
    const owed = owedBy(state, PLAYER);
    const fold = { id: 'fold', label: t('Fold'), choose: () => stage.attempt({ act: 'fold' }) };
    const call = {
      id: 'call',
      label: owed > 0 ? t('Call {owed}', { owed }) : t('Check'),
      isMain: true,
      choose: () => stage.attempt({ act: 'call' }),
    };
    const raise = {
      id: 'raise',
      label: isSizing ? t('Back') : state.toMatch > 0 ? t('Raise') : t('Bet'),
      choose: toggleSizes,
    };
    return [...(owed > 0 ? [fold] : []), call, ...(sizesOf(state).length > 0 ? [raise] : [])];
  }

  return {
    deeds,
    hand: () =>
      stage.state.hand.map((card) => ({ card, lit: winningCards(stage.state).includes(card) })),
    choose: (_card, spot) => stage.nudge(spot, t('Use the buttons to bet')),
    laid: () => clothCards(stage, table),
    source: () => potSpot(stage, table),
    plate: (seat) => plateOf(stage.state, table, seat),
    prompt: () => undefined,
    buttons: () => (isSizing ? sizeButtons(stage, table) : []),
    tools: [
      { key: 't', label: t('Hands'), icon: SCORES_ICON, sheet: () => rankingSheet(stage, table) },
    ],
    sheet: () => showdownSheet(stage, table),
    paint(pen) {
      paintCloth(stage, pen, table);
      if (!isSizing) coach.draw(pen);
    },
    paintOver: (pen) => drawButton(stage, pen, table),
    explain(move) {
      if ('ready' in move) return undefined;
      const reason = coach.reasonFor(move);
      if ('act' in move) return { id: move.act, reason };
      const nearest = minBy(sizesOf(stage.state), (size) => Math.abs(size - move.raise));
      return { id: isSizing ? `size ${nearest}` : 'raise', reason };
    },
    lesson: () => lessonFor(stage.state),
    react(cue) {
      isSizing = false;
      react(stage, table, cue);
    },
    tension: () => stage.state.entrants.filter(({ place }) => place !== null).length / (SEATS - 2),
    summary: () => summaryOf(stage.state),
  };
}

export function createView(stage: PokerStage): View<AtTable<Seen>, Cue> {
  return createCardTable(stage, ROOM, (table) => createParts(stage, table));
}
