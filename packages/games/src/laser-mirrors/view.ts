import { at, PI, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  type Coaching,
  drawBackdrop,
  easeBack,
  fade,
  formatScore,
  inset,
  line,
  type Pen,
  placed,
  pressButton,
  pulse,
  type Rect,
  type Sound,
  sounds,
  type Stage,
  type Target,
  type View,
  xy,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { drawTally } from '../kits/arcade/view/tally';
import { outlined } from '../kits/arcade/view/toon';
import { deskFor, squareLabel, squaresOf } from '../kits/puzzles/view/desk';
import { EVENING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { beamsIn, cellAfter, shutBlooms } from './beams';
import { adviceFor, FIRST_LEVEL } from './garden';
import { t } from './messages';
import { mirrorsLeft, type Move } from './rules';
import type { Cue, Fitting, Light, State } from './state';
import { drawBloom, drawFitting, drawMoth, drawNightGarden, LIGHTS, SQUARE } from './view/optics';

const TING: Sound = { frequency: 880, volume: 0.35, release: 0.4 };
const NEWS = {
  splitter: t('A splitter both passes and reflects'),
  mixing: t('Where beams meet, their colours mix'),
  filter: t('A filter lets only its colour through'),
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { size, look, level } = stage.state;
  const squares = (): Rect[] => squaresOf(deskFor(stage.size).board, size);
  const spotOf = (cell: number): Vec => centreOf(at(squares(), cell));
  let hinted: ReturnType<typeof adviceFor>;

  function choose(cell: number): void {
    const fitting = stage.state.fittings[cell];
    const slant = fitting?.kind !== 'mirror' ? '/' : fitting.slant === '/' ? '\\' : 'none';
    stage.attempt(
      { cell, slant },
      spotOf(cell),
      fitting ? t('That stays put') : t('No mirrors are left'),
    );
  }

  function contentOf(fitting: Fitting | null): string {
    if (!fitting || fitting.kind === 'rock') return fitting ? t('rock') : t('empty');
    if ('slant' in fitting)
      return listed(
        fitting.kind === 'mirror' ? t('mirror') : t('splitter'),
        fitting.slant === '/' ? t('rising') : t('falling'),
      );
    return listed(
      { lamp: t('lamp'), bloom: t('flower'), filter: t('filter') }[fitting.kind],
      at(LIGHTS, fitting.light).name,
    );
  }

  const targets = (): Target[] =>
    squares().map((area, cell) => ({
      id: `square ${cell}`,
      label: squareLabel(size, cell, contentOf(stage.state.fittings[cell] ?? null)),
      area,
      choose: () => choose(cell),
    }));

  /** Beams along one stretch, either way, are drawn as their mixture. */
  function drawBeams(pen: Pen, all: readonly Rect[]): void {
    const stretches = new Map<string, { path: Vec[]; light: Light }>();
    for (const beam of beamsIn(stage.state)) {
      const [from, next] = [at(all, beam.cell), cellAfter(size, beam)];
      const to = vec.add(
        centreOf(from),
        vec.fromAngle((beam.way * PI) / 2, from.width * (next === undefined ? 0.5 : 1)),
      );
      const key =
        next === undefined
          ? `${beam.cell}:${beam.way}`
          : `${Math.min(beam.cell, next)}-${Math.max(beam.cell, next)}`;
      stretches.set(key, {
        path: [centreOf(from), to],
        light: beam.light | (stretches.get(key)?.light ?? 0),
      });
    }
    for (const { path, light } of stretches.values())
      line(pen, path, fade(at(LIGHTS, light).color, 0.22), 13 + 3 * pulse(stage.timeMs, 1200));
    for (const { path, light } of stretches.values()) line(pen, path, at(LIGHTS, light).color, 4);
  }

  function coach(): Coaching | undefined {
    if (hinted)
      return {
        words: hinted.slant
          ? t('A mirror here sends the light on to a flower')
          : t('This mirror is needed elsewhere'),
        path: [spotOf(hinted.cell)],
      };
    const news = (['splitter', 'mixing', 'filter'] as const).find(
      (kind) => FIRST_LEVEL[kind] === level,
    );
    return stage.fresh
      ? { words: news ? NEWS[news] : t('Place mirrors to light every flower') }
      : undefined;
  }

  return {
    draw(pen) {
      const { state, tweens, timeMs } = stage;
      const { board, host } = deskFor(stage.size);
      const [all, shut] = [squares(), shutBlooms(state)];
      stage.music(EVENING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawNightGarden(
          picture,
          area,
          stage.size.portrait ? board.y - 14 : stage.size.height * 0.35,
        );
        box(picture, inset(board, -6), 14, outlined('#14163f', 2));
        for (const square of all) box(picture, inset(square, 2), 8, '#282c68');
      });
      drawBeams(pen, all);
      state.fittings.forEach((fitting, cell) => {
        if (!fitting) return;
        const scale =
          (board.width / size / SQUARE) *
          ('slant' in fitting
            ? tweens.value(`${cell} ${fitting.slant}`, 1, { from: 0.6, easing: easeBack })
            : 1);
        placed(pen, { ...centreOf(at(all, cell)), scale }, () =>
          fitting.kind === 'bloom'
            ? drawBloom(
                pen,
                fitting.light,
                tweens.value(`bloom ${cell}`, Number(!shut.includes(cell)), { durationMs: 350 }),
              )
            : drawFitting(pen, fitting),
        );
      });
      placed(pen, host, () =>
        placed(pen, { y: -48 + 4 * Math.sin(timeMs / 500) }, () =>
          drawMoth(pen, look, pulse(timeMs, 700)),
        ),
      );
      drawTally(pen, xy(stage.size.width - 52, 56), formatScore(mirrorsLeft(state)), () =>
        placed(pen, { scale: 0.75 }, () => drawFitting(pen, { kind: 'mirror', slant: '/' })),
      );
      drawPar(pen, stage.size, state);
    },
    cue(cue) {
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      if (adviceFor(stage.state)?.cell !== hinted?.cell) hinted = undefined;
      stage.sound(TING, { step: cue.open });
      stage.announce(
        t('{open, plural, one {# flower is open} other {# flowers are open}}', { open: cue.open }),
      );
    },
    press: (point) => void pressButton(stage, targets(), point),
    targets,
    coach,
    hint: () => void (hinted = adviceFor(stage.state)),
    undone: () => (hinted = undefined),
    endHoldMs: 1700,
    summary: () => parSummary(t('The garden is aglow!'), stage.state),
  };
}
