import { type ResponseOf, UPLOAD_LIMITS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { upload } from './api';
import { Upload } from './Upload';
import styles from './Upload.module.css';

/** Without HEIC, so that an iPhone hands over a JPEG instead. */
export const PICTURE_TYPES =
  '.png,.jpg,.jpeg,.webp,.gif,.avif,.svg,.tif,.tiff,.bmp,.ico,image/png,image/jpeg';

interface PictureUploadProps {
  label: string;
  /** The address of the picture as it stands. */
  shown: string | null | undefined;
  onUpload: (picture: ResponseOf<'admin/upload_picture'>) => void;
}

export function PictureUpload({ label, shown, onUpload }: PictureUploadProps): ReactNode {
  return (
    <div className={styles.picture}>
      {shown && <img src={shown} alt="The current one" referrerPolicy="no-referrer" />}
      <Upload
        label={label}
        accept={PICTURE_TYPES}
        maxBytes={UPLOAD_LIMITS.pictureBytes}
        send={(transfer) => upload('admin/upload_picture', {}, transfer).then(onUpload)}
      />
    </div>
  );
}
