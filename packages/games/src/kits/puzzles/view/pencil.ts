import type { Button, KeyInput, Rect } from '@playloft/engine/stage';
import { t } from '../../messages';

/** The switch between answering and making notes. */
export interface Pencil {
  isOn(): boolean;
  button(area: Rect): Button;
  /** N works it too. */
  key(this: void, input: KeyInput): boolean;
}

export function createPencil(): Pencil {
  let isOn = false;
  return {
    isOn: () => isOn,
    button: (area) => ({
      id: 'notes',
      label: isOn ? t('Notes on') : t('Notes off'),
      textSize: 16,
      area,
      color: isOn ? '#d95a14' : '#3468c0',
      choose: () => (isOn = !isOn),
    }),
    key({ key, repeat }) {
      if (key === 'n' && !repeat) isOn = !isOn;
      return key === 'n';
    },
  };
}
