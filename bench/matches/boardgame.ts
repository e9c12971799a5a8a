import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort } from '@playloft/api/testing';
import { at } from '@playloft/engine/rules';
import { io } from 'socket.io-client';
import type { Opener } from './load';

/** Its clients speak its protocol directly, so that they cost no more than ours. */
export async function startBoardgame(): Promise<{ open: Opener; stop(): void }> {
  const PORT = String(await freePort());
  const server = fork(join(import.meta.dirname, 'boardgame-server.ts'), {
    env: { ...process.env, PORT, NODE_ENV: 'production' },
  });
  await once(server, 'message');

  const open: Opener = async (hear) => {
    const id = randomUUID();
    const sockets: ReturnType<typeof io>[] = [];
    for (const seat of [0, 1]) {
      const socket = io(`http://127.0.0.1:${PORT}/four`, {
        transports: ['websocket'],
        forceNew: true,
      });
      socket.emit('sync', id, String(seat), undefined, 2);
      await new Promise((resolve) => socket.once('sync', resolve));
      sockets.push(
        socket.on('update', (_id, state: { _stateID: number }) => hear(seat, state._stateID)),
      );
    }
    return {
      move(number, column) {
        const playerID = String(number % 2);
        const action = { type: 'MAKE_MOVE', payload: { type: 'drop', args: [column], playerID } };
        at(sockets, number % 2).emit('update', action, number, id, playerID);
      },
      close: () => sockets.forEach((socket) => socket.close()),
    };
  };
  return { open, stop: () => void server.kill() };
}
