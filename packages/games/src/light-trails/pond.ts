/** What a firefly cannot burn through: the banks, the mist, stones and frogs. */
import { cos, range, sin, TAU, type Vec } from '@playloft/engine/rules';
import { levelAt } from './levels';
import { type Flier, POND, type State, type Stone } from './state';

const FROG = { radius: 17, lapTicks: 1300 };
const GUST_HASTE = 1.4;

export function frogsAt(level: number, clock: number): Stone[] {
  const { frogs = 0 } = levelAt(level);
  return range(frogs).map((frog) => {
    const angle = TAU * (0.25 + frog / frogs + clock / FROG.lapTicks);
    const [x, y] = [POND.width / 2 + 105 * cos(angle), POND.height / 2 + 85 * sin(angle)];
    return { x, y, radius: FROG.radius };
  });
}

export function obstaclesAt(level: number, clock: number): Stone[] {
  return [...(levelAt(level).stones ?? []), ...frogsAt(level, clock)];
}

/** A pond with no banks gets them once the mist comes. */
export function isOpen({ level, mist }: State): boolean {
  return mist === 0 && levelAt(level).isOpen === true;
}

export function wrapped({ x, y }: Vec): Vec {
  return { x: (x + POND.width) % POND.width, y: (y + POND.height) % POND.height };
}

export function isBlocked({ mist }: State, obstacles: readonly Stone[], { x, y }: Vec): boolean {
  if (x < mist || y < mist || x > POND.width - mist || y > POND.height - mist) return true;
  return obstacles.some((stone) => {
    const [dx, dy] = [stone.x - x, stone.y - y];
    return dx * dx + dy * dy < stone.radius * stone.radius;
  });
}

export function speedOf({ level }: State, { hurriedTicks }: Flier): number {
  return levelAt(level).speed * (hurriedTicks > 0 ? GUST_HASTE : 1);
}
