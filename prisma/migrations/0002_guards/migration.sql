-- What must hold whatever the application does.

ALTER TABLE players
  ADD CONSTRAINT balance_is_never_negative CHECK (coins >= 0),
  ADD CONSTRAINT children_give_no_contact_details
    CHECK (parent_email IS NULL OR num_nonnulls(email, pending_email, phone, address) = 0);

ALTER TABLE games
  ADD CONSTRAINT categories_are_known CHECK (categories <@ ARRAY[
    'Action', 'Adventure', 'Arcade', 'Art&Design', 'Board', 'Card Games', 'Casino', 'Casual',
    'Kids Games', 'Maths', 'Puzzle', 'Racing', 'Sports', 'Word'
  ]),
  ADD CONSTRAINT casino_games_earn_no_coins CHECK (NOT (earns_coins AND 'Casino' = ANY (categories)));

ALTER TABLE events ADD CONSTRAINT events_end_after_they_start CHECK (ends_at > starts_at);

ALTER TABLE prizes
  ADD CONSTRAINT prizes_are_worth_something CHECK (coins > 0 OR (coins = 0 AND item IS NOT NULL));

ALTER TABLE ledger ADD CONSTRAINT only_staff_take_coins_away
  CHECK (amount > 0 OR (amount < 0 AND reason IN ('adjustment', 'void')));

CREATE SEQUENCE run_arrivals;

-- A balance is the sum of its ledger: entries move it, and cannot be rewritten.

CREATE FUNCTION move_balance() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE players SET coins = coins + NEW.amount WHERE id = NEW.player_id;
  RETURN NULL;
END $$;

CREATE TRIGGER ledger_moves_balance AFTER INSERT ON ledger
  FOR EACH ROW EXECUTE FUNCTION move_balance();

CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The ledger is never rewritten: add an entry instead';
END $$;

-- Depth 0 is a direct statement. Deleting a player reaches here through her foreign key's trigger.
CREATE TRIGGER ledger_is_never_rewritten BEFORE UPDATE OR DELETE ON ledger
  FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_rewrite();

-- A game's likes follow its reactions, also when a player is deleted. The rating is Laplace's
-- rule of succession, so that one like does not outrank ninety-nine out of a hundred.

CREATE FUNCTION tally_reaction() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE TRIGGER reactions_are_tallied AFTER INSERT OR UPDATE OR DELETE ON reactions
  FOR EACH ROW EXECUTE FUNCTION tally_reaction();
