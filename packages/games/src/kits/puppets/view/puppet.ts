/** Outlined characters and props, put together from layers that can swing. Each fits a square of 100. */
import { TAU, type Vec } from '@playloft/engine/rules';
import {
  darken,
  fade,
  glow,
  line,
  oval,
  type Pen,
  placed,
  rectAround,
  shape,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit } from '../../arcade/view/toon';

/** `beat` swings between -1 and 1. */
export type Layer = (pen: Pen, beat: number) => void;
export type Puppet = readonly Layer[];

const OUTLINE = 2.4;
const FRAMES = 4;

export const blob =
  (color: string, x: number, y: number, across: number, down = across): Layer =>
  (pen) =>
    oval(pen, xy(x, y), across, down, lit(pen, color, Math.max(across, down), OUTLINE, xy(x, y)));

/** Each of these three takes SVG path data. */
export const piece =
  (color: string, path: string): Layer =>
  (pen) =>
    shape(pen, path, lit(pen, color, 46, OUTLINE));
export const patch =
  (color: string, path: string): Layer =>
  (pen) =>
    shape(pen, path, color);
export const stripe =
  (color: string, width: number, path: string): Layer =>
  (pen) =>
    shape(pen, path, { stroke: color, width });

export const limb =
  (color: string, width: number, path: string): Layer =>
  (pen) => {
    shape(pen, path, { stroke: darken(color, 0.68), width: width + 2 * OUTLINE });
    shape(pen, path, { stroke: color, width });
  };

export const spot =
  (color: string, x: number, y: number, across: number, down = across): Layer =>
  (pen) =>
    oval(pen, xy(x, y), across, down, color);
export const shine =
  (color: string, x: number, y: number, radius: number): Layer =>
  (pen) =>
    glow(pen, xy(x, y), radius, color, 0.7);
export const shade = (y: number, across: number): Layer =>
  spot(fade(INK, 0.25), 0, y, across, across / 3.6);

export function drawPuppet(pen: Pen, puppet: Puppet, beat = 0): void {
  for (const layer of puppet) layer(pen, beat);
}

/** Two eyes, `gap` to either side of a point. `look` is to the right, and a `frown` of 1 is cross. */
export const eyes =
  (x: number, y: number, radius: number, gap: number, { look = 0, frown = 0 } = {}): Layer =>
  (pen) => {
    for (const side of [-1, 1]) {
      const centre = xy(x + side * gap, y);
      drawEye(pen, centre, radius, xy(look, 0.15));
      if (frown === 0) continue;
      const brow = [-1.1, 1.1].map((end) =>
        xy(centre.x + end * radius, y - radius * (1.05 + 0.4 * end * side * frown)),
      );
      line(pen, brow, INK, radius * 0.55);
    }
  };

/** Turns to and fro round a point, by up to `angle`. */
export const swinging =
  (x: number, y: number, angle: number, ...layers: Layer[]): Layer =>
  (pen, beat) =>
    placed(pen, { x, y, angle: angle * beat }, () =>
      placed(pen, xy(-x, -y), () => drawPuppet(pen, layers, beat)),
    );

export const shifted =
  (x: number, y: number, scale: number, ...layers: Layer[]): Layer =>
  (pen, beat) =>
    placed(pen, { x, y, scale }, () => drawPuppet(pen, layers, beat));

/** With its mirror image, which swings the other way if it `strides`. */
export const twinned =
  (layer: Layer, strides = false): Layer =>
  (pen, beat) => {
    layer(pen, beat);
    placed(pen, { scale: xy(-1, 1) }, () => layer(pen, strides ? -beat : beat));
  };

export interface Appearance extends Vec {
  /** Keep to a few values: each is another picture. */
  scale: number;
  /** Turns of its animation. */
  phase?: number;
  isFlipped?: boolean;
  isStruck?: boolean;
}

/** Draws a puppet from a few cached frames, which is cheap enough for hundreds. */
export function stamp(
  stage: Pick<Stage<unknown, unknown>, 'cached'>,
  pen: Pen,
  name: string,
  puppet: Puppet,
  look: Appearance,
): void {
  const { x, y, scale, phase = 0, isFlipped = false } = look;
  const beat = Math.round(Math.sin((Math.floor(phase * FRAMES) * TAU) / FRAMES)) + 0;
  const copy = (): void =>
    stage.cached(
      pen,
      `${name} ${scale} ${beat} ${isFlipped}`,
      rectAround(xy(0, 0), 104 * scale),
      (easel) =>
        placed(easel, { scale: xy(isFlipped ? -scale : scale, scale) }, () =>
          drawPuppet(easel, puppet, beat),
        ),
    );
  placed(pen, { x, y }, () => {
    copy();
    if (!look.isStruck) return;
    pen.globalCompositeOperation = 'lighter';
    copy();
  });
}
