/** Buttons painted on the stage. Each is a target too, so the keyboard reaches it. */
import type { Vec } from '../rules';
import { darken, fade, lighten } from './draw/color';
import { downward } from './draw/light';
import { box, type Pen, placed } from './draw/shapes';
import { text } from './draw/text';
import { centreOf, contains, type Rect, shifted } from './geometry';
import type { Stage, Target } from './view';

export interface Button extends Target {
  color: string;
  ink?: string;
  /** What it shows, when that is not its label. */
  words?: string;
  textSize?: number;
  /** Drawn faint. It can still be chosen, so that it can say why not. */
  muted?: boolean;
}

type AnyStage = Stage<unknown, never>;

const DEPTH = 3.5;
const radiusOf = ({ width, height }: Rect): number => Math.min(12, Math.min(width, height) / 4);

/** A raised tile, which fills `area` with its darker side. */
export function drawSlab(pen: Pen, area: Rect, color: string, radius = radiusOf(area)): void {
  const depth = Math.min(DEPTH, area.height / 10);
  const face = { ...area, height: area.height - depth };
  box(pen, shifted(face, 0, depth), radius, darken(color, 0.35));
  box(pen, face, radius, downward(pen, face, [lighten(color, 0.22), color]));
}

export function drawButtons(pen: Pen, buttons: readonly Button[]): void {
  for (const { area, color, label, words = label, ink, textSize = 16, muted } of buttons) {
    placed(pen, { opacity: muted ? 0.4 : 1 }, () => {
      drawSlab(pen, area, color);
      const lettering = { size: textSize, color: ink, maxWidth: area.width - 6 };
      text(pen, words, centreOf(shifted(area, 0, -DEPTH / 2)), lettering);
    });
  }
}

/** The last target under a point, as later ones lie on top. */
export function targetAt<Kind extends Target>(
  targets: readonly Kind[],
  point: Vec,
): Kind | undefined {
  return targets.findLast(({ area }) => contains(area, point));
}

/** Chooses the button under a press, with a glint. False when there is none. */
export function pressButton(stage: AnyStage, buttons: readonly Target[], point: Vec): boolean {
  const button = targetAt(buttons, point);
  if (!button) return false;
  const { area } = button;
  stage.effects.play(160, (pen, share) => {
    box(pen, area, radiusOf(area), fade('#ffffff', 0.4 * (1 - share)));
  });
  button.choose();
  return true;
}
