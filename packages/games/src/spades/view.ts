import { at, clamp } from '@playloft/engine/rules';
import {
  type AtTable,
  type Button,
  centreOf,
  divide,
  type Pen,
  rectAround,
  sounds,
  type Summary,
  type View,
  xy,
} from '@playloft/engine/stage';
import { SCORES_ICON } from '../kits/cardroom/view/bar';
import { SWEEP, verdictOf } from '../kits/cardroom/view/fittings';
import type { CardTable, Parts } from '../kits/cardroom/view/parts';
import { figure } from '../kits/cardroom/view/sheet';
import { TONES } from '../kits/cardroom/view/sitters';
import { createCardTable } from '../kits/cardroom/view/table';
import { isBroken, takenIn } from '../kits/tricks/tricks';
import { bidBadge, drawSideNotes, lastTrickTool, trickParts } from '../kits/tricks/view/parts';
import { isBlindfolded, placesIn } from './match';
import { t } from './messages';
import { bagsOf, contractOf, scoreOf, teamOf, TEAMS, totalOf } from './scoring';
import type { Cue, Move, Seen } from './state';
import { ROOM } from './view/room';
import { gameSheet, handSheet, sideName, sidesOf, type SpadesStage } from './view/sheets';

const SIDE_COLORS = ['#1d5fae', '#8f2a52'];
const CLEAR_LEAD = 100;

function paintNotes(stage: SpadesStage, table: CardTable, pen: Pen): void {
  const { state } = stage;
  const { house, sheet } = state;
  const [own = 0, other = 1] = sidesOf(stage);
  const tricksOf = (team: number): number => scoreOf(state, takenIn(state.tricks), team, 0).tricks;
  drawSideNotes(stage, pen, table, [
    [
      t('Us {tricks}/{bid}', { tricks: tricksOf(own), bid: contractOf(state, own) }),
      t('{bags, plural, one {# bag} other {# bags}}', { bags: bagsOf(sheet, own) }),
      isBroken(state) && t('Spades broken'),
    ],
    [
      t('Them {tricks}/{bid}', { tricks: tricksOf(other), bid: contractOf(state, other) }),
      t('Game to {target}', { target: house.target }),
      house.tenForTwo && t('Ten for 200'),
      house.blindNil && t('Blind nil'),
      house.board && t('Four at least'),
    ],
  ]);
}

function blindButtons(stage: SpadesStage, table: CardTable): Button[] {
  const { x, y } = centreOf(table.layout().cloth);
  const areas = divide(rectAround(xy(x, y + 12), 300, 52), 2, 1, 10);
  return [
    {
      id: 'look',
      label: t('See my cards'),
      area: at(areas, 0),
      color: TONES.gold,
      ink: TONES.ink,
      first: true,
      choose: () => stage.attempt({ look: true }),
    },
    {
      id: 'number 0',
      label: t('Blind nil, ±200'),
      area: at(areas, 1),
      color: '#8f2a52',
      choose: () => stage.attempt({ bid: 0 }),
    },
  ];
}

function summaryOf(stage: SpadesStage, table: CardTable): Summary {
  const { sheet } = stage.state;
  const [own = 0, other = 1] = sidesOf(stage);
  const feats = [
    totalOf(sheet, own) - totalOf(sheet, other) >= CLEAR_LEAD,
    sheet.every((hand) => at(hand, own).made >= 0),
  ];
  const verdict = verdictOf(stage, table, placesIn(stage.state), feats);
  const isLost = verdict.stars === 0 && totalOf(sheet, other) > totalOf(sheet, own);
  return {
    ...verdict,
    ...(isLost && {
      title: t('{first} and {second} win', {
        first: table.nameOf(other),
        second: table.nameOf(other + 2),
      }),
    }),
    facts: [own, other].map((team) => [sideName(table, team), figure(totalOf(sheet, team))]),
  };
}

function createParts(stage: SpadesStage, table: CardTable<Move>): Parts<Move, Cue> {
  const tricks = trickParts(stage, table, 0);
  const isBlind = (): boolean => isBlindfolded(stage.state, stage.state.party.near);
  return {
    ...tricks,
    tools: [
      lastTrickTool(stage, table),
      { key: 't', label: t('Scores'), icon: SCORES_ICON, sheet: () => gameSheet(stage, table) },
    ],
    plate: (seat) => ({
      score: figure(table.counted(`total ${seat}`, totalOf(stage.state.sheet, teamOf(seat)))),
      color: SIDE_COLORS[sidesOf(stage).indexOf(teamOf(seat))],
      ...bidBadge(stage.state, seat),
    }),
    buttons: () => (isBlind() ? blindButtons(stage, table) : tricks.buttons()),
    sheet: () => handSheet(stage, table),
    paint: (pen) => paintNotes(stage, table, pen),
    explain(move) {
      if ('look' in move)
        return { id: 'look', reason: t('A blind nil usually fails. Look first.') };
      if (isBlind())
        return { id: 'number 0', reason: t('You are far behind, and your partner can cover.') };
      return 'ready' in move ? undefined : tricks.explain(move);
    },
    react(cue) {
      if (cue.kind === 'looked') stage.sound(SWEEP);
      else if (cue.kind === 'nil') {
        stage.effects.shout(t('Nil made!'));
        stage.sound(sounds.cheer);
      } else if (cue.kind === 'scored') {
        for (const seat of [cue.team, cue.team + 2])
          table.feel(seat, cue.isMade && !cue.isBagged ? 'happy' : 'sad');
        if (cue.isBagged) stage.sound(sounds.thud);
      } else tricks.react(cue);
    },
    tension() {
      const { sheet, house } = stage.state;
      return clamp(Math.max(...TEAMS.map((team) => totalOf(sheet, team))) / house.target, 0, 1);
    },
    summary: () => summaryOf(stage, table),
  };
}

export function createView(stage: SpadesStage): View<AtTable<Seen>, Cue> {
  return createCardTable(stage, ROOM, (table) => createParts(stage, table));
}
