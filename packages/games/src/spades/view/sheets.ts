/** The score, line by line. */
import { at } from '@playloft/engine/rules';
import { listed } from '@playloft/engine/words';
import { readyButton } from '../../kits/cardroom/view/fittings';
import type { CardTable, TableStage } from '../../kits/cardroom/view/parts';
import { figure, type Row, type Sheet, signed } from '../../kits/cardroom/view/sheet';
import { t } from '../messages';
import { BAG_LIMIT, bagsOf, pointsOf, teamOf, type TeamScore, totalOf } from '../scoring';
import type { Move, Seen } from '../state';

export type SpadesStage = TableStage<Seen, Move>;

const HANDS_LISTED = 8;

/** The near side comes first. */
export function sidesOf({ state }: SpadesStage): number[] {
  const own = teamOf(state.party.near);
  return [own, 1 - own];
}

export const sideName = (table: CardTable, team: number): string =>
  listed(table.nameOf(team), table.nameOf(team + 2));

function frameOf(stage: SpadesStage, table: CardTable, rows: Row[]): Pick<Sheet, 'heads' | 'rows'> {
  const { sheet } = stage.state;
  const sides = sidesOf(stage);
  const bags = sides.map((team) =>
    t('{count} of {total}', { count: bagsOf(sheet, team), total: BAG_LIMIT }),
  );
  return {
    heads: sides.map((team) => sideName(table, team)),
    rows: [
      ...rows,
      { label: t('Total'), cells: sides.map((team) => figure(totalOf(sheet, team))), isSum: true },
      { label: t('Bags carried'), cells: bags },
    ],
  };
}

export function handSheet(stage: SpadesStage, table: CardTable): Sheet | undefined {
  const { sheet, step } = stage.state;
  const last = sheet.at(-1);
  if (!last || (step !== 'scoring' && step !== 'over')) return undefined;
  const scores = sidesOf(stage).map((team) => at(last, team));
  const rowOf = (label: string, part: keyof TeamScore): Row[] =>
    scores.some((score) => score[part] !== 0)
      ? [{ label, cells: scores.map((score) => signed(score[part])) }]
      : [];
  const rows = [
    {
      label: t('Tricks of bid'),
      cells: scores.map(({ tricks, contract }) =>
        t('{count} of {total}', { count: tricks, total: contract }),
      ),
    },
    ...rowOf(t('Contract'), 'made'),
    ...rowOf(t('Nil'), 'nils'),
    ...rowOf(t('Bags, 1 each'), 'bags'),
    ...rowOf(t('Tenth bag'), 'penalty'),
  ];
  const title =
    step === 'over' ? t('Final scores') : t('After hand {hand}', { hand: sheet.length });
  return { title, ...frameOf(stage, table, rows), button: readyButton(stage, table) };
}

export function gameSheet(stage: SpadesStage, table: CardTable): Sheet {
  const { sheet, house } = stage.state;
  const rows = sheet.map((hand, index) => ({
    label: t('Hand {hand}', { hand: index + 1 }),
    cells: sidesOf(stage).map((team) => signed(pointsOf(at(hand, team)))),
  }));
  return {
    title: t('Game to {target}', { target: house.target }),
    ...frameOf(stage, table, rows.slice(-HANDS_LISTED)),
  };
}
