/** Opens a picture, whichever of the usual formats it is in. */
import { readFile } from 'node:fs/promises';
import decodeBmp from 'decode-bmp';
import decodeIco from 'decode-ico';
import type { Sharp, SharpOptions } from 'sharp';
import { refusal } from '../../../platform/failure';
import { kindOfBytes } from '../../../platform/file-kind';

const MAX_PIXELS = 40_000_000;
/** A drawing has no size of its own, so it is drawn with this longer side. */
const DRAWING_SIDE_PX = 1200;
const PLAIN_DENSITY = 72;
const MOST_DENSITY = 100_000;
const MOST_ICONS = 64;

interface Bitmap {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Loaded on first use: it is large, and most requests never need it. */
export async function openImage(source: string | Buffer, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp(source, { limitInputPixels: MAX_PIXELS, autoOrient: true, ...options });
}

function openBitmap({ width, height, data }: Bitmap): Promise<Sharp> {
  return openImage(Buffer.from(data), { raw: { width, height, channels: 4 } });
}

/** The decoders believe the size in a bitmap's header, which must not promise more than the file holds. */
function checkBitmapHeader(bytes: Buffer, start: number, size: number): void {
  const pixels = bytes.readUInt32LE(start + 4) * bytes.readUInt32LE(start + 8);
  if (pixels > Math.min(MAX_PIXELS, 8 * size)) throw new Error('Not a whole bitmap');
}

function openBmp(bytes: Buffer): Promise<Sharp> {
  const [header, heightAt] = [14, 22];
  // Rows that run from the top are marked by a negative height, which the decoder does not know.
  const height = bytes.readInt32LE(heightAt);
  bytes.writeInt32LE(Math.abs(height), heightAt);
  checkBitmapHeader(bytes, header, bytes.length);
  const [hasPalette, compression] = [bytes.readUInt16LE(28) <= 8, bytes.readUInt32LE(30)];
  if (hasPalette && compression !== 0) throw new Error('A packed bitmap');
  return openBitmap(decodeBmp(bytes)).then((picture) => picture.flip(height < 0));
}

/** An icon file holds several sizes, of which the largest is taken. */
function openIco(bytes: Buffer): Promise<Sharp> {
  const count = bytes.readUInt16LE(4);
  if (count > MOST_ICONS) throw new Error('Not an icon');
  for (let entry = 6; entry < 6 + 16 * count; entry += 16) {
    const start = bytes.readUInt32LE(entry + 12);
    const isPng = bytes.toString('latin1', start + 1, start + 4) === 'PNG';
    if (!isPng) checkBitmapHeader(bytes, start, bytes.length);
  }
  const largest = decodeIco(bytes).reduce((one, other) => (other.width > one.width ? other : one));
  return largest.type === 'png' ? openImage(Buffer.from(largest.data)) : openBitmap(largest);
}

/** From bytes and never from a path, so that a drawing can read no file beside it. */
async function openAny(bytes: Buffer, ext: string | undefined): Promise<Sharp> {
  if (ext === 'bmp') return openBmp(bytes);
  if (ext === 'ico') return openIco(bytes);
  const { format, width, height } = await (
    await openImage(bytes, { limitInputPixels: false })
  ).metadata();
  if (format !== 'svg') return openImage(bytes);
  const density = (PLAIN_DENSITY * DRAWING_SIDE_PX) / Math.max(width, height);
  return openImage(bytes, { density: Math.min(Math.max(density, 1), MOST_DENSITY) });
}

/** Lends an operator's picture to `draw`. A fault in the file may show only as it is drawn. */
export async function withUploadedPicture<Drawn>(
  file: string,
  draw: (picture: Sharp) => Promise<Drawn>,
): Promise<Drawn> {
  const bytes = await readFile(file);
  const kind = await kindOfBytes(bytes);
  try {
    return await draw(await openAny(bytes, kind?.ext));
  } catch {
    if (kind?.ext === 'heic') throw refusal('This is a HEIC photo. Export it as a JPEG first.');
    const what = kind && !kind.name.startsWith('a picture') ? `${kind.name}, and not` : 'not';
    throw refusal(
      `This is ${what} a whole PNG, JPEG, WebP, GIF, AVIF, SVG, TIFF, BMP or ICO of up to ${MAX_PIXELS / 1e6} megapixels`,
    );
  }
}
