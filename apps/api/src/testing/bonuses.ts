/** A balance would hang on the day's quests, so a test's site has them only if it asks. */
export const WITHOUT_BONUSES = { FEATURE_ACHIEVEMENTS: 'false', FEATURE_QUESTS: 'false' };

export const WITH_BONUSES = { FEATURE_ACHIEVEMENTS: 'true', FEATURE_QUESTS: 'true' };
