import { Play } from 'lucide';
import { t } from '../../messages';
import { type Meta, SCORE_KEPT_PER_HELP } from '../../rules';
import { button, div, element } from '../dom';
import type { Sheet } from './sheets';

export function helpCostNote(): string {
  const percent = Math.round((1 - SCORE_KEPT_PER_HELP) * 100);
  return t('In a recorded run, each undo or hint costs {percent}% of the score.', { percent });
}

export function helpSheet(meta: Meta, helpCosts: boolean, resume: () => void): Sheet {
  const paragraphs = helpCosts ? [...meta.help, helpCostNote()] : meta.help;
  const { touch, mouse, keyboard } = meta.controls;
  const controls = [
    [t('Touch', { context: 'a touch screen' }), touch],
    [t('Mouse'), mouse],
    [t('Keyboard'), keyboard],
  ].flatMap(([device, how]) => [element('dt', {}, device), element('dd', {}, how)]);
  const reading = element(
    'div',
    { className: 'player-scroll player-reading', tabIndex: 0 },
    ...paragraphs.map((paragraph) => element('p', {}, paragraph)),
    element('dl', {}, ...controls),
  );
  const done = div('player-choices', button(t('Back to the game'), Play, resume, 'primary'));
  return { title: t('How to play'), content: [reading, done], dismiss: resume };
}
