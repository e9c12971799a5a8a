/** Draws the vessel with its balls, pins and cup. */
import { vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  drawBackdrop,
  type Frame,
  ORIGIN,
  type Pen,
  placed,
  rectAround,
  type Size,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawMeter } from '../../kits/arcade/view/hud';
import { sightOf } from '../../kits/arcade/view/scenery';
import { type Move, neededOf, pinsLeft, type State } from '../rules';
import { CELL, CUP, type Pin, shuttersOf, type Vessel } from '../vessel';
import {
  BALL_COLORS,
  benchOf,
  drawBall,
  drawCup,
  drawGlass,
  drawPin,
  drawWorkshop,
  PALETTE,
} from './art';

export function cameraFor({ width, height }: Size, vessel: Vessel): Camera {
  const zoom = Math.min(
    1.5,
    width / (vessel.columns * CELL.width + 56),
    height / (benchOf(vessel) + 58),
  );
  const focus = xy((vessel.columns * CELL.width) / 2, benchOf(vessel) / 2 + 8);
  return createCamera({ focus, at: xy(width / 2, height / 2), zoom });
}

export function drawScene(
  stage: Stage<State, Move>,
  pen: Pen,
  { previous, blend }: Frame<State>,
  keen: Pin | undefined,
): void {
  const { state, tweens } = stage;
  const { vessel, collected, total } = state;
  const camera = cameraFor(stage.size, vessel);
  const brim = xy((vessel.cup + 0.5) * CELL.width, vessel.rows * CELL.height + CUP.gap);
  drawBackdrop(stage, pen, (picture, area) =>
    camera.look(picture, () => drawWorkshop(picture, sightOf(camera, area), vessel)),
  );
  camera.look(pen, () => {
    for (const ball of state.balls) {
      const tint = ball.id % BALL_COLORS.length;
      placed(
        pen,
        vec.mix(previous.balls.find(({ id }) => id === ball.id) ?? ball, ball, blend),
        () =>
          stage.cached(
            pen,
            `${ball.kind} ${tint}`,
            rectAround(ORIGIN, ball.radius * 3.4),
            (sprite) => drawBall(sprite, ball.kind, tint),
          ),
      );
    }
    for (const { cell, from, to } of shuttersOf(vessel, state.pulled)) {
      drawGlass(pen, [
        { from, to: vec.mix(from, to, tweens.value(`shutter ${cell}`, 1, { from: 0 })) },
      ]);
    }
    for (const pin of pinsLeft(state)) drawPin(pen, pin, pin.cell === keen?.cell);
    placed(pen, brim, () =>
      drawCup(pen, state.wrecked ? 'wrecked' : collected > 0 ? 'glad' : 'hopeful'),
    );
    const color = collected >= neededOf(state) ? '#3ddc97' : PALETTE.brass;
    drawMeter(
      pen,
      rectAround(xy(brim.x, benchOf(vessel) + 20), 112, 21),
      tweens.value('filled', collected / total),
      color,
      `${collected} of ${total}`,
    );
  });
}
