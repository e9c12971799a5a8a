import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  type Pen,
  placed,
  progress,
  rect,
  shape,
  type Sound,
  sounds,
  star,
  thereAndBack,
  type View,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../kits/arcade/view/toon';
import { PAINTS } from '../kits/drawing/paints';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import { signTool, type Tool } from '../kits/playroom/view/tools';
import { t } from './messages';
import { type Cue, type Doll, garmentOn, itemOn, SUITED_TO_BE_READY, suitedIn } from './rules';
import { drawDoll, drawPortrait, drawScene, STAND } from './view/doll';
import { CLOSE_UPS } from './view/garments';
import {
  become,
  type DollStage,
  drawTab,
  dyesFor,
  offersOf,
  type Tab,
  TAB_NAMES,
  wear,
} from './view/rails';
import { DYES, ITEMS_A_RAIL, type Rail, RAIL_IDS, SCENES } from './wardrobe';

const TUNE = nurseryTune(
  'piano',
  94,
  'D G D A Bm G A D',
  '5 . 8 5 3 . 5 . | 1 3 5 . 8 - . . | 8 . 5 8 5 . 3 . | 3 5 1 - . . . .',
);
const SWISH: Sound = {
  frequency: 600,
  volume: 0.25,
  attack: 0.04,
  release: 0.12,
  noise: 5,
  muffle: 2400,
  slide: 4,
};
const TABS: readonly Tab[] = [...RAIL_IDS, 'body', 'scene'];
/** From her head down: the rail that a touch above each height changes. Only four fit at 64 pixels. */
const ZONES: readonly [y: number, rail: Rail][] = [
  [24, 'hat'],
  [48, 'hair'],
  [72, 'top'],
  [101, 'bottom'],
];

export function createView(stage: DollStage): View<Album<Doll>, AlbumCue<Cue>> {
  const doll = (): Doll => openWork(stage.state);
  let tab: Tab = 'top';
  let isDyeing = false;
  let changedMs = -Infinity;
  const rail = (): Rail => (tab === 'body' || tab === 'scene' ? 'top' : tab);

  function press(spot: Vec): undefined {
    isDyeing = false;
    if (Math.abs(spot.x - STAND.x) > 24) {
      become(stage, { scene: (doll().scene + 1) % SCENES.length });
      return;
    }
    tab = ZONES.find(([y]) => spot.y < y)?.[1] ?? 'bottom';
    wear(stage, tab, { item: (garmentOn(doll(), tab).item + 1) % (ITEMS_A_RAIL + 1) });
  }

  function draw(pen: Pen): void {
    const { timeMs } = stage;
    const suited = suitedIn(doll());
    const fresh = thereAndBack(progress(timeMs, changedMs, 320));
    const dance = suited >= SUITED_TO_BE_READY && !stage.calm ? Math.sin(timeMs / 260) : 0;
    const mood = {
      isBlinking: timeMs % 3300 > 3160,
      isGlad: timeMs - changedMs < 600,
      nod: 0.035 * Math.sin(timeMs / 800) + 0.05 * dance,
    };
    stage.cached(pen, `scene ${doll().scene}`, PAPER, (picture) =>
      drawScene(picture, doll().scene),
    );
    placed(
      pen,
      { ...STAND, y: STAND.y - 2 * fresh - 1.6 * Math.abs(dance), angle: 0.03 * dance },
      () => drawDoll(pen, doll(), mood, (one) => (one === tab ? 1 + 0.08 * fresh : 1)),
    );
    box(pen, rect(2, 2, 11, 29), 5.5, '#3a2f58a0');
    for (const place of range(SUITED_TO_BE_READY))
      star(pen, xy(7.5, 7.5 + 9 * place), 4, outlined(place < suited ? '#ffcf3f' : '#9a92b8', 0.5));
  }

  function drawPalette(pen: Pen): void {
    shape(
      pen,
      'M0-20C30-20 28 12 14 8C2 4 10 20-2 20C-30 20-30-20 0-20z',
      outlined('#fff3dc', 1.6),
    );
    [xy(-12, 6), xy(-11, -7), xy(1, -12), xy(13, -5)].forEach((spot, dye) =>
      disc(pen, spot, 4.6, PAINTS[at(DYES, dye)]),
    );
  }

  return playroomView(stage, {
    slug: 'dress-up',
    tune: TUNE,
    frame: '#ffcf3f',
    grows: true,
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#d89af5', '#9a54d8'], () =>
        shape(pen, 'M-3-9A3.5 3.5 0 1 1 0-5V-2L16 8H-16L0-2', { stroke: '#ffffff', width: 2.4 }),
      ),
    paint: drawPortrait,
    draw,
    extras: () => [
      {
        id: 'dye',
        label: t('Colours'),
        color: '#8a6be0',
        isOn: isDyeing,
        draw: drawPalette,
        choose: () => (isDyeing = !isDyeing),
      },
      signTool('dice', t('Surprise me'), '#3fbf6a', () => stage.play({ edit: { surprise: true } })),
    ],
    shelves: () => [
      TABS.map((id): Tool => ({
        id: `tab ${id}`,
        label: TAB_NAMES[id],
        color: '#e4d8fa',
        isOn: id === tab,
        choose: () => ([tab, isDyeing] = [id, false]),
        draw: (pen) => drawTab(stage, pen, id),
      })),
      isDyeing ? dyesFor(stage, rail()) : offersOf(stage, tab),
    ],
    press,
    keyStep: 14,
    coach: () =>
      stage.state.moves === 0
        ? { words: t('Touch the doll to try things on'), path: [xy(50, 60)] }
        : undefined,
    cue(cue, toStage) {
      if (cue.kind === 'ready') {
        stage.sound(sounds.cheer);
        return stage.effects.confetti();
      }
      changedMs = stage.timeMs;
      stage.sound(SWISH);
      stage.announce(itemOn(doll(), rail())?.name ?? TAB_NAMES[tab]);
      stage.effects.burst(toStage(xy(STAND.x, STAND.y + CLOSE_UPS[rail()][0])), {
        colors: ['#ffffff', '#ffe27a'],
        form: 'spark',
        count: 12,
        reach: 80,
      });
    },
  });
}
