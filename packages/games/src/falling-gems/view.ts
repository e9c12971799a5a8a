import { clamp, type Vec } from '@playloft/engine/rules';
import { centreOf, type Drag, sounds, type View, xy } from '@playloft/engine/stage';
import { LOSS_HOLD_MS } from '../kits/arcade/view/retry';
import { heldAxis } from '../kits/arcade/view/stick';
import { COLUMNS, heightOf, ROWS, SHELL, STAR } from './heap';
import { t } from './messages';
import { rivalAt } from './rivals';
import type { Move } from './rules';
import type { Cue, State } from './state';
import { react } from './view/feedback';
import { type DuelStage, layoutFor } from './view/layout';
import { HOARD } from './view/music';
import { drawScene } from './view/scene';
import { drawSmoke } from './view/smoke';

const REPEAT_TICKS = { first: 11, next: 4 };
const SWIPE = { tap: 9, drop: 46 };

export function createView(stage: DuelStage): View<State, Cue> {
  const hers = (): State['wells'][0] => stage.state.wells[0];
  let held = { way: 0, repeatsAt: 0 };
  let lowersAt = 0;

  function play(change: Partial<Move>): boolean {
    const { column, turn } = hers().pair;
    return stage.play({ column, turn, fall: 'none', ...change });
  }

  function slideTo(column: number): void {
    if (play({ column })) stage.sound(sounds.tap, { volume: 0.5 });
  }

  /** A wall pushes the pair aside, and in a shaft it flips over. */
  function turnPair(way: number): void {
    const { column, turn: before } = hers().pair;
    const turn = (before + way + 4) % 4;
    const aside = column + (turn === 1 ? -1 : 1);
    if (play({ turn }) || play({ turn, column: aside }) || play({ turn: (before + 2) % 4 }))
      stage.sound(sounds.pick);
  }

  function drag(start: Vec): Drag {
    const cell = layoutFor(stage.size).wells[0].width / COLUMNS;
    let anchor = start;
    let outcome: 'tap' | 'slid' | 'dropped' = 'tap';
    return {
      move(point) {
        if (outcome === 'dropped') return;
        const steps = Math.trunc((point.x - anchor.x) / (cell * 0.8));
        if (steps !== 0) {
          slideTo(clamp(hers().pair.column + Math.sign(steps), 0, COLUMNS - 1));
          anchor = xy(anchor.x + Math.sign(steps) * cell * 0.8, point.y);
        }
        if (Math.hypot(point.x - start.x, point.y - start.y) > SWIPE.tap) outcome = 'slid';
        if (point.y - anchor.y > SWIPE.drop && play({ fall: 'drop' })) outcome = 'dropped';
      },
      release: () => (outcome === 'tap' ? turnPair(1) : undefined),
    };
  }

  return {
    draw(pen, frame) {
      const tallest = Math.max(...[1, 2, 3].map((column) => heightOf(hers().heap, column)));
      stage.music(HOARD, 0.25 + tallest / ROWS);
      drawScene(stage, pen, frame.blend);
      if (rivalAt(stage.state.level).isSmoky)
        drawSmoke(pen, layoutFor(stage.size).wells[0], stage.state.clock);
    },
    cue: (cue) => react(stage, cue),
    press: drag,
    alternate: () => turnPair(-1),
    key({ action, repeat }) {
      if (repeat) return action !== undefined;
      if (action === 'left' || action === 'right')
        slideTo(hers().pair.column + (action === 'left' ? -1 : 1));
      if (action === 'up' || action === 'back') turnPair(action === 'up' ? 1 : -1);
      if (action === 'confirm') play({ fall: 'drop' });
      return action !== undefined;
    },
    steer() {
      const { clock } = stage.state;
      const way = heldAxis(stage);
      if (way !== held.way) held = { way, repeatsAt: clock + REPEAT_TICKS.first };
      if (way !== 0 && clock >= held.repeatsAt) {
        held.repeatsAt = clock + REPEAT_TICKS.next;
        slideTo(hers().pair.column + way);
      }
      if (stage.held('down') && clock >= lowersAt && play({ fall: 'step' }))
        lowersAt = clock + REPEAT_TICKS.next;
    },
    coach() {
      const { level, bestChain } = stage.state;
      const { x, y } = centreOf(layoutFor(stage.size).wells[0]);
      const { pair, heap, dealt } = hers();
      if (stage.fresh) {
        const words = stage.size.touch
          ? t('Drag to move, tap to turn, swipe down')
          : t('Join four gems of a kind');
        return { words, path: [xy(x, y - 60), xy(x + 60, y - 60), xy(x + 60, y + 40)] };
      }
      if (pair.gems[0] === STAR) return { words: t('A star takes every gem of the kind below it') };
      if (level > 2 || dealt > 24) return undefined;
      if (bestChain === 0) return { words: t('Join four gems of a kind') };
      return {
        words: heap.some((gem) => gem > SHELL)
          ? t('Pop beside a geode to free its gem')
          : t('Make falling gems pop again, for a chain'),
      };
    },
    lossHoldMs: LOSS_HOLD_MS,
    summary() {
      const { phase, bestChain, level } = stage.state;
      const isWon = phase === 'won';
      return {
        title: isWon ? t('{name} is buried!', { name: rivalAt(level).name }) : t('Buried!'),
        stars: isWon ? clamp(bestChain - 1, 1, 3) : 0,
        facts: [[t('Longest chain'), String(bestChain)]],
      };
    },
  };
}
