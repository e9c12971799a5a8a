/** All of a children's game but its picture: the bar, the shelves, the gallery, saving and undoing. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  clipped,
  type Coaching,
  contains,
  downloadPicture,
  type Drag,
  drawBackdrop,
  drawSlab,
  inset,
  type Pen,
  placed,
  progress,
  type Rect,
  rect,
  sounds,
  targetAt,
  thereAndBack,
  type Tune,
  type View,
  wholeOf,
} from '@playloft/engine/stage';
import { cameraFitting } from '../../arcade/view/framing';
import { t } from '../../messages';
import { type Album, openWork } from '../album';
import { type AlbumStage, type Exhibits, galleryOf, PAPER } from './gallery';
import { createPointer } from './pointer';
import {
  drawTool,
  type PlacedTool,
  placesIn,
  type Room,
  roomFor,
  setOut,
  signTool,
  type Tool,
  toolSideOn,
} from './tools';

export interface Playroom<Work, Cue> extends Exhibits<Work> {
  /** Names the saved file. */
  slug: string;
  tune: Tune | undefined;
  /** The colour of the picture's frame. */
  frame: string;
  backdrop(pen: Pen, area: Rect): void;
  /** Paints the open work as it is being made, in the same square of 100. */
  draw(pen: Pen): void;
  /** Two more for the bar. */
  extras(): Tool[];
  shelves(): Tool[][];
  /** Where a lone shelf changes, the most that it holds, so that the picture keeps its place. */
  mostTools?: number;
  /** Its points are on the picture too. */
  press(this: void, spot: Vec): Drag | undefined;
  /** How far an arrow key moves the pointer. */
  keyStep?: number;
  /** Its path is on the picture. In place of one, it may name a tool for the hand to tap. */
  coach(): (Coaching & { tool?: string }) | undefined;
  cue?(cue: Cue, toStage: (spot: Vec) => Vec): void;
  steer?(): void;
  /** In place of a picture. */
  save?(): void;
}

const FILE_PIXELS = 1200;
const GALLERY_SIDE = 100;
/** Touches that land this soon after one that is still down are the rest of a hand. */
const PALM_MS = 150;

