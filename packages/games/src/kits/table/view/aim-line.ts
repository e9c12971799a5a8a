import { type Vec, vec } from '@playloft/engine/rules';
import { disc, fade, line, type Pen } from '@playloft/engine/stage';
import type { Sighting } from '../collisions';
import type { Disc } from '../table';

export interface AimStyle<Piece> {
  color: string;
  /** Of the line that the struck disc will follow. */
  onwardColor: string;
  /** In the table's units: the width of a line, and the length of those after contact. */
  width: number;
  reach: number;
  isFoul(hit: Piece): boolean;
}

const FOUL_RED = '#ff4d67';

/** In table coordinates: the shot's path, a ghost at contact, and where things go from there. */
export function drawAimLine<Piece extends Disc>(
  pen: Pen,
  shooter: Piece,
  { ghost, contact }: Sighting<Piece>,
  style: AimStyle<Piece>,
): void {
  const { width, reach } = style;
  const heading = vec.normalize(vec.subtract(ghost, shooter));
  const hit = contact?.kind === 'disc' ? contact.other : undefined;
  const foul = hit !== undefined && style.isFoul(hit);
  const color = foul ? FOUL_RED : style.color;
  const ray = (start: Vec, direction: Vec, length: number, ink: string): void => {
    const ends = [start, vec.add(start, vec.scale(direction, length))];
    line(pen, ends, fade('#0a0618', 0.25), 2 * width);
    line(pen, ends, ink, width);
  };

  ray(shooter, heading, Math.max(0, vec.distance(shooter, ghost) - shooter.radius), color);
  disc(pen, ghost, shooter.radius - width / 2, { fill: fade(color, 0.18), stroke: color, width });
  if (foul) {
    const arm = shooter.radius / 2;
    for (const way of [-1, 1])
      ray(vec.add(ghost, { x: -arm, y: -way * arm }), { x: 1, y: way }, 2 * arm, color);
  } else if (hit) {
    const onward = vec.normalize(vec.subtract(hit, ghost));
    const fullness = vec.dot(heading, onward);
    ray(hit, onward, 2 * hit.radius + reach * fullness, style.onwardColor);
    ray(ghost, vec.subtract(heading, vec.scale(onward, fullness)), reach * 0.6, fade(color, 0.75));
  } else if (contact?.kind === 'cushion') {
    const { normal } = contact.cushion;
    ray(
      ghost,
      vec.subtract(heading, vec.scale(normal, 2 * vec.dot(heading, normal))),
      reach * 0.6,
      fade(color, 0.5),
    );
  }
}
