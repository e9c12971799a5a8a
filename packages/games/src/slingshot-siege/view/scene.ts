import { type Body, bodyOf, poseOf, toWorld } from '@playloft/engine/physics';
import { at, vec } from '@playloft/engine/rules';
import {
  type Camera,
  disc,
  drawBackdrop,
  line,
  ORIGIN,
  type Pen,
  placed,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { drawCurtain, drawParts } from '../../kits/arcade/view/parts';
import { drawTallyPlate } from '../../kits/arcade/view/tally';
import { drawGusts } from '../../kits/sports/view/weather';
import { POUCH } from '../bugs';
import { BLOCK_HEALTH, SLUG_HEALTH } from '../fort';
import { levelAt } from '../levels';
import { t } from '../messages';
import { bodiesOf, type Bug, type State, type Tag } from '../state';
import { drawBug } from './bug-art';
import { drawBlock, drawKeg, drawPots, drawSlug } from './fort-art';
import { drawGarden } from './garden';
import { horizonOf, type SiegeStage } from './layout';
import { type Aim, drawSling } from './sling';

interface Hand {
  aim: Aim;
  loaded: Bug | undefined;
}

function drawBody(pen: Pen, { state, timeMs }: SiegeStage, body: Body<Tag>): void {
  const { tag, reach, parts, id } = body;
  const { corners } = at(parts, 0);
  if (tag.kind === 'block')
    drawBlock(pen, corners, tag.material, tag.health / BLOCK_HEALTH[tag.material]);
  if (tag.kind === 'keg') drawKeg(pen);
  if (tag.kind === 'ground' && body.y < 0) drawPots(pen, -2 * body.y);
  if (tag.kind === 'bug') placed(pen, { scale: reach / 18 }, () => drawBug(pen, tag.bug, true));
  if (tag.kind !== 'slug') return;
  const isAfraid = state.volley !== null || tag.health < SLUG_HEALTH[tag.rank] / 2;
  placed(pen, { scale: reach / 20 }, () =>
    drawSlug(pen, tag.rank, isAfraid, 2 * Math.sin(timeMs / 300 + id)),
  );
}

function drawThread(pen: Pen, state: State, blend: number): void {
  const { volley, space } = state;
  if (volley?.bug !== 'spider') return;
  const { thread } = volley;
  const end = thread
    ? toWorld(poseOf(bodyOf(space, thread.body), blend), thread.at)
    : bodiesOf(state, 'bug')[0];
  if (!end) return;
  line(pen, [POUCH, end], '#ffffff', thread ? 4 : 1.5);
  if (thread) placed(pen, end, () => drawBug(pen, 'spider', true));
}

/** Gusts cross the sky, and a plate shows which way they blow. */
function drawWind({ state, size, timeMs }: SiegeStage, pen: Pen): void {
  const { wind } = levelAt(state.level);
  if (wind === 0) return;
  drawGusts(pen, size, timeMs, wind / 400);
  placed(pen, { x: size.width - 54, y: 58 }, () => {
    drawTallyPlate(pen, ORIGIN, 84);
    text(pen, t('Wind'), xy(-12, 1), { size: 14, maxWidth: 44 });
    placed(pen, { x: 24, scale: xy(Math.sign(wind), 1) }, () =>
      shape(pen, 'M-9 0H9M2-7L9 0L2 7', { stroke: '#bfefff', width: 3 }),
    );
  });
}

export function drawScene(
  stage: SiegeStage,
  pen: Pen,
  camera: Camera,
  blend: number,
  { aim, loaded }: Hand,
): void {
  const { state, size } = stage;
  drawBackdrop(
    stage,
    pen,
    (easel, area) => drawGarden(easel, area, horizonOf(size), state.level),
    `garden ${state.level}`,
  );
  camera.look(pen, () => {
    for (const spot of state.wake) disc(pen, spot, 3, '#ffffffa0');
    drawSling(pen, state, aim, loaded);
    // Slugs come last, so that no beam hides their eyes.
    const others = state.space.bodies.filter(({ tag }) => tag.kind !== 'slug');
    for (const body of [...others, ...bodiesOf(state, 'slug')]) {
      const pose = poseOf(body, blend);
      const isFlying = body.tag.kind === 'bug' && state.volley?.sinceHit === null;
      placed(pen, { ...pose, angle: isFlying ? vec.angleOf(body.velocity) : pose.angle }, () =>
        drawBody(pen, stage, body),
      );
    }
    drawThread(pen, state, blend);
  });
  drawWind(stage, pen);
  drawCurtain(stage, pen, '#e9f9c0');
  if (state.relay) drawParts(pen, xy(size.width - 75, 24), state.relay);
}
