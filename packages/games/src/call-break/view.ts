import { at, range } from '@playloft/engine/rules';
import type { AtTable, Pen, Summary, View } from '@playloft/engine/stage';
import { formatNumber } from '@playloft/engine/words';
import { SCORES_ICON } from '../kits/cardroom/view/bar';
import { readyButton, verdictOf } from '../kits/cardroom/view/fittings';
import type { CardTable, Parts, TableStage } from '../kits/cardroom/view/parts';
import type { Row, Sheet } from '../kits/cardroom/view/sheet';
import { createCardTable } from '../kits/cardroom/view/table';
import { SEATS, takenIn } from '../kits/tricks/tricks';
import { bidBadge, drawSideNotes, lastTrickTool, trickParts } from '../kits/tricks/view/parts';
import { placesIn, TENTHS, totalsOf } from './match';
import { t } from './messages';
import type { Cue, Move, Seen } from './state';
import { ROOM } from './view/room';

type CallStage = TableStage<Seen, Move>;

const CLEAR_LEAD = 3 * TENTHS;

const inPoints = (tenths: number): string => formatNumber(tenths / TENTHS, 1).replace('-', '−');
const isRoundOver = ({ step }: Seen): boolean => step === 'scoring' || step === 'over';

function sheetOf({ state }: CallStage, table: CardTable): Sheet {
  const { sheet, bids, party } = state;
  const seats = range(SEATS).map((offset) => (party.near + offset) % SEATS);
  const rowOf = (label: string, tenths: number[]): Row => ({
    label,
    cells: seats.map((seat) => inPoints(at(tenths, seat))),
  });
  const taken = takenIn(state.tricks);
  const calls = {
    label: t('Took', { context: 'tricks' }),
    cells: seats.map((seat) =>
      t('{taken} of {call}', { taken: at(taken, seat), call: bids[seat] ?? 0 }),
    ),
  };
  return {
    title: t('Your call, and 0.1 for each trick over'),
    heads: seats.map(table.nameOf),
    rows: [
      ...(isRoundOver(state) ? [calls] : []),
      ...sheet.map((round, index) => rowOf(t('Round {round}', { round: index + 1 }), round)),
      { ...rowOf(t('Total'), totalsOf(sheet)), isSum: true },
    ],
  };
}

function paintNotes(stage: CallStage, table: CardTable, pen: Pen): void {
  const { sheet, rounds, bonusCall, duties, bids } = stage.state;
  const round = sheet.length + (isRoundOver(stage.state) ? 0 : 1);
  const called = bids.reduce<number>((total, bid) => total + (bid ?? 0), 0);
  drawSideNotes(stage, pen, table, [
    [t('Round {round}/{rounds}', { round, rounds }), t('{called} of 13 called', { called })],
    [
      t('Trumps'),
      t('Spades'),
      bonusCall && t('8 scores 13'),
      duties.mustTrump && t('Always trump'),
      duties.spadesLocked && t('Break them first'),
    ],
  ]);
}

function summaryOf(stage: CallStage, table: CardTable): Summary {
  const { sheet, party } = stage.state;
  const totals = totalsOf(sheet);
  const standing = range(SEATS).sort((a, b) => at(totals, b) - at(totals, a));
  const lead = at(totals, party.near) - at(totals, at(standing, 1));
  const feats = [lead >= CLEAR_LEAD, sheet.every((round) => at(round, party.near) > 0)];
  return {
    ...verdictOf(stage, table, placesIn(stage.state), feats),
    facts: standing.map((seat) => [table.nameOf(seat), inPoints(at(totals, seat))]),
  };
}

function createParts(stage: CallStage, table: CardTable<Move>): Parts<Move, Cue> {
  const tricks = trickParts(stage, table, 1);
  return {
    ...tricks,
    tools: [
      lastTrickTool(stage, table),
      { key: 't', label: t('Scores'), icon: SCORES_ICON, sheet: () => sheetOf(stage, table) },
    ],
    plate: (seat) => ({
      score: inPoints(table.counted(`total ${seat}`, at(totalsOf(stage.state.sheet), seat))),
      ...bidBadge(stage.state, seat),
    }),
    sheet: () =>
      isRoundOver(stage.state)
        ? { ...sheetOf(stage, table), button: readyButton(stage, table, t('Next round')) }
        : undefined,
    paint: (pen) => paintNotes(stage, table, pen),
    explain: (move) => ('ready' in move ? undefined : tricks.explain(move)),
    react(cue) {
      if (cue.kind !== 'scored') tricks.react(cue);
      else if (cue.over < 0) table.groan(cue.seat);
      else table.feel(cue.seat, 'happy');
    },
    tension: () => stage.state.sheet.length / (stage.state.rounds - 1),
    summary: () => summaryOf(stage, table),
  };
}

export function createView(stage: CallStage): View<AtTable<Seen>, Cue> {
  return createCardTable(stage, ROOM, (table) => createParts(stage, table));
}
