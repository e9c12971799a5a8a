/** The sheets that look back: her statistics, and whatever a game has to study. */
import { ArrowLeft, BookOpen, ChartColumn } from 'lucide';
import { t } from '../../messages';
import { isOver } from '../../rules';
import type { Game } from '../../stage';
import type { Attempt } from '../attempt';
import { button, type Child, div, fill } from '../dom';
import { unpreparedNote } from '../preparing';
import type { Sheets } from './sheets';
import { statisticsOf } from './statistics';

export function recordButtons(
  { meta, study }: Game,
  { scene, setup }: Attempt,
  sheets: Sheets,
): Child[] {
  const { run } = scene;

  function offer(
    title: string,
    picture: typeof BookOpen,
    make: () => Child | Promise<Child>,
  ): HTMLElement {
    return button(title, picture, () => {
      const page = div('player-scroll player-result');
      const done = div('player-choices', button(t('Back'), ArrowLeft, sheets.close, 'primary'));
      sheets.open({ title, content: [page, done], dismiss: sheets.close });
      void Promise.resolve(make())
        .catch(unpreparedNote)
        .then((content) => fill(page, content));
    });
  }

  const isBetweenGames = run.log.length === 0 || isOver(run.status());
  return [
    meta.statistics && offer(t('Statistics'), ChartColumn, () => statisticsOf(meta, setup)),
    study && isBetweenGames && offer(study.label, BookOpen, () => study.open(run.state)),
  ];
}
