/** Each is about 44 units across, and stands on y = 20. `paint` is its main colour. */
import { at } from '@playloft/engine/rules';
import type { Pen } from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../arcade/view/layers';
import { type Curio, CURIO_PAINTS } from '../names';

const [WOOD, IRON, GOLD, CREAM, LEAF, DARK] = [
  '#c48a4f',
  '#b4bed6',
  '#ffd04a',
  '#fff6e3',
  '#4cb85a',
  '#3a3352',
];
const eyes = (y: number, apart: number, x = 0): Layer => [
  `M${x - apart} ${y}h.1M${x + apart} ${y}h.1`,
  DARK,
  3,
];

const ART: Record<Curio, (paint: string) => Layer[]> = {
  teapot: (paint) => [
    ['M-12-1Q-26-4-21 7T-11 12', paint, 3.4],
    ['M11 8L19-8L24-7L15 15z', paint],
    [ellipse(0, 6, 16, 14), paint],
    ['M-8-7Q0-17 8-7z', CREAM],
    ['M-14 7H14', CREAM, 2.4],
  ],
  cup: (paint) => [
    ['M10 0q13 0 9 8q-3 4-10 3', paint, 3.4],
    [ellipse(0, 18, 18, 3), CREAM],
    ['M-13-5H13Q13 17 0 17T-13-5', paint],
    ['M-4-10q3-3 0-8M4-10q3-3 0-8', CREAM, 1.8],
  ],
  jar: (paint) => [
    ['M-11-12H11Q17 20 10 20H-10Q-17 20-11-12', '#d5eef7'],
    [dots(4.4, [-6, 14], [4, 14], [-1, 6], [7, 5], [-7, 0]), paint],
    [slab(-12, -18, 24, 6), WOOD],
  ],
  bottle: (paint) => [
    [slab(-3, -24, 6, 6), WOOD],
    ['M-4-19H4V-9Q10-5 10 2V20H-10V2Q-10-5-4-9z', paint],
    [slab(-10, 4, 20, 9), CREAM],
  ],
  spoon: (paint) => [
    ['M-14 19L5-5', paint, 4],
    ['M2-2Q-3-14 10-21Q21-21 18-10Q13 1 2-2', IRON],
  ],
  candle: (paint) => [
    [ellipse(0, 17, 15, 4), GOLD],
    [slab(-5, -8, 10, 24), paint],
    ['M0-24Q8-13 0-10Q-8-13 0-24', '#ffb02e'],
  ],
  lamp: (paint) => [
    ['M0-2V17', GOLD, 3.4],
    ['M-11 20Q0 10 11 20z', GOLD],
    ['M-9-21H9L17 0H-17z', paint],
  ],
  torch: (paint) => [
    ['M-20 6H4V16H-20z', paint],
    ['M4 6L14 1V21L4 16z', IRON],
    ['M18 4L23 1M19 11H25M18 18L23 20', GOLD, 2],
  ],
  clock: (paint) => [
    ['M-9 14L-13 20M9 14L13 20', DARK, 3],
    [dots(6, [-11, -13], [11, -13]), GOLD],
    [ellipse(0, 2, 16), paint],
    [ellipse(0, 2, 12), CREAM],
    ['M0-6V2L6 5', DARK, 2],
  ],
  hourglass: (paint) => [
    ['M-10-17H10Q10-5 2 0Q10 5 10 17H-10Q-10 5-2 0Q-10-5-10-17', '#d5eef7'],
    ['M-8 16L0 6L8 16zM-5-6H5L0-1z', paint],
    [slab(-14, -21, 28, 4) + slab(-14, 16, 28, 4), WOOD],
  ],
  book: (paint) => [
    [slab(-12, -16, 27, 34), CREAM],
    [slab(-15, -18, 27, 38), paint],
    ['M-10-18V20M-4-8H7M-4-2H7', CREAM, 1.8],
  ],
  letter: (paint) => [
    [slab(-20, -6, 40, 26), CREAM],
    ['M-20-6L0 10L20-6', WOOD, 1.4],
    [ellipse(0, 9, 4.4), paint],
  ],
  key: (paint) => [
    ['M-4 8H21M19 8V16M12 8V14', paint, 4.4],
    [ellipse(-12, 8, 8), paint, 4.6],
  ],
  umbrella: (paint) => [
    ['M0-20V15q0 6-7 3', DARK, 2.6],
    ['M-22 0Q-20-19 0-19T22 0q-5-6-11 0q-5-6-11 0q-6-6-11 0q-6-6-11 0', paint],
  ],
  boot: (paint) => [
    ['M-14-18H4V2Q19 5 19 17H-14z', paint],
    [slab(-15, 16, 35, 4), DARK],
    [slab(-15, -19, 20, 5), CREAM],
  ],
  hat: (paint) => [
    [ellipse(0, 15, 22, 5), DARK],
    ['M-13-14H13L11 14H-11z', DARK],
    [slab(-11.5, 5, 23, 7), paint],
  ],
  mitten: (paint) => [
    ['M-9 12Q-17-20 0-20Q11-20 9-2Q18-10 19-2Q17 6 8 12z', paint],
    [slab(-10, 11, 19, 9), CREAM],
  ],
  sock: (paint) => [
    ['M-2-20H14V8Q14 14-6 20Q-20 20-16 10L-2 3z', paint],
    ['M-2-14H14M-2-7H14', CREAM, 3],
  ],
  glasses: (paint) => [
    [dots(8.5, [-11, 10], [11, 10]), '#d5eef7'],
    [`${dots(8.5, [-11, 10], [11, 10])}M-3 8H3M-19 7L-15-6M19 7L23-5`, paint, 2.6],
  ],
  crown: (paint) => [
    ['M-17 20L-20-8L-9 4L0-13L9 4L20-8L17 20z', GOLD],
    [dots(3.2, [-10, 13], [0, 12], [10, 13]), paint],
  ],
  ring: (paint) => [
    [ellipse(0, 7, 11), '#e0a820', 4.4],
    ['M-9-11L-5-17H5L9-11L0-3z', paint],
  ],
  gem: (paint) => [
    ['M-18-2L-10-13H10L18-2L0 20z', paint],
    ['M-18-2H18M-7-2L0 20L7-2L0-13z', CREAM, 1.2],
  ],
  scissors: (paint) => [
    ['M-7 8L10-21L4 2zM7 8L-10-21L-4 2z', IRON],
    [dots(6, [-8, 13], [8, 13]), paint, 3.6],
  ],
  hammer: (paint) => [
    [slab(-3, -12, 6, 32), paint],
    ['M-17-20H6Q17-20 19-8L8-12V-9H-17z', IRON],
  ],
  screwdriver: (paint) => [
    ['M0 2L17-18', IRON, 3.6],
    ['M-17 13L-4-2L4 5L-9 20z', paint],
  ],
  brush: (paint) => [
    ['M-16 20L5-6', WOOD, 4],
    ['M2-8L7-4L10-8L5-12z', IRON],
    ['M5-12Q6-21 18-22Q19-11 10-8z', paint],
  ],
  pencil: (paint) => [
    ['M-14 9L10-19L17-13L-7 15z', paint],
    ['M-14 9L-7 15L-17 19z', '#f3d9a8'],
    ['M10-19L13-22L20-16L17-13z', '#ff9fb8'],
  ],
  magnet: (paint) => [
    ['M-17 20V-2Q-17-19 0-19T17-2V20H7V-2Q7-9 0-9T-7-2V20z', paint],
    [slab(-17, 12, 10, 8) + slab(7, 12, 10, 8), IRON],
  ],
  bell: (paint) => [
    [slab(-2.5, -23, 5, 14), paint],
    [ellipse(0, 16, 4), DARK],
    ['M-17 15Q-10 8-10-1Q-10-12 0-12T10-1Q10 8 17 15z', GOLD],
  ],
  guitar: (paint) => [
    [slab(-2.5, -24, 5, 24), WOOD],
    ['M0-7Q11-7 8 3Q19 20 0 20T-8 3Q-11-7 0-7', paint],
    [ellipse(0, 5, 3.6), DARK],
  ],
  drum: (paint) => [
    ['M-17-2H17V15Q0 24-17 15z', paint],
    ['M-17 0L-9 17L0 3L9 17L17 0', CREAM, 1.6],
    [ellipse(0, -2, 17, 6), CREAM],
    ['M-2-4L-16-19M4-4L17-18', WOOD, 2.6],
  ],
  trumpet: (paint) => [
    ['M-10 6Q-14 18-2 18T5 6', '#e0a820', 3],
    ['M-22 3H6Q14 2 21-7V17Q14 8 6 7H-22z', GOLD],
    ['M-8 2V-5M-3 2V-5M2 2V-5', paint, 2.6],
  ],
  ball: (paint) => [
    [ellipse(0, 3, 17), CREAM],
    ['M0-14Q-12 3 0 20Q-17 18-17 3T0-14M0-14Q12 3 0 20Q17 18 17 3T0-14', paint],
  ],
  kite: (paint) => [
    ['M0 10Q-8 14-3 18T-14 20', DARK, 1.4],
    ['M2-23L16-9L0 11L-12-11z', paint],
    ['M2-23L0 11M-12-11L16-9', CREAM, 1.6],
  ],
  teddy: (paint) => [
    [dots(5.5, [-10, -17], [10, -17], [-11, 15], [11, 15], [-13, 3], [13, 3]), WOOD],
    [ellipse(0, 8, 11), WOOD],
    [ellipse(0, -9, 11), WOOD],
    ['M0 2L-7-2V6zL7-2V6z', paint],
    eyes(-11, 4.5),
    ['M0-6h.1', DARK, 3.6],
  ],
  robot: (paint) => [
    ['M-5 12V20M5 12V20M-11 0L-17 8M11 0L17 8M0-18V-23', DARK, 3.4],
    [slab(-11, -3, 22, 17), paint],
    [slab(-9, -18, 18, 14), IRON],
    eyes(-12, 4),
  ],
  die: (paint) => [
    [slab(-14, -8, 28, 28), paint],
    ['M-7-1h.1M7-1h.1M0 6h.1M-7 13h.1M7 13h.1', CREAM, 5],
  ],
  train: (paint) => [
    [slab(9, -12, 7, 12), DARK],
    ['M-20 12V-14H-3V-2H21V12z', paint],
    [slab(-16, -10, 9, 8), CREAM],
    [dots(5.5, [-12, 14], [2, 14], [14, 14]), DARK],
  ],
  boat: (paint) => [
    ['M2 8V-23L18 6zM-2 6V-16L-15 6z', CREAM],
    ['M-21 9H21L14 20H-14z', paint],
  ],
  plane: (paint) => [
    ['M-22-4L-16-4L-11 4H12Q24 9 12 14H-16z', paint],
    ['M-4 8H7L-3 20H-10zM-2 4H6L-1-7H-7z', CREAM],
  ],
  rocket: (paint) => [
    ['M-7 5L-15 20L-5 15H5L15 20L7 5z', paint],
    ['M0-24Q13-8 7 15H-7Q-13-8 0-24', CREAM],
    [ellipse(0, -4, 4.6), paint],
  ],
  anchor: (paint) => [[`M0-12V19M-8-6H8M-17 6Q-14 19 0 19T17 6${ellipse(0, -17, 4)}`, paint, 4]],
  shell: (paint) => [
    ['M-6 20L-20 2Q-16-14 0-14T20 2L6 20z', paint],
    ['M0 18V-13M-3 18L-12-9M3 18L12-9', CREAM, 1.6],
  ],
  feather: (paint) => [
    ['M-10 12Q-12-14 17-22Q18 6-10 12', paint],
    ['M-15 20L11-14', CREAM, 1.8],
  ],
  apple: () => [
    ['M0-8Q2-20 12-17Q10-9 0-8', LEAF],
    ['M0-8C20-18 21 24 0 19C-21 24-20-18 0-8', '#e8403a'],
  ],
  pear: () => [
    ['M0-14L3-22', WOOD, 2.4],
    ['M0-16Q7-16 8-4Q24 20 0 20T-8-4Q-7-16 0-16', '#b5d13f'],
  ],
  banana: () => [
    ['M-19-8Q-14 12 19 4Q16 22-4 19Q-23 14-19-8', '#ffdf45'],
    ['M-19-8L-18-13', WOOD, 3],
  ],
  cupcake: (paint) => [
    ['M-13 3H13L9 20H-9z', paint],
    ['M-15 4Q-19-6-8-7Q0-20 8-7Q19-6 15 4z', CREAM],
    [ellipse(0, -15, 3.6), '#e8403a'],
  ],
  cheese: () => [
    ['M-20 4L10-11L20 4V20H-20z', GOLD],
    [dots(3, [-10, 12], [5, 11], [8, -2]), '#e0a020'],
  ],
  mushroom: (paint) => [
    ['M-5 0H5L7 20H-7z', CREAM],
    ['M-20 3Q-18-17 0-17T20 3z', paint],
    [dots(3.2, [-9, -4], [2, -10], [10, -2]), CREAM],
  ],
  cactus: (paint) => [
    ['M0 8V-17M0 0Q-12 2-12-10M0-3Q12-1 12-13', '#3a9f58', 7],
    ['M-11 7H11L8 20H-8z', paint],
  ],
  tulip: (paint) => [
    ['M0 20V-4', '#3a9f58', 2.8],
    ['M0 20Q-14 14-13 2Q-3 6 0 20Q3 6 13 4Q13 15 0 20', LEAF],
    ['M-10-22L-4-15L0-23L4-15L10-22Q13-3 0-3T-10-22', paint],
  ],
  fish: (paint) => [
    ['M8 8L22-3Q18 8 22 19z', paint],
    [ellipse(-4, 8, 17, 11), paint],
    ['M-13 5h.1', DARK, 3.4],
    ['M-4 0q4 8 0 16', CREAM, 2],
  ],
  butterfly: (paint) => [
    ['M0 2Q-10-22-20-12T0 2Q-22 10-12 19T0 2Q2 26 12 19T0 2Q30-2 20-12T0 2', paint],
    ['M0-6V12M0-6L-4-14M0-6L4-14', DARK, 2.4],
  ],
  snail: (paint) => [
    ['M-20 20Q-22 0-15 0T-10 14H21L16 20z', '#e8cf9a'],
    ['M-18 1L-21-8M-14 1L-12-8', DARK, 1.6],
    [ellipse(4, 4, 13), paint],
    ['M4 4q4-4 5 1t-8 5t-3-13', CREAM, 1.8],
  ],
  mouse: () => [
    ['M14 17Q26 14 19 2', '#f0a0b0', 2],
    ['M-22 16Q-8-6 8 0T15 20H-16z', '#b0aac4'],
    [ellipse(-6, 1, 6), '#f0b8c8'],
    ['M-13 11h.1M-22 16h.1', DARK, 3],
  ],
  cat: (paint) => [
    ['M10 18Q24 16 19 2', '#f0a050', 4],
    ['M-12 20Q-14 0 0-2T12 20z', '#f0a050'],
    ['M-11-8L-11-23L-3-17H3L11-23V-8Q10 2 0 2T-11-8', '#f0a050'],
    ['M-6 3H6', paint, 3],
    eyes(-9, 4.5),
  ],
  owl: (paint) => [
    ['M-14-20L-6-15H6L14-20Q20 20 0 20T-14-20', paint],
    [dots(6, [-6.5, -6], [6.5, -6]), CREAM],
    eyes(-6, 6.5),
    ['M-3 0H3L0 6z', GOLD],
  ],
  camera: (paint) => [
    [slab(-13, -11, 11, 6), DARK],
    [slab(-20, -6, 40, 26), paint],
    [ellipse(2, 7, 10), IRON],
    [ellipse(2, 7, 5.5), DARK],
  ],
  globe: (paint) => [
    ['M0 11V19M-9 19H9M11-18Q26 4 0 12', paint, 3],
    [ellipse(-2, -6, 14), '#55b8f0'],
    ['M-12-12Q-2-20-2-10T-8 0Q-14-4-12-12M3-3Q12-8 8 2Q2 6 3-3', LEAF],
  ],
};

export function drawCurio(
  pen: Pen,
  curio: Curio,
  paint = 0,
  tint?: readonly [color: string, amount: number],
): void {
  drawLayers(pen, ART[curio](at(CURIO_PAINTS, paint)), tint);
}
