/** What a level in several parts shows: how far she has got, and a curtain between two parts. */
import { range, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  inset,
  type Pen,
  type Stage,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import type { Relay, Relayed } from '../relay';
import { drawTallyPlate } from './tally';

const STEP = 19;
const CURTAIN_MS = 260;

/** A bead for each part, which is a star once it is won. */
export function drawParts(pen: Pen, centre: Vec, { part, parts }: Relay): void {
  drawTallyPlate(pen, centre, STEP * parts + 12);
  for (const index of range(parts)) {
    const spot = xy(centre.x + STEP * (index - (parts - 1) / 2), centre.y);
    if (index < part) star(pen, spot, 9, '#ffd23f');
    else disc(pen, spot, index === part ? 6 : 4, index === part ? '#ffffff' : '#ffffff50');
  }
}

/** It closes as one part's rest runs out, and opens on the next. */
export function drawCurtain(stage: Stage<Relayed, never>, pen: Pen, color: string): void {
  const { relay } = stage.state;
  if (!relay) return;
  const opening = stage.tweens.value(`part ${relay.part} ${relay.spares}`, 0, {
    from: 1,
    durationMs: CURTAIN_MS,
  });
  const closing = 1 - (1000 * relay.restTicks) / TICKS_PER_SECOND / CURTAIN_MS;
  const opacity = Math.max(stage.fresh ? 0 : opening, closing);
  if (opacity > 0) box(pen, inset(wholeOf(stage.size), -10), 0, fade(color, opacity));
}
