import { brandPicturePath, UPLOAD_LIMITS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { upload } from '../kit/api';
import { PICTURE_TYPES } from '../kit/PictureUpload';
import { Upload } from '../kit/Upload';
import styles from './design.module.css';

interface BrandPictureProps {
  label: string;
  picture: string | undefined;
  /** With empty text when it is removed. */
  onChange: (picture: string) => void;
}

export function BrandPicture({ label, picture, onChange }: BrandPictureProps): ReactNode {
  if (picture) {
    return (
      <div className={styles.picture}>
        <img src={brandPicturePath(picture, 'small')} alt="" />
        <strong>{label}</strong>
        <Button tone="text" aria-label={`Remove: ${label}`} onClick={() => onChange('')}>
          Remove
        </Button>
      </div>
    );
  }
  return (
    <Upload
      label={label}
      accept={PICTURE_TYPES}
      maxBytes={UPLOAD_LIMITS.pictureBytes}
      send={async (transfer) =>
        onChange((await upload('admin/upload_brand_picture', {}, transfer)).picture)
      }
    />
  );
}