export function playroomView<Work, Edit, Cue>(
  stage: AlbumStage<Work, Edit>,
  game: Playroom<Work, Cue>,
): View<Album<Work>, Cue> {
  const room = (): Room =>
    roomFor(
      stage.size,
      game.shelves().map(({ length }) => length),
      game.mostTools,
    );
  const camera = (): Camera => cameraFitting(PAPER, room().canvas);
  const pointer = createPointer(stage, game.keyStep ?? 4, game.press);
  /** It lies over all else, and shows a whole shelf or the gallery, in places of at least `side`. */
  let drawer: { tools(): Tool[]; side: number; page: number } | undefined;
  let pressed = { id: '', atMs: 0 };
  const fingers = new Set<{ downMs: number }>();

  function save(): void {
    stage.effects.confetti();
    if (game.save) return game.save();
    downloadPicture(game.slug, { width: FILE_PIXELS, height: FILE_PIXELS }, (pen) =>
      placed(pen, { scale: FILE_PIXELS / PAPER.width }, () =>
        game.paint(pen, openWork(stage.state)),
      ),
    );
  }

  function shelfTools(tools: Tool[], shelf: number, places: Rect[]): PlacedTool[] {
    if (tools.length <= places.length) return setOut(tools, places);
    const shown = places.length - 1;
    const first = Math.min(
      tools.length - shown,
      shown *
        Math.floor(
          Math.max(
            0,
            tools.findIndex(({ isOn }) => isOn),
          ) / shown,
        ),
    );
    const more = signTool(
      'more',
      t('More'),
      '#8a6be0',
      () => (drawer = { tools: () => game.shelves()[shelf] ?? [], side: 0, page: 0 }),
    );
    return setOut([...tools.slice(first, first + shown), { ...more, id: `more ${shelf}` }], places);
  }

  function drawerTools(open: NonNullable<typeof drawer>): PlacedTool[] {
    const { width, height } = stage.size;
    const side = toolSideOn(stage.size);
    const places = placesIn(
      rect(6, side + 6, width - 12, height - side - 12),
      Math.max(side, open.side),
    );
    const pages = Math.ceil(open.tools().length / places.length);
    const closing = open
      .tools()
      .slice((open.page % pages) * places.length)
      .map((tool) => ({
        ...tool,
        choose() {
          drawer = undefined;
          tool.choose();
        },
      }));
    const close = signTool('close', t('Close'), '#f0605a', () => (drawer = undefined));
    const next = signTool('next', t('Next page'), '#3fbf6a', () => (open.page += 1));
    const corners = [6, width - side - 6].map((x) => rect(x, 2, side, side));
    return [...setOut(closing, places), ...setOut(pages > 1 ? [close, next] : [close], corners)];
  }

  function tools(): PlacedTool[] {
    const { bar, shelves } = room();
    const usual = [
      signTool(
        'gallery',
        t('Gallery'),
        '#f0873a',
        () => (drawer = { tools: () => galleryOf(stage, game), side: GALLERY_SIDE, page: 0 }),
      ),
      signTool('undo', t('Undo'), '#3a9be8', () => stage.attempt({ do: 'undo' })),
      signTool('save', t('Save a file'), '#e0589a', save),
    ];
    const all = drawer
      ? drawerTools(drawer)
      : [
          ...setOut([...usual, ...game.extras()], bar),
          ...game.shelves().flatMap((shelf, place) => shelfTools(shelf, place, at(shelves, place))),
        ];
    return all.map((tool, step) => ({
      ...tool,
      choose() {
        pressed = { id: tool.id, atMs: stage.timeMs };
        stage.sound(sounds.pop, { step: step % 8, volume: 0.6 });
        tool.choose();
      },
    }));
  }

  function touch(point: Vec, isPalm: boolean): Drag | undefined {
    const tool = isPalm ? undefined : targetAt(tools(), point);
    if (tool) tool.choose();
    else {
      stage.effects.ring(point, { color: '#ffffff', radius: 26 });
      if (!drawer && contains(room().canvas, point)) return game.press(camera().toWorld(point));
      stage.sound(sounds.tap);
    }
    return undefined;
  }

  function press(point: Vec): Drag {
    const finger = { downMs: stage.timeMs };
    const isPalm = [...fingers].some(({ downMs }) => finger.downMs - downMs < PALM_MS);
    const lens = camera();
    pointer.spot = undefined;
    fingers.add(finger);
    const drag = touch(point, isPalm);
    return {
      move: (onward) => drag?.move?.(lens.toWorld(onward)),
      release: (end) => fingers.delete(finger) && drag?.release?.(lens.toWorld(end)),
      cancel: () => fingers.delete(finger) && drag?.cancel?.(),
    };
  }

  return {
    draw(pen) {
      const { canvas } = room();
      if (game.tune) stage.music(game.tune);
      drawBackdrop(stage, pen, (picture, area) => game.backdrop(picture, area));
      if (drawer) box(pen, wholeOf(stage.size), 0, '#2a1a5070');
      else {
        drawSlab(pen, { ...inset(canvas, -5), height: canvas.height + 12 }, game.frame, 18);
        camera().look(pen, () =>
          clipped(pen, PAPER, 3.6, () => {
            game.draw(pen);
            pointer.draw(pen);
          }),
        );
      }
      for (const tool of tools())
        drawTool(
          pen,
          tool,
          tool.id === pressed.id
            ? 1 - 0.14 * thereAndBack(progress(stage.timeMs, pressed.atMs, 180))
            : 1,
        );
    },
    cue: (cue) => game.cue?.(cue, (spot) => camera().toStage(spot)),
    press,
    hover: (point) => !!targetAt(tools(), point),
    key: pointer.key,
    steer() {
      pointer.steer();
      game.steer?.();
    },
    targets() {
      const picture = {
        id: 'picture',
        label: t('The picture'),
        area: room().canvas,
        choose: () => (pointer.spot = centreOf(PAPER)),
      };
      return drawer ? tools() : [picture, ...tools()];
    },
    coach() {
      const coaching = drawer ? undefined : game.coach();
      if (!coaching) return undefined;
      const tool = coaching.tool && tools().find(({ id }) => id === coaching.tool);
      const path = tool
        ? [centreOf(tool.area)]
        : coaching.path?.map((spot) => camera().toStage(spot));
      return { words: coaching.words, path };
    },
  };
}
