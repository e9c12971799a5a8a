/** Which paper lies over the table: one that the game laid down, or one that she called for. */
import {
  box,
  type Button,
  drawButtons,
  easeOut,
  fade,
  inset,
  type Pen,
  placed,
  progress,
  sounds,
  wholeOf,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import type { Parts, TableStage, Tool } from './parts';
import { buttonOn, drawSheet, paperFor, type Sheet, sheetInWords } from './sheet';

/** What ended a hand is seen before its scores cover it. */
const DELAY_MS = 650;
const SLIDE_MS = 220;

export interface Papers {
  isShown(): boolean;
  /** With no tool, puts away the one that she called for. */
  open(this: void, tool?: Tool): void;
  toggle(tool: Tool): void;
  buttons(): Button[];
  draw(pen: Pen): void;
}

export function createPapers(
  stage: TableStage,
  parts: Pick<Parts<unknown, unknown>, 'sheet'>,
  color: string,
): Papers {
  let called: Tool | undefined;
  let title: string | undefined;
  let sinceMs = -Infinity;
  let hasDrawn = false;

  function open(tool?: Tool): void {
    if (called === tool || parts.sheet?.()) return;
    called = tool;
    stage.sound(sounds.tap);
  }

  function current(): Sheet | undefined {
    const laid = parts.sheet?.();
    if (laid) called = undefined;
    const close = { label: t('Close', { context: 'shut' }), choose: () => open() };
    return laid ?? (called && { ...called.sheet(), button: close });
  }

  function buttons(): Button[] {
    const sheet = current();
    if (!sheet?.button || stage.timeMs < sinceMs) return [];
    return [
      {
        ...sheet.button,
        id: 'paper',
        area: buttonOn(paperFor(stage.size, sheet)),
        color,
        first: true,
      },
    ];
  }

  return {
    open,
    buttons,
    toggle: (tool) => open(called === tool ? undefined : tool),
    isShown: () => current() !== undefined,
    draw(pen) {
      const sheet = current();
      if (sheet && sheet.title !== title) {
        if (hasDrawn) sinceMs = stage.timeMs + (called || title ? 0 : DELAY_MS);
        stage.announce(sheetInWords(sheet));
      }
      title = sheet?.title;
      hasDrawn = true;
      const shown = easeOut(progress(stage.timeMs, sinceMs, SLIDE_MS));
      if (!sheet || shown === 0) return;
      box(pen, inset(wholeOf(stage.size), -10), 0, fade('#0a0618', 0.25 * shown));
      placed(pen, { y: 24 * (1 - shown), opacity: shown }, () => {
        drawSheet(pen, paperFor(stage.size, sheet), sheet, color);
        drawButtons(pen, buttons());
      });
    },
  };
}
