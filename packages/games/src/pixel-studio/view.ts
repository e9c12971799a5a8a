import { at, clamp, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  downloadFile,
  downloadPicture,
  type Drag,
  line,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  shape,
  type Sound,
  text,
  type View,
  xy,
} from '@playloft/engine/stage';
import { INK, outlined } from '../kits/arcade/view/toon';
import { PAINT_NAMES, PAINTS } from '../kits/drawing/paints';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { type AlbumStage, PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { paintTool, signTool, type Tool } from '../kits/playroom/view/tools';
import { t } from './messages';
import type { Cue, Edit } from './rules';
import { cellsBetween, flattened, INKS, LAYERS, SIDES_OFFERED, type Sprite } from './sprite';
import { gifOf } from './view/gif';
import { drawChecks, drawPixels, drawStack, FRAME_MS, ICONS } from './view/pixels';

type Nib = 'pencil' | 'eraser' | 'pot' | 'ruler';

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
];
const PNG_PIXELS = 1024;

export function createView(stage: AlbumStage<Sprite, Edit>): View<Album<Sprite>, AlbumCue<Cue>> {
  const sprite = (): Sprite => openWork(stage.state);
  const shows = { film: false, onion: true, mirror: false, motion: stage.state.moves === 0 };
  let nib: Nib = 'pencil';
  let [ink, layer, wanted] = [2, 1, 0];
  let ruling: { from: number; to: number } | undefined;
  const frame = (): number => Math.min(wanted, sprite().frames.length - 1);

  function cellAt({ x, y }: Vec): number {
    const { side } = sprite();
    const along = (place: number): number => clamp(Math.floor((place * side) / 100), 0, side - 1);
    return along(y) * side + along(x);
  }

  function press(start: Vec): Drag | undefined {
    const brush = { frame: frame(), layer, ink: nib === 'eraser' ? 0 : ink };
    const span = { from: cellAt(start), to: cellAt(start) };
    let isNew = true;
    const mark = (): void =>
      void (isNew =
        !stage.play({ edit: { ...brush, ...span, isMirrored: shows.mirror, isNew } }) && isNew);
    shows.motion = false;
    if (nib === 'pot') {
      stage.play({ edit: { ...brush, fill: span.from } });
      return undefined;
    }
    const isRuled = nib === 'ruler';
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

  function draw(pen: Pen): void {
    const { side, frames } = sprite();
    stage.cached(pen, `checks ${side}`, PAPER, (picture) => drawChecks(picture, side));
    if (shows.motion)
      return drawPixels(
        pen,
        flattened(sprite(), Math.floor(stage.timeMs / FRAME_MS) % frames.length),
      );
    const ruled = ruling ? cellsBetween(side, ruling.from, ruling.to) : [];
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

  function saveGif(): void {
    gifOf(sprite()).then(
      (bytes) => downloadFile('pixel-studio.gif', 'image/gif', bytes),
      () =>
        stage.nudge(
          undefined,
          t('The GIF maker could not be loaded. Try again when you are online'),
        ),
    );
  }

  function filmShelves(): Tool[][] {
    const frames = sprite().frames.map((_, place): Tool => ({
      id: `frame ${place}`,
      label: t('Frame {number}', { number: place + 1 }),
      isOn: place === frame(),
      choose: () => (wanted = place),
      draw(pen) {
        placed(pen, { x: -23, y: -23, scale: 0.46 }, () =>
          drawPixels(pen, flattened(sprite(), place)),
        );
        text(pen, String(place + 1), xy(-20, -19), { size: 14, outline: INK });
      },
    }));
    return [
      [
        ...frames,
        signTool(
          'add',
          t('Copy this frame'),
          '#3fbf6a',
          () =>
            stage.play({ edit: { frame: frame(), do: 'copy' } }) &&
            (wanted = Math.min(wanted, sprite().frames.length - 2) + 1),
        ),
      ],
      [
        {
          id: 'layer',
          label: t('Layer {number}', { number: layer + 1 }),
          choose: () => (layer = (layer + 1) % LAYERS),
          draw: (pen) => drawStack(pen, layer),
        },
        toggle('onion', t('Onion skin')),
        {
          id: 'enlarge',
          label: t('Double the pixels'),
          draw: ICONS.enlarge,
          choose: () => stage.attempt({ edit: { frame: 0, do: 'enlarge' } }),
        },
        signTool('bin', t('Remove this frame'), '#8a84a8', () =>
          stage.attempt({ edit: { frame: frame(), do: 'remove' } }),
        ),
        {
          id: 'gif',
          label: t('Save a GIF'),
          color: '#e0589a',
          choose: saveGif,
          draw: (pen) => text(pen, t('GIF'), ORIGIN, { size: 25, weight: 700 }),
        },
      ],
    ];
  }

  const paintShelves = (): Tool[][] => [
    [
      ...NIBS.map(([id, label]): Tool => ({
        id,
        label,
        isOn: id === nib,
        draw: ICONS[id],
        choose: () => (nib = id),
      })),
      toggle('mirror', t('Mirror')),
    ],
    INKS.map((paint, place) => ({
      ...paintTool(
        PAINTS[paint],
        PAINT_NAMES[paint],
        place + 1 === ink,
        () => ([ink, nib] = [place + 1, nib === 'eraser' ? 'pencil' : nib]),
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
    draw,
    extras: () => [
      signTool(
        shows.motion ? 'pause' : 'play',
        t('Play the frames'),
        '#3fbf6a',
        () => (shows.motion = !shows.motion),
      ),
      { ...toggle('film', t('Frames and layers')), color: '#8a6be0' },
    ],
    shelves: () => (shows.film ? filmShelves() : paintShelves()),
    press,
    keyStep: 100 / SIDES_OFFERED.large,
    coach: () =>
      stage.state.moves === 0
        ? {
            words: t('Draw on the fox, or start afresh in the gallery'),
            path: [xy(25, 60), xy(50, 30), xy(75, 60)],
          }
        : undefined,
    cue: (cue) => cue.kind === 'drawn' && stage.sound(BLIP, { step: ink % 10 }),
    save: () =>
      downloadPicture('pixel-studio', { width: PNG_PIXELS, height: PNG_PIXELS }, (pen) =>
        placed(pen, { scale: PNG_PIXELS / 100 }, () =>
          drawPixels(pen, flattened(sprite(), frame())),
        ),
      ),
  });
}
