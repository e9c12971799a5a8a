/** What stands on the left of the road, on the origin, at 40 units to the metre. */
import { at, PI, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shadow,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawTree } from '../../kits/arcade/view/scenery';
import { drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';

type Prop = (pen: Pen) => void;

export const PROP_AREA = rect(-150, -330, 300, 340);

const palm: Prop = (pen) => {
  shape(pen, 'M-14 0Q-12-140 16-240H28Q8-140 12 0z', lit(pen, '#c98f58', 120, 2, xy(0, -120)));
  placed(pen, { x: 22, y: -240 }, () =>
    mirrored(pen, () => {
      for (const angle of [0.45, -0.15, -0.8])
        placed(pen, { angle }, () =>
          shape(
            pen,
            'M0 0Q48-52 100 10Q72-6 62 2Q46-12 36 0Q20-8 0 0z',
            outlined(lighten('#23a04f', -angle / 5 + 0.1), 2),
          ),
        );
    }),
  );
};

const cactus: Prop = (pen) => {
  for (const stem of [
    [xy(0, -70), xy(-42, -76), xy(-44, -130)],
    [xy(0, -100), xy(40, -106), xy(42, -156)],
    [xy(0, -12), xy(0, -190)],
  ])
    drawLimb(pen, stem, '#3f9c5a', 26);
  line(pen, [xy(-5, -12), xy(-5, -190)], '#7fd18a', 4);
};

const lamp: Prop = (pen) => {
  drawLimb(pen, [ORIGIN, xy(0, -250), xy(66, -272)], '#6b6fa8', 8);
  glow(pen, xy(68, -264), 60, '#ff8ae2', 0.9);
  oval(pen, xy(68, -264), 20, 7, '#ffffff');
};

const tree =
  (color: string, kind: 'round' | 'fir'): Prop =>
  (pen) =>
    drawTree(pen, { scale: 3.2 }, color, kind);

const house =
  (wall: string, roof: string): Prop =>
  (pen) => {
    box(pen, rect(-95, -120, 190, 120), 3, lit(pen, wall, 120, 2, xy(0, -60)));
    shape(pen, 'M-120-112L0-205 120-112z', lit(pen, roof, 110, 2, xy(0, -150)));
    box(pen, rect(-20, -74, 40, 74), [20, 20, 0, 0], outlined(darken(wall, 0.5), 2));
    mirrored(pen, () =>
      box(pen, rect(40, -90, 36, 38), 3, { fill: '#ffe9a0', stroke: '#ffffff', width: 5 }),
    );
  };

const lighthouse: Prop = (pen) => {
  shape(pen, 'M-44 0L-25-230H25L44 0z', lit(pen, '#ffffff', 130, 2, xy(0, -120)));
  shape(pen, 'M-40-46L-36-96H36L40-46zM-32-146L-28-196H28L32-146z', '#f5493f');
  box(pen, rect(-20, -272, 40, 40), 3, outlined('#fff3b0', 3));
  shape(pen, 'M-30-270L0-304 30-270zM-36-238H36V-226H-36z', outlined('#34406b', 2));
};

const butte: Prop = (pen) => {
  shape(
    pen,
    'M-145 0L-92-70-78-210-40-222 6-214 16-150 34-154 44-190 76-184 90-66 145 0z',
    lit(pen, '#d1603f', 170, 2, xy(0, -110)),
  );
  shape(pen, 'M-90-72H88M-82-124H20M-78-176H8', { stroke: '#a8402f', width: 6 });
};

const boulders: Prop = (pen) =>
  shape(pen, 'M-80 0L-62-52-18-76 20-50 44-58 76-24 82 0z', lit(pen, '#c9764a', 80, 2, xy(0, -36)));

const tower =
  (light: string): Prop =>
  (pen) => {
    box(pen, rect(-80, -320, 160, 320), 4, { fill: '#352a7c', stroke: light, width: 4 });
    for (const pane of range(36))
      box(
        pen,
        rect(-64 + 34 * (pane % 4), -302 + 32 * Math.floor(pane / 4), 24, 18),
        2,
        (pane * 7) % 5 < 3 ? '#ffd97a' : '#221a5c',
      );
  };

const neonStar: Prop = (pen) => {
  drawLimb(pen, [ORIGIN, xy(0, -130)], '#6b6fa8', 10);
  glow(pen, xy(0, -180), 110, '#3de0ff', 0.6);
  disc(pen, xy(0, -180), 58, { fill: '#1b1448', stroke: '#3de0ff', width: 7 });
  star(pen, xy(0, -180), 40, { stroke: '#ff8ae2', width: 7 });
};

const snowman: Prop = (pen) => {
  sphere(pen, xy(0, -40), 44, '#e6efff');
  sphere(pen, xy(0, -102), 29, '#f4f8ff');
  shape(pen, 'M-30-122H30V-130H18V-158H-18V-130H-30z', INK);
  shape(pen, 'M2-104L40-98 2-94z', '#ff8a2b');
  for (const x of [-8, 12]) disc(pen, xy(x, -111), 3.5, INK);
};

const windmill: Prop = (pen) => {
  shape(pen, 'M-56 0L-32-190Q0-232 32-190L56 0z', lit(pen, '#fff1d6', 120, 2, xy(0, -100)));
  box(pen, rect(-16, -54, 32, 54), [16, 16, 0, 0], '#8a5a3c');
  for (const sail of range(4))
    placed(pen, { y: -186, angle: 0.5 + (sail * PI) / 2 }, () =>
      shape(pen, 'M0 0H128V30H30V5H0z', outlined('#e8594a', 3)),
    );
};

/** For each country: what lines the road, what now and then takes its place, and what stands back. */
const PROPS: readonly (readonly Prop[])[] = [
  [palm, house('#7fd8e8', '#f5d98a'), lighthouse, tree('#2fae66', 'round')],
  [cactus, boulders, butte, butte],
  [lamp, neonStar, tower('#ff8ae2'), tower('#3de0ff')],
  [tree('#2a8c78', 'fir'), snowman, house('#b5703f', '#ffffff'), tree('#5fa8a8', 'fir')],
  [tree('#ff9ac9', 'round'), tree('#fff0f6', 'round'), windmill, tree('#f278b5', 'round')],
  [
    tree('#f08a24', 'round'),
    tree('#d9402b', 'round'),
    house('#c93a2f', '#5f5878'),
    tree('#f5c23d', 'round'),
  ],
];

export const PLACES = { usual: 0, odd: 1, landmark: 2, behind: 3 };

export function drawProp(pen: Pen, country: number, place = PLACES.usual): void {
  shadow(pen, xy(10, 0), 60, 8, 0.3);
  at(at(PROPS, country), place)(pen);
}
