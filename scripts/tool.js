/** Runs a TypeScript tool of the workspace: `node scripts/tool.js FILE [ARGUMENT…]`. */
import { build, run } from './workspace.js';

await build();
await run('tsx', process.argv.slice(2));
