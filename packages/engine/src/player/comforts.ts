/** Large print and the layout for the other hand, which all games that offer them share. */
import { ALargeSmall, Hand } from 'lucide';
import * as z from 'zod/mini';
import { t } from '../messages';
import type { Comfort, Meta } from '../rules';
import { button } from './dom';
import { slot } from './storage';

export interface Comforts {
  prefers(this: void, comfort: Comfort): boolean;
  toggle(comfort: Comfort): void;
}

export function openComforts(onChange: () => void): Comforts {
  const setting = slot('playloft:comforts', z.record(z.string(), z.boolean()));
  let chosen = setting.read() ?? {};
  return {
    prefers: (comfort) => chosen[comfort] ?? false,
    toggle(comfort) {
      chosen = { ...chosen, [comfort]: !chosen[comfort] };
      setting.write(chosen);
      onChange();
    },
  };
}

function labelOf(comfort: Comfort, isOn: boolean): string {
  if (comfort === 'otherHand') return isOn ? t('Back to the usual hand') : t('For the other hand');
  return isOn ? t('Large print is on') : t('Large print is off');
}

export function comfortButtons(meta: Meta, comforts: Comforts): HTMLElement[] {
  return (meta.comforts ?? []).map((comfort) => {
    const wordsNow = (): string => labelOf(comfort, comforts.prefers(comfort));
    const node = button(wordsNow(), comfort === 'otherHand' ? Hand : ALargeSmall, () => {
      comforts.toggle(comfort);
      node.lastElementChild?.replaceChildren(wordsNow());
    });
    return node;
  });
}
