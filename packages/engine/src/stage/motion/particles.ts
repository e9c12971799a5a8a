import { at, range, TAU, type Vec } from '../../rules';
import { ORIGIN } from '../draw/light';
import { box, disc, type Pen, placed, star } from '../draw/shapes';
import { rectAround } from '../geometry';

export interface BurstStyle {
  colors: readonly string[];
  count?: number;
  form?: 'dot' | 'shard' | 'spark' | 'puff';
  size?: number;
  /** How far the fastest one flies. */
  reach?: number;
  /** How far gravity pulls each one down over its life. */
  fall?: number;
  /** The middle and the width of the fan that they fly in. */
  angle?: number;
  spread?: number;
  durationMs?: number;
  delayMs?: number;
}

function between(min: number, max: number): number {
  return min + Math.random() * (max - min);
}

function drawParticle(pen: Pen, form: BurstStyle['form'], color: string): void {
  if (form === 'shard') box(pen, rectAround(ORIGIN, 2, 1.3), 0.3, color);
  else if (form === 'spark') star(pen, ORIGIN, 1.6, color, { points: 4, waist: 0.3 });
  else disc(pen, ORIGIN, 1, color);
}

/** Each particle's place follows from its age alone, so a burst needs no updating. */
export function createBurst(origin: Vec, style: BurstStyle): (pen: Pen, share: number) => void {
  const { colors, count = 12, form = 'dot', size = 4, reach = 60, fall = 30 } = style;
  const { angle = 0, spread = TAU } = style;
  const particles = range(count).map((index) => ({
    color: at(colors, index % colors.length),
    heading: angle + between(-spread / 2, spread / 2),
    reach: reach * between(0.3, 1),
    size: size * between(0.6, 1.2),
    spin: between(-9, 9),
    life: between(0.65, 1),
  }));

  return (pen, share) => {
    for (const particle of particles) {
      const age = share / particle.life;
      if (age >= 1) continue;
      const flown = particle.reach * (1 - (1 - age) ** 3);
      const placement = {
        x: origin.x + Math.cos(particle.heading) * flown,
        y: origin.y + Math.sin(particle.heading) * flown + fall * age ** 2,
        angle: particle.spin * age,
        scale: particle.size * (form === 'puff' ? 0.6 + age : 1 - age ** 4),
        opacity: form === 'puff' ? 0.6 * (1 - age) : 1,
      };
      placed(pen, placement, () => drawParticle(pen, form, particle.color));
    }
  };
}
