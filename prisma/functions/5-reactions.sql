-- A game's likes follow its reactions, also when a player is deleted. The rating is Laplace's
-- rule of succession, so that one like does not outrank ninety-nine out of a hundred.
CREATE OR REPLACE FUNCTION tally_reaction() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  more_likes int := (NEW.liked IS TRUE)::int - (OLD.liked IS TRUE)::int;
  more_dislikes int := (NEW.liked IS FALSE)::int - (OLD.liked IS FALSE)::int;
BEGIN
  UPDATE games SET
    likes = likes + more_likes,
    dislikes = dislikes + more_dislikes,
    rating = (likes + more_likes + 1.0) / (likes + more_likes + dislikes + more_dislikes + 2)
  WHERE id = coalesce(NEW.game_id, OLD.game_id);
  RETURN NULL;
END $$;
