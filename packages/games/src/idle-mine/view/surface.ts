/** Above ground: the land, the winding tower, the cart and the shop. */
import { at, lerp, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  easeInOut,
  glow,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shape,
  text,
  xy,
} from '@playloft/engine/stage';
import { rateOf } from '../economy';
import { CART, LIFT, shaftCount } from '../mine';
import { CART_STEPS } from '../trips';
import { shortSum } from './figures';
import { drawLayers, inked, type Layer, round } from './ink';
import { CRATE_X, LIFT_WIDTH, LIFT_X, shopX, SKY_HEIGHT, TOPSOIL } from './layout';
import { drawManager } from './managers';
import { drawMole, drawSnores } from './moles';
import { type Land, landAfter, PALETTE, stratumAt } from './palette';
import { CRATE, drawCart, drawCoin, drawHeap, drawWheel } from './props';
import { type Sight, stepOf } from './sight';
import { cageY } from './underground';

const { ink, cream, timber, alarm } = PALETTE;
const CLOUD = 'M-30 8a10 10 0 0 1 4-19a15 15 0 0 1 27-7a12 12 0 0 1 20 8a9 9 0 0 1 5 18z';

const TOWER: Layer[] = [
  ['M8-66l44-28M54-66l-44-28', darken(timber, 0.3), 'line'],
  ['M0 0l9-98h6l-8 98zM62 0l-9-98h-6l8 98z', timber],
  ['M3-70h56v6h-56zM4-101h54v7h-54z', lighten(timber, 0.2)],
];

const SHOP: Layer[] = [
  ['M-40-62h80v62h-80z', '#f2d9a8'],
  ['M-32-56h64v42h-64z', '#7a4c2e'],
  ['M-47-60l11-26h72l11 26z', '#2f86a8'],
  ['M-39-73h78M-18-85l-3 24M0-85v24M18-85l3 24', '#236a86', 'line'],
];
const SHOP_FRONT: Layer[] = [
  ['M-44-63h88l3 8h-94z', cream],
  ['M-44-62h11l-2 6h-11zM-22-62h11l-1 6h-11zM0-62h11l1 6h-12zM22-62h11l2 6h-12z', alarm, 'flat'],
  ['M-40-15h80v15h-80z', timber],
  ['M-43-18h86v5h-86z', lighten(timber, 0.3)],
];

function paintTree(pen: Pen, leaves: string): void {
  shape(pen, 'M-3 0l1-26h4l1 26z', darken(timber, 0.3));
  shape(pen, round(0, -42, 15) + round(-11, -30, 12) + round(11, -30, 12), leaves);
  shape(pen, round(-4, -46, 8) + round(-14, -33, 6), lighten(leaves, 0.2));
}

/** `area` reaches from the top of the sky to the bottom of the topsoil. */
export function paintLand(pen: Pen, area: Rect, land: Land): void {
  const right = area.x + area.width;
  box(pen, area, 0, downward(pen, area, land.sky));
  const sun = xy(area.x + area.width * 0.56, -108);
  glow(pen, sun, 70, land.sun, 0.7);
  disc(pen, sun, 17, land.sun);
  for (let x = area.x; x < right + 100; x += 170) {
    oval(pen, xy(x, 0), 130, 66 + 14 * Math.sin(x), blend(land.hills, land.sky[1], 0.5));
  }
  for (let x = area.x + 70; x < right + 100; x += 210) {
    oval(pen, xy(x, 6), 140, 44 + 8 * Math.cos(x), land.hills);
  }
  for (let x = area.x + 34; x < right; x += 83) {
    const placement = { x: x + 18 * Math.sin(x), y: -8, scale: 0.85 + 0.25 * Math.cos(x * 3) };
    placed(pen, placement, () => paintTree(pen, land.leaves));
  }
  box(pen, rect(area.x, -9, area.width, TOPSOIL + 10), 0, darken(stratumAt(0).rock, 0.2));
  for (let x = area.x; x < right + 14; x += 14) disc(pen, xy(x, 3), 8, darken(land.turf, 0.2));
  box(pen, rect(area.x, -10, area.width, 14), 0, land.turf);
}

