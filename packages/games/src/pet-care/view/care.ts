/** What a finger does in each room, and how the pet takes it. */
import { clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Drag,
  easeOut,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  shadow,
  type Sound,
  sounds,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { openWork } from '../../kits/playroom/album';
import type { AlbumStage } from '../../kits/playroom/view/gallery';
import { type Edit, type Food, FOODS, type Pet, type Place } from '../rules';
import { BREEDS } from './breeds';
import { drawPet, type Feeling, SPOT_PLACES } from './pet';
import { drawForeground, SEAT } from './rooms';
import { FOOD_ART, GEAR } from './things';

export type PetStage = AlbumStage<Pet, Edit>;
type Held = Food | keyof typeof GEAR;

export interface Care {
  /** What she has chosen in this room. */
  held(): Held | undefined;
  hold(thing: Held): void;
  press(this: void, spot: Vec): Drag;
  feel(face: Feeling['face'], forMs: number): void;
  /** Paints the pet, and what she holds or has thrown. */
  draw(pen: Pen): void;
}

export const OFFERED: Partial<Record<Place, readonly Held[]>> = {
  kitchen: FOODS,
  bath: ['sponge', 'shower'],
  garden: ['ball', 'balloon'],
};
export const HELD_ART = { ...FOOD_ART, ...GEAR };

const MOUTH = vec.add(SEAT, xy(0, 13));
const FLIGHT_MS = 1100;
const SQUEAK: Sound = { frequency: 880, volume: 0.2, release: 0.07, slide: 8 };
const SPRAY: Sound = { frequency: 900, volume: 0.2, release: 0.2, noise: 9, muffle: 4000 };

export function createCare(stage: PetStage): Care {
  const pet = (): Pet => openWork(stage.state);
  let choice: Held | undefined;
  let finger: Vec | undefined;
  let felt = { face: 'calm' as Feeling['face'], untilMs: 0 };
  let thrown: { thing: Held; from: Vec; atMs: number } | undefined;

  function wash(spot: Vec): void {
    const isRinsing = care.held() === 'shower';
    SPOT_PLACES.forEach((place, index) => {
      const { x, y } = vec.subtract(vec.add(SEAT, place), spot);
      const isReached = isRinsing ? Math.abs(x) < 12 && y > -10 : Math.hypot(x, y) < 13;
      if (isReached && stage.play({ edit: isRinsing ? { rinse: index } : { scrub: index } }))
        stage.sound(isRinsing ? SPRAY : SQUEAK, { step: index });
    });
  }

  function touch(spot: Vec): void {
    finger = spot;
    if (pet().room === 'bath') wash(spot);
    if (pet().room !== 'kitchen' && vec.distance(spot, SEAT) < 28 && stage.timeMs > felt.untilMs)
      care.feel('glad', 500);
  }

  function letGo(spot: Vec): void {
    const [thing, food] = [care.held(), FOODS.find((one) => one === care.held())];
    finger = undefined;
    if (pet().room === 'bed') stage.play({ edit: { do: 'lamp' } });
    if (pet().room === 'bath')
      choice = pet().mud.length === 0 && pet().foam.length > 0 ? 'shower' : choice;
    if (!thing || pet().room === 'bath') return;
    thrown = { thing, from: xy(clamp(spot.x, 8, 92), clamp(spot.y, 8, 92)), atMs: stage.timeMs };
    if (!food) stage.sound(sounds.bounce, { delayMs: FLIGHT_MS / 2 });
    stage.play({ edit: food ? { feed: food } : { do: 'romp' } });
  }

  /** A toy drops onto the pet's head and bounces away. Food flies into its mouth. */
  function flight(): { spot: Vec; scale: number; leap: Vec } | undefined {
    if (!thrown) return undefined;
    const { thing, from, atMs } = thrown;
    const isToy = thing in GEAR;
    const share = progress(
      stage.timeMs,
      atMs,
      isToy ? FLIGHT_MS * (thing === 'balloon' ? 1.6 : 1) : 300,
    );
    if (share === 1) return undefined;
    if (!isToy)
      return { spot: vec.mix(from, MOUTH, easeOut(share)), scale: 1 - 0.7 * share, leap: ORIGIN };
    const header = xy(clamp(from.x, 26, 74), 14);
    const spot =
      share < 0.5
        ? vec.mix(from, header, easeOut(2 * share))
        : vec.mix(header, xy(100 - from.x, -14), easeOut(2 * share - 1));
    return { spot, scale: 1, leap: vec.scale(xy(header.x - SEAT.x, -9), thereAndBack(share)) };
  }

  const care: Care = {
    held: () => OFFERED[pet().room]?.find((one) => one === choice) ?? OFFERED[pet().room]?.[0],
    hold: (thing) => void (choice = thing),
    feel: (face, forMs) => void (felt = { face, untilMs: stage.timeMs + forMs }),
    press(spot) {
      stage.sound(VOICES[pet().pet]);
      touch(spot);
      return { move: touch, release: letGo, cancel: () => (finger = undefined) };
    },
    draw(pen) {
      const { timeMs } = stage;
      const [flying, held] = [flight(), care.held()];
      const watched = finger ?? flying?.spot;
      const isKeen = watched && pet().room !== 'bath' && held;
      const face = pet().isAsleep
        ? 'asleep'
        : timeMs < felt.untilMs && !flying
          ? felt.face
          : isKeen
            ? 'eager'
            : 'calm';
      const gaze = watched
        ? vec.scale(vec.normalize(vec.subtract(watched, SEAT)), 1.2)
        : xy(0.6 * Math.sin(timeMs / 1700), 0);
      const hop = face === 'adoring' ? -3 * Math.abs(Math.sin(timeMs / 160)) : 0;
      const leap = flying?.leap ?? xy(0, hop);
      shadow(pen, xy(SEAT.x + leap.x, 91), 24, 4, 0.3);
      placed(pen, vec.add(SEAT, leap), () => drawPet(pen, pet(), { face, gaze, timeMs }));
      drawForeground(pen, pet(), timeMs);
      if (flying && thrown)
        placed(
          pen,
          { ...flying.spot, scale: 0.36 * flying.scale, angle: Math.sin(timeMs / 200) },
          () => thrown && HELD_ART[thrown.thing](pen),
        );
      if (!finger || !held) return;
      const { x, y } = finger;
      if (held === 'shower')
        for (const drop of range(14))
          oval(pen, xy(x - 7 + drop, y + ((timeMs / 9 + 17 * drop) % 40)), 0.5, 1.4, '#58c0ff');
      placed(pen, { x, y: y - 4, scale: 0.4 }, () => HELD_ART[held](pen));
    },
  };
  return care;
}

const voiceOf = (pet: Pet['pet']): Sound => ({
  frequency: BREEDS[pet].pitch,
  volume: 0.3,
  wave: 'triangle',
  sustain: 0.04,
  release: 0.12,
  slide: 3,
  jump: BREEDS[pet].pitch / 3,
  jumpAfter: 0.07,
});
const VOICES = {
  puppy: voiceOf('puppy'),
  axolotl: voiceOf('axolotl'),
  dragon: voiceOf('dragon'),
  hamster: voiceOf('hamster'),
};
