import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  downloadPicture,
  type Drag,
  line,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shape,
  type Sound,
  type View,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../kits/arcade/view/toon';
import { PAINT_NAMES, PAINTS } from '../kits/drawing/paints';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { PAPER } from '../kits/playroom/view/gallery';
import { createMagnifier } from '../kits/playroom/view/magnifier';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { paintTool, signTool, type Tool } from '../kits/playroom/view/tools';
import { t } from './messages';
import type { Cue } from './rules';
import { cellsOfFigure, type Figure, flattened, INKS, SIDES_OFFERED, type Sprite } from './sprite';
import { filmShelves, frameAt, type Place, type StudioStage } from './view/film';
import { drawChecks, drawPixels, FRAME_MS, ICONS } from './view/pixels';

type Nib = 'pencil' | 'eraser' | 'pot' | 'ruler' | 'box' | 'ring';

const TUNE = nurseryTune(
  'lead',
  90,
  'Am F C G Am F G G',
  '1 . 5 . 8 . . . | 5 . 3 . 1 . . . | 3 . 5 . 8 5 . . | 5 - . . . . . .',
);
const BLIP: Sound = { frequency: 440, volume: 0.16, wave: 'triangle', release: 0.05 };
const NIBS: [Nib, string][] = [
  ['pencil', t('Pencil')],
  ['eraser', t('Eraser')],
  ['pot', t('Paint pot')],
  ['ruler', t('Ruler')],
  ['box', t('Box', { context: 'a shape' })],
  ['ring', t('Ring', { context: 'a shape' })],
];
/** These are pulled into shape, and drawn when she lets go. */
const PULLED: Partial<Record<Nib, Figure>> = { ruler: 'line', box: 'box', ring: 'ring' };
const PNG_PIXELS = 1024;

