import { at, createRng, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  drawBackdrop,
  easeBack,
  fade,
  inset,
  lighten,
  type Pen,
  placed,
  pulse,
  rectAround,
  type View,
} from '@playloft/engine/stage';
import { t } from './messages';
import { colorOf, drawBoard, drawPanel, drawSky, PALETTE } from './view/art';
import { anchorsFor, cellsUnder, type Piece, place, rowOf } from './board';
import { bot } from './bot';
import { celebrate } from './view/fireworks';
import { drawStageGauge, drawStreakGauge } from './view/gauges';
import { createHand, type Grip } from './view/hand';
import { dragPath, type Layout, layoutFor } from './view/layout';
import type { Cue, State } from './rules';
import { blocksOf, type BurstStage, stampBlock } from './view/sprites';
import { stageIndexAt } from './stages';

const DEAL_STAGGER_MS = 70;

function drawSetting(stage: BurstStage, pen: Pen, layout: Layout): void {
  const stageIndex = stageIndexAt(stage.state.lines);
  const shown = stage.tweens.value('sky', stageIndex, { durationMs: 1500 });
  for (const index of new Set([Math.floor(shown), Math.ceil(shown)])) {
    placed(pen, { opacity: Math.min(1, 1 + shown - index) }, () => {
      drawBackdrop(
        stage,
        pen,
        (picture) => {
          drawSky(picture, stage.size, index);
          drawPanel(picture, layout.tray, 20);
          drawBoard(picture, layout.grid);
        },
        `setting ${index}`,
      );
    });
  }
}

/** Blocks that the held shape would burst take its colour. */
function drawBlocks(stage: BurstStage, pen: Pen, { grid }: Layout, grip: Grip | undefined): void {
  const { board, stuck } = stage.state;
  const landing = grip?.anchor === undefined ? undefined : { ...grip, anchor: grip.anchor };
  const doomed = new Set(landing && place([...board], landing.piece, landing.anchor).lines.flat());
  const heldColor = landing?.piece.blocks[0]?.color ?? 0;

  board.forEach((block, cell) => {
    if (!block) return;
    const delayMs = stage.fresh ? cell * 5 - 200 : 0;
    const style = {
      from: stage.fresh ? 0 : 0.7,
      delayMs: Math.max(0, delayMs),
      easing: easeBack,
      durationMs: 240,
    };
    const size = grid.cellSize * stage.tweens.value(`block ${cell}`, 1, style);
    const dimming = { delayMs: 350 + 70 * rowOf(cell), durationMs: 300 };
    const opacity = stage.tweens.value(`dim ${cell}`, stuck ? 0.45 : 1, dimming);
    const shown = doomed.has(cell) ? { ...block, color: heldColor } : block;
    stampBlock(stage, pen, shown, grid.centre(cell), size, opacity);
  });
  if (!landing) return;

  cellsUnder(landing.piece, landing.anchor).forEach((cell, index) => {
    stampBlock(stage, pen, at(landing.piece.blocks, index), grid.centre(cell), grid.cellSize, 0.45);
  });
  const color = lighten(colorOf({ color: heldColor, kind: 'plain' }), 0.7);
  const shine = {
    fill: fade(color, 0.12 + 0.2 * pulse(stage.timeMs, 700)),
    stroke: color,
    width: 1.5,
  };
  for (const cell of doomed) box(pen, inset(grid.cell(cell), 1), 7, shine);
}

function drawPiece(
  stage: BurstStage,
  pen: Pen,
  layout: Layout,
  piece: Piece,
  slot: number,
  grip?: Grip,
): void {
  const { tweens, state } = stage;
  const name = `piece ${state.deals} ${slot}`;
  const home = at(layout.slots, slot);
  const held = grip?.centre;
  const centre = tweens.point(name, held ?? centreOf(home), { durationMs: held ? 45 : 170 });
  const wanted = held ? layout.grid.cellSize * 0.94 : layout.trayCell * (grip ? 1.12 : 1);
  const arrival = { from: 0, delayMs: slot * DEAL_STAGGER_MS, easing: easeBack, durationMs: 300 };
  const size =
    tweens.value(`${name} size`, wanted, { durationMs: 130 }) *
    tweens.value(`${name} in`, 1, arrival);
  const opacity = tweens.value(
    `${name} fits`,
    anchorsFor(state.board, piece).length > 0 ? 1 : 0.35,
  );

  if (grip)
    box(pen, inset(home, 4), 16, { fill: fade('#ffffff', 0.1), stroke: PALETTE.gold, width: 2 });
  const blocks = blocksOf(piece, centre, size);
  const drop = held ? 8 : 2.5;
  for (const { spot } of blocks) {
    const under = rectAround({ x: spot.x + drop / 2, y: spot.y + drop }, size);
    box(pen, under, Math.abs(size) / 6, fade('#0a0424', 0.3 * opacity));
  }
  for (const { block, spot } of blocks) stampBlock(stage, pen, block, spot, size, opacity);
}

export function createView(stage: BurstStage): View<State, Cue> {
  const hand = createHand(stage);

  function bestDrag(): Vec[] | undefined {
    const move = bot(stage.state, createRng(0));
    const piece = move && stage.state.tray[move.slot];
    // The hand goes to where the shape belongs, not to where a finger would hold it from.
    const layout = { ...layoutFor(stage.size), lift: 0 };
    return piece ? dragPath(layout, piece, move.slot, move.anchor) : undefined;
  }

  return {
    draw(pen) {
      const layout = layoutFor(stage.size);
      const grip = hand.grip();
      drawSetting(stage, pen, layout);
      drawStageGauge(stage, pen, layout.stageGauge);
      drawStreakGauge(stage, pen, layout.streakGauge);
      drawBlocks(stage, pen, layout, grip);
      stage.state.tray.forEach((piece, slot) => {
        if (piece && slot !== grip?.slot) drawPiece(stage, pen, layout, piece, slot);
      });
      if (grip) drawPiece(stage, pen, layout, grip.piece, grip.slot, grip);
    },
    cue(cue) {
      celebrate(stage, cue);
      if (cue.kind !== 'placed' || !stage.state.stuck) return;
      stage.effects.after(500, () =>
        stage.effects.shout(t('No room left'), { color: '#ff8fa3', size: 38 }),
      );
    },
    press: hand.press,
    hover: hand.hover,
    targets: hand.targets,
    undone: hand.drop,
    key({ key, action }) {
      const slot = ['1', '2', '3'].indexOf(key);
      if (slot >= 0) hand.pick(slot);
      if (action === 'back') hand.drop();
      return slot >= 0;
    },
    coach() {
      if (!stage.fresh || hand.grip()) return undefined;
      return { words: t('Drag a shape to fill a line'), path: bestDrag() };
    },
    hint: () => stage.demonstrate(bestDrag() ?? []),
    summary: () => ({
      title: t('No room left'),
      facts: [
        [t('Stage'), String(stageIndexAt(stage.state.lines) + 1)],
        [t('Lines'), String(stage.state.lines)],
        [t('Best streak'), String(stage.state.longestStreak)],
      ],
    }),
    endHoldMs: 1900,
  };
}
