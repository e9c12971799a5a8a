/** An operator's own pictures, and the icons and the share picture that are drawn from them. */
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  BRAND_ROOT,
  type BrandPictureForm,
  brandPicturePath,
  type Design,
} from '@playloft/contracts';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import mime from 'mime';
import type { Sharp } from 'sharp';
import { paletteOf } from '../../../platform/design/palette';
import { type Files } from '../../../platform/files/files';
import type { Services } from '../../../services';
import { openImage, withUploadedPicture } from '../../games/hosting/images';
import { FOR_GOOD, servePictures } from '../../games/hosting/pictures';
import { brandingOf, DRAWN_PICTURES, type DrawnPicture } from '../pages/branding';

const SHARED = { width: 1200, height: 630 };
const CLEAR = '#00000000';
const WITHIN = { fit: 'inside', withoutEnlargement: true } as const;
/** A phone may cut an app's icon to a circle, inside which a square of this share just fits. */
const SAFE_SHARE = 0.6;

const FORMS: Record<BrandPictureForm, (picture: Sharp) => Sharp> = {
  small: (picture) => picture.resize(520, 104, WITHIN).webp({ quality: 90 }),
  large: (picture) => picture.resize(960, 960, WITHIN).webp(),
  wide: (picture) => picture.resize(720, 360).webp({ quality: 70 }),
  png: (picture) => picture.resize(1024, 1024, WITHIN).png({ palette: true, effort: 2 }),
  social: (picture) => picture.resize(SHARED).flatten({ background: '#fff' }).jpeg(),
};

/** Returns its name, which ends in its proportions. None is ever deleted, so any change can be undone. */
export async function storeBrandPicture(files: Files, file: string): Promise<string> {
  const drawn = await withUploadedPicture(file, async (picture) => {
    const forms = [];
    for (const form of Object.keys(FORMS) as BrandPictureForm[]) {
      forms.push({
        form,
        ...(await FORMS[form](picture.clone()).toBuffer({ resolveWithObject: true })),
      });
    }
    return forms;
  });
  const { width, height } = drawn.find(({ form }) => form === 'png')?.info ?? SHARED;
  const name = `${randomBytes(16).toString('hex')}-${width}x${height}`;
  for (const { form, data } of drawn)
    await files.write(brandPicturePath(name, form).slice(1), Readable.from(data));
  return name;
}

function shareBackground(design: Design): Buffer {
  const palette = paletteOf(design, 'light');
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${SHARED.width}" height="${SHARED.height}">
    <rect width="100%" height="100%" fill="${palette.bar}"/>
    <g fill="${palette['bar-raised']}"><circle cx="70" cy="40" r="230"/><circle cx="1170" cy="560" r="260"/></g>
    <rect y="594" width="100%" height="36" fill="${palette.button}"/>
  </svg>`);
}

export async function brandRoutes(
  app: FastifyInstance,
  { services, webDir }: { services: Services; webDir: string },
): Promise<void> {
  const { files } = services;
  const stored = async (picture: string, form: BrandPictureForm): Promise<Buffer> =>
    buffer(await files.read(brandPicturePath(picture, form).slice(1)));

  /** The picture, or else the built-in logo, in the middle of a clear box. */
  async function boxed(picture: string, width: number, height = width): Promise<Buffer> {
    const source = picture
      ? await openImage(await stored(picture, 'png'))
      : await openImage(await readFile(join(webDir, 'favicon.svg')), { density: 600 });
    return source.resize(width, height, { fit: 'contain', background: CLEAR }).png().toBuffer();
  }

  async function appIcon(design: Design, side: number): Promise<Buffer> {
    const { bar: background } = paletteOf(design, 'light');
    const input = await boxed(design.icon || design.logo, Math.round(side * SAFE_SHARE));
    const ground = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><rect width="100%" height="100%" fill="${background}"/></svg>`;
    return (await openImage(Buffer.from(ground))).composite([{ input }]).png().toBuffer();
  }

  const DRAW: Record<DrawnPicture, (design: Design) => Promise<Buffer>> = {
    'tab.png': ({ icon, logo }) => boxed(icon || logo, 64),
    'app-192.png': (design) => appIcon(design, 192),
    'app-512.png': (design) => appIcon(design, 512),
    async 'social.jpg'(design) {
      if (design.share_picture) return stored(design.share_picture, 'social');
      const input = await boxed(design.logo || design.icon, 800, 340);
      return (await openImage(shareBackground(design)))
        .composite([{ input }])
        .jpeg({ quality: 88 })
        .toBuffer();
    },
  };

  for (const name of DRAWN_PICTURES) {
    const drawn = new LRUCache<string, Buffer, Design>({
      max: 2,
      fetchMethod: (_version, _stale, { context }) => DRAW[name](context),
    });
    app.get(`${BRAND_ROOT}/${name}`, async ({ query }, reply) => {
      const design = services.design.current();
      const { version } = brandingOf(design);
      const picture = await drawn.forceFetch(version, { context: design });
      // A replica that has yet to hear of a change must not have its answer kept under the new address.
      const caching = Object(query).v === version ? FOR_GOOD : 'no-cache';
      return reply
        .type(mime.getType(name) ?? '')
        .header('cache-control', caching)
        .send(picture);
    });
  }

  servePictures(app, files, BRAND_ROOT);
}
