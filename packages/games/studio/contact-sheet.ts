import sharp, { type OverlayOptions } from 'sharp';

const GAP = 12;

/** Lays pictures out in rows, each row scaled to its own height. */
export async function writeContactSheet(
  file: string,
  rows: readonly { height: number; pictures: readonly (string | Buffer)[] }[],
): Promise<void> {
  const tiles: OverlayOptions[] = [];
  let top = GAP;
  let width = GAP;
  for (const { height, pictures } of rows) {
    let left = GAP;
    for (const picture of pictures) {
      const resized = sharp(picture).resize({ height }).png();
      const { data, info } = await resized.toBuffer({ resolveWithObject: true });
      tiles.push({ input: data, left, top });
      left += info.width + GAP;
    }
    width = Math.max(width, left);
    top += height + GAP;
  }
  const blank = sharp({ create: { width, height: top, channels: 3, background: '#f3f0fa' } });
  await blank.composite(tiles).png().toFile(file);
}
