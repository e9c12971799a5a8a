/** Each vehicle's bodywork, which is drawn over its driver and under its wheels. */
import { box, oval, type Pen, placed, rect, shape, star, xy } from '@playloft/engine/stage';
import { drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import type { VehicleId } from '../vehicles';

const STEEL = '#b9c2d8';

function drawBuggyBody(pen: Pen): void {
  shape(pen, 'M32-12L23-33 20-12z', { fill: '#c8f0ffa0', stroke: INK, width: 1.6 });
  box(pen, rect(-68, -6, 14, 6), 2, outlined(STEEL, 1.4));
  shape(
    pen,
    'M-58-16H-24Q-20-5-8-5H8Q16-5 20-14L52-11Q64-9 63 3L54 1Q40-6 27 3L20 13H-19L-25 2Q-40-7-52 2L-59 1z',
    lit(pen, '#f5392f', 24, 2),
  );
  shape(pen, 'M-54-12H-28M24-10L50-8', { stroke: '#ffffffa0', width: 2 });
  star(pen, { x: 0, y: 4 }, 7, '#ffffff');
  oval(pen, { x: 59, y: -5 }, 3.2, 4.2, outlined('#fff3b0', 1.2));
}

function drawTractorBody(pen: Pen): void {
  shape(pen, 'M42-22V-44Q42-49 37-50', { stroke: INK, width: 6 });
  shape(pen, 'M42-22V-44Q42-49 37-50', { stroke: STEEL, width: 3.4 });
  shape(pen, 'M-20-6H18V-24H54Q61-24 61-16V8H26L20 13H-20z', lit(pen, '#2fae4a', 30, 2));
  shape(pen, 'M-64 6Q-64-22-40-22T-14 4L-21 6Q-26-10-40-10T-57 6z', lit(pen, '#2fae4a', 40, 2));
  shape(pen, 'M28-16V-4M35-16V-4M42-16V-4M49-16V-4', { stroke: '#145c2a', width: 2.6 });
  oval(pen, xy(61, -15), 3.6, 5, outlined('#fff3b0', 1.2));
}

function drawRoverBody(pen: Pen): void {
  drawLimb(pen, [xy(40, -6), xy(44, -34)], STEEL, 2.4);
  shape(pen, 'M30-42Q38-24 58-36z', lit(pen, '#ffffff', 40, 1.6));
  shape(pen, 'M44-38L47-47', { stroke: '#f5392f', width: 2.4 });
  box(pen, rect(-58, -24, 28, 20), 3, lit(pen, '#f2b530', 50, 1.8));
  shape(pen, 'M-52-20L-44-9-37-19', { stroke: '#fff0b0', width: 1.6 });
  shape(pen, 'M-60-6H56L63 2H26L19 12H-19L-25 2H-60z', lit(pen, '#eef1fb', 40, 2));
  box(pen, rect(-11, -1, 22, 7), 2, '#2f6df5');
}

function drawRocketBody(pen: Pen, pace: number): void {
  placed(pen, { x: -64, y: -6, scale: xy(0.3 + pace, 1) }, () => {
    shape(pen, 'M0-8Q-20-10-44 0Q-20 10 0 8z', '#ff8a2b');
    shape(pen, 'M0-4Q-12-5-26 0Q-12 5 0 4z', '#fff3b0');
  });
  shape(pen, 'M-34-14L-54-40H-66L-58-12z', outlined('#ffc928', 1.8));
  box(pen, rect(-68, -15, 12, 18), 3, outlined(STEEL, 1.6));
  shape(
    pen,
    'M-60-17H-22Q-18-8-6-8H10L18-17Q52-17 72-3Q50 11 0 11Q-44 11-60 4z',
    lit(pen, '#8b4fe8', 44, 2),
  );
  shape(pen, 'M50-13Q63-9 72-3Q62 3 50 5Q54-4 50-13z', outlined('#ffc928', 1.4));
  shape(pen, 'M-14 0H4L0 5H20', { stroke: '#ffffff', width: 2.4 });
}

export const BODIES: Record<VehicleId, (pen: Pen, pace: number) => void> = {
  buggy: drawBuggyBody,
  tractor: drawTractorBody,
  rover: drawRoverBody,
  rocket: drawRocketBody,
};
