/**
 * A plan lists the vessel's rows from the top. On a floor pin lie `o` coloured balls, `g` grey
 * balls, `b` a bomb or `_` nothing. `l` and `r` are pins that steer left and right, `L` and `R`
 * are ramps of glass, and `.` is open. Two ramps may not meet. The tests solve every level.
 */

export interface Level {
  name: string;
  plan: string;
  /** The column under which the cup stands, from 0. */
  cup: number;
}

export const LEVELS: readonly Level[] = [
  { name: 'Pour it out', plan: 'o o', cup: 0 },
  { name: 'A touch of colour', plan: 'o g', cup: 0 },
  { name: 'The slide', plan: 'og r_', cup: 1 },
  { name: 'Bomb first', plan: 'o. b. r.', cup: 0 },
  { name: 'Two streams', plan: 'go r_ .l', cup: 0 },
  { name: 'Wait for it', plan: 'bo g_ R_', cup: 1 },
  { name: 'Side exit', plan: 'bo gg _l', cup: 0 },
  { name: 'Duds', plan: 'ob rb .g', cup: 1 },
  { name: 'Crossing', plan: 'ob og _. r_', cup: 1 },
  { name: 'Three tubes', plan: 'gob Rg. b_L', cup: 1 },
  { name: 'Detour', plan: 'bgg .oL bl.', cup: 0 },
  { name: 'Tall order', plan: 'ob _g r_ .l', cup: 1 },
  { name: 'Paint shop', plan: 'bgo R_g _R_', cup: 2 },
  { name: 'Short fuse', plan: 'bbg obl Rg.', cup: 1 },
  { name: 'Switchback', plan: 'oo gb _l r.', cup: 0 },
  { name: 'Sorting office', plan: 'boo _gl bl.', cup: 0 },
  { name: 'Down the drain', plan: 'og bl rg bl', cup: 0 },
  { name: 'Waterworks', plan: 'bgg _l_ .ro R._', cup: 2 },
  { name: 'Bomb squad', plan: 'bog .l_ R__ bR_', cup: 2 },
  { name: 'Patience', plan: 'og bl ro .l', cup: 0 },
  { name: 'The tower', plan: 'bgo ._L bL. r__', cup: 1 },
  { name: 'Rapids', plan: 'bog Rb_ .gL _r_', cup: 1 },
  { name: 'Double trouble', plan: 'ggo .ol bbL r_.', cup: 1 },
  { name: 'Clockwork', plan: 'bgo rb_ ._g b_l', cup: 1 },
  { name: 'Powder keg', plan: 'ogb r__ .o_ bRb', cup: 2 },
  { name: 'Labyrinth', plan: 'bgo R_o .b_ .R_', cup: 2 },
  { name: 'Grand finale', plan: 'obg _r_ r_g .bl', cup: 1 },
];
