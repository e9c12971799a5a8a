/** The shape of `dist/manifest.json`, from which the server fills the store. */
export interface Archive {
  slug: string;
  /** The zip's name, beside the manifest. */
  file: string;
  version: string;
  /** The day of the game's last change, as YYYY-MM-DD. */
  date: string;
  bytes: number;
  sha256: string;
  /** Paths inside the project's folder. */
  files: string[];
  /** The buyer's licence, as plain text. */
  licence: string;
  /** Addresses on the site. */
  screenshots: string[];
}

export interface Manifest {
  archives: Archive[];
}
