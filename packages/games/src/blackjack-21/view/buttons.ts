/** The choices on offer, in one row. */
import { sum } from '@playloft/engine/rules';
import { type Button, centreOf } from '@playloft/engine/stage';
import { t } from '../messages';
import { allowedActs, INSURANCE, isSettled, type Move, type State } from '../rules';
import { PALETTE } from './casino';
import { layoutFor } from './layout';
import type { BlackjackStage } from './table';

interface Choice extends Move, Pick<Button, 'label' | 'color' | 'ink'> {
  /** Its share of the row. */
  breadth: number;
  /** Why it may be refused. */
  limit?: string;
}

const GAP = 5;
const PLAYS: readonly Choice[] = [
  { act: 'hit', label: t('Hit', { context: 'take a card' }), color: '#17945a', breadth: 6 },
  { act: 'stand', label: t('Stand', { context: 'take no card' }), color: '#d63451', breadth: 6 },
  {
    act: 'double',
    label: t('Double', { context: 'double the bet' }),
    color: '#2f6fd0',
    breadth: 6.5,
    limit: t('Only on two cards'),
  },
  {
    act: 'split',
    label: t('Split', { context: 'split a pair' }),
    color: '#8347d6',
    breadth: 5.5,
    limit: t('Only a pair splits'),
  },
  {
    act: 'surrender',
    label: t('Surrender'),
    color: '#5d6485',
    breadth: 8.5,
    limit: t('Only as your first choice'),
  },
];
const OFFER: readonly Choice[] = [
  { act: 'decline', label: t('No insurance'), color: '#17945a', breadth: 1 },
  {
    act: 'insure',
    label: t('Insure for {cost}', { cost: INSURANCE.cost }),
    color: '#2f6fd0',
    breadth: 1,
  },
];
const NEXT: readonly Choice[] = [
  { act: 'deal', label: t('Next hand'), color: PALETTE.gold, ink: '#3a1220', breadth: 1 },
];

function choicesIn(state: State): readonly Choice[] {
  if (isSettled(state)) return NEXT;
  return state.insurance === 'offered' ? OFFER : PLAYS;
}

export function buttonsOf(stage: BlackjackStage): Button[] {
  const { state, size } = stage;
  const row = layoutFor(size).buttons;
  const choices = choicesIn(state);
  const breadths = choices.map(({ breadth }) => breadth);
  const unit = (row.width + GAP) / sum(breadths);
  return choices.map(({ act, label, color, ink, breadth, limit }, index) => {
    const area = {
      ...row,
      x: row.x + unit * sum(breadths.slice(0, index)),
      width: unit * breadth - GAP,
    };
    const reason = state.active >= state.hands.length ? t('The dealer is playing') : limit;
    return {
      id: act,
      label,
      area,
      color,
      ink,
      textSize: choices === PLAYS && size.portrait ? 16 : 18,
      first: index === 0,
      muted: act !== 'deal' && !allowedActs(state).includes(act),
      choose: () => stage.attempt({ act }, centreOf(area), reason),
    };
  });
}
