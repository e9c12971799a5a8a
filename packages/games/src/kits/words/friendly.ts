/** From SCOWL, by Kevin Atkinson, whose licence is in `lists/`. */
import friendly from './lists/friendly.json' with { type: 'json' };
import { unpack } from './packing';

/** The `ANSWERS`, less those found too hard for a twelve-year-old. Stored runs keep that list as it is. */
export const FRIENDLY: ReadonlySet<string> = new Set(friendly.flatMap(unpack));
