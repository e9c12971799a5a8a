export const PALETTE = {
  ember: '#ff6a2b',
  flame: '#ffc933',
  plume: '#ff5a36',
  rock: '#2a0f3d',
  ice: '#a8ecff',
  gem: '#35e6c0',
};

/** A tongue of fire, rooted at the origin. */
export const FLAME = 'M0 3C-8 3-8-6-3-11Q-2-7 0-7Q-1-14 3-21C4-13 8-10 7-3Q6 3 0 3z';
