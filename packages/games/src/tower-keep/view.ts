import { at } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  disc,
  formatScore,
  pressButton,
  sounds,
  type Stage,
  type Target,
  targetAt,
  type View,
} from '@playloft/engine/stage';
import { beachOf, centreOfCell, PLANS } from './beaches';
import { t } from './messages';
import { type Move, towerAt } from './rules';
import { type Cue, isHighTide, type State, WALLS } from './state';
import { powersOf } from './towers';
import { drawBattle } from './view/battlefield';
import { TOWER_ART } from './view/buildings';
import { CREATURES } from './view/creatures';
import { react } from './view/feedback';
import { buttonsOf, drawHud } from './view/hud';
import { TUNE } from './view/noises';
import { type Card, cardsFor, drawPanel } from './view/panel';
import { drawBeach, drawTide, shoreOf } from './view/shore';

const SHORTCUTS: Record<string, Move> = {
  n: { do: 'wave' },
  f: { do: 'speed' },
  h: { do: 'helper' },
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  let picked: number | undefined;
  let lastPicked: number | undefined;
  const close = (): void => void (picked = undefined);
  const cards = (): Card[] => (picked === undefined ? [] : cardsFor(stage, picked, close));

  function plots(): Target[] {
    const { plots: cells, isWet } = beachOf(stage.state.level);
    const shore = shoreOf(stage.size);
    return cells.map((cell) => {
      const tower = towerAt(stage.state, cell);
      const { x, y } = centreOfCell(cell);
      const name = tower
        ? TOWER_ART[tower.kind].words[0]
        : isWet(cell)
          ? t('Wet plot')
          : t('Dry plot');
      const choose = (): void => {
        stage.sound(sounds.tap);
        picked = picked === cell ? undefined : cell;
        lastPicked = cell;
      };
      return {
        id: `plot ${cell}`,
        label: t('{name}, {across} across and {inland} inland', {
          name,
          across: x + 1,
          inland: y + 1,
        }),
        area: shore.areaOf(cell),
        first: cell === lastPicked,
        choose,
      };
    });
  }

  return {
    endHoldMs: 1300,
    cue: (cue) => react(stage, cue),
    targets: () => (picked === undefined ? [...plots(), ...buttonsOf(stage)] : cards()),
    draw(pen) {
      const { state, size, tweens, timeMs } = stage;
      const shore = shoreOf(size);
      drawBeach(stage, pen, shore, state.level);
      drawTide(
        pen,
        shore,
        state.level,
        tweens.value('tide', Number(state.isFighting && isHighTide(state.wave)), {
          durationMs: 900,
        }),
        timeMs,
      );
      if (picked !== undefined) {
        const { range } = powersOf(towerAt(state, picked) ?? { kind: 'sling', rank: 0, branch: 0 });
        disc(pen, centreOf(shore.areaOf(picked)), range * shore.unit, {
          fill: '#ffffff40',
          stroke: '#ffffff',
          width: 2,
        });
        box(pen, shore.areaOf(picked), 10, { stroke: '#1f7fe0', width: 3 });
      }
      drawBattle(stage, pen, shore);
      drawHud(stage, pen);
      if (picked !== undefined) drawPanel(stage, pen, picked, cards());
      stage.music(TUNE, state.isFighting ? (isHighTide(state.wave) ? 1 : 0.65) : 0.2);
    },
    press(point) {
      const plot = targetAt(plots(), point);
      if (pressButton(stage, [...buttonsOf(stage), ...cards()], point)) return undefined;
      if (plot) plot.choose();
      else close();
      return undefined;
    },
    hover: (point) => !!targetAt([...plots(), ...buttonsOf(stage), ...cards()], point),
    key({ action, key }) {
      const move = SHORTCUTS[key];
      if (action === 'back') close();
      return move ? stage.play(move) : action === 'back';
    },
    coach() {
      const { towers, wave, next, level, isFighting } = stage.state;
      if (isFighting || picked !== undefined) return undefined;
      if (towers.length === 0)
        return {
          words: t('Pick a plot by the channel, and build'),
          path: [centreOf(at(plots(), 18).area)],
        };
      if (isHighTide(wave + 1)) return { words: t('High tide is next: the wet sand will flood') };
      const stranger = next.find(
        ({ kind }) => kind === 'lobster' || kind === at(PLANS, level - 1).newcomer,
      );
      if (stranger) return { words: CREATURES[stranger.kind].note };
      return wave === 0 ? { words: t('Build more, then send the wave') } : undefined;
    },
    summary() {
      const { walls, wave } = stage.state;
      return {
        title: walls > 0 ? t('The castle stands!') : t('Washed away'),
        stars: Number(walls > 0) + Number(walls >= WALLS / 2) + Number(walls >= WALLS - 2),
        facts: [
          [t('Waves'), formatScore(wave)],
          [t('Walls left'), formatScore(walls)],
        ],
      };
    },
  };
}
