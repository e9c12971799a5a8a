/** The strip above the hand: what she is asked to do, its buttons, and the papers she can call for. */
import {
  type Button,
  centreOf,
  chip,
  darken,
  divide,
  drawButtons,
  lighten,
  type Pen,
  placed,
  rect,
  type Rect,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import type { Layout } from './layout';
import type { Deed, Tool } from './parts';
import { TONES } from './sitters';

export const SCORES_ICON = 'M-7-7H7V7H-7zM-7-2.5H7M-1-7V7';

const TOOL_STEP = 48;
const PLATE_ROOM = 110;
const WIDEST_DEED = 124;

/** Between the player's plate and the tools. */
function middleOf({ bar }: Layout, tools: number, most: number): Rect {
  const room = bar.width - PLATE_ROOM - TOOL_STEP * tools;
  const width = Math.min(room, most);
  const x = Math.max(bar.x + PLATE_ROOM, bar.x + (bar.width - width) / 2);
  return rect(x, bar.y, width, bar.height);
}

export function deedButtons(
  layout: Layout,
  deeds: readonly Deed[],
  tools: number,
  color: string,
): Button[] {
  const areas = divide(middleOf(layout, tools, WIDEST_DEED * deeds.length), deeds.length, 1, 5);
  return deeds.map((deed, index) => ({
    ...deed,
    area: areas[index] ?? layout.bar,
    color: deed.isMain ? TONES.gold : lighten(color, 0.82),
    ink: TONES.ink,
    textSize: 15,
  }));
}

export function toolButtons(
  { bar }: Layout,
  tools: readonly Tool[],
  color: string,
  open: (tool: Tool) => void,
): (Button & Pick<Tool, 'icon'>)[] {
  return tools.map((tool, index) => ({
    id: `tool ${tool.key}`,
    label: tool.label,
    icon: tool.icon,
    words: '',
    area: rect(bar.x + bar.width - TOOL_STEP * (tools.length - index) + 4, bar.y, 44, bar.height),
    color: darken(color, 0.25),
    choose: () => open(tool),
  }));
}

export function drawTools(pen: Pen, buttons: ReturnType<typeof toolButtons>): void {
  drawButtons(pen, buttons);
  for (const { area, icon, label } of buttons) {
    const { x } = centreOf(area);
    placed(pen, { x, y: area.y + 15 }, () => shape(pen, icon, { stroke: TONES.gold, width: 1.7 }));
    text(pen, label, xy(x, area.y + 32), { size: 11, weight: 500, maxWidth: area.width - 4 });
  }
}

export function drawPrompt(pen: Pen, layout: Layout, tools: number, words: string): void {
  const area = middleOf(layout, tools, 300);
  chip(pen, words, centreOf(area), {
    size: 13,
    color: TONES.ink,
    background: TONES.gold,
    maxWidth: area.width,
  });
}
