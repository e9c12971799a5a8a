import { clamp, clone, vec, type Vec } from '@playloft/engine/rules';
import {
  type Drag,
  easeIn,
  ORIGIN,
  progress,
  type Sound,
  type View,
  xy,
} from '@playloft/engine/stage';
import { PAINT_NAMES, PAINTS } from '../kits/drawing/paints';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { type AlbumStage, PAPER } from '../kits/playroom/view/gallery';
import { createMagnifier } from '../kits/playroom/view/magnifier';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { paintTool, signTool, type Tool } from '../kits/playroom/view/tools';
import { PAGES } from '../kits/storybook/pages';
import { t } from './messages';
import { CRAYONS, PAGE_COUNT, regionAt } from './pages';
import { type Cue, type Edit, FINENESS, MOST_STROKE_POINTS, type Stroke, type Work } from './rules';
import { BRUSH_ART, colorOf, drawCrayon, drawPage } from './view/page';

type Brush = keyof typeof BRUSH_ART;

const TUNE = nurseryTune(
  'bell',
  88,
  'C F C G Am F G C',
  '1 . 3 5 . 3 . . | 5 . 8 . 5 3 . . | 3 3 5 . 1 . 3 . | 5 - - . . . . .',
);
const SPLOSH: Sound = { frequency: 260, volume: 0.45, release: 0.2, slide: 7, noise: 0.4 };
const SCRIBBLE: Sound = { frequency: 500, volume: 0.12, release: 0.05, noise: 4, muffle: 2600 };
const BRUSHES: [Brush, string][] = [
  ['pot', t('Paint pot')],
  ['crayon', t('Crayon')],
  ['rainbow', t('Rainbow')],
  ['stars', t('Stars')],
];
const FLOOD_MS = 380;
/** A close look is five times as large. */
const MAGNIFIED_SQUARES = 20;

export function createView(stage: AlbumStage<Work, Edit>): View<Album<Work>, AlbumCue<Cue>> {
  const page = (): Work => openWork(stage.state);
  const drawing = new Set<Stroke>();
  let brush: Brush = 'pot';
  let crayon = 0;
  const magnifier = createMagnifier(stage, () => MAGNIFIED_SQUARES);
  let wokenMs: number | undefined;
  let flood = { region: -1, spot: ORIGIN, atMs: -Infinity };

  function turnPage(): void {
    stage.play({ open: (stage.state.open + 1) % PAGE_COUNT });
    if (page().page >= PAGES.length && brush === 'pot') brush = 'rainbow';
  }

  function brushShelf(): Tool[] {
    const brushes = BRUSHES.map(([id, label]): Tool => ({
      id,
      label,
      isOn: id === brush && !magnifier.isInHand,
      choose: () => ([brush, magnifier.isInHand] = [id, false]),
      draw: (pen) => BRUSH_ART[id](pen, colorOf(crayon)),
    }));
    const bin = signTool('bin', t('Clear the page'), '#8a84a8', () =>
      stage.attempt({ edit: { clear: true } }),
    );
    return [...brushes.toSpliced(3, 0, magnifier.tool()), bin];
  }

  function press(touch: Vec): Drag | undefined {
    if (magnifier.press(touch)) return undefined;
    const start = magnifier.under(touch);
    const region = regionAt(page().page, start);
    wokenMs = undefined;
    if (brush === 'pot') {
      stage.play({ edit: { fill: region, crayon } });
      stage.sound(SPLOSH, { step: crayon % 8 });
      flood = { region, spot: start, atMs: stage.timeMs };
      return undefined;
    }
    const numbersOf = ({ x, y }: Vec): number[] =>
      [x, y].map((place) => Math.round(FINENESS * clamp(place, 0, 100)));
    const stroke: Stroke = { region, crayon, brush, path: numbersOf(start) };
    const keep = (): void =>
      stage.attempt({ edit: { stroke: clone(stroke) } }, undefined, t('This page is full'));
    let last = start;
    drawing.add(stroke);
    stage.sound(SCRIBBLE);
    return {
      move(onward) {
        const spot = magnifier.under(onward);
        if (vec.distance(spot, last) < (magnifier.isClose() ? 0.6 : 2)) return;
        last = spot;
        if (stroke.path.push(...numbersOf(spot)) % 8 === 0) stage.sound(SCRIBBLE);
        if (stroke.path.length < 2 * MOST_STROKE_POINTS) return;
        keep();
        stroke.path = numbersOf(spot);
      },
      release: () => drawing.delete(stroke) && keep(),
      cancel: () => drawing.delete(stroke),
    };
  }

  return playroomView(stage, {
    slug: 'colouring-book',
    tune: TUNE,
    frame: '#ff7d68',
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#ffe9a0', '#ffc95e'], (index) =>
        drawCrayon(pen, colorOf(index % 8)),
      ),
    paint: drawPage,
    nameOf: (work) =>
      PAGES[work.page]?.name ?? t('Mirror page {number}', { number: work.page - PAGES.length + 1 }),
    draw(pen) {
      const share = progress(stage.timeMs, flood.atMs, FLOOD_MS);
      const aliveMs = wokenMs === undefined ? undefined : 1.6 * (stage.timeMs - wokenMs);
      magnifier.look(pen, () =>
        drawPage(
          pen,
          { ...page(), strokes: [...page().strokes, ...drawing] },
          aliveMs,
          share < 1 ? { ...flood, radius: 3 + 110 * easeIn(share) } : undefined,
        ),
      );
    },
    extras: () => [
      signTool(
        wokenMs === undefined ? 'play' : 'pause',
        t('Make it move'),
        '#3fbf6a',
        () => (wokenMs = wokenMs === undefined ? stage.timeMs : undefined),
      ),
      signTool('next', t('Next picture'), '#8a6be0', turnPage),
    ],
    shelves: () => [
      magnifier.isClose()
        ? magnifier.shelf((pen) =>
            stage.cached(pen, `small ${stage.state.moves}`, PAPER, (picture) =>
              drawPage(picture, page()),
            ),
          )
        : brushShelf(),
      CRAYONS.map((paint, place) =>
        paintTool(PAINTS[paint], PAINT_NAMES[paint], place === crayon, () => (crayon = place)),
      ),
    ],
    press,
    coach: () =>
      stage.state.moves === 0
        ? { words: t('Touch the picture to colour it'), path: [xy(52, 52)] }
        : undefined,
  });
}
