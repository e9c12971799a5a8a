import { brandPicturePath, type BrandPictureForm, UPLOAD_LIMITS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { upload } from './api';
import { PICTURE_TYPES } from './PictureUpload';
import { Upload } from './Upload';

interface MarkdownPictureProps {
  form: BrandPictureForm;
  /** Given the Markdown that shows the picture. */
  onUpload: (markdown: string) => void;
}

export function MarkdownPicture({ form, onUpload }: MarkdownPictureProps): ReactNode {
  return (
    <Upload
      label="Add a picture to the text"
      accept={PICTURE_TYPES}
      maxBytes={UPLOAD_LIMITS.pictureBytes}
      send={async (transfer) => {
        const { picture } = await upload('admin/upload_brand_picture', {}, transfer);
        const words = transfer.file.name.replace(/\.\w+$/, '').replaceAll(/[^\p{L}\p{N}]+/gu, ' ');
        onUpload(`\n\n![${words}](${brandPicturePath(picture, form)})\n`);
      }}
    />
  );
}
