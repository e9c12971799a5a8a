import { testExportedGames } from './exported-games';
import { ownOrigin, plainServer, sandbox } from './support/venues';

testExportedGames('on a plain server', plainServer);
testExportedGames('on its own origin', ownOrigin);
testExportedGames('in the sandbox', sandbox);
