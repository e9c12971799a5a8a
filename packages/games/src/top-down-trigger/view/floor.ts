/** The factory floor and its reactors. */
import { at, PI, range, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  darken,
  disc,
  downward,
  fade,
  glow,
  gridIn,
  inset,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit } from '../../kits/arcade/view/toon';
import { type PlaceId, PLACES, type Reactor } from '../places';
import { planOf, reactorsOf, type State } from '../state';
import { HALF_FLOOR } from '../tuning';
import { PALETTE } from './figures';
import { GROUNDS } from './grounds';

export const FLOOR = rectAround(ORIGIN, 2 * HALF_FLOOR);
export const HALL = inset(FLOOR, -130);
/** The deck and the reactors' light, for each floor plan. */
const TINTS = [
  [PALETTE.floor, '#4df3ff'],
  ['#2f5560', '#7dff9a'],
  ['#4d3a6b', '#ff8ae2'],
  ['#5c3a48', '#ffb02e'],
] as const;
const PLATES = 10;

function drawMachinery(pen: Pen): void {
  box(pen, HALL, 0, PALETTE.wall);
  for (const wall of range(4)) {
    placed(pen, { angle: (wall * PI) / 2 }, () => {
      for (const [depth, color] of [
        [44, '#3b4573'],
        [66, '#7a4a52'],
      ] as const) {
        const pipe = rect(HALL.x, HALF_FLOOR + depth, HALL.width, 14);
        box(pen, pipe, 0, downward(pen, pipe, [lighten(color, 0.25), darken(color, 0.4)]));
      }
      for (const bay of [-200, 0, 200]) {
        const fan = { x: bay, y: HALF_FLOOR + 62 };
        box(pen, rectAround(fan, 66), 10, lit(pen, '#39426e', 40, 2, fan));
        disc(pen, fan, 25, '#12152e');
        star(pen, fan, 23, '#59649a', { points: 6, waist: 0.3 });
      }
    });
  }
}

export function drawDeck(pen: Pen, area: Rect, plates: number, color: string): void {
  const grid = gridIn(area, plates);
  box(pen, area, 0, darken(color, 0.4));
  for (const index of range(plates * plates)) {
    const plate = inset(grid.cell(index), 1.2);
    const shade = lighten(color, ((index * 7) % 5) * 0.012);
    box(pen, plate, 4, downward(pen, plate, [lighten(shade, 0.06), shade]));
    for (const corner of [-1, 1])
      disc(
        pen,
        vec.add(centreOf(plate), { x: corner * (plate.width / 2 - 6), y: 6 - plate.height / 2 }),
        1.4,
        darken(color, 0.35),
      );
    if (index % 13 !== 4) continue;
    for (const slot of range(4))
      box(
        pen,
        rect(plate.x + 12, plate.y + 14 + 8 * slot, plate.width - 24, 4),
        2,
        darken(color, 0.4),
      );
  }
}

function drawReactor(pen: Pen, { x, y, radius }: Reactor, light: string): void {
  placed(pen, { x, y, scale: radius / 30 }, () => {
    glow(pen, ORIGIN, 85, light, 0.28);
    shadow(pen, { x: 7, y: 9 }, 40, 40, 0.6);
    disc(pen, ORIGIN, 30, lit(pen, '#7f8ab5', 30, 2));
    disc(pen, ORIGIN, 24, { stroke: '#2b2946', width: 3, dash: [0.1, 12.45] });
    disc(pen, ORIGIN, 18, '#171a38');
    disc(pen, ORIGIN, 15, radial(pen, ORIGIN, 15, ['#ffffff', light, darken(light, 0.4)]));
    shape(pen, 'M0 0V-17M0 0L15 9M0 0L-15 9', { stroke: '#3d4470', width: 4 });
  });
}

const groundOf = (place: PlaceId = 'factory'): (typeof GROUNDS)['depot'] | undefined =>
  place === 'factory' ? undefined : GROUNDS[place];

function drawCover(pen: Pen, place: PlaceId | undefined, reactor: Reactor, light: string): void {
  const ground = groundOf(place);
  if (!ground) return drawReactor(pen, reactor, light);
  placed(pen, { ...reactor, scale: reactor.radius / 30 }, () => {
    shadow(pen, xy(7, 9), 40, 40, 0.6);
    ground.drawCover(pen);
  });
}

export const drawPlaceCard = cardsOf(PLACES, (pen, place) =>
  clipped(pen, rectAround(ORIGIN, 92), 14, () => {
    drawDeck(pen, rectAround(ORIGIN, 92), 2, groundOf(place)?.deck ?? PALETTE.floor);
    drawCover(pen, place, { x: 0, y: 0, radius: 28 }, PALETTE.plasma);
  }),
);

export function drawFloor(pen: Pen, state: State): void {
  const ground = groundOf(state.place);
  const [tint, light] = at(TINTS, planOf(state.wave));
  const deck = ground?.deck ?? tint;
  drawMachinery(pen);
  box(pen, inset(FLOOR, -18), 16, { fill: ground?.rim ?? '#59649a', stroke: '#0e1028', width: 4 });
  box(pen, inset(FLOOR, -6), 4, { stroke: '#1b1838', width: 9 });
  box(pen, inset(FLOOR, -6), 4, { stroke: PALETTE.hazard, width: 6, dash: [12, 20] });
  drawDeck(pen, FLOOR, PLATES, deck);
  sprinkle(inset(FLOOR, 30), 14, (spot, roll) => shadow(pen, spot, 14 + 30 * roll, 24, 0.12));
  disc(pen, ORIGIN, 52, { stroke: fade(light, 0.25), width: 5, dash: [28, 12.8] });
  sprinkle(inset(FLOOR, 24), 60, (spot, roll) =>
    placed(pen, { ...spot, angle: 20 * roll }, () => ground?.drawLitter(pen, roll)),
  );
  for (const reactor of reactorsOf(state)) drawCover(pen, state.place, reactor, light);
}
