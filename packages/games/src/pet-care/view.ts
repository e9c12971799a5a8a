import { at, range } from '@playloft/engine/rules';
import {
  type Coaching,
  disc,
  easeBack,
  ORIGIN,
  placed,
  shape,
  type Sound,
  sounds,
  type View,
  xy,
} from '@playloft/engine/stage';
import { outlined } from '../kits/arcade/view/toon';
import { HEART } from '../kits/gauges/view/gauges';
import { type Album, type AlbumCue, openWork } from '../kits/playroom/album';
import { PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper, nurseryTune } from '../kits/playroom/view/nursery';
import { playroomView } from '../kits/playroom/view/playroom';
import type { Tool } from '../kits/playroom/view/tools';
import { t } from './messages';
import {
  type Cue,
  type Outfit,
  OUTFITS,
  outfitsOf,
  type Pet,
  PETS,
  type Place,
  ROOMS,
  wishOf,
} from './rules';
import { BREEDS } from './view/breeds';
import { createCare, HELD_ART, OFFERED, type PetStage } from './view/care';
import { drawPet } from './view/pet';
import { drawForeground, drawRoom, drawWishAndHearts, SEAT } from './view/rooms';
import { GEAR, NAMES, OUTFIT_ART, ROOM_SIGNS } from './view/things';

const TUNE = nurseryTune(
  'flute',
  84,
  'C Em F G C Am Dm G',
  '3 . 5 . 8 5 3 . | 5 - . 3 1 - . . | 1 3 5 . 5 8 5 . | 3 - 5 - . . . .',
);
const CRUNCH: Sound = {
  frequency: 200,
  volume: 0.35,
  wave: 'triangle',
  release: 0.06,
  noise: 4,
  muffle: 2000,
};
const LESSONS: Record<Place, Coaching> = {
  kitchen: { words: t('Carry some food to its mouth'), path: [xy(18, 84), xy(50, 60)] },
  bath: { words: t('Scrub off the mud, then rinse'), path: [xy(36, 32), xy(68, 56), xy(40, 72)] },
  garden: { words: t('Touch anywhere to throw') },
  wardrobe: { words: t('Choose something to wear') },
  bed: { words: t('Touch the lamp') },
};

export function createView(stage: PetStage): View<Album<Pet>, AlbumCue<Cue>> {
  const pet = (): Pet => openWork(stage.state);
  const care = createCare(stage);

  function outfitTool(id: Outfit): Tool {
    const isHers = outfitsOf(pet()).includes(id);
    return {
      id,
      label: NAMES[id],
      isOn: pet().worn.includes(id),
      choose() {
        stage.attempt({ edit: { wear: id } }, undefined, t('Earn more hearts first'));
        if (isHers) care.feel('glad', 900);
      },
      draw(pen) {
        placed(pen, { opacity: isHers ? 1 : 0.25 }, () => OUTFIT_ART[id](pen));
        if (!isHers) placed(pen, { x: 16, y: 17 }, () => shape(pen, HEART, outlined('#ff5f8a', 1)));
      },
    };
  }

  function offers(): Tool[] {
    const { room, isAsleep } = pet();
    if (room === 'wardrobe') return OUTFITS.map(outfitTool);
    if (room === 'bed')
      return [
        {
          id: 'lamp',
          label: NAMES.lamp,
          isOn: !isAsleep,
          draw: GEAR.lamp,
          choose: () => stage.play({ edit: { do: 'lamp' } }),
        },
      ];
    return (OFFERED[room] ?? []).map((id) => ({
      id,
      label: NAMES[id],
      isOn: id === care.held(),
      draw: HELD_ART[id],
      choose: () => care.hold(id),
    }));
  }

  function petTool(by: number): Tool {
    const open = (stage.state.open + by) % PETS.length;
    const other = at(stage.state.works, open);
    return {
      id: `pet ${by}`,
      label: BREEDS[other.pet].name,
      color: '#8a6be0',
      choose: () => stage.play({ open }),
      draw: (pen) =>
        placed(pen, { y: -7, scale: 0.68 }, () =>
          drawPet(
            pen,
            { ...other, mud: [], foam: [], worn: [] },
            { face: 'calm', gaze: ORIGIN, timeMs: 0 },
          ),
        ),
    };
  }

  return playroomView(stage, {
    slug: 'pet-care',
    tune: TUNE,
    frame: '#ffffff',
    backdrop: (pen, area) =>
      drawWallpaper(pen, area, ['#8adcff', '#38a0e8'], (index) =>
        index % 2
          ? shape(pen, HEART, '#ffffff')
          : disc(pen, ORIGIN, 9, { stroke: '#ffffff', width: 2 }),
      ),
    paint(pen, work) {
      drawRoom(pen, work.room);
      placed(pen, SEAT, () =>
        drawPet(pen, work, { face: work.isAsleep ? 'asleep' : 'calm', gaze: ORIGIN, timeMs: 0 }),
      );
      drawForeground(pen, work, 0);
    },
    nameOf: (work) => BREEDS[work.pet].name,
    draw(pen) {
      stage.cached(pen, pet().room, PAPER, (picture) => drawRoom(picture, pet().room));
      care.draw(pen);
      drawWishAndHearts(pen, pet());
    },
    extras: () => [petTool(PETS.length - 1), petTool(1)],
    shelves: () => [
      ROOMS.map((room): Tool => ({
        id: room,
        label: NAMES[room],
        color: '#d4f0ff',
        isOn: room === pet().room,
        choose: () => stage.play({ edit: { room } }),
        draw: (pen) =>
          placed(
            pen,
            {
              angle:
                room === wishOf(pet()) && room !== pet().room
                  ? 0.2 * Math.sin(stage.timeMs / 160)
                  : 0,
            },
            () => ROOM_SIGNS[room](pen),
          ),
      })),
      offers(),
    ],
    press: care.press,
    keyStep: 8,
    coach: () =>
      pet().hearts < 2 && wishOf(pet()) === pet().room ? LESSONS[pet().room] : undefined,
    cue(cue, toStage) {
      if (cue.kind === 'ate') {
        care.feel(cue.isFavourite ? 'adoring' : 'chewing', 1400);
        for (const bite of range(3)) stage.sound(CRUNCH, { delayMs: 300 + 240 * bite });
      } else if (cue.kind === 'content') {
        care.feel('adoring', 1800);
        stage.sound(cue.isNewLevel ? sounds.cheer : sounds.coin, { delayMs: 300 });
        stage.effects.burst(toStage(SEAT), {
          colors: ['#ff5f8a', '#ffd0e0', '#ffffff'],
          count: 18,
          reach: 130,
          delayMs: 300,
        });
        stage.announce(t('{name} is happy', { name: BREEDS[pet().pet].name }));
        const gift = cue.isNewLevel && OUTFITS[outfitsOf(pet()).length - 1];
        if (gift && cue.level <= 5)
          stage.effects.play(1800, (pen, share) =>
            placed(
              pen,
              { ...toStage(xy(50, 16)), scale: 2.2 * easeBack(Math.min(1, 3 * share)) },
              () => OUTFIT_ART[gift](pen),
            ),
          );
      }
    },
  });
}
