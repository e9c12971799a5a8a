import { at, lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  contains,
  createCamera,
  disc,
  easeIn,
  fade,
  type Frame,
  glow,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  type Rect,
  rect,
  rectAround,
  type Stage,
  text,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { radiansOf } from '../../kits/arcade/compass';
import { sightOf } from '../../kits/arcade/view/scenery';
import { INK } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import { PAW, pincushionsOn, QUILT_RADIUS, scissorsAt } from '../quilt';
import type { Move } from '../rules';
import type { Snack, State, Worm } from '../state';
import { girthOf, isDashing, STITCH } from '../worm';
import {
  buttonColor,
  CLOTHS,
  drawButton,
  drawMagnet,
  drawMoth,
  drawPatch,
  drawPaw,
  drawPincushion,
  drawScissors,
  drawThimble,
  PATCH,
} from './notions';
import { drawHead, DRAWN_GIRTH, drawPompom, drawStitch, nameOf, stripeAt, stripesOf } from './wool';

export type QuiltStage = Stage<State, Move>;

const SMALL = rectAround(ORIGIN, 38);
const LARGE = rectAround(ORIGIN, 72);
const TAPER_STITCHES = 6;

/** It draws back as she grows. */
export function cameraFor(
  { state, size }: QuiltStage,
  focus: Vec = at(state.worms, 0),
  length = at(state.worms, 0).length,
): Camera {
  return createCamera({
    focus,
    at: centreOf(wholeOf(size)),
    zoom: lerp(0.92, 0.62, Math.min(1, length / 260)),
  });
}

function drawQuilt(stage: QuiltStage, pen: Pen, sight: Rect): void {
  const cloths = at(CLOTHS, Math.floor((stage.state.level - 1) / 5));
  for (let row = Math.floor(sight.y / PATCH); row * PATCH < sight.y + sight.height; row += 1) {
    for (
      let column = Math.floor(sight.x / PATCH);
      column * PATCH < sight.x + sight.width;
      column += 1
    ) {
      const print = (column + 2 * row) & 3;
      placed(pen, xy(column * PATCH, row * PATCH), () =>
        stage.cached(pen, `patch ${print}`, rect(-1, -1, PATCH + 2, PATCH + 2), (own) =>
          drawPatch(own, at(cloths, print), print),
        ),
      );
    }
  }
  if (vec.length(centreOf(sight)) + Math.hypot(sight.width, sight.height) / 2 < QUILT_RADIUS)
    return;
  disc(pen, ORIGIN, QUILT_RADIUS + 400, { stroke: '#2a1a2e', width: 760 });
  disc(pen, ORIGIN, QUILT_RADIUS + 36, { stroke: '#fff3ea', width: 30, dash: [0.1, 30] });
  disc(pen, ORIGIN, QUILT_RADIUS + 18, { stroke: '#e0658f', width: 36 });
  disc(pen, ORIGIN, QUILT_RADIUS + 18, { stroke: '#ffe0ea', width: 3, dash: [12, 12] });
}

export function colorOf({ kind, tint }: Snack, { yarn }: State): string {
  return kind === 'fluff' ? stripesOf(tint, yarn)[0] : buttonColor(tint);
}

export function drawSnack(stage: QuiltStage, pen: Pen, snack: Snack): void {
  const color = colorOf(snack, stage.state);
  if (snack.kind === 'magnet') stage.cached(pen, 'magnet', LARGE, drawMagnet);
  else if (snack.kind === 'thimble') stage.cached(pen, 'thimble', LARGE, drawThimble);
  else if (snack.kind === 'fluff')
    stage.cached(pen, `fluff ${color}`, SMALL, (own) => drawPompom(own, color, 13));
  else stage.cached(pen, `button ${snack.tint}`, SMALL, (own) => drawButton(own, snack.tint));
}

function drawWorm(stage: QuiltStage, pen: Pen, worm: Worm, head: Vec, sight: Rect): void {
  const { stitches, id } = worm;
  const stripes = stripesOf(id, stage.state.yarn);
  const girth = girthOf(worm);
  // Each stitch slides towards the one ahead, as far as the head has left its neck.
  const slide = Math.min(1, vec.distance(head, at(stitches, 0)) / STITCH);
  const places = stitches
    .slice(1)
    .map((stitch, index) => vec.mix(stitch, at(stitches, index), slide));
  if (!places.some((place) => contains(sight, place))) return;
  const isFast = isDashing(worm);

  placed(
    pen,
    { opacity: worm.ghostTicks > 0 && !stage.fresh ? 0.45 + 0.2 * pulse(stage.timeMs, 400) : 1 },
    () => {
      const spine = [head, ...places.filter((_, index) => index % 2 === 0).slice(0, -1)];
      if (isFast) line(pen, spine, fade(stripes[0], 0.45), girth * 3.1);
      else placed(pen, xy(3, 6), () => line(pen, spine, '#120a3048', girth * 2));
      for (const index of range(places.length).reverse()) {
        const place = at(places, index);
        if (!contains(sight, place)) continue;
        const ahead = places[index - 1] ?? head;
        const color = stripeAt(stripes, index);
        const taper = lerp(0.6, 1, Math.min(1, (places.length - 1 - index) / TAPER_STITCHES));
        placed(
          pen,
          {
            ...place,
            angle: Math.atan2(ahead.y - place.y, ahead.x - place.x),
            scale: (taper * girth) / DRAWN_GIRTH,
          },
          () => {
            if (index < places.length - 1)
              stage.cached(pen, `stitch ${color}`, SMALL, (own) => drawStitch(own, color));
            else drawPompom(pen, stripes[0], 24);
          },
        );
      }
      placed(
        pen,
        { ...head, angle: radiansOf(worm.heading), scale: (1.3 * girth) / DRAWN_GIRTH },
        () =>
          stage.cached(pen, `head ${stripes[0]} ${isFast}`, LARGE, (own) =>
            drawHead(own, stripes, isFast),
          ),
      );
    },
  );
  if (id > 0)
    text(pen, t('{name} (computer)', { name: nameOf(id) }), xy(head.x, head.y - girth - 22), {
      size: 13,
      color: '#ffffffd0',
      outline: INK,
    });
}

function drawCat({ state: { paw, clock } }: QuiltStage, pen: Pen): void {
  if (!paw) return;
  const nearing = progress(clock, paw.landsAt - PAW.warningTicks, PAW.warningTicks);
  disc(pen, paw, PAW.radius, { fill: '#ff2a3a28', stroke: '#ff6b7f', width: 4, dash: [12, 10] });
  disc(pen, paw, PAW.radius * nearing, '#12081f80');
  const lift =
    1 - easeIn(progress(clock, paw.landsAt - 10, 10)) + progress(clock, paw.landsAt + 14, 16);
  if (lift < 1) placed(pen, { x: paw.x, y: paw.y - 700 * lift }, () => drawPaw(pen));
}

export function drawScene(stage: QuiltStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, timeMs, tweens } = stage;
  const her = at(state.worms, 0);
  const headOf = (worm: Worm): Vec =>
    vec.mix(previous.worms.find(({ id }) => id === worm.id) ?? worm, worm, blend);
  const camera = cameraFor(stage, headOf(her), tweens.chase('length', her.length, 500));
  const seen = sightOf(camera, inset(wholeOf(stage.size), -8));
  const sight = inset(seen, -60);
  const isSeen = (place: Vec): boolean => contains(sight, place);

  box(pen, wholeOf(stage.size), 0, '#2a1a2e');
  camera.look(pen, () => {
    drawQuilt(stage, pen, seen);
    for (const snack of state.snacks.filter(isSeen))
      placed(
        pen,
        { x: snack.x, y: snack.y, scale: 1 + 0.12 * pulse(timeMs + snack.x * 9, 1400) },
        () => drawSnack(stage, pen, snack),
      );
    for (const cushion of pincushionsOn(state.level).filter(isSeen))
      placed(pen, cushion, () =>
        stage.cached(pen, 'pincushion', rectAround(ORIGIN, 130), drawPincushion),
      );
    if (state.magnetTicks > 0)
      disc(pen, headOf(her), 100 - ((timeMs / 12) % 60), {
        stroke: '#ffffff50',
        width: 3,
        dash: [8, 10],
      });
    for (const worm of [...state.worms].reverse()) drawWorm(stage, pen, worm, headOf(worm), sight);
    for (const blades of scissorsAt(state.level, state.clock + blend))
      placed(pen, blades, () => drawScissors(pen, pulse(timeMs, 420)));
    for (const moth of state.moths.filter(isSeen)) {
      glow(pen, moth, 46, '#ffe9a8', 0.35);
      disc(pen, moth, 46, { stroke: '#ffe9a870', width: 2, dash: [4, 9] });
      placed(pen, { x: moth.x, y: moth.y, scale: xy(0.7 + 0.3 * pulse(timeMs, 340), 1) }, () =>
        stage.cached(pen, 'moth', LARGE, drawMoth),
      );
    }
    drawCat(stage, pen);
  });
}
