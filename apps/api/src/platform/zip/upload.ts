/** The limits on a zip that an operator uploads. All are checked before anything is unpacked. */
import { UPLOAD_LIMITS } from '@playloft/contracts';
import { refusal } from '../failure';
import { inMegabytes } from '../http/upload';
import { withZip, type ZippedFile } from './reader';

/** What operating systems and version control leave in a folder. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.git\/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)/i;

/** No real file of this size packs to a two-hundredth of itself. */
const BOMB = { bytes: 50 * 2 ** 20, ratio: 200 };

function uploadChecker(): (file: ZippedFile) => boolean {
  let count = 0;
  let totalBytes = 0;
  return ({ path, bytes, packedBytes }) => {
    if (CLUTTER.test(path)) return false;
    count += 1;
    totalBytes += bytes;
    if (count > UPLOAD_LIMITS.files) {
      throw refusal(`A zip may hold ${UPLOAD_LIMITS.files} files, and "${path}" is one too many`);
    }
    if (totalBytes > UPLOAD_LIMITS.unpackedBytes) {
      const limit = inMegabytes(UPLOAD_LIMITS.unpackedBytes);
      throw refusal(`A zip may unpack to ${limit}, and "${path}" takes it past that`);
    }
    if (bytes > BOMB.bytes && bytes > BOMB.ratio * packedBytes) {
      throw refusal(
        `"${path}" unpacks to ${inMegabytes(bytes)} from almost nothing, like a zip bomb`,
      );
    }
    return true;
  };
}

/** Takes off the folders that hold everything, as when a folder was packed and not its contents. */
function withoutWrapping(files: ZippedFile[]): ZippedFile[] {
  const [folder] = /^[^/]+\//.exec(files[0]?.path ?? '') ?? [];
  if (!folder || !files.every(({ path }) => path.startsWith(folder))) return files;
  return withoutWrapping(files.map((file) => ({ ...file, path: file.path.slice(folder.length) })));
}

export function withUploadedZip<Result>(
  file: string,
  work: (files: ZippedFile[]) => Promise<Result>,
): Promise<Result> {
  const rules = { maxEntries: 10 * UPLOAD_LIMITS.files, admit: uploadChecker() };
  return withZip(file, rules, (files) => {
    if (files.length === 0) throw refusal('This zip holds no files');
    return work(withoutWrapping(files));
  });
}
