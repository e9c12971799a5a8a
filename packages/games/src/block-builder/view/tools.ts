/** The buttons over the island, and the box of all the blocks. */
import { range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  divide,
  inset,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  type Stage,
  type Target,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { AIR, BLOCKS } from '../blocks';
import { t } from '../messages';
import type { Move } from '../rules';
import type { State } from '../state';
import { drawCube, nameOf } from './textures';

/** Outlines, about 24 units across. */
const ICONS = {
  spade: 'M11-11L0 0M7-14l7 7M-4-4l8 8-6 7q-8 3-11 2-1-3 2-11z',
  box: 'M-11-11h9v9h-9zM2-11h9v9H2zM-11 2h9v9h-9zM2 2h9v9H2z',
  camera: 'M-12-5h6l2-4h8l2 4h6v15h-24zM-4 2a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  undo: 'M-4-11l-7 6 7 6M-11-5H3a7 7 0 0 1 0 15h-7',
  moon: 'M2-11a11 11 0 1 0 9 14a9 9 0 0 1-9-14z',
  wing: 'M-11 9Q-9-9 12-10q-1 6-6 7l3 1q-2 5-7 5l2 2q-6 4-15 4z',
  up: 'M-9 4l9-9 9 9',
  down: 'M-9-4l9 9 9-9',
};
const SLOT = 48;

export interface Tool extends Target {
  face: keyof typeof ICONS | number;
  isOn?: boolean;
  /** It lifts her this way for as long as it is held. */
  lift?: number;
}

export interface Deeds {
  toggleBox(this: void): void;
  photograph(this: void): void;
}

export function drawBlock(stage: Stage<State, Move>, pen: Pen, code: number): void {
  stage.cached(pen, `block ${code}`, rectAround(xy(0, 0), 40), (easel) => drawCube(easel, code));
}

function blockTool(stage: Stage<State, Move>, code: number, area: Rect): Tool {
  return {
    id: `block ${code}`,
    label: nameOf(code),
    area,
    face: code === AIR ? 'spade' : code,
    isOn: stage.state.held === code,
    choose: () => void stage.play({ hold: code }),
  };
}

export function barOf(stage: Stage<State, Move>, { toggleBox, photograph }: Deeds): Tool[] {
  const { size, state } = stage;
  const slot = (index: number): Rect =>
    rectAround(xy(size.width / 2 + (index - 3) * (SLOT + 2), size.height - 32), SLOT);
  const edge = (y: number): Rect => rectAround(xy(size.width - 30, y), SLOT - 2);
  const tool = (
    face: keyof typeof ICONS,
    label: string,
    area: Rect,
    choose: () => void,
    more: Partial<Tool> = {},
  ): Tool => ({ id: face, face, label, area, choose, ...more });
  const { isFlying } = state.builder;
  return [
    ...[AIR, ...state.pockets].map((code, index) => blockTool(stage, code, slot(index))),
    tool('box', t('All blocks'), slot(6), toggleBox),
    tool('camera', t('Take a picture'), edge(30), photograph),
    tool('moon', t('Hurry the day'), edge(80), () => void stage.play({ do: 'wait' })),
    tool('undo', t('Undo'), edge(130), () =>
      stage.attempt({ do: 'undo' }, undefined, t('Nothing to undo')),
    ),
    tool('wing', t('Fly'), edge(size.height - 194), () => void stage.play({ do: 'fly' }), {
      isOn: isFlying,
    }),
    tool('up', t('Up'), edge(size.height - 144), () => undefined, { lift: 1 }),
    ...(isFlying
      ? [tool('down', t('Down'), edge(size.height - 94), () => undefined, { lift: -1 })]
      : []),
  ];
}

export function boxOf(stage: Stage<State, Move>, { toggleBox }: Deeds): Tool[] {
  const { size } = stage;
  const [columns, rows] = size.portrait ? [4, 6] : [6, 4];
  const areas = divide(
    rectAround(centreOf(wholeOf(size)), 82 * columns, 76 * rows),
    columns,
    rows,
    6,
  );
  return range(BLOCKS.length - 1).map((index) => {
    const tool = blockTool(stage, index + 1, areas[index] ?? rect(0, 0, 0, 0));
    const choose = (): void => {
      tool.choose();
      toggleBox();
    };
    return { ...tool, first: tool.isOn === true, choose };
  });
}

export function drawTools(
  stage: Stage<State, Move>,
  pen: Pen,
  tools: readonly Tool[],
  isNamed: boolean,
): void {
  if (isNamed) box(pen, inset(wholeOf(stage.size), -10), 0, '#0f2a3ad0');
  for (const { area, face, isOn, label } of tools) {
    const { x, y } = centreOf(area);
    box(pen, area, 13, {
      fill: isOn ? '#fff3c9' : '#12304ab8',
      stroke: isOn ? '#ffb81f' : '#ffffff50',
      width: isOn ? 3.5 : 1.5,
    });
    placed(pen, xy(x, isNamed ? y - 9 : y), () =>
      typeof face === 'number'
        ? drawBlock(stage, pen, face)
        : shape(pen, ICONS[face], { stroke: isOn ? '#12304a' : '#ffffff', width: 2.6 }),
    );
    if (isNamed)
      text(pen, label, xy(x, y + 23), {
        size: 13,
        color: isOn ? '#12304a' : '#ffffff',
        maxWidth: 70,
      });
  }
}
