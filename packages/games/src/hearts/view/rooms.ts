/** The five rooms of the club: what lies behind the rivals, and the colours of each table. */
import { at } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  radial,
  rect,
  type Rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import {
  PINE,
  CLOUD,
  yAt,
  across,
  sky,
  strewn,
  stars,
  hills,
  garland,
} from '../../kits/cardroom/view/outdoors';
import type { Room } from '../ladder';

export interface Decor {
  cloth: string;
  wood: string;
  /** Fills `view`, whose foot the table hides. */
  paint(this: void, pen: Pen, view: Rect): void;
}

function lantern(pen: Pen, color: string): void {
  glow(pen, xy(0, 6), 16, color, 0.55);
  oval(pen, xy(0, 6), 3.6, 4.8, lighten(color, 0.55));
}

/** Panelling with windows cut in it, drawn over the view. */
function windows(pen: Pen, view: Rect, gap: number, wood: string, curtain: string): void {
  const sill = rect(view.x, yAt(view, 0.56), view.width, view.height);
  for (const x of across(view, gap).map((middle) => middle + gap / 2)) {
    for (const side of [-1, 1]) {
      placed(pen, { x, y: view.y, scale: xy(side, (sill.y - view.y) / 100) }, () => {
        shape(pen, 'M0 0H40Q34 46 12 66Q20 84 18 100H0z', {
          fill: curtain,
          stroke: darken(curtain, 0.4),
          width: 1,
        });
        shape(pen, 'M28 0Q24 40 10 64M17 0Q16 40 8 62', {
          stroke: darken(curtain, 0.25),
          width: 1.5,
        });
      });
    }
    box(pen, rect(x - 6, view.y, 12, view.height), 0, {
      fill: wood,
      stroke: darken(wood, 0.5),
      width: 1,
    });
  }
  box(pen, sill, 0, downward(pen, sill, [wood, darken(wood, 0.8)]));
  for (const x of across(view, 56)) {
    box(pen, rect(x - 22, sill.y + 14, 44, 70), 3, { stroke: darken(wood, 0.45), width: 1.5 });
  }
  box(pen, { ...sill, height: 6 }, 0, lighten(wood, 0.25));
  box(pen, { ...view, height: 17 }, 0, darken(wood, 0.2));
}

function paintGarden(pen: Pen, view: Rect): void {
  sky(pen, view, ['#63bdf2', '#d9f3ff']);
  across(view, 170).forEach((x, index) => {
    const place = { x: x + 70, y: yAt(view, 0.2 + 0.06 * (index % 2)) };
    placed(pen, place, () => shape(pen, CLOUD, fade('#ffffff', 0.85)));
  });
  hills(pen, view, 0.34, 7, '#a5d98a');
  hills(pen, view, 0.42, 5, '#7cc46f');
  across(view, 34).forEach((x, index) => {
    const centre = xy(x, yAt(view, 0.55) + 5 * (index % 3));
    disc(pen, centre, 27, '#2f8a52');
    disc(pen, xy(centre.x - 4, centre.y - 4), 21, '#3fa060');
  });
  const bed = rect(view.x, yAt(view, 0.6), view.width, view.height * 0.4);
  box(pen, bed, 0, downward(pen, bed, [fade('#2f8a52', 0), [0.15, '#2f8a52'], '#174a35']));
  strewn({ ...bed, y: yAt(view, 0.5) }, Math.round(view.width / 7)).forEach((spot, index) => {
    star(pen, spot, 4.2, at(['#ff7d9c', '#fff4e2', '#ff4d6d'], index % 3), { waist: 0.75 });
    disc(pen, spot, 1.3, '#ffd23f');
  });
  garland(pen, view, 19, (index) =>
    shape(pen, 'M-7 0H7L0 14z', at(['#ff5d73', '#ffd23f', '#fffaf0', '#4c9ff0'], index % 4)),
  );
}

function paintRiverboat(pen: Pen, view: Rect): void {
  const sun = xy(view.x + view.width * 0.67, yAt(view, 0.3));
  const river = rect(view.x, yAt(view, 0.4), view.width, view.height * 0.6);
  sky(pen, view, ['#6a3d9a', '#f2708a', '#ffc36b']);
  glow(pen, sun, 90, '#ffe9a8', 0.8);
  disc(pen, sun, 17, '#fff3c4');
  hills(pen, view, 0.36, 4, '#6b3a7a');
  box(pen, river, 0, downward(pen, river, ['#f59a7a', '#5b4a9e', '#2a2560']));
  for (const { x, y } of strewn(river, Math.round(view.width / 8))) {
    line(pen, [xy(x - 7, y), xy(x + 7, y)], fade('#ffe9c4', 0.35), 1.2);
  }
  for (const x of across(view, 18))
    box(pen, rect(x - 2.5, yAt(view, 0.56), 5, view.height), 2, '#f3dfd0');
  box(pen, rect(view.x, yAt(view, 0.54), view.width, 8), 0, {
    fill: '#fff4e2',
    stroke: '#a87a6a',
    width: 1,
  });
  garland(pen, view, 30, (index) => lantern(pen, index % 2 ? '#ffd23f' : '#ff8a5c'));
}

