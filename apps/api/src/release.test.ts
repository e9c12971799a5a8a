import { expect, test } from 'vitest';
import root from '../../../package.json' with { type: 'json' };
import api from '../package.json' with { type: 'json' };

test('the package that npm installs has the server’s dependencies', () => {
  // npm knows no catalogue, so the root spells that one out.
  expect(root.dependencies).toEqual({ ...api.dependencies, zod: expect.stringMatching(/^\^4/) });
});
