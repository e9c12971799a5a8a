-- rival_traces, in the folder functions, takes its place.
DROP FUNCTION IF EXISTS rivals_of(jsonb);