function paintTrain(pen: Pen, view: Rect): void {
  sky(pen, view, ['#101845', '#3b4f9e']);
  stars(pen, view);
  hills(pen, view, 0.38, 9, '#232c66');
  hills(pen, view, 0.47, 5, '#141a45');
  for (const spot of strewn(rect(view.x, yAt(view, 0.48), view.width, 14), 24)) {
    glow(pen, spot, 4, '#ffd23f', 1);
  }
  windows(pen, view, Math.max(120, view.width * 0.29), '#6b3423', '#1f7a5c');
}

function paintLodge(pen: Pen, view: Rect): void {
  sky(pen, view, ['#7fa8e6', '#fbe3e6']);
  across(view, 84).forEach((x, index) => {
    placed(pen, { x: x + 30, y: yAt(view, 0.16 + 0.06 * (index % 3)), scale: 1.2 }, () => {
      shape(pen, 'M0 0L90 120H-90z', '#8494c9');
      shape(pen, 'M0 0L90 120H14z', '#6877b0');
      shape(pen, 'M0 0L18 24L8 20L2 29L-7 20L-18 24z', '#ffffff');
    });
  });
  hills(pen, view, 0.48, 4, '#f4f7ff');
  across(view, 29).forEach((x, index) => {
    placed(pen, { x, y: yAt(view, 0.5), scale: 0.6 + 0.15 * (index % 3) }, () =>
      shape(pen, PINE, '#27605c'),
    );
  });
  for (const spot of strewn(view, Math.round(view.width / 4))) disc(pen, spot, 1.1, '#ffffff');
  windows(pen, view, Math.max(360, view.width * 0.86), '#a8703f', '#c9364a');
  garland(pen, view, 30, () => lantern(pen, '#ffd23f'));
}

export function drawMoon(pen: Pen, radius: number): void {
  placed(pen, { scale: radius / 20 }, () => {
    glow(pen, xy(0, 0), 52, '#dfe3ff', 0.6);
    disc(pen, xy(0, 0), 20, radial(pen, xy(-6, -7), 30, ['#fffdf0', '#fbeeb8', '#dcc48a']));
    for (const [x, y, size] of [
      [7, -6, 4],
      [-4, 8, 5],
      [10, 7, 2.4],
      [-10, -1, 2],
    ] as const) {
      disc(pen, xy(x, y), size, fade('#b8975c', 0.35));
    }
  });
}

function paintObservatory(pen: Pen, view: Rect): void {
  const pivot = xy(view.x + view.width / 2, yAt(view, 1.5));
  const parapet = rect(view.x, yAt(view, 0.6), view.width, view.height * 0.4);
  sky(pen, view, ['#0d0a2e', '#47308f']);
  glow(pen, xy(view.x + view.width * 0.25, yAt(view, 0.3)), 130, '#d65cc9', 0.3);
  stars(pen, view);
  placed(pen, { x: view.x + view.width * 0.68, y: view.y + 48 }, () => drawMoon(pen, 22));
  for (const radius of [0.55, 0.28]) {
    oval(pen, pivot, view.width * radius, view.height * 1.7, { stroke: '#a8802f', width: 3 });
  }
  box(pen, parapet, 0, downward(pen, parapet, ['#3a2f6b', '#15102e']));
  box(pen, { ...parapet, height: 5 }, 0, '#d9a93f');
}

export const DECOR: Record<Room, Decor> = {
  garden: { cloth: '#17805a', wood: '#a8622f', paint: paintGarden },
  riverboat: { cloth: '#146b8a', wood: '#8a4526', paint: paintRiverboat },
  train: { cloth: '#8f1f3d', wood: '#5c2c1c', paint: paintTrain },
  lodge: { cloth: '#2b5c9e', wood: '#b9824a', paint: paintLodge },
  observatory: { cloth: '#46309a', wood: '#3a2a4d', paint: paintObservatory },
};
