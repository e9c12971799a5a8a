/** A magnifying glass, as a path to stroke on a button. */
export const ZOOM_SIGN = 'M-10-2a8 8 0 1 0 16 0a8 8 0 1 0-16 0M4 4l6 6M-5-2h6M-2-5v6';
