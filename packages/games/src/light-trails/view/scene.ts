import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  drawBackdrop,
  fade,
  type Frame,
  glow,
  inset,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  radial,
  rectAround,
  type Stage,
  type StageSize,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { along, radiansOf } from '../../kits/arcade/compass';
import { fitField } from '../../kits/arcade/view/turned-field';
import { drawTag, roomsOf } from '../../kits/couch/view/scoreboard';
import { drawDial } from '../../kits/gauges/view/gauges';
import { BEAD_SPACING } from '../flight';
import { levelAt } from '../levels';
import { t } from '../messages';
import { frogsAt } from '../pond';
import type { Move } from '../rules';
import { type Flier, POND, type State } from '../state';
import { drawKoi } from './depths';
import { COLORS, drawFirefly } from './fireflies';
import {
  drawBanks,
  drawFrog,
  drawGift,
  drawMeadow,
  drawStone,
  drawWater,
  WATERS,
} from './pond-art';

export type PondStage = Stage<State, Move>;

const KEYS = [t('A and D'), t('Arrows'), t('J and L'), t('F and H')];
const SPRITE = rectAround(ORIGIN, 84);
const LANTERN_REACH = 190;
const FLAPS = [0, 0.5, 1, 0.5];

export function cameraFor(size: StageSize): Camera {
  return fitField(inset(roomsOf(size).play, 12), POND);
}

export function drawTrail(pen: Pen, beads: readonly Vec[], color: string, width = 7): void {
  pen.beginPath();
  beads.forEach((bead, index) => {
    const before = beads[index - 1];
    if (before && vec.distance(before, bead) < BEAD_SPACING * 2) pen.lineTo(bead.x, bead.y);
    else pen.moveTo(bead.x, bead.y);
  });
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const [style, share] of [
    [fade(color, 0.17), 2.4],
    [color, 1],
    [lighten(color, 0.8), 0.36],
  ] as const) {
    pen.strokeStyle = style;
    pen.lineWidth = width * share;
    pen.stroke();
  }
}

function drawMist(pen: Pen, depth: number): void {
  if (depth === 0) return;
  const pond = wholeOf(POND);
  box(pen, inset(pond, depth / 2), 0.1, { stroke: '#c9d4f2a8', width: depth });
  box(pen, inset(pond, depth - 5), 6, { stroke: '#dfe6fa', width: 12, dash: [0.1, 11] });
}

function drawFlier(stage: PondStage, pen: Pen, flier: Flier, place: Vec): void {
  const { firefly, lantern, moonTicks, heading } = flier;
  const color = COLORS[firefly];
  const beat = Math.floor(stage.timeMs / 45) % FLAPS.length;
  const opacity = moonTicks > 0 ? 0.45 + (moonTicks < 60 ? 0.5 * pulse(stage.timeMs, 340) : 0) : 1;
  if (lantern === 1) {
    glow(pen, place, 40, '#ffffff', 0.3 + 0.2 * pulse(stage.timeMs, 600));
    placed(pen, { ...place, angle: stage.timeMs / 300 }, () =>
      star(
        pen,
        ORIGIN,
        34,
        { stroke: lighten(color, 0.6), width: 2.5 },
        { points: 10, waist: 0.78 },
      ),
    );
  } else if (lantern > 0) {
    placed(pen, { opacity: flier.isSkimming ? 1 : 0.45 }, () =>
      drawDial(pen, place, 30, lantern, color, 2.5),
    );
  }
  placed(
    pen,
    { ...along(place, heading, -5), angle: radiansOf(heading) + Math.PI / 2, opacity, scale: 1.15 },
    () =>
      stage.cached(pen, `${firefly} ${beat}`, SPRITE, (own) =>
        drawFirefly(own, firefly, at(FLAPS, beat)),
      ),
  );
}

export function drawScene(stage: PondStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { level, fliers, gifts, mist, clock, series } = stage.state;
  const { stones = [], isOpen = false, isEclipsed } = levelAt(level);
  const camera = cameraFor(stage.size);
  const upright = -camera.angle;
  drawBackdrop(stage, pen, (own, area) => {
    drawMeadow(own, area);
    camera.look(own, () => {
      drawWater(own, wholeOf(POND), at(WATERS, Math.floor((level - 1) / 5)));
      drawBanks(own, isOpen);
    });
    for (const stone of stones)
      drawStone(own, { ...camera.toStage(stone), radius: stone.radius * camera.zoom });
  });

  camera.look(pen, () => {
    drawKoi(pen, wholeOf(POND), stage.calm ? 0 : stage.timeMs);
    for (const { trail, firefly } of fliers) drawTrail(pen, trail, COLORS[firefly]);
    for (const { x, y, gift } of gifts) {
      const scale =
        stage.tweens.value(`gift ${x} ${y}`, 1, { from: 0 }) + 0.08 * pulse(stage.timeMs, 900);
      placed(pen, { x, y, angle: upright, scale }, () =>
        stage.cached(pen, gift, SPRITE, (own) => drawGift(own, gift)),
      );
    }
    for (const frog of frogsAt(level, clock)) {
      const gaze = vec.rotate(vec.normalize(vec.subtract(at(fliers, 0), frog)), camera.angle);
      placed(pen, { ...frog, angle: upright }, () => drawFrog(pen, gaze));
    }
    drawMist(pen, mist);
    const her = at(fliers, 0);
    if (isEclipsed && series.people === 1 && series.part === 'play' && her.fellAt === null)
      box(
        pen,
        wholeOf(POND),
        14,
        radial(pen, her, LANTERN_REACH, [[0.5, '#05061a00'], '#05061ae0']),
      );
    fliers.forEach((flier, seat) => {
      if (flier.fellAt !== null) return;
      const before = at(previous.fliers, seat);
      if (series.part !== 'play' && clock === 0) {
        for (const reach of [34, 46, 58])
          star(pen, along(flier, flier.heading, reach), 4, COLORS[flier.firefly], { points: 4 });
      }
      drawFlier(
        stage,
        pen,
        flier,
        vec.distance(before, flier) < 10 ? vec.mix(before, flier, blend) : flier,
      );
    });
  });
  fliers.forEach((flier, seat) =>
    drawTag(stage, pen, seat, camera.toStage(flier), COLORS[flier.firefly], KEYS),
  );
}
