/** The buttons: a rail or a part of the doll to change, and what it offers. */
import { at } from '@playloft/engine/rules';
import {
  clipped,
  disc,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  star,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { PAINT_NAMES, PAINTS } from '../../kits/drawing/paints';
import { openWork } from '../../kits/playroom/album';
import { type AlbumStage, PAPER } from '../../kits/playroom/view/gallery';
import { paintTool, type Tool } from '../../kits/playroom/view/tools';
import { drawSetting } from '../../kits/storybook/view/ink';
import type { Item } from '../item';
import { t } from '../messages';
import { type Doll, type Edit, type Garment, garmentOn, itemOn } from '../rules';
import { BUILDS, DYES, PATTERNS, type Rail, RAILS, SCENES, SKINS } from '../wardrobe';
import { drawDoll, drawHead } from './doll';
import { CLOSE_UPS, drawGarment, drawPattern } from './garments';

export type Tab = Rail | 'body' | 'scene';
export type DollStage = AlbumStage<Doll, Edit>;

export const TAB_NAMES: Record<Tab, string> = {
  top: t('Tops'),
  hair: t('Hair'),
  bottom: t('Skirts and trousers'),
  hat: t('Hats'),
  shoes: t('Shoes'),
  face: t('Glasses and trinkets'),
  back: t('Wings and capes'),
  held: t('Things to hold'),
  body: t('Bodies'),
  scene: t('Scenes'),
};
const PATTERN_NAMES = {
  plain: t('Plain'),
  stripes: t('Stripes'),
  spots: t('Spots'),
  stars: t('Stars'),
};

export function wear(stage: DollStage, rail: Rail, change: Partial<Garment>): void {
  stage.play({ edit: { rail, ...garmentOn(openWork(stage.state), rail), ...change } });
}

export function become(
  stage: DollStage,
  change: Partial<Pick<Doll, 'build' | 'skin' | 'scene'>>,
): void {
  const { build, skin, scene } = openWork(stage.state);
  stage.play({ edit: { build, skin, scene, ...change } });
}

function drawSample(pen: Pen, doll: Doll, rail: Rail, sample: Item): void {
  const [y, scale] = CLOSE_UPS[rail];
  const garment: Garment = { ...garmentOn(doll, rail), pattern: 'plain' };
  placed(pen, { x: rail === 'held' ? -5 : 0, y: -y * scale, scale }, () => {
    drawGarment(pen, sample, garment, 'behind');
    if (['hair', 'hat', 'face'].includes(rail)) drawHead(pen, at(SKINS, doll.skin));
    drawGarment(pen, sample, garment, 'before');
  });
}

function drawPostcard(stage: DollStage, pen: Pen, scene: number): void {
  placed(pen, { x: -25, y: -25, scale: 0.5 }, () =>
    stage.cached(pen, `postcard ${scene}`, PAPER, (card) =>
      clipped(card, PAPER, 18, () => drawSetting(card, at(SCENES, scene), PAPER, 0.8)),
    ),
  );
}

function drawFigurine(pen: Pen, doll: Doll): void {
  placed(pen, { y: -4, scale: 0.62 }, () =>
    drawDoll(pen, { ...doll, worn: doll.worn.map((garment) => ({ ...garment, item: 0 })) }),
  );
}

export function drawTab(stage: DollStage, pen: Pen, tab: Tab): void {
  const doll = openWork(stage.state);
  if (tab === 'body') drawFigurine(pen, doll);
  else if (tab === 'scene') drawPostcard(stage, pen, doll.scene);
  else drawSample(pen, doll, tab, at(RAILS[tab], 0));
}

export function dyesFor(stage: DollStage, rail: Rail): Tool[] {
  const { dye, pattern } = garmentOn(openWork(stage.state), rail);
  const next = at(PATTERNS, (PATTERNS.indexOf(pattern) + 1) % PATTERNS.length);
  function draw(pen: Pen): void {
    disc(pen, ORIGIN, 22, PAINTS[at(DYES, dye)]);
    if (next !== 'plain')
      clipped(pen, rectAround(ORIGIN, 44), 22, () =>
        placed(pen, { scale: 2.6 }, () => drawPattern(pen, next, '#ffffff')),
      );
  }
  return [
    {
      id: 'pattern',
      label: PATTERN_NAMES[next],
      color: '#e4d8fa',
      draw,
      choose: () => wear(stage, rail, { pattern: next }),
    },
    ...DYES.map((paint, place) =>
      paintTool(PAINTS[paint], PAINT_NAMES[paint], place === dye, () =>
        wear(stage, rail, { dye: place }),
      ),
    ),
  ];
}

export function offersOf(stage: DollStage, tab: Tab): Tool[] {
  const doll = openWork(stage.state);
  if (tab === 'scene')
    return SCENES.map((_, scene) => ({
      id: `scene ${scene}`,
      label: t('Scene {number}', { number: scene + 1 }),
      isOn: scene === doll.scene,
      choose: () => become(stage, { scene }),
      draw: (pen) => drawPostcard(stage, pen, scene),
    }));
  if (tab === 'body')
    return [
      ...SKINS.map((color, skin): Tool => ({
        id: `skin ${skin}`,
        label: t('Skin {number}', { number: skin + 1 }),
        isOn: skin === doll.skin,
        choose: () => become(stage, { skin }),
        draw: (pen) => placed(pen, { y: 21, scale: 1.4 }, () => drawHead(pen, color)),
      })),
      ...BUILDS.map((_, build): Tool => ({
        id: `build ${build}`,
        label: t('Body {number}', { number: build + 1 }),
        isOn: build === doll.build,
        choose: () => become(stage, { build }),
        draw: (pen) => drawFigurine(pen, { ...doll, build }),
      })),
    ];
  return RAILS[tab].map((sample, place) => {
    const isOn = sample === itemOn(doll, tab);
    return {
      id: `${tab} ${place}`,
      label: sample.name,
      isOn,
      choose: () => wear(stage, tab, { item: isOn ? 0 : place + 1 }),
      draw(pen) {
        drawSample(pen, doll, tab, sample);
        if (sample.suits === SCENES[doll.scene])
          star(pen, xy(21, -19), 8, outlined('#ffcf3f', 1.2));
      },
    };
  });
}