function paintWorks(pen: Pen, width: number): void {
  box(pen, rect(4, -2, LIFT_WIDTH - 6, TOPSOIL + 4), 0, darken(stratumAt(0).rock, 0.74));
  drawLayers(pen, TOWER);
  for (let x = 108; x < shopX(width) - 30; x += 13)
    box(pen, rect(x, 0, 7, 4), 1, darken(timber, 0.3));
  line(pen, [xy(104, 0), xy(shopX(width) - 30, 0)], '#566176', 2.5);
  placed(pen, { x: shopX(width) }, () => drawLayers(pen, SHOP));
}

function drawCarter(pen: Pen, sight: Sight): void {
  const { state, timeMs } = sight.stage;
  const cart = at(state.stations, CART);
  const share = stepOf(sight, cart) / CART_STEPS;
  const x = lerp(172, shopX(sight.layout.width) - 60, easeInOut(1 - Math.abs(1 - 2 * share)));
  const fullness = cart.load / (rateOf(state, CART) * 3.6);
  placed(pen, { x }, () => drawCart(pen, fullness, stratumAt(shaftCount(state) - 1).ore, x));
  const atRest = cart.isManaged ? 'stand' : 'doze';
  const isMoving = cart.step > 0;
  placed(pen, { x: x - 37 }, () => {
    drawMole(pen, {
      deed: isMoving ? 'push' : atRest,
      beat: isMoving ? share * 60 : timeMs / 400,
      who: 1,
    });
    if (!isMoving && !cart.isManaged) drawSnores(pen, timeMs);
  });
}

export function drawSurface(pen: Pen, sight: Sight): void {
  const { stage, layout } = sight;
  const { state, timeMs } = stage;
  const land = landAfter(state.minesLeft);
  const [cart, lift] = [at(state.stations, CART), at(state.stations, LIFT)];
  const area = rect(
    -layout.left - 10,
    -SKY_HEIGHT - 10,
    layout.window.width + 20,
    SKY_HEIGHT + TOPSOIL + 11,
  );
  stage.cached(pen, land.name, area, (picture) => paintLand(picture, area, land));
  for (const cloud of range(3)) {
    const x = area.x - 40 + ((timeMs / (150 + cloud * 60) + cloud * 190 + 130) % (area.width + 80));
    const placement = { x, y: -120 + cloud * 14, scale: 1 - cloud * 0.18, opacity: 0.8 };
    placed(pen, placement, () => shape(pen, CLOUD, lighten(land.sky[1], 0.6)));
  }
  stage.cached(pen, 'works', area, (picture) => paintWorks(picture, layout.width));
  drawWheel(pen, xy(LIFT_X, -114), 19, cageY(state, stepOf(sight, lift)) / 19);

  placed(pen, { x: shopX(layout.width) }, () => {
    if (cart.isManaged) placed(pen, { y: -2 }, () => drawManager(pen, CART, timeMs));
    drawLayers(pen, SHOP_FRONT);
    drawCoin(pen, xy(0, -74), 10);
  });
  if (lift.isManaged) {
    box(pen, rect(54, -70, 42, 6), 1, inked(lighten(timber, 0.2)));
    placed(pen, { x: 76, y: -70, scale: 0.92 }, () => drawManager(pen, LIFT, timeMs));
  }
  placed(pen, { x: CRATE_X + 4 }, () => {
    drawHeap(
      pen,
      -22,
      cart.pile / (rateOf(state, CART) * 10),
      stratumAt(shaftCount(state) - 1).ore,
    );
    drawLayers(pen, CRATE);
    if (cart.pile >= 1) text(pen, shortSum(cart.pile), xy(0, -8), { size: 11, outline: ink });
  });
  drawCarter(pen, sight);
}
