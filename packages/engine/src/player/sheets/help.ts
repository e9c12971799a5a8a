import { Play } from 'lucide';
import { type Meta, SCORE_KEPT_PER_HELP } from '../../rules';
import { button, div, element } from '../dom';
import type { Sheet } from './sheets';

const HELP_COST = `${Math.round((1 - SCORE_KEPT_PER_HELP) * 100)}%`;

export const HELP_COST_NOTE = `In a recorded run, each undo or hint costs ${HELP_COST} of the score.`;

export function helpSheet(meta: Meta, helpCosts: boolean, resume: () => void): Sheet {
  const paragraphs = helpCosts ? [...meta.help, HELP_COST_NOTE] : meta.help;
  const { touch, mouse, keyboard } = meta.controls;
  const controls = Object.entries({ Touch: touch, Mouse: mouse, Keyboard: keyboard }).flatMap(
    ([device, how]) => [element('dt', {}, device), element('dd', {}, how)],
  );
  const reading = element(
    'div',
    { className: 'player-scroll player-reading', tabIndex: 0 },
    ...paragraphs.map((paragraph) => element('p', {}, paragraph)),
    element('dl', {}, ...controls),
  );
  const done = div('player-choices', button('Back to the game', Play, resume, 'primary'));
  return { title: 'How to play', content: [reading, done], dismiss: resume };
}
