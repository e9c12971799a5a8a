/** A game that is nothing but a mouse look, with how far it has turned in the page's title. */
import { mountPlayer } from '@playloft/engine/player';
import { game } from '../../src/merge-2048';

let turned = 0;

mountPlayer(document.body, {
  ...game,
  createView: () => ({
    draw() {},
    look: ({ x }) => void (document.title = String((turned += Math.abs(x)))),
  }),
});
