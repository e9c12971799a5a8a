import type { Vec } from '@playloft/engine/rules';
import {
  drawBackdrop,
  type Grid,
  gridIn,
  inset,
  placed,
  type Size,
  sounds,
  type Stage,
  type Target,
  targetAt,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { t } from './messages';
import type { Cue, Move, State } from './rules';
import { drawLantern, drawSky, PALETTE } from './view/art';

export const gridFor = (size: Size, side: number): Grid => gridIn(inset(wholeOf(size), 30), side);

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const grid = (): Grid => gridFor(stage.size, stage.state.side);
  const nextTap = (): Vec[] => stage.state.solution.slice(0, 1).map(grid().centre);

  function targets(): Target[] {
    return stage.state.lit.map((lit, lantern) => ({
      id: String(lantern),
      label: lit
        ? t('Lantern {number}: lit', { number: lantern + 1 })
        : t('Lantern {number}: dark', { number: lantern + 1 }),
      area: grid().cell(lantern),
      choose: () => stage.attempt({ lantern }),
    }));
  }

  return {
    draw(pen) {
      const { centre, cellSize } = grid();
      drawBackdrop(stage, pen, drawSky);
      stage.state.lit.forEach((lit, lantern) => {
        const brightness = stage.tweens.value(`lantern ${lantern}`, Number(lit));
        placed(pen, { ...centre(lantern), scale: cellSize / 100 }, () =>
          drawLantern(pen, brightness),
        );
      });
    },
    cue({ lantern }) {
      stage.sound(sounds.pop);
      stage.effects.burst(grid().centre(lantern), { colors: [PALETTE.lit], form: 'spark' });
    },
    press: (point) => ({ release: () => targetAt(targets(), point)?.choose() }),
    targets,
    coach: () => (stage.fresh ? { words: t('Light every lantern'), path: nextTap() } : undefined),
    hint: () => stage.demonstrate(nextTap()),
    summary: () => ({ title: t('All lit!'), facts: [[t('Touches'), String(stage.state.touches)]] }),
  };
}
