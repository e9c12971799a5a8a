/** What the pages of the children's games have in common. */
import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from '../messages';

export const PLAYROOM: Pick<Meta, 'coins' | 'keepsWorld' | 'options'> = {
  coins: false,
  keepsWorld: true,
  options: {},
};

export const BAR_HELP = t(
  'Nothing can go wrong, and all is kept as you go. The four squares open the gallery, the curved arrow undoes a step, and the arrow into a tray saves a file. Three dots show more to choose from.',
);

export const KEYBOARD_HELP = t(
  'The arrow keys and Space choose a button. Choose the picture for a pointer, which the arrows move and Space presses. Backspace leaves it.',
);

export function collector(name: string): Achievements<{ kind: 'added'; works: number }>[number] {
  return {
    id: 'collector',
    name,
    description: t('Have five in your gallery.'),
    cue: { kind: 'added', works: { atLeast: 5 } },
  };
}
