/** A yacht's deck on the open sea, with a canvas tray that has a rope for its rim. */
import { range, TAU, type Vec } from '@playloft/engine/rules';
import {
  arc,
  blend,
  box,
  centreOf,
  clipped,
  disc,
  downward,
  inset,
  line,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  shadow,
  shape,
  shifted,
  xy,
} from '@playloft/engine/stage';
import { drawCloud } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { drawWornCloth } from '../../kits/looks/view/worn';

export const NAVY = '#16396b';
const ROPE = '#e8c98a';

/** About 60 across. */
export function drawYacht(pen: Pen, color = '#ff4d5e'): void {
  shape(pen, 'M2-34q22 20 24 44H2z', outlined('#ffffff', 1));
  shape(pen, 'M-2-28q-18 18-22 38h22z', outlined(color, 1));
  shape(pen, 'M-28 14h58q-5 13-16 13h-28q-10 0-14-13z', outlined(NAVY, 1));
}

export function drawLifebuoy(pen: Pen, centre: Vec): void {
  shadow(pen, xy(centre.x + 4, centre.y + 6), 38, 38, 0.3);
  disc(pen, centre, 24, { stroke: '#ffffff', width: 15 });
  for (const band of range(4))
    arc(pen, centre, 24, [(band * TAU) / 4, (band * TAU) / 4 + 0.25], {
      stroke: '#ff4d3a',
      width: 15,
    });
  disc(pen, centre, 33, { stroke: ROPE, width: 2 });
}

/** `rail` is the height at which the sea meets the deck. */
export function drawDeck(pen: Pen, area: Rect, rail: number): void {
  const [sky, sea] = [
    { ...area, height: rail * 0.45 - area.y },
    rect(area.x, rail * 0.45, area.width, rail * 0.55),
  ];
  box(pen, sky, 0, downward(pen, sky, ['#5fc3ff', '#d9f4ff']));
  for (const cloud of range(Math.ceil(area.width / 190)))
    drawCloud(pen, { x: 30 + 190 * cloud, y: rail * (0.2 + 0.1 * (cloud % 2)), scale: 0.7 });
  box(pen, sea, 0, downward(pen, sea, ['#2f9df0', '#1365b8']));
  for (const wave of range(Math.ceil(area.width / 22)))
    placed(pen, { x: wave * 22, y: sea.y + sea.height * ((wave * 0.37) % 1) }, () =>
      shape(pen, 'M-7 0q3.5-4 7 0q3.5-4 7 0', { stroke: '#ffffff70', width: 1.2 }),
    );
  for (const x of [0.09, 0.92])
    placed(pen, { x: area.width * x, y: sea.y + 2, scale: 0.6 }, () => drawYacht(pen));
  for (const plank of range(Math.ceil((area.height - rail) / 26) + 1)) {
    const board = rect(area.x, rail + 26 * plank, area.width, 26);
    box(pen, board, 0, blend('#d9a05b', '#bf8244', ((plank * 5) % 4) / 3));
    line(pen, [board, xy(board.x + board.width, board.y)], '#5a3216', 1.6);
    for (let x = (plank * 97) % 170; x < area.width; x += 170) {
      line(pen, [xy(x, board.y), xy(x, board.y + 26)], '#5a3216', 1.2);
      for (const side of [-6, 6]) disc(pen, xy(x + side, board.y + 13), 1.4, '#7a4a22');
    }
  }
  box(pen, rect(area.x, rail - 6, area.width, 12), 0, outlined('#fffaf0', 1));
}

export function drawTray(pen: Pen, tray: Rect): void {
  box(pen, shifted(inset(tray, -4), 2, 6), 26, '#2a140660');
  box(pen, tray, 22, radial(pen, centreOf(tray), tray.width * 0.6, ['#2a63b0', NAVY]));
  clipped(pen, tray, 22, () => drawWornCloth(pen, tray, 90));
  box(pen, tray, 22, { stroke: '#8a6230', width: 9 });
  box(pen, tray, 22, { stroke: ROPE, width: 6.5, dash: [2, 7] });
}

export function drawPennant(pen: Pen, color: string, isSwallow: boolean): void {
  line(pen, [xy(-13, -19), xy(-13, 19)], '#fff6e2', 3);
  shape(
    pen,
    isSwallow ? 'M-12-17h30l-10 11 10 11h-30z' : 'M-12-17l32 11-32 11z',
    outlined(color, 1.4),
  );
}
