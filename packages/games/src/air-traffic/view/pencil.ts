/** Draws paths: by a finger for each craft, or by the arrow keys for one. */
import { clamp, minBy, vec, type Vec } from '@playloft/engine/rules';
import { disc, type Drag, type Pen, sounds, type View } from '@playloft/engine/stage';
import { createStick } from '../../kits/arcade/view/stick';
import { isAloft } from '../flying';
import { stripFor } from '../levels';
import { type Craft, SKY } from '../state';
import { cameraFor, type SkyStage } from './scene';

const GRAB_RADIUS = 52;
const POINT_SPACING = 15;
const KEY_UNITS_A_MS = 0.24;

interface Stroke {
  id: number;
  /** Where the pencil is, and the last point that it played. */
  tip: Vec;
  last: Vec;
  isFirst: boolean;
}

interface Pencil {
  input: Pick<View, 'press' | 'hover' | 'key' | 'steer'>;
  /** The craft whose paths are being drawn. */
  held(): number[];
  draw(pen: Pen): void;
}

export function createPencil(stage: SkyStage): Pencil {
  const stick = createStick(stage);
  const strokes = new Set<Stroke>();
  let keyed: Stroke | undefined;
  let picked: number | undefined;
  let steeredMs = stage.timeMs;

  const aloft = (): Craft[] => stage.state.crafts.filter(isAloft);
  const craftOf = (id: number | undefined): Craft | undefined =>
    aloft().find((craft) => craft.id === id);
  const pickedCraft = (): Craft | undefined =>
    craftOf(picked) ?? aloft().find(({ isCleared }) => !isCleared) ?? aloft()[0];

  function craftNear(point: Vec): Craft | undefined {
    const place = cameraFor(stage.size).toWorld(point);
    return minBy(
      aloft().filter((craft) => vec.distance(craft, place) < GRAB_RADIUS),
      (craft) => vec.distance(craft, place),
    );
  }

  function take({ id, x, y }: Craft): Stroke {
    const stroke = { id, tip: { x, y }, last: { x, y }, isFirst: true };
    strokes.add(stroke);
    stage.sound(sounds.pick);
    return stroke;
  }

  function letGo(stroke: Stroke): void {
    strokes.delete(stroke);
    if (stroke === keyed) [keyed, picked] = [undefined, undefined];
  }

  /** A quick stroke is filled in, so that it cannot jump over its strip. */
  function drawTo(stroke: Stroke, { x, y }: Vec): void {
    stroke.tip = { x: clamp(x, 0, SKY.width), y: clamp(y, 0, SKY.height) };
    while (strokes.has(stroke) && vec.distance(stroke.last, stroke.tip) >= POINT_SPACING) {
      const next = vec.mix(
        stroke.last,
        stroke.tip,
        Math.min(1, (2 * POINT_SPACING) / vec.distance(stroke.last, stroke.tip)),
      );
      const isPlayed = stage.play({
        craft: stroke.id,
        x: Math.round(next.x),
        y: Math.round(next.y),
        isFirst: stroke.isFirst,
      });
      Object.assign(stroke, { last: next, isFirst: false });
      if (!isPlayed || craftOf(stroke.id)?.isCleared) letGo(stroke);
    }
  }

  function press(point: Vec): Drag | undefined {
    const craft = craftNear(point);
    if (!craft) return undefined;
    const stroke = take(craft);
    return {
      move(next) {
        // The craft flies on under a finger that has not set off yet.
        const { x, y } = craftOf(stroke.id) ?? stroke.last;
        if (stroke.isFirst) stroke.last = { x, y };
        if (!stroke.isFirst || vec.distance(next, point) > 10)
          drawTo(stroke, cameraFor(stage.size).toWorld(next));
      },
      release: () => letGo(stroke),
      cancel: () => letGo(stroke),
    };
  }

  function confirm(): void {
    const craft = craftOf(keyed?.id) ?? pickedCraft();
    if (!craft) return;
    if (!keyed) {
      keyed = take(craft);
      return;
    }
    const { x, y } = stripFor(stage.state.level, craft.kind);
    stage.play({ craft: keyed.id, x, y, isFirst: keyed.isFirst });
    letGo(keyed);
  }

  function pickNext(step: number): void {
    const crafts = aloft();
    const index = crafts.findIndex((craft) => craft === pickedCraft());
    picked = crafts.at((index + step) % crafts.length)?.id;
  }

  return {
    input: {
      press,
      hover: (point) => craftNear(point) !== undefined,
      key({ action, repeat }) {
        if (!action || repeat) return action !== undefined;
        if (action === 'confirm') confirm();
        else if (keyed && action === 'back') letGo(keyed);
        else if (!keyed) pickNext(action === 'left' || action === 'up' ? -1 : 1);
        return true;
      },
      steer() {
        const reach = KEY_UNITS_A_MS * (stage.timeMs - steeredMs);
        steeredMs = stage.timeMs;
        if (keyed && !craftOf(keyed.id)) letGo(keyed);
        if (keyed)
          drawTo(
            keyed,
            vec.add(
              keyed.tip,
              vec.scale(vec.rotate(stick.lean(), -cameraFor(stage.size).angle), reach),
            ),
          );
      },
    },
    held: () => [...strokes].map(({ id }) => id),
    draw(pen) {
      const marked = keyed?.tip ?? (stage.size.touch ? undefined : pickedCraft());
      if (marked)
        disc(pen, cameraFor(stage.size).toStage(marked), keyed ? 9 : 36, {
          stroke: '#ffffffb0',
          width: 2,
          dash: keyed ? [] : [5, 7],
        });
    },
  };
}
