/** The lander leans rather than spins, and rights herself when she is left alone. */
import { wake } from '@playloft/engine/physics';
import { PI, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import { CELL, PAD, padsOf, windAt } from './caves';
import { type Craft, shipOf, type State } from './state';

export const SHIP_RADIUS = 25;
export const GRAVITY = 120;
export const SAFE_SPEED = 105;
export const CRAFTS: Record<Craft, { tank: number; hull: number; thrust: number }> = {
  postbox: { tank: 1100, hull: 3, thrust: 330 },
  tanker: { tank: 1700, hull: 3, thrust: 320 },
  turtle: { tank: 1100, hull: 5, thrust: 320 },
};

const MOST_LEAN = 0.55;
const LEAN_STIFFNESS = 7;
const REFUEL_A_TICK = 12;
const CEILING = -CELL / 2;

export function isFiring({ isBurning, fuel, ending }: State): boolean {
  return isBurning && fuel > 0 && !ending;
}

/** The mark of the pad that she is standing on. */
export function padUnder(state: State): string | undefined {
  const ship = shipOf(state);
  if (vec.length(ship.velocity) > 20) return undefined;
  return padsOf(state.level).find(
    ({ x, y }) => Math.abs(ship.x - x) < PAD.width / 2 && Math.abs(ship.y + SHIP_RADIUS - y) < 5,
  )?.mark;
}

export function fly(state: State): void {
  const { space, craft } = state;
  const ship = shipOf(state);
  wake(space, ship);
  ship.spin = LEAN_STIFFNESS * (state.lean * MOST_LEAN - ship.angle);
  if (isFiring(state)) {
    state.fuel -= 1;
    state.burnt += 1;
    ship.velocity = vec.add(
      ship.velocity,
      vec.fromAngle(ship.angle - PI / 2, CRAFTS[craft].thrust / TICKS_PER_SECOND),
    );
  }
  for (const body of space.bodies) {
    const wind = (body === ship || body.id === state.slung) && windAt(state, body);
    if (wind) body.velocity = vec.add(body.velocity, vec.scale(wind, 1 / TICKS_PER_SECOND));
  }
  if (ship.y < CEILING) ship.velocity.y = Math.max(0, ship.velocity.y);
  if (state.standingTicks === 0) return;
  ship.velocity.x = 0;
  state.fuel = Math.min(CRAFTS[craft].tank, state.fuel + REFUEL_A_TICK);
}
