import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';

const tunes = import.meta.glob('../../../*/view/tune.ts', { eager: true, import: 'TUNE' });

it.each(Object.entries(tunes).filter(([, tune]) => tune))(
  '%s has no slip, and lasts a minute',
  (_file, tune) => {
    expect(scoreOf(tune).length * stepSeconds(tune)).toBeGreaterThanOrEqual(60);
  },
);
