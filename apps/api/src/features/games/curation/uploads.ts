/** From a zip or a page to a game. Each version has a folder of its own, so players never get a mix of two. */
import { randomUUID } from 'node:crypto';
import type { Category } from '@playloft/contracts';
import type { Game, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { discard, keepIfDone } from '../../../platform/files/discard';
import type { Services } from '../../../services';
import { addGame, getManagedGame, reserveGameId } from './editing';
import { audit, type Attribution } from '../../people/staff/audit';
import { withGameFiles } from '../hosting/game-files';
import { inspectGame } from '../hosting/inspect';
import { folderOfUpload, keyOfFile } from '../hosting/keys';
import type { Traits } from '../hosting/traits';

export interface UploadRequest {
  /** The upload whose files are replaced. */
  id?: number;
  name?: string;
  categories?: Category[];
  publish?: boolean;
}

type Version = Pick<Game, 'uploadId' | 'uploadPage' | 'engine' | 'warnings' | 'threaded'>;

async function replaceVersion(
  services: Services,
  tx: Transaction,
  id: number,
  version: Version,
  traits: Traits,
): Promise<Game> {
  await tx.$executeRaw`SELECT FROM games WHERE id = ${id} FOR NO KEY UPDATE`;
  const { uploadId, edited } = await getManagedGame(tx, id);
  if (uploadId) await discard(services, tx, folderOfUpload(id, uploadId));
  const unedited = Object.entries(traits).filter(([field]) => !edited.includes(field));
  return tx.game.update({ where: { id }, data: { ...version, ...Object.fromEntries(unedited) } });
}

export async function addUpload(
  services: Services,
  attribution: Attribution,
  file: string,
  { id: oldId, name, categories = [], publish = false }: UploadRequest,
): Promise<Game> {
  const { db, files } = services;
  const old = oldId ? await getManagedGame(db, oldId) : undefined;
  if (old && old.source !== 'upload') throw refusal(`${old.name} is not an uploaded game`);

  return withGameFiles(file, async (contents) => {
    const { page, title, traits, ...found } = await inspectGame(contents);
    const [id, uploadId] = [oldId ?? (await reserveGameId(db)), randomUUID()];
    const version = { uploadId, uploadPage: page, ...found };
    const details = { id, name: name ?? (title || 'Untitled game'), categories, hidden: !publish };
    const folder = folderOfUpload(id, uploadId);

    return keepIfDone(services, folder, async () => {
      for (const each of contents) await files.write(keyOfFile(folder, each.path), each.read());
      return db.$transaction(async (tx) => {
        const game = old
          ? await replaceVersion(services, tx, id, version, traits)
          : await addGame(services, tx, { ...details, ...version, ...traits, source: 'upload' });
        await audit(services, tx, {
          ...attribution,
          action: 'upload',
          subject: `game ${game.slug}`,
        });
        return game;
      });
    });
  });
}
