/** The process that `openPglite` starts, to make an empty database in the folder that it names. */
import { PGlite } from '@electric-sql/pglite';

await (await PGlite.create(process.argv[2])).close();
