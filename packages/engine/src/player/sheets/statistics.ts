import { t } from '../../messages';
import { type Meta, range, type Setup } from '../../rules';
import { formatScore } from '../../stage';
import { listed } from '../../words';
import { div, element } from '../dom';
import { openStatistics, type Statistics } from '../statistics';
import { factRow } from './facts';

function chartOf({ tallies }: Statistics): HTMLElement {
  const most = Math.max(...Object.values(tallies));
  const rows = range(Math.max(0, ...Object.keys(tallies).map(Number))).flatMap((index) => {
    const count = tallies[index + 1] ?? 0;
    const bar = element('dd', {}, formatScore(count));
    bar.style.width = `${(100 * count) / most}%`;
    return [element('dt', {}, formatScore(index + 1)), bar];
  });
  return element('dl', { className: 'player-chart' }, ...rows);
}

export function statisticsOf(meta: Meta, setup: Setup): HTMLElement {
  const counted = openStatistics(meta, setup).read();
  const { played, won, streak, longestStreak, bestScore } = counted;
  const chosen = Object.entries(meta.options).map(
    ([name, { choices }]) => choices.find(({ value }) => value === setup.options[name])?.label,
  );
  return div(
    'player-study',
    div('player-best', listed(...chosen)),
    factRow([
      [t('Played'), formatScore(played)],
      [t('Won'), formatScore(won)],
      [t('Win rate'), t('{percent}%', { percent: Math.round((100 * won) / (played || 1)) })],
    ]),
    factRow([
      [t('Streak'), formatScore(streak)],
      [t('Longest streak'), formatScore(longestStreak)],
      [t('Best score'), formatScore(bestScore)],
    ]),
    chartOf(counted),
  );
}
