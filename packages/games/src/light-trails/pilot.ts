/** How a computer flies: it tries a few swerves in its head, and takes the one with most room. */
import { lerp, maxBy, minBy, vec, type Vec } from '@playloft/engine/rules';
import { along } from '../kits/arcade/compass';
import { isLit } from './glow';
import { isBlocked, isOpen, obstaclesAt, speedOf, wrapped } from './pond';
import { type Firefly, type Flier, type State, type Turn } from './state';

const STRIDE_TICKS = 3;
/** Each turns one way for so many ticks, then flies straight. */
const SWERVES: readonly [turn: Turn, ticks: number][] = [
  [0, 0],
  ...[9, 21, 36, 60, 90].flatMap((ticks): [Turn, number][] => [
    [-1, ticks],
    [1, ticks],
  ]),
];
const RIVAL_BERTH = 20;
const SIDE_BERTH = 9;
const DAYDREAM = { everyTicks: 210, ticks: 42 };

/** What a way is worth for each stride beside a trail, and for each unit nearer to a gift or to a rival's path. */
interface Temper {
  skimming: number;
  greed: number;
  hunting: number;
}

export const LEVEL_HEADED: Temper = { skimming: -1.5, greed: 0.12, hunting: 0 };
export const TEMPERS: Record<Firefly, Temper> = {
  flick: { ...LEVEL_HEADED, skimming: -2.5, greed: 0 },
  rosa: { ...LEVEL_HEADED, skimming: 0.6 },
  dew: { ...LEVEL_HEADED, greed: 0.04, hunting: 0.14 },
  moss: { ...LEVEL_HEADED, greed: 0.3 },
};
/** A hunter makes for this far ahead of the nearest rival. */
const AMBUSH = 80;
/** What is further off than this draws nobody. */
const NOTICED = { gift: 150, prey: 250 };

export function chooseTurn(state: State, flier: Flier, skill: number, temper: Temper): Turn {
  // With a full lantern there is nothing more to gain by skimming.
  const skimming =
    flier.lantern < 1 ? temper.skimming : Math.min(temper.skimming, LEVEL_HEADED.skimming);
  const sightTicks = lerp(27, 120, skill);
  const stride = speedOf(state, flier) * STRIDE_TICKS;
  const obstacles = obstaclesAt(state.level, state.clock + 20).map((stone) => ({
    ...stone,
    radius: stone.radius + 4,
  }));
  const rivals = state.fliers.filter((other) => other !== flier && other.fellAt === null);
  const gift = minBy(state.gifts, (one) => vec.distance(one, flier));
  const prey = minBy(rivals, (rival) => vec.distance(rival, flier));
  const ambush = prey && along(prey, prey.heading, AMBUSH);
  const isDeadly = (point: Vec): boolean =>
    isLit(state.glow, point) || isBlocked(state, obstacles, point);

  function worthOf([turn, turnTicks]: readonly [Turn, number]): number {
    let point: Vec = flier;
    let { heading } = flier;
    let worth = turn === 0 ? 4 : turn === flier.turn ? 1 : 0;
    let giftGap = NOTICED.gift;
    let ambushGap = NOTICED.prey;
    for (let tick = 0; tick < sightTicks; tick += STRIDE_TICKS) {
      if (tick < turnTicks) heading += turn * STRIDE_TICKS;
      point = along(point, heading, stride);
      if (isOpen(state)) point = wrapped(point);
      if (isDeadly(point)) return worth - 100;
      const isTight =
        isDeadly(along(point, heading + 30, SIDE_BERTH)) ||
        isDeadly(along(point, heading - 30, SIDE_BERTH));
      const isContested =
        tick < 45 &&
        rivals.some(
          (rival) =>
            vec.distance(along(rival, rival.heading, (tick * stride) / STRIDE_TICKS), point) <
            RIVAL_BERTH,
        );
      worth += STRIDE_TICKS + Number(isTight) * skimming - Number(isContested) * 12 * skill;
      if (gift) giftGap = Math.min(giftGap, vec.distance(gift, point));
      if (ambush) ambushGap = Math.min(ambushGap, vec.distance(ambush, point));
    }
    return (
      worth + (NOTICED.gift - giftGap) * temper.greed + (NOTICED.prey - ambushGap) * temper.hunting
    );
  }

  return maxBy(SWERVES, worthOf)?.[0] ?? 0;
}

/** A weaker computer looks up less often, and now and then daydreams. */
export function isLooking({ clock, skill }: State, seat: number): boolean {
  const isDreaming = (clock + 71 * seat) % DAYDREAM.everyTicks < DAYDREAM.ticks * (1 - skill);
  return !isDreaming && (clock + seat) % Math.round(lerp(15, 4, skill)) === 0;
}
