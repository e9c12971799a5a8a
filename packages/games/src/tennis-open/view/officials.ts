/** The umpire, the line judges and the ball children, who are painted with the venue. */
import { box, type Pen, placed, rect, shadow, shape, xy } from '@playloft/engine/stage';
import { outlined } from '../../kits/arcade/view/toon';
import { rivalStrip } from '../../kits/cups/view/cast';
import type { Lens } from '../../kits/perspective/view/lens';
import { drawAthlete, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { type Pose, POSES } from '../../kits/sports/view/poses';

function drawOfficial(pen: Pen, look: number, shirt: string, pose: Pose, stature: number): void {
  const strip = { ...rivalStrip(look), shirt, trim: shirt, shorts: '#f3ecd9' };
  placed(pen, { scale: stature / UNITS_A_METRE }, () => drawAthlete(pen, strip, pose, 'stern'));
}

function drawChair(pen: Pen): void {
  shadow(pen, xy(0.5, 0), 1, 0.3, 0.4);
  shape(pen, 'M-.6 0L-.35-1.9M.6 0L.35-1.9M-.53-.5H.53M-.46-1H.46M-.4-1.5H.4', {
    stroke: '#f3ecd9',
    width: 0.11,
  });
  placed(pen, { y: -1.3 }, () => drawOfficial(pen, 4, '#23306b', POSES.standing, 1.15));
  box(pen, rect(-0.6, -2.25, 1.2, 0.95), 0.12, outlined('#1f6f50', 0.05));
}

export function drawOfficials(pen: Pen, lens: Lens): void {
  const stand = (
    x: number,
    z: number,
    look: number,
    shirt: string,
    pose: Pose,
    stature: number,
  ): void =>
    lens.at(pen, { x, y: 0, z }, () => {
      shadow(pen, xy(0.15, 0), 0.6, 0.2, 0.35);
      drawOfficial(pen, look, shirt, pose, stature);
    });
  for (const side of [-1, 1]) stand(8.2 * side, 8.5, 6 + side, '#23306b', POSES.standing, 1.15);
  lens.at(pen, { x: -6.9, y: 0, z: 0.6 }, () => drawChair(pen));
  stand(6.8, 0.6, 3, '#8a4ff0', POSES.crouching, 0.9);
}
