export const STAFF_PASSWORD_LENGTH = { least: 12, most: 72 };
