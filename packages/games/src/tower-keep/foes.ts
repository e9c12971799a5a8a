/** What comes out of the sea. `pace` is in cells a second, and `shell` is taken off every blow. */
export const BREEDS = {
  crab: { health: 30, pace: 1, shell: 0, shells: 4, harm: 1 },
  shrimp: { health: 17, pace: 1.9, shell: 0, shells: 3, harm: 1 },
  hermit: { health: 46, pace: 0.8, shell: 5, shells: 7, harm: 1 },
  gull: { health: 26, pace: 1.35, shell: 0, shells: 5, harm: 1 },
  starfish: { health: 60, pace: 0.85, shell: 0, shells: 7, harm: 1 },
  jelly: { health: 44, pace: 0.9, shell: 0, shells: 7, harm: 1 },
  eel: { health: 36, pace: 1.15, shell: 0, shells: 6, harm: 1 },
  turtle: { health: 170, pace: 0.55, shell: 8, shells: 18, harm: 3 },
  puffer: { health: 55, pace: 0.9, shell: 0, shells: 10, harm: 1 },
  urchin: { health: 50, pace: 1.15, shell: 3, shells: 8, harm: 2 },
  razor: { health: 40, pace: 1, shell: 2, shells: 7, harm: 1 },
  seahorse: { health: 48, pace: 1, shell: 0, shells: 9, harm: 1 },
  octopus: { health: 95, pace: 0.75, shell: 0, shells: 16, harm: 2 },
  hopper: { health: 38, pace: 0.9, shell: 0, shells: 6, harm: 1 },
  lobster: { health: 420, pace: 0.5, shell: 4, shells: 60, harm: 8 },
};

export type FoeKind = keyof typeof BREEDS;
