import { createPlayloft } from '../index';

// An upload has it already.
globalThis.Playloft ??= createPlayloft();
