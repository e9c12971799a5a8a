/** What a placement looks and sounds like. */
import { at, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  easeIn,
  easeOut,
  fade,
  glow,
  inset,
  lighten,
  placed,
  progress,
  rectAround,
  sounds,
  thereAndBack,
} from '@playloft/engine/stage';
import { t } from '../messages';
import { colorOf, drawGem, PALETTE } from './art';
import { type Block, cellsUnder } from '../board';
import { footprint, type Layout, layoutFor } from './layout';
import type { Cue } from '../rules';
import { type BurstStage, stampBlock } from './sprites';
import { STAGES } from '../stages';

const COMBO_CALLS = [t('Double!'), t('Triple!'), t('Mega burst!'), t('Unreal!')];
/** A burst runs along its line from where the piece landed, this long for each cell. */
const RIPPLE_MS = 32;
const POP_MS = 220;

function popBlock(
  stage: BurstStage,
  layout: Layout,
  block: Block,
  spot: Vec,
  delayMs: number,
): void {
  const { effects } = stage;
  const { cellSize } = layout.grid;
  const color = colorOf(block);
  effects.play(delayMs + POP_MS, (pen, share) => {
    const popped = progress(share * (delayMs + POP_MS), delayMs, POP_MS);
    const size = cellSize * (1 + 0.35 * thereAndBack(popped) - easeIn(popped));
    stampBlock(stage, pen, block, spot, size);
    box(pen, rectAround(spot, size), size / 5, fade('#ffffff', 0.75 * popped));
  });
  const colors = [color, lighten(color, 0.5)];
  effects.burst(spot, {
    colors,
    count: 5,
    form: 'shard',
    reach: 55,
    fall: 70,
    delayMs: delayMs + 110,
  });

  if (block.kind === 'bomb') {
    effects.play(
      380,
      (pen, share) => glow(pen, spot, cellSize * 3 * easeOut(share), '#ffb347', 1 - share),
      delayMs,
    );
    effects.ring(spot, { color: PALETTE.gold, radius: cellSize * 2.4, delayMs });
    effects.after(delayMs, () => effects.shake(9));
    stage.sound(sounds.crash, { delayMs });
  }
  if (block.kind === 'gem') {
    const score = { x: stage.size.width / 2, y: -20 };
    effects.play(
      650,
      (pen, share) => {
        const scale = 1 + 0.9 * thereAndBack(share);
        placed(pen, { ...vec.mix(spot, score, easeIn(share)), scale }, () => drawGem(pen));
      },
      delayMs,
    );
    stage.sound(sounds.coin, { delayMs: delayMs + 120 });
  }
}

function sweepLine(stage: BurstStage, { grid }: Layout, cells: number[], color: string): void {
  const first = grid.cell(at(cells, 0));
  const last = grid.cell(at(cells, cells.length - 1));
  const beam = {
    ...first,
    width: last.x + last.width - first.x,
    height: last.y + last.height - first.y,
  };
  stage.effects.play(420, (pen, share) => {
    const outline = {
      fill: fade(color, 0.3 * (1 - share)),
      stroke: fade(color, 1 - share),
      width: 3,
    };
    box(pen, inset(beam, -8 * easeOut(share)), 12, outline);
  });
}

function celebratePlacing(stage: BurstStage, cue: Extract<Cue, { kind: 'placed' }>): void {
  const { piece, anchor, points, burst, emptied } = cue;
  const { effects, state } = stage;
  const layout = layoutFor(stage.size);
  const { grid } = layout;
  const centre = centreOf(footprint(layout, piece, anchor));
  const color = lighten(colorOf(at(piece.blocks, 0)), 0.5);
  const lines = burst.lines.length;

  stage.sound(sounds.place);
  effects.float(centre, `+${points}`, lines > 0 ? { color: PALETTE.gold, size: 30 } : { size: 16 });
  for (const cell of cellsUnder(piece, anchor)) {
    effects.burst(grid.centre(cell), {
      colors: [color],
      count: 2,
      form: 'spark',
      size: 3,
      reach: 34,
      fall: 0,
    });
  }
  if (lines === 0) return stage.announce(t('Placed. Score {score}', { score: state.score }));

  for (const cells of burst.lines) sweepLine(stage, layout, cells, color);
  for (const { cell, block } of burst.broken) {
    const spot = grid.centre(cell);
    popBlock(stage, layout, block, spot, (RIPPLE_MS * vec.distance(spot, centre)) / grid.cellSize);
  }
  for (const cell of burst.cracked) {
    effects.burst(grid.centre(cell), { colors: [PALETTE.ice, '#ffffff'], form: 'shard', size: 3 });
  }
  for (let beat = 0; beat <= lines; beat += 1) {
    stage.sound(sounds.pop, {
      step: Math.min(state.streak - 1, 7) + beat,
      delayMs: 40 + 75 * beat,
    });
  }
  effects.shake(1.5 * lines + 1);
  stage.announce(
    t('{lines} burst for {points, plural, one {# point} other {# points}}. Score {score}', {
      lines,
      points,
      score: state.score,
    }),
  );

  const y = grid.area.y + grid.area.height * 0.3;
  if (emptied) effects.confetti();
  if (emptied) effects.shout(t('All clear!'), { color: '#35d98a', y });
  else if (lines > 1)
    effects.shout(at(COMBO_CALLS, Math.min(lines - 2, COMBO_CALLS.length - 1)), { y });
}

export function celebrate(stage: BurstStage, cue: Cue): void {
  if (cue.kind === 'placed') return celebratePlacing(stage, cue);
  if (cue.kind === 'dealt') {
    stage.sound(sounds.whoosh, { delayMs: 120 });
    const { grid } = layoutFor(stage.size);
    for (const cell of cue.frozen)
      stage.effects.ring(grid.centre(cell), { color: PALETTE.ice, delayMs: 250 });
    return;
  }
  const { news } = at(STAGES, cue.index);
  stage.effects.after(900, () => {
    stage.effects.shout(t('{news}!', { news }), { color: '#7fe3ff', size: 38 });
    stage.sound(sounds.coin, { step: 2 });
    stage.announce(t('Stage {stage}: {news}', { stage: cue.index + 1, news }));
  });
}
