/** Pictures are drawn afresh in every shape, so nothing of an uploaded file is served as it came. */
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { coverPath, type CoverShape } from '@playloft/contracts';
import type { FastifyInstance } from 'fastify';
import mime from 'mime';
import type { Sharp } from 'sharp';
import { notFound } from '../../../platform/failure';
import { type Files, isFileKey } from '../../../platform/files/files';
import { sendStored } from '../../../platform/files/send';
import type { Services } from '../../../services';
import { PLAIN_COLORS } from './covers';
import { openImage, withUploadedPicture } from './images';

const SIZES: Record<CoverShape, [width: number, height: number]> = {
  square: [512, 512],
  small: [256, 256],
  wide: [960, 480],
  social: [1200, 630],
};
export const SHAPES = Object.keys(SIZES) as CoverShape[];

const FORMATS = ['png', 'jpeg', 'webp', 'gif', 'heif'];

export const FOR_GOOD = 'public, max-age=31536000, immutable';

function inShape(picture: Sharp, shape: CoverShape): Promise<Buffer> {
  const sized = picture.clone().resize(...SIZES[shape]);
  return (shape === 'social' ? sized.jpeg() : sized.webp()).toBuffer();
}

/** For another site's picture, which may be in fewer formats than an operator's own. */
export async function drawInShape(bytes: Buffer, shape: CoverShape): Promise<Buffer> {
  const picture = await openImage(bytes);
  if (!FORMATS.includes((await picture.metadata()).format)) throw new Error('Another format');
  return inShape(picture, shape);
}

async function redraw(picture: Sharp): Promise<{ color: string; shapes: [CoverShape, Buffer][] }> {
  const shapes: [CoverShape, Buffer][] = [];
  for (const shape of SHAPES) shapes.push([shape, await inShape(picture, shape)]);
  const { r, g, b } = (await picture.stats()).dominant;
  return { color: Buffer.from([r, g, b]).toString('hex'), shapes };
}

export async function storePicture(
  files: Files,
  file: string,
): Promise<{ image: string; src: string }> {
  const { color, shapes } = await withUploadedPicture(file, redraw);
  const image = `uploaded/${color}-${randomUUID()}.webp`;
  for (const [shape, bytes] of shapes) {
    await files.write(coverPath(image, shape).slice(1), Readable.from(bytes));
  }
  return { image, src: coverPath(image, 'wide') };
}

/** A game pad, with no text: a server may have no fonts. */
function plainArt(color: string): Buffer {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
    <rect width="1200" height="630" fill="#${color}"/>
    <circle cx="600" cy="315" r="270" fill="#fff" opacity=".14"/>
    <rect x="410" y="232" width="380" height="200" rx="100" opacity=".2"/>
    <rect x="410" y="215" width="380" height="200" rx="100" fill="#fff"/>
    <g fill="#${color}"><circle cx="718" cy="292" r="22"/><circle cx="668" cy="338" r="22"/></g>
    <path d="M470 315h80M510 275v80" stroke="#${color}" stroke-width="28" stroke-linecap="round"/>
  </svg>`);
}

/** What is stored under a name never changes. */
export function servePictures(app: FastifyInstance, files: Files, folder: string): void {
  app.get<{ Params: { name: string } }>(`${folder}/:name`, ({ params }, reply) => {
    const key = `${folder}/${params.name}`.slice(1);
    const type = isFileKey(key) && mime.getType(key);
    if (!type) throw notFound('There is no such file');
    return sendStored(reply.type(type).header('cache-control', FOR_GOOD), files, key);
  });
}

export async function pictureRoutes(app: FastifyInstance, { files }: Services): Promise<void> {
  servePictures(app, files, '/covers/uploaded');

  for (const color of PLAIN_COLORS) {
    for (const shape of SHAPES) {
      let drawn: Buffer | undefined;
      app.get(coverPath(`plain/${color}.webp`, shape), async (_request, reply) => {
        drawn ??= await inShape(await openImage(plainArt(color)), shape);
        reply
          .type(shape === 'social' ? 'image/jpeg' : 'image/webp')
          .header('cache-control', FOR_GOOD);
        return drawn;
      });
    }
  }
}