export function createView(stage: StudioStage): View<Album<Sprite>, AlbumCue<Cue>> {
  const sprite = (): Sprite => openWork(stage.state);
  const shows = { film: false, onion: true, mirror: false, motion: stage.state.moves === 0 };
  let nib: Nib = 'pencil';
  let ink = 2;
  let ruling: { figure: Figure; from: number; to: number } | undefined;
  const place: Place = { frame: 0, layer: 1 };
  const frame = (): number => frameAt(stage, place);
  const magnifier = createMagnifier(stage, () => sprite().side);
  magnifier.isInHand = stage.size.touch;

  function cellAt(spot: Vec): number {
    const { side } = sprite();
    const { x, y } = magnifier.under(spot);
    const along = (units: number): number => Math.floor((units * side) / PAPER.width);
    return along(y) * side + along(x);
  }

  function press(start: Vec): Drag | undefined {
    shows.motion = false;
    if (magnifier.press(start)) return undefined;
    const { layer } = place;
    const held = magnifier.isClose() ? 'pencil' : nib;
    const span = { figure: PULLED[held] ?? 'line', from: cellAt(start), to: cellAt(start) };
    const isAgain = magnifier.isClose() && at(sprite().frames, frame())[layer]?.[span.from] === ink;
    const brush = { frame: frame(), layer, ink: held === 'eraser' || isAgain ? 0 : ink };
    let isNew = true;
    function mark(): void {
      if (stage.play({ edit: { ...brush, ...span, isMirrored: shows.mirror, isNew } }))
        isNew = false;
    }
    stage.sound(BLIP, { step: ink % 10 });
    if (held === 'pot') return void stage.play({ edit: { ...brush, fill: span.from } });
    const isRuled = held in PULLED;
    if (isRuled) ruling = span;
    else mark();
    return {
      move(spot) {
        Object.assign(span, { from: isRuled ? span.from : span.to, to: cellAt(spot) });
        if (!isRuled) mark();
      },
      release() {
        ruling = undefined;
        if (isRuled) mark();
      },
      cancel: () => (ruling = undefined),
    };
  }

  function drawSheet(pen: Pen): void {
    const { side, frames } = sprite();
    const { layer } = place;
    drawChecks(pen, side);
    if (shows.motion)
      return drawPixels(
        pen,
        flattened(sprite(), Math.floor(stage.timeMs / FRAME_MS) % frames.length),
      );
    const ruled = ruling ? cellsOfFigure(side, ruling.figure, ruling.from, ruling.to) : [];
    at(frames, frame()).forEach((cells, depth) => {
      const before = depth === layer && shows.onion ? frames[frame() - 1]?.[layer] : undefined;
      if (before) placed(pen, { opacity: 0.3 }, () => drawPixels(pen, before));
      drawPixels(
        pen,
        depth === layer ? cells.map((one, cell) => (ruled.includes(cell) ? ink : one)) : cells,
      );
    });
    for (const rule of range(side).map((step) => (100 * step) / side)) {
      line(pen, [xy(rule, 0), xy(rule, 100)], '#26256620', 0.2);
      line(pen, [xy(0, rule), xy(100, rule)], '#26256620', 0.2);
    }
    if (shows.mirror) line(pen, [xy(50, 0), xy(50, 100)], '#9d68e8', 0.5, [2, 2]);
  }

  const toggle = (id: 'mirror' | 'onion' | 'film', label: string): Tool => ({
    id,
    label,
    isOn: shows[id],
    draw: ICONS[id],
    choose: () => (shows[id] = !shows[id]),
  });

  function drawWhole(pen: Pen): void {
    box(pen, PAPER, 0, '#ffffff');
    drawPixels(pen, flattened(sprite(), frame()));
  }

  function nibShelf(): Tool[] {
    const nibs = NIBS.map(([id, label]): Tool => ({
      id,
      label,
      isOn: id === nib && !magnifier.isInHand,
      draw: ICONS[id],
      choose: () => ([nib, magnifier.isInHand] = [id, false]),
    }));
    return [magnifier.tool(), ...nibs, toggle('mirror', t('Mirror'))];
  }

  const paintShelves = (): Tool[][] => [
    magnifier.isClose() ? magnifier.shelf(drawWhole) : nibShelf(),
    INKS.map((paint, index) => ({
      ...paintTool(
        PAINTS[paint],
        PAINT_NAMES[paint],
        index + 1 === ink,
        () => ([ink, nib] = [index + 1, nib === 'eraser' ? 'pencil' : nib]),
      ),
      draw: (pen: Pen) => box(pen, rectAround(ORIGIN, 40), 4, outlined(PAINTS[paint], 1.6)),
    })),
  ];

  return playroomView(stage, {
    slug: 'pixel-studio',
    tune: TUNE,
    frame: '#262566',
    grows: true,
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#4a8af0', '#3a44b8'], () =>
        shape(pen, 'M-12-8h4v-4h4v4h8v-4h4v4h4v8h-4v4h-4v4h-8v-4h-4v-4h-4z', '#ffffff'),
      ),
    paint(pen, work) {
      drawChecks(pen, 8);
      drawPixels(pen, flattened(work, 0));
    },
    draw: (pen) => magnifier.look(pen, () => drawSheet(pen)),
    extras: () => [
      signTool(
        shows.motion ? 'pause' : 'play',
        t('Play the frames'),
        '#3fbf6a',
        () => (shows.motion = !shows.motion),
      ),
      { ...toggle('film', t('Frames and layers')), color: '#8a6be0' },
    ],
    shelves: () =>
      shows.film ? filmShelves(stage, place, toggle('onion', t('Onion skin'))) : paintShelves(),
    press,
    keyStep: 100 / SIDES_OFFERED.large,
    coach: () =>
      stage.state.moves === 0
        ? {
            words: t('Draw on the fox, or start afresh in the gallery'),
            path: magnifier.isInHand ? [xy(38, 38)] : [xy(25, 60), xy(50, 30), xy(75, 60)],
          }
        : undefined,
    cue: (cue) => cue.kind === 'drawn' && stage.sound(BLIP, { step: ink % 10, volume: 0.6 }),
    save: () =>
      downloadPicture('pixel-studio', { width: PNG_PIXELS, height: PNG_PIXELS }, (pen) =>
        placed(pen, { scale: PNG_PIXELS / 100 }, () =>
          drawPixels(pen, flattened(sprite(), frame())),
        ),
      ),
  });
}
