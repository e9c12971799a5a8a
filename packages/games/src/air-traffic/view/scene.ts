import { at, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  disc,
  drawBackdrop,
  easeOut,
  fade,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  rect,
  rectAround,
  shadow,
  shape,
  type StageSize,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLives } from '../../kits/arcade/view/tally';
import { outlined } from '../../kits/arcade/view/toon';
import { fitField } from '../../kits/arcade/view/turned-field';
import { drawDial, drawHeart } from '../../kits/gauges/view/gauges';
import { isAloft, SIGHT_REACH } from '../flight';
import { gateOf, ISLANDS, MODELS } from '../islands';
import { GATE_REACH, LIVES, ROLL_TICKS } from '../rules';
import { type Craft, SKY } from '../state';
import { drawCraft, drawRotor, drawStorm, LIVERIES, type SkyStage } from './crafts';
import { drawIsland, drawOcean, FIELD_LENGTHS, SIGHTS } from './island';

const SPRITE = rectAround(ORIGIN, 66);

export function cameraFor(size: StageSize): Camera {
  return fitField(inset(wholeOf(size), 4), SKY);
}

function drawPath(pen: Pen, craft: Craft): void {
  const color = LIVERIES[MODELS[craft.model].field];
  if (craft.isCleared) line(pen, [craft, ...craft.path], '#14305060', 6);
  line(
    pen,
    [craft, ...craft.path],
    craft.isCleared ? color : '#ffffff',
    3.2,
    craft.isCleared ? undefined : [1, 7],
  );
}

function drawStopwatch(pen: Pen, share: number): void {
  box(pen, rect(-4, -19, 8, 6), 2, outlined('#ffc21f', 1.2));
  disc(pen, ORIGIN, 14, outlined('#ffffff', 1.2));
  drawDial(pen, ORIGIN, 9, share, '#ff4a55', 5);
  line(pen, [ORIGIN, vec.fromAngle(TAU * (share - 0.25), 10)], '#143050', 2);
}

function drawFlight(stage: SkyStage, pen: Pen, craft: Craft, upright: number): void {
  const { tweens, timeMs } = stage;
  const { id, model, heading, rolled, wish, clock } = craft;
  const angle = Math.atan2(
    tweens.chase(`sin ${id}`, Math.sin(heading), 70),
    tweens.chase(`cos ${id}`, Math.cos(heading), 70),
  );
  const down = easeOut((rolled ?? 0) / ROLL_TICKS);
  const spot = vec.add(
    craft,
    vec.fromAngle(heading, 0.9 * down * FIELD_LENGTHS[MODELS[model].field]),
  );
  if (craft.isNear)
    disc(pen, spot, 30, {
      fill: '#ff304050',
      stroke: fade('#ff3040', 0.5 + 0.5 * pulse(timeMs, 400)),
      width: 3,
    });
  shadow(
    pen,
    vec.add(spot, vec.rotate(xy(9 * (1 - down), 13 * (1 - down)), upright)),
    19,
    19,
    0.3 * (1 - down),
  );
  placed(pen, { ...spot, angle, scale: 1.25 - 0.55 * down, opacity: 1 - down ** 8 }, () => {
    stage.cached(pen, model, SPRITE, (sprite) => drawCraft(sprite, model));
    drawRotor(pen, model, timeMs);
  });
  if (rolled !== null) return;
  placed(pen, { ...spot, angle: upright }, () => {
    if (craft.isDelighted) placed(pen, { x: 20, y: -22, scale: 0.8 }, () => drawHeart(pen));
    if (clock) placed(pen, xy(24, -26), () => drawStopwatch(pen, clock.ticksLeft / clock.ticks));
    if (wish === null) return;
    disc(pen, xy(24, -26), 15, outlined('#ffffff', 1.2));
    placed(pen, { x: 24, y: -25, scale: 0.5 }, () =>
      stage.cached(pen, `sight ${wish}`, SPRITE, at(SIGHTS, wish)),
    );
  });
}

function drawNotice({ timeMs }: SkyStage, pen: Pen, craft: Craft): void {
  placed(
    pen,
    {
      ...vec.add(craft, vec.fromAngle(craft.heading, 14 + 5 * pulse(timeMs, 500))),
      angle: craft.heading,
    },
    () => shape(pen, 'M12 0L-9-11-4 0-9 11z', outlined(LIVERIES[MODELS[craft.model].field], 1.6)),
  );
}

/** `held` are the craft that a finger or the keys have hold of. */
export function drawScene(stage: SkyStage, pen: Pen, held: readonly Craft[]): void {
  const { state, size, timeMs } = stage;
  const camera = cameraFor(size);
  drawBackdrop(stage, pen, (picture, area) => {
    drawOcean(picture, area, state.island);
    camera.look(picture, () => drawIsland(picture, state.island, -camera.angle));
  });
  camera.look(pen, () => {
    for (const craft of held) {
      const ring = { stroke: '#ffffff', width: 3, dash: [7, 6] };
      const sight = ISLANDS[state.island].sights[craft.wish ?? -1];
      disc(pen, craft, 32, ring);
      disc(pen, gateOf(state, craft), GATE_REACH + 5 * pulse(timeMs, 700), {
        stroke: LIVERIES[MODELS[craft.model].field],
        width: 4,
      });
      if (sight) disc(pen, sight, SIGHT_REACH, ring);
    }
    for (const storm of state.storms)
      placed(pen, { ...storm, angle: -camera.angle, opacity: 0.9 }, () =>
        stage.cached(pen, 'storm', rectAround(ORIGIN, 112), drawStorm),
      );
    for (const craft of state.crafts.filter(isAloft)) drawPath(pen, craft);
    for (const craft of state.crafts) {
      if (craft.due > 0) drawNotice(stage, pen, craft);
      else drawFlight(stage, pen, craft, -camera.angle);
    }
  });
  drawLives(pen, xy(48, 20), state.lives, LIVES);
}
