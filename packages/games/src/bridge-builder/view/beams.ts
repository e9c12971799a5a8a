import { at, vec, type Vec } from '@playloft/engine/rules';
import { blend, disc, line, type Pen, placed, xy } from '@playloft/engine/stage';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Material, Trial } from '../state';
import { drawn, drawVehicle } from './valley';

export const MATERIAL_ART: Record<Material, { name: string; color: string; width: number }> = {
  road: { name: t('Road'), color: '#5a5670', width: 9 },
  wood: { name: t('Wood'), color: '#e0a45a', width: 6 },
  steel: { name: t('Steel'), color: '#8fa8d0', width: 7 },
  cable: { name: t('Cable'), color: '#f3ead6', width: 2 },
};

/** Strain shows as a core that turns red, and grows thicker too. */
export function drawBeam(pen: Pen, from: Vec, to: Vec, material: Material, strain = 0): void {
  const { color, width } = MATERIAL_ART[material];
  line(pen, [from, to], INK, width + 2.6);
  line(pen, [from, to], color, width);
  if (material === 'road') line(pen, [from, to], '#ffe680', 1.2, [7, 8]);
  if (strain < 0.12) return;
  const heat =
    strain < 0.55
      ? blend('#35d96a', '#ffe02e', strain / 0.55)
      : blend('#ffe02e', '#ff2438', Math.min(1, (strain - 0.55) / 0.4));
  line(
    pen,
    [vec.mix(from, to, 0.14), vec.mix(from, to, 0.86)],
    heat,
    1.5 + 4.5 * Math.min(1, strain),
    strain >= 1 ? [3, 9] : [],
  );
}

export function drawPin(pen: Pen, spot: Vec, isAnchor = false): void {
  disc(pen, spot, isAnchor ? 8 : 4.6, outlined(isAnchor ? '#ff3b4e' : '#ffe680', 1.8));
  if (isAnchor) disc(pen, spot, 2.6, '#ffffff');
}

export function drawTrial(pen: Pen, { joints, members, drivers }: Trial): void {
  for (const { vehicle, slope, x, y } of drivers)
    placed(pen, { ...drawn(xy(x, y + 0.1)), angle: -Math.atan(slope) }, () =>
      drawVehicle(pen, vehicle),
    );
  for (const { first, second, material, strain, worst } of members) {
    const [from, to] = [drawn(at(joints, first)), drawn(at(joints, second))];
    if (worst < 1) drawBeam(pen, from, to, material, strain);
    else
      for (const end of [from, to])
        drawBeam(pen, end, vec.add(end, xy(end === from ? 6 : -6, 20)), material);
  }
  for (const joint of joints) drawPin(pen, drawn(joint));
}
