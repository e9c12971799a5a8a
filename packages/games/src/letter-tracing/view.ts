import { at, minBy, range, vec, type Vec } from '@playloft/engine/rules';
import {
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  type Sound,
  sounds,
  text,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { sentences } from '@playloft/engine/words';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import type { AlbumStage } from '../kits/playroom/view/gallery';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { signTool, type Tool } from '../kits/playroom/view/tools';
import { FIGURES } from '../kits/storybook/figures';
import { FIRST_DIGIT, FIRST_PATTERN, FIRST_SMALL, GLYPHS } from './glyphs';
import { t } from './messages';
import { type Cue, type Edit, type Ink, INKS, isWritten, LEAP, strokeOf, type Work } from './rules';
import {
  drawInk,
  drawLadybird,
  drawLawn,
  drawLetter,
  drawReward,
  drawWay,
  figureOf,
  headingAt,
} from './view/garden';

const TUNE = nurseryTune(
  'flute',
  92,
  'G C G D Em C D G',
  '1 1 5 5 8 - 5 . | 3 3 5 3 1 - . . | 5 . 3 . 5 . 8 . | 5 - 3 - 1 - . .',
);
const PATTER: Sound = { frequency: 330, volume: 0.25, wave: 'triangle', release: 0.09 };
const INK_NAMES: Record<Ink, string> = {
  rainbow: t('Rainbow'),
  flowers: t('Flowers'),
  candy: t('Candy stripes'),
  stars: t('Stars'),
};
const SAMPLE = range(7).map((step) => xy(2.5 * (step - 3), 0));
const FINE_SAMPLE = range(26).map((step) => xy(0.6 * step - 7.5, 0));
const FIRSTS = [0, FIRST_SMALL, FIRST_DIGIT, FIRST_PATTERN];
/** She follows a finger this far off, which makes her 64 pixels wide on a phone and more. */
const REACH = 11;

function nameOf(glyph: number): string {
  return glyph < FIRST_PATTERN
    ? at(GLYPHS, glyph).character
    : t('Pattern {number}', { number: glyph - FIRST_PATTERN + 1 });
}

export function createView(stage: AlbumStage<Work, Edit>): View<Album<Work>, AlbumCue<Cue>> {
  const page = (): Work => openWork(stage.state);
  let { ink } = page();
  let pokedMs = -Infinity;

  /** A quick finger is caught up with, as long as it is over the stroke not far ahead. */
  function follow(spot: Vec): void {
    const { stroke, step } = page();
    const ahead = (strokeOf(page()) ?? []).slice(step, step + 2 * LEAP);
    const nearest = minBy(ahead, (point) => vec.distance(point, spot));
    if (!nearest || vec.distance(nearest, spot) > REACH) return;
    const isAtEnd = step + ahead.indexOf(nearest) + 3 >= (strokeOf(page())?.length ?? 0);
    const goal = step + ahead.indexOf(nearest) + (isAtEnd ? 3 : 0);
    while (page().stroke === stroke && page().step < goal)
      stage.play({ edit: { from: page().step, by: Math.min(LEAP, goal - page().step), ink } });
  }

  function draw(pen: Pen): void {
    const { timeMs, tweens } = stage;
    const work = page();
    const points = strokeOf(work);
    const grown = tweens.value(`grown ${work.glyph}`, Number(!points), {
      delayMs: points ? 0 : 350,
      durationMs: 800,
    });
    if (grown < 1) drawLawn(pen, work.glyph);
    if (!points)
      return drawReward(
        pen,
        work,
        grown - 0.08 * grown * thereAndBack(progress(timeMs, pokedMs, 300)),
        timeMs,
      );
    drawLetter(pen, work);
    drawWay(pen, points, work.step, timeMs);
    const spot = tweens.point('ladybird', at(points, work.step), {
      durationMs: work.step === 0 ? 350 : 60,
    });
    const scale = 1.1 + (work.step === 0 ? 0.15 * pulse(timeMs, 800) : 0);
    placed(pen, { ...spot, scale, angle: headingAt(points, work.step) }, () =>
      drawLadybird(pen, work.step + timeMs / 300),
    );
  }

  function kindTool(): Tool {
    const first = FIRSTS.find((one) => one > stage.state.open) ?? 0;
    return {
      id: 'kind',
      label: t('Capitals, small letters, digits or patterns'),
      color: '#8a6be0',
      choose: () => stage.play({ open: first }),
      draw: (pen) =>
        range(2).forEach((place) =>
          placed(pen, { x: 28 * place - 32, y: -18, scale: 0.36 }, () =>
            at(GLYPHS, first + place).strokes.forEach((points) => line(pen, points, '#ffffff', 11)),
          ),
        ),
    };
  }

  return playroomView(stage, {
    slug: 'letter-tracing',
    tune: TUNE,
    frame: '#c98a4a',
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#9fe0ff', '#d8f7c8'], (index) =>
        text(pen, at(GLYPHS, index % FIRST_SMALL).character, ORIGIN, {
          size: 30,
          color: '#3a8a6a',
        }),
      ),
    paint(pen, work) {
      if (isWritten(work)) return drawReward(pen, work, 1);
      drawLawn(pen, work.glyph);
      drawLetter(pen, work);
    },
    nameOf: ({ glyph }) => nameOf(glyph),
    draw,
    extras: () => [
      signTool('again', t('Start again'), '#8a84a8', () =>
        stage.attempt({ edit: { again: true } }),
      ),
      signTool('next', t('Next letter'), '#3fbf6a', () =>
        stage.play({ open: (stage.state.open + 1) % GLYPHS.length }),
      ),
    ],
    shelves: () => [
      [
        ...INKS.map((id): Tool => ({
          id,
          label: INK_NAMES[id],
          isOn: id === ink,
          choose: () => (ink = id),
          draw: (pen) =>
            placed(pen, { scale: 2.1, angle: -0.7 }, () =>
              drawInk(pen, id === 'rainbow' ? FINE_SAMPLE : SAMPLE, id),
            ),
        })),
        kindTool(),
      ],
    ],
    press(spot) {
      pokedMs = stage.timeMs;
      stage.sound(sounds.pick);
      follow(spot);
      return { move: follow };
    },
    keyStep: 5,
    coach() {
      const { moves, works } = stage.state;
      if (moves === 0) return { words: t('Lead the ladybird to the leaf'), path: strokeOf(page()) };
      const isFirst = isWritten(page()) && works.filter(isWritten).length === 1;
      return isFirst ? { words: t('Next letter'), tool: 'next' } : undefined;
    },
    cue(cue, toStage) {
      if (cue.kind === 'traced' && cue.step % 2 === 0)
        stage.sound(PATTER, { step: (cue.step / 4) % 11 });
      if (cue.kind !== 'stroke' && cue.kind !== 'written') return;
      const points = at(at(GLYPHS, page().glyph).strokes, page().stroke - 1);
      stage.effects.burst(toStage(at(points, points.length - 1)), {
        colors: ['#3fbf5a', '#ffe04f', '#ffffff'],
        count: 14,
        reach: 60,
      });
      stage.sound(cue.kind === 'stroke' ? sounds.coin : sounds.cheer);
      if (cue.kind === 'written')
        stage.announce(sentences(nameOf(cue.glyph), FIGURES[figureOf(cue.glyph)].name));
    },
  });
}
