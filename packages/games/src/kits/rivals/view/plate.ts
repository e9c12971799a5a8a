import type { Vec } from '@playloft/engine/rules';
import {
  box,
  clipped,
  disc,
  fade,
  type Pen,
  placed,
  pulse,
  type Rect,
  rectAround,
  type Stage,
  text,
  textWidth,
} from '@playloft/engine/stage';
import { type Animal, drawPortrait, type Mood } from './portrait';

const NAME_SIZE = 13;
/** The share of its width down to which `text` narrows a line by itself. */
const NARROWEST = 0.55;

export interface Seat {
  name: string;
  animal: Animal;
  /** Online, from `party.faces`. It takes the animal's place. */
  picture?: HTMLImageElement | undefined;
  mood: Mood;
  /** Whose turn it is. */
  active: boolean;
  color: string;
}

/**
 * A player's face and name, lit on their turn. Returns the left end of the line under the name,
 * where a game shows what that player has won.
 */
export function drawPlate(
  stage: Pick<Stage<unknown, unknown>, 'timeMs' | 'cached'>,
  pen: Pen,
  area: Rect,
  seat: Seat,
): Vec {
  const { name, animal, picture, mood, active, color } = seat;
  const radius = area.height / 2;
  const face = { x: area.x + radius, y: area.y + radius };
  const outline = active
    ? { stroke: '#ffd23f', width: 2.2 }
    : { stroke: fade('#ffffff', 0.14), width: 1.2 };
  const bob = active ? pulse(stage.timeMs, 1100) : 0;
  box(pen, area, radius, { ...outline, fill: fade('#120d2e', active ? 0.85 : 0.6) });
  disc(pen, face, radius - 3, color);
  if (picture?.naturalWidth) {
    const frame = rectAround({ x: 0, y: 0 }, 48);
    placed(pen, { ...face, scale: (radius - 5.5) / 24 }, () =>
      stage.cached(pen, picture.src, frame, (sprite) =>
        clipped(sprite, frame, 24, () => sprite.drawImage(picture, -24, -24, 48, 48)),
      ),
    );
  } else {
    placed(pen, { x: face.x, y: face.y + 2 - 1.5 * bob, scale: radius / 28 }, () => {
      const bounds = { x: -26, y: -35, width: 52, height: 58 };
      stage.cached(pen, `${animal} ${mood}`, bounds, (sprite) =>
        drawPortrait(sprite, animal, mood),
      );
    });
  }
  const x = area.x + area.height + 3;
  const maxWidth = area.width - area.height - 12;
  // However long a name is, it shrinks until all of it fits.
  const size =
    NAME_SIZE *
    Math.min(
      1,
      maxWidth / textWidth(pen, name, { size: NAME_SIZE, maxWidth: Infinity }) / NARROWEST,
    );
  const lettering = {
    size,
    maxWidth,
    align: 'left',
    color: active ? '#ffd23f' : '#ffffff',
  } as const;
  text(pen, name, { x, y: area.y + area.height * 0.3 }, lettering);
  if (mood === 'thinking') drawThought(pen, { x: area.x + 10, y: area.y + 6 }, stage.timeMs);
  return { x, y: area.y + area.height * 0.69 };
}

/** Dots in a bubble by the face. After the name they would look as if it had been cut short. */
function drawThought(pen: Pen, centre: Vec, timeMs: number): void {
  box(pen, rectAround(centre, 23, 12), 6, '#ffffff');
  for (const dot of [-1, 0, 1]) {
    const y = centre.y + 1 - 2 * pulse(timeMs - 170 * dot, 1000);
    disc(pen, { x: centre.x + 6 * dot, y }, 1.8, '#3a3268');
  }
}
