-- However a game arrives or is edited, the rules for the site's audience decide whether it shows.
CREATE OR REPLACE FUNCTION bar_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.barred := EXISTS (
    SELECT FROM design WHERE value = 'false' AND (
      name = 'allows_casino' AND 'Casino' = ANY (NEW.categories)
      OR name = 'allows_outside_games' AND NEW.source IN ('embed', 'feed')));
  RETURN NEW;
END $$;
