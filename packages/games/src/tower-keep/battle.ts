/** One step of a wave. */
import { at, TICKS_PER_SECOND, vec, type World } from '@playloft/engine/rules';
import { beachOf, centreOfCell, pointAlong } from './beaches';
import { BREEDS } from './foes';
import { type Cue, type Foe, isFlooded, isHighTide, type State } from './state';
import { type Powers, powersOf, type Tower } from './towers';
import { hasteOf, isBuried, playTrick } from './tricks';
import { land } from './waves';

export const LOB_STEPS = 32;
const HEALING_CELLS = 1.4;

function paceOf(state: State, foe: Foe): number {
  const { steps, wave } = state;
  if (steps < foe.stunnedUntil) return 0;
  const tide = foe.kind === 'eel' && isHighTide(wave) ? 1.6 : 1;
  return (
    (BREEDS[foe.kind].pace *
      tide *
      hasteOf(state, foe) *
      (steps < foe.chilledUntil ? 1 - foe.chill : 1)) /
    TICKS_PER_SECOND
  );
}

function strike(
  { steps, wave }: State,
  foe: Foe,
  damage: number,
  { pierces = false, chill = 0, stun = 0 }: Partial<Powers>,
): void {
  // Shells thicken with the waves, so that light blows alone never do.
  const shell = BREEDS[foe.kind].shell * (0.6 + wave / 7);
  foe.health -= pierces ? damage : Math.max(damage / 4, damage - shell);
  foe.struckAt = steps;
  if (foe.kind === 'urchin') return;
  if (chill > 0)
    Object.assign(foe, {
      chill: Math.max(chill, steps < foe.chilledUntil ? foe.chill : 0),
      chilledUntil: steps + 90,
    });
  // A foe that has just come round cannot be stunned again, or it could be held for ever.
  if (stun > 0 && foe.kind !== 'lobster' && steps > foe.stunnedUntil + 30)
    foe.stunnedUntil = steps + stun;
}

/** Stands do not add up: the best in reach counts. */
function cheerFor(state: State, cell: number): number {
  const stands = state.towers.filter(
    (tower) => tower.kind === 'stand' && !isFlooded(state, tower.cell),
  );
  const near = stands.filter(
    (stand) => vec.distance(centreOfCell(stand.cell), centreOfCell(cell)) <= powersOf(stand).range,
  );
  return Math.max(0, ...near.map((stand) => powersOf(stand).cheer));
}

function shoot(state: State, tower: Tower, { cue }: World<Cue>): void {
  const powers = powersOf(tower);
  const { routes } = beachOf(state.level);
  const spot = centreOfCell(tower.cell);
  const urgency = (foe: Foe): number =>
    tower.picksStrongest ? foe.health : foe.along - at(routes, foe.route).length;
  const inReach = state.foes.filter(
    (foe) =>
      foe.health > 0 &&
      foe.y > -0.6 &&
      !isBuried(foe) &&
      vec.distance(foe, spot) <= powers.range &&
      (foe.kind !== 'gull' || powers.flak > 0),
  );
  const marks = inReach
    .sort((one, other) => urgency(other) - urgency(one) || one.id - other.id)
    .slice(0, powers.targets);
  tower.reload = marks.length > 0 ? powers.every : 4;
  if (marks.length === 0) return;
  const damage = powers.damage * (1 + cheerFor(state, tower.cell));
  for (const foe of marks) {
    if (powers.splash === 0)
      strike(state, foe, damage * (foe.kind === 'gull' ? powers.flak : 1), powers);
    else {
      const ahead = pointAlong(at(routes, foe.route), foe.along + LOB_STEPS * paceOf(state, foe));
      state.lobs.push({
        ...ahead,
        from: tower.cell,
        damage,
        splash: powers.splash,
        stun: powers.stun,
        lands: state.steps + LOB_STEPS,
      });
    }
  }
  cue({
    kind: 'shot',
    tower: tower.kind,
    cell: tower.cell,
    at: marks.map(({ x, y }) => ({ x, y })),
  });
}

function advance(state: State, foe: Foe): void {
  foe.along += paceOf(state, foe);
  Object.assign(foe, pointAlong(at(beachOf(state.level).routes, foe.route), foe.along));
  if (state.steps % 30 > 0 || foe.health <= 0) return;
  const patients =
    foe.kind === 'puffer'
      ? state.foes.filter(
          (other) => other.kind !== 'puffer' && vec.distance(other, foe) < HEALING_CELLS,
        )
      : foe.kind === 'starfish'
        ? [foe]
        : [];
  for (const patient of patients)
    patient.health = Math.min(patient.full, patient.health + 0.03 * foe.full);
}

function clearAway(state: State, { cue }: World<Cue>): void {
  const { routes } = beachOf(state.level);
  const gone = state.foes.filter(
    (foe) => foe.health <= 0 || foe.along >= at(routes, foe.route).length - 1.4,
  );
  if (gone.length > 0) state.foes = state.foes.filter((foe) => !gone.includes(foe));
  for (const { kind, health, x, y, route, along } of gone) {
    const { shells, harm } = BREEDS[kind];
    if (health > 0) {
      state.walls = Math.max(0, state.walls - harm);
      cue({ kind: 'breach' });
      continue;
    }
    state.shells += shells;
    state.score += shells;
    cue({ kind: 'beaten', at: { x, y }, foe: kind, shells });
    if (kind === 'jelly')
      for (const behind of [0, 0.5]) land(state, 'shrimp', route, along - behind);
  }
}

export function step(state: State, world: World<Cue>): void {
  state.steps += 1;
  const arrival = state.steps >= state.nextArrival ? state.coming.shift() : undefined;
  if (arrival) {
    land(state, arrival.kind, state.lastId % beachOf(state.level).routes.length);
    state.nextArrival = state.steps + (state.coming[0]?.gap ?? 0);
  }
  for (const foe of state.foes) {
    advance(state, foe);
    playTrick(state, foe, world);
  }
  for (const tower of state.towers) {
    tower.reload = Math.max(0, tower.reload - 1);
    const isReady = tower.reload === 0 && state.steps >= tower.inkedUntil;
    if (isReady && tower.kind !== 'stand' && !isFlooded(state, tower.cell))
      shoot(state, tower, world);
  }
  state.lobs = state.lobs.filter((lob) => {
    if (lob.lands > state.steps) return true;
    for (const foe of state.foes)
      if (foe.kind !== 'gull' && vec.distance(foe, lob) <= lob.splash)
        strike(state, foe, lob.damage, { stun: lob.stun });
    world.cue({ kind: 'splash', at: { x: lob.x, y: lob.y }, radius: lob.splash });
    return false;
  });
  clearAway(state, world);
}
