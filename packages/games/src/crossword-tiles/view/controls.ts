/** The buttons under the rack, and the letters that a blank may stand for. */
import { at, range } from '@playloft/engine/rules';
import { type Button, centreOf, rectAround } from '@playloft/engine/stage';
import { ALPHABET } from '../../kits/words/alphabet';
import { keysIn } from '../../kits/words/view/keyboard';
import { t } from '../messages';
import type { Draft, PondStage } from './draft';
import { layoutFor } from './layout';

export function submit(stage: PondStage, draft: Draft): void {
  const verdict = draft.verdict();
  if (!stage.state.party.canMove) return stage.nudge(undefined, t('Wait for your turn'));
  if (!draft.swapping && typeof verdict === 'string') return stage.nudge(undefined, verdict);
  const move = draft.swapping
    ? { swap: draft.swapping }
    : { lay: draft.tiles.map(({ cell, letter }) => ({ cell, letter })) };
  if (stage.play(move)) draft.clear();
  else stage.nudge(undefined, t('The bag has too few tiles'));
}

export function buttonsFor(stage: PondStage, draft: Draft, mix: () => void): Button[] {
  const { keys, grid } = layoutFor(stage.size);
  if (draft.blank) {
    const rows = range(4).map((row) => ALPHABET.slice(7 * row, 7 * row + 7));
    return keysIn(rectAround(centreOf(grid.area), 330, 200), rows).map(({ key, area }) => ({
      id: key,
      label: key.toUpperCase(),
      area,
      color: '#fff1cf',
      ink: '#c2457e',
      textSize: 22,
      choose: () => draft.type(key),
    }));
  }
  const verdict = draft.verdict();
  const exchange = draft.swapping?.length
    ? t('Swap {count}', { count: draft.swapping.length })
    : t('Pass', { context: 'miss a turn' });
  const play =
    typeof verdict === 'string'
      ? t('Play', { context: 'lay a word' })
      : t('Play {points}', { points: verdict.points });
  const toggleSwap = (): void => {
    const swapping = draft.swapping ? undefined : [];
    draft.clear();
    draft.swapping = swapping;
  };
  return [
    {
      id: 'mix',
      area: at(keys, 0),
      color: '#2f86c8',
      ...(draft.tiles.length > 0
        ? { label: t('Take back'), choose: () => draft.clear() }
        : { label: t('Shuffle'), choose: mix }),
    },
    {
      id: 'swap',
      area: at(keys, 1),
      color: '#2f86c8',
      label: draft.swapping ? t('Cancel') : t('Swap or pass'),
      choose: toggleSwap,
    },
    {
      id: 'play',
      area: at(keys, 2),
      color: '#ffc93c',
      ink: '#4a2a10',
      textSize: 19,
      label: draft.swapping ? exchange : play,
      muted: !stage.state.party.canMove || (!draft.swapping && typeof verdict === 'string'),
      choose: () => submit(stage, draft),
    },
  ];
}
