/** Storms drift over the islands, and rainbows shine at their heels. */
import { range, type Rng, TAU, vec } from '@playloft/engine/rules';
import { MIDDLE } from './flying';
import { levelAt } from './levels';
import { SKY, type State, type Storm } from './state';

export const STORM_RADIUS = 46;
export const RAINBOW_RADIUS = 26;
const STORM_SPEED = 0.13;
const RAINBOW = { everyTicks: 420, lastsTicks: 780, behind: 88 };

export function stormsFor(level: number, rng: Rng): Storm[] {
  return range(levelAt(level).storms).map((index) => {
    const bearing = rng.range(0.6, 1.2) + (index * TAU) / 3;
    return {
      ...vec.add(MIDDLE, vec.fromAngle(bearing, 170)),
      drift: vec.fromAngle(bearing + 2, STORM_SPEED),
    };
  });
}

export function stirWeather(state: State, rng: Rng): void {
  for (const storm of state.storms) {
    Object.assign(storm, vec.add(storm, storm.drift));
    // It turns well short of the edge, where craft come in.
    if (storm.x < 110 || storm.x > SKY.width - 110)
      storm.drift.x = Math.abs(storm.drift.x) * Math.sign(MIDDLE.x - storm.x);
    if (storm.y < 90 || storm.y > SKY.height - 90)
      storm.drift.y = Math.abs(storm.drift.y) * Math.sign(MIDDLE.y - storm.y);
  }
  state.rainbows = state.rainbows.filter((rainbow) => (rainbow.ticksLeft -= 1) > 0);
  if (state.clock % RAINBOW.everyTicks !== 120) return;

  const storm = state.storms.length > 0 ? rng.pick(state.storms) : undefined;
  const place = storm
    ? vec.subtract(storm, vec.scale(vec.normalize(storm.drift), RAINBOW.behind))
    : vec.add(MIDDLE, vec.fromAngle(rng.range(0, TAU), 150));
  state.lastId += 1;
  state.rainbows.push({
    ...place,
    id: state.lastId,
    ticksLeft: RAINBOW.lastsTicks * (state.controller === 'toucan' ? 2 : 1),
  });
}
