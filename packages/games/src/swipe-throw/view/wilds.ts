/** The two far-flung courts: a frozen lake under the aurora, and the Moon. */
import { range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  fade,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawHills, drawTree } from '../../kits/arcade/view/scenery';
import { drawPeaks, drawStars, drawWash, footing, footOf } from '../../kits/sports/view/horizons';
import type { Lens } from '../../kits/perspective/view/lens';
import { BACK_Z } from './floor';

const CONTINENTS =
  'M-.8-.5Q-.4-.9-.1-.6Q0-.3-.35-.15Q-.1.1-.2.7Q-.6.4-.55 0Q-.9-.1-.8-.5zM.25-.7Q.8-.6.9-.1Q.6-.1.6.4Q.3.5.3.05Q0-.1.3-.35z';

function drawAurora(pen: Pen, area: Rect, color: string, share: number): void {
  const hem = (x: number): number => area.height * (share + 0.08 * Math.sin(x / 70 + share * 20));
  for (let x = area.x; x < area.x + area.width; x += 4) {
    const height = area.height * (0.24 + 0.05 * Math.sin(x / 11));
    const ray = rect(x, hem(x) - height, 4, height);
    box(
      pen,
      ray,
      0,
      downward(pen, ray, [fade(color, 0), [0.9, fade(color, 0.55)], fade(color, 0)]),
    );
  }
}

function drawCabin(pen: Pen): void {
  box(pen, rect(-0.9, -1.1, 1.8, 1.1), 0, '#a8433a');
  shape(pen, 'M-1.15-1L0-1.9 1.15-1z', { fill: '#f4faff', stroke: '#f4faff', width: 0.12 });
  glow(pen, xy(-0.35, -0.55), 0.8, '#ffd76b', 0.7);
  box(pen, rect(-0.58, -0.78, 0.46, 0.42), 0.04, '#ffe9a0');
  box(pen, rect(0.2, -0.78, 0.42, 0.78), 0.04, '#4a2540');
}

export function drawLake(pen: Pen, area: Rect, lens: Lens): void {
  drawWash(pen, area, ['#071a3d', '#0f4a70', '#2f9aa8']);
  drawStars(pen, area);
  drawAurora(pen, area, '#b37bff', 0.3);
  drawAurora(pen, area, '#4dffb0', 0.46);
  drawPeaks(pen, footing(area, area.height * 0.42), '#4a72b0', '#e2f2ff');
  drawHills(pen, footing(area, 26), '#d6e9fa', 16, 3);
  lens.at(pen, { x: 0, y: 0, z: BACK_Z }, () => {
    for (const x of [-10, -8.8, -7, -5.2, -3.7, -2.7, 4, 5.6, 7.8, 9, 10.4])
      drawTree(pen, { x, scale: 0.027 + 0.007 * Math.sin(x * 3) }, '#1c6a78', 'fir');
    placed(pen, { x: 2.3 }, () => drawCabin(pen));
  });
}

function drawEarth(pen: Pen): void {
  glow(pen, ORIGIN, 1.8, '#5cb8ff', 0.6);
  disc(pen, ORIGIN, 1, '#2f8df5');
  shape(pen, CONTINENTS, '#5fd68a');
  shape(pen, 'M-.6-.25h.45M.1.6h.4M.2-.45h.35', { stroke: '#ffffffc0', width: 0.1 });
  disc(
    pen,
    ORIGIN,
    1.01,
    radial(pen, xy(-0.35, -0.35), 1.5, ['#05031a00', [0.55, '#05031a10'], '#05031af0']),
  );
}

function drawBase(pen: Pen): void {
  const hull = { fill: '#eef2ff', stroke: '#4a4a80', width: 0.05 };
  placed(pen, { x: -2.7 }, () => {
    shape(pen, 'M-1.3 0A1.3 1.3 0 0 1 1.3 0z', { ...hull, fill: '#7fe0ffb0' });
    shape(pen, 'M-.6 0Q-.6-1 0-1.3Q.6-1 .6 0M-1.12-.65H1.12M0-1.3v-.5', {
      stroke: '#eef2ff',
      width: 0.05,
    });
    box(pen, rect(-1.45, -0.22, 2.9, 0.24), 0.06, hull);
    disc(pen, xy(0, -1.85), 0.09, '#ff4d5e');
  });
  placed(pen, { x: 3 }, () => {
    polygon(pen, [xy(0, -1.6), xy(0.85, 0), xy(0, -0.5), xy(-0.85, 0)], '#ff4d5e');
    shape(pen, 'M0-3.2Q.8-2 .4-.45H-.4Q-.8-2 0-3.2z', hull);
    disc(pen, xy(0, -2), 0.22, { ...hull, fill: '#2f9df5' });
  });
}

export function drawMoon(pen: Pen, area: Rect, lens: Lens): void {
  drawWash(pen, area, ['#05031a', '#1d1358']);
  glow(pen, xy(area.width * 0.85, area.height * 0.4), 220, '#a04de0', 0.35);
  drawStars(pen, area);
  placed(pen, { x: area.width * 0.17, y: area.height * 0.36, scale: 46 }, () => drawEarth(pen));
  drawHills(pen, footing(area, 84), '#5d5a8f', 36, 3);
  drawHills(pen, footing(area, 44), '#8b88b5', 14, 4);
  for (const crater of range(Math.ceil(area.width / 64))) {
    const spot = xy(
      crater * 64 + 20 * Math.sin(crater),
      footOf(area) - 16 - 8 * Math.sin(crater * 2.2),
    );
    oval(pen, spot, 15, 3.5, { fill: '#66639a', stroke: '#b4b1d6', width: 1.2 });
  }
  lens.at(pen, { x: 0, y: 0, z: BACK_Z }, () => drawBase(pen));
}
