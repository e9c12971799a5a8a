/** What can befall a worm: another's side, pins, scissors and the cat. */
import { at, type Vec, type World } from '@playloft/engine/rules';
import { along } from '../kits/arcade/compass';
import { levelAt } from './levels';
import { isWithin, PAW, PINCUSHION_RADIUS, pincushionsOn, rounded, SCISSORS_RADIUS } from './quilt';
import type { Cue, State, Worm } from './state';
import { girthOf, LEAST_LENGTH, stitchNear } from './worm';

const KNOCKOUT_POINTS = 150;
const RECOVERY_TICKS = 170;
const KEPT_AFTER_HURT = 0.75;
const MOST_SNACKS = 420;

/** What lies behind a stitch falls off as fluff. */
export function shed(state: State, worm: Worm, kept: number): void {
  const lost = worm.stitches.splice(kept).filter((_, index) => index % 3 === 0);
  const fluff = lost.map((stitch) => ({
    ...rounded(stitch),
    kind: 'fluff' as const,
    tint: worm.id,
  }));
  state.snacks = [...state.snacks, ...fluff].slice(-MOST_SNACKS);
  worm.length = kept;
}

export function unravel(state: State, worm: Worm, isHers: boolean, { cue }: World<Cue>): void {
  shed(state, worm, 0);
  state.worms = state.worms.filter((other) => other !== worm);
  if (isHers) {
    state.unravelled += 1;
    state.points += KNOCKOUT_POINTS;
  }
  cue({ kind: 'unravelled', id: worm.id, at: rounded(worm), isHers });
}

function hurt(state: State, her: Worm, { cue }: World<Cue>): void {
  state.hearts -= 1;
  her.ghostTicks = RECOVERY_TICKS;
  shed(state, her, Math.max(LEAST_LENGTH, Math.floor(her.length * KEPT_AFTER_HURT)));
  cue({ kind: 'hurt', at: rounded(her) });
}

export function meetMishaps(
  state: State,
  worm: Worm,
  blades: readonly Vec[],
  world: World<Cue>,
): void {
  if (worm.ghostTicks > 0) return;
  const { paw, clock, level } = state;
  const nose = along(worm, worm.heading, girthOf(worm) * 0.5);
  const struck = state.worms.find(
    (other) =>
      other !== worm &&
      other.ghostTicks === 0 &&
      stitchNear(other, nose, girthOf(other)) !== undefined,
  );
  const isPricked = pincushionsOn(level).some((cushion) =>
    isWithin(cushion, nose, PINCUSHION_RADIUS),
  );
  const isSwatted = paw?.landsAt === clock && isWithin(paw, worm, PAW.radius);
  if (struck || isPricked || isSwatted)
    return worm.id === 0 ? hurt(state, worm, world) : unravel(state, worm, struck?.id === 0, world);

  // Scissors take only a tail's end, so that one snip does not undo a whole game.
  const safeStitches = Math.max(LEAST_LENGTH, Math.floor(worm.length * 0.7));
  for (const blade of blades) {
    const cut = stitchNear(worm, blade, SCISSORS_RADIUS, safeStitches);
    if (cut === undefined || clock % 20 !== 0) continue;
    shed(state, worm, cut);
    if (worm.id === 0) world.cue({ kind: 'snipped', at: rounded(blade) });
  }
}

/** The cat aims at where she is heading. */
export function teaseCat(state: State, { cue }: World<Cue>): void {
  const { paw, clock } = state;
  const her = at(state.worms, 0);
  if (paw?.landsAt === clock) cue({ kind: 'swatted', at: rounded(paw) });
  if (paw && clock > paw.landsAt + 30) state.paw = null;
  if (levelAt(state.level).hasCat && clock % PAW.everyTicks === 0)
    state.paw = { ...along(her, her.heading, 190), landsAt: clock + PAW.warningTicks };
}
