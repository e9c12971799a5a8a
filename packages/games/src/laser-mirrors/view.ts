import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  type Coaching,
  disc,
  divide,
  drawBackdrop,
  easeBack,
  inset,
  ORIGIN,
  type Pen,
  placed,
  pressButton,
  pulse,
  type Rect,
  rectAround,
  type Sound,
  sounds,
  type Stage,
  type Target,
  type View,
} from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { outlined } from '../kits/arcade/view/toon';
import { type Desk, deskFor, squareLabel, squaresOf } from '../kits/puzzles/view/desk';
import { EVENING } from '../kits/puzzles/view/music';
import { drawPar, parSummary } from '../kits/puzzles/view/par';
import { type Advice, adviceFor } from './advice';
import { shutBlooms } from './beams';
import { FIRST_LEVEL } from './garden';
import { t } from './messages';
import { mirrorsLeft, type Move } from './rules';
import type { Cue, Fitting, State } from './state';
import { drawLawn, drawMoth, drawNightGarden } from './view/garden';
import { reasonFor } from './view/hint';
import { drawBeams } from './view/light';
import {
  angleOf,
  drawBloom,
  drawFitting,
  drawMirror,
  drawRock,
  LIGHTS,
  SQUARE,
} from './view/optics';

const TING: Sound = { frequency: 880, volume: 0.35, release: 0.4 };
const RACK_HEIGHT = 46;
const NEWS = {
  splitter: t('A splitter both passes and reflects'),
  mixing: t('Where beams meet, their colours mix'),
  filter: t('A filter lets only its colour through'),
};

export function createView(stage: Stage<State, Move>): View<State, Cue> {
  const { size, look, level } = stage.state;
  const desk = (): Desk => deskFor(stage.size, RACK_HEIGHT);
  const lawn = (): Rect => inset(desk().board, 4);
  const squares = (): Rect[] => squaresOf(lawn(), size);
  const spotOf = (cell: number): Vec => centreOf(at(squares(), cell));
  let hinted: Advice | undefined;
  let shut = shutBlooms(stage.state);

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

  function drawPiece(pen: Pen, fitting: Fitting, cell: number): void {
    const { tweens } = stage;
    const stamp = (name: string, paint: (sprite: Pen) => void): void =>
      stage.cached(pen, name, rectAround(ORIGIN, 90), paint);
    if (fitting.kind === 'mirror') {
      const scale = tweens.value(`mirror ${cell}`, 1, { from: 0.4, easing: easeBack });
      const angle = tweens.value(`slant ${cell}`, angleOf(fitting.slant), { easing: easeBack });
      return placed(pen, { scale }, () => drawMirror(pen, angle));
    }
    if (fitting.kind !== 'bloom')
      return stamp(`fitting ${cell}`, (sprite) =>
        fitting.kind === 'rock' ? drawRock(sprite, cell) : drawFitting(sprite, fitting),
      );
    const openness = tweens.value(`bloom ${cell}`, Number(!shut.includes(cell)), {
      durationMs: 350,
    });
    if (openness % 1 > 0) drawBloom(pen, fitting.light, openness);
    else
      stamp(`bloom ${fitting.light} ${openness}`, (sprite) =>
        drawBloom(sprite, fitting.light, openness),
      );
  }

  /** A place for each of her mirrors, in which those that are left lie. */
  function drawRack(pen: Pen): void {
    const { length } = stage.state.answer;
    const [across, down] = stage.size.portrait ? [length, 1] : [2, Math.ceil(length / 2)];
    const rack = rectAround(centreOf(desk().keys), 40 * across, 40 * down);
    box(pen, inset(rack, -3), 14, outlined('#5a3f58', 1.6));
    divide(rack, across, down, 0)
      .slice(0, length)
      .forEach((place, mirror) => {
        const scale = stage.tweens.value(
          `spare ${mirror}`,
          mirror < mirrorsLeft(stage.state) ? 0.75 : 0,
        );
        disc(pen, centreOf(place), 16, '#2a1c38');
        if (scale > 0)
          placed(pen, { ...centreOf(place), scale }, () => drawMirror(pen, angleOf('/')));
      });
  }

  /** A mirror takes up to three taps to be set or lifted, and the hint stays until it is. */
  function hintAfter(cell: number): Advice | undefined {
    const fitting = stage.state.fittings[cell];
    if (cell !== hinted?.cell || fitting?.kind !== 'mirror') return undefined;
    if (hinted.kind === 'set') return fitting.slant === hinted.slant ? undefined : hinted;
    const advice = adviceFor(stage.state);
    return advice?.cell === cell ? advice : undefined;
  }

  function coach(): Coaching | undefined {
    if (hinted)
      return {
        words: reasonFor(hinted),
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
      const { state, timeMs } = stage;
      const all = squares();
      stage.music(EVENING);
      drawBackdrop(stage, pen, (picture, area) => {
        drawNightGarden(
          picture,
          area,
          stage.size.portrait ? lawn().y - 22 : stage.size.height * 0.35,
        );
        drawLawn(picture, lawn(), size);
      });
      drawBeams(pen, state, all, stage.calm ? 0 : timeMs);
      state.fittings.forEach((fitting, cell) => {
        const placement = { ...centreOf(at(all, cell)), scale: lawn().width / size / SQUARE };
        if (fitting) placed(pen, placement, () => drawPiece(pen, fitting, cell));
      });
      if (hinted?.bloom !== undefined)
        disc(pen, spotOf(hinted.bloom), (0.52 * lawn().width) / size, {
          stroke: '#ffffff',
          width: 3,
          dash: [7, 6],
        });
      placed(pen, desk().host, () =>
        placed(pen, { y: -52 + 4 * Math.sin(timeMs / 500) }, () =>
          drawMoth(pen, look, pulse(timeMs, shut.length === 0 ? 340 : 700)),
        ),
      );
      drawRack(pen);
      drawPar(pen, stage.size, state);
    },
    cue(cue) {
      if (cue.kind === 'solved') return stage.sound(sounds.cheer);
      const wereShut = shut;
      shut = shutBlooms(stage.state);
      for (const cell of wereShut.filter((bloom) => !shut.includes(bloom)))
        stage.effects.burst(spotOf(cell), {
          colors: ['#ffffff', '#fff3a8'],
          form: 'spark',
          count: 10,
          reach: 46,
        });
      hinted = hintAfter(cue.cell);
      stage.sound(TING, { step: cue.open });
      stage.announce(
        t('{open, plural, one {# flower is open} other {# flowers are open}}', { open: cue.open }),
      );
    },
    press: (point) => void pressButton(stage, targets(), point),
    targets,
    coach,
    hint: () => void (hinted = adviceFor(stage.state)),
    undone: () => ([hinted, shut] = [undefined, shutBlooms(stage.state)]),
    endHoldMs: 1700,
    summary: () => parSummary(t('The garden is aglow!'), stage.state),
  };
}
