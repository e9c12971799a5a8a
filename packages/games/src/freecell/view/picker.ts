/** The keypad on which a deal is picked by its number. */
import { at } from '@playloft/engine/rules';
import {
  box,
  type Button,
  centreOf,
  divide,
  drawButtons,
  fade,
  inset,
  type KeyInput,
  type Pen,
  rect,
  type Rect,
  rectAround,
  sounds,
  type Stage,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { LAST_DEAL, type State } from '../laws';
import { t } from '../messages';
import type { Move } from '../rules';

export interface Picker {
  isOpen(): boolean;
  buttons(): Button[];
  draw(pen: Pen): void;
  key(input: KeyInput): boolean;
}

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'back', '0', 'deal'];
const KEY_NAMES: Partial<Record<string, string>> = {
  back: t('Back', { context: 'delete a digit' }),
  deal: t('Deal', { context: 'deal the cards' }),
};

export function createPicker(stage: Stage<State, Move>): Picker {
  let typed: string | undefined;
  const panel = (): Rect => rectAround(centreOf(wholeOf(stage.size)), 250, 290);

  function enter(key: string): void {
    const digits = typed ?? '';
    stage.sound(sounds.tap);
    if (key === 'back') typed = digits === '' ? undefined : digits.slice(0, -1);
    else if (key !== 'deal') typed = (digits + key).slice(0, 5);
    else if (stage.play({ deal: Number(digits) })) typed = undefined;
    else
      stage.nudge(centreOf(panel()), t('Deals run from 1 to {last}', { last: String(LAST_DEAL) }));
  }

  function buttons(): Button[] {
    const { width, height } = stage.size;
    if (stage.state.moves > 0) return [];
    if (typed === undefined) {
      return [
        {
          id: 'pick',
          label: t('Pick deal'),
          textSize: 13,
          color: '#2f86e8',
          area: rect(width - 78, height - 48, 72, 44),
          choose: () => void (typed = ''),
        },
      ];
    }
    const { x, y } = panel();
    return divide(rect(x + 14, y + 70, 222, 208), 3, 4).map((area, index) => {
      const id = at(KEYS, index);
      return {
        id,
        label: KEY_NAMES[id] ?? id,
        area,
        textSize: 20,
        color: id === 'deal' ? '#1fa35c' : '#2f6fd0',
        choose: () => enter(id),
      };
    });
  }

  return {
    isOpen: () => typed !== undefined,
    buttons,
    draw(pen) {
      if (typed !== undefined) {
        box(pen, inset(wholeOf(stage.size), -10), 0, fade('#071233', 0.6));
        box(pen, panel(), 20, { fill: '#10275e', stroke: '#6db4ff', width: 2 });
        text(
          pen,
          typed || t('1 to {last}', { last: String(LAST_DEAL) }),
          xy(stage.size.width / 2, panel().y + 36),
          {
            size: 28,
            color: typed ? '#ffd23f' : '#8fb0e8',
          },
        );
      }
      drawButtons(pen, buttons());
    },
    key({ key, action }) {
      const pressed = action === 'back' ? 'back' : key === 'enter' && typed ? 'deal' : key;
      if (typed === undefined || !KEYS.includes(pressed)) return false;
      enter(pressed);
      return true;
    },
  };
}
