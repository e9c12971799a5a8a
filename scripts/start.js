import { announce, build, CLI, run } from './workspace.js';

await build();
announce('Preparing the database and starting the server');
await run(process.execPath, [CLI, 'serve']);
