/** The weapons, of which all but the first are earned. */

export type WeaponId = 'blaster' | 'scatter' | 'rail' | 'stinger';

interface Weapon {
  /** These two are multiples of the blaster's. */
  reload: number;
  damage: number;
  /** These two are on top of her upgrades. */
  barrels: number;
  pierce: number;
  /** How far off it opens fire. */
  range: number;
  /** How long a shot lasts, if not until it strikes. */
  lifeTicks?: number;
}

const WEAPONS: Record<WeaponId, Weapon> = {
  blaster: { reload: 1, damage: 1, barrels: 1, pierce: 0, range: 250 },
  scatter: { reload: 1.7, damage: 0.85, barrels: 4, pierce: 0, range: 165, lifeTicks: 18 },
  rail: { reload: 2.6, damage: 2.8, barrels: 1, pierce: 3, range: 340 },
  stinger: { reload: 0.45, damage: 0.52, barrels: 1, pierce: 0, range: 220 },
};

export const weaponOf = (id: WeaponId = 'blaster'): Weapon => WEAPONS[id];
