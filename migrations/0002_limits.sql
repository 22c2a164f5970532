-- Clocks run on play time, which stood still at paused_at until the time was resumes_at. So an outage
-- changes this one row, and no game. outages is added to every game's revision.
ALTER TABLE heartbeat ADD COLUMN paused_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE heartbeat ADD COLUMN resumes_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE heartbeat ADD COLUMN outages BIGINT NOT NULL DEFAULT 0;

-- A game that cannot be read is set aside, and fault says why.
ALTER TABLE games ADD COLUMN fault TEXT;
-- A game against Zen with Undo or Hint.
ALTER TABLE games ADD COLUMN assisted BIGINT NOT NULL DEFAULT 0;
-- The first ply at which each side may make an offer.
ALTER TABLE games ADD COLUMN first_offers_from BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN second_offers_from BIGINT NOT NULL DEFAULT 0;
DROP INDEX games_arranged;
CREATE INDEX games_rated ON games (first_player, second_player, started_at) WHERE rated = 1;
CREATE INDEX seats_by_game ON seats (game);

-- Counts a player's results, since the time can run backwards. Those with 0 go by their time.
ALTER TABLE results ADD COLUMN number BIGINT NOT NULL DEFAULT 0;
DROP INDEX results_by_player;
DROP INDEX results_rated;
CREATE INDEX results_by_player ON results (player, number, ended_at, game);
CREATE INDEX results_rated ON results (player, variant, number, ended_at, rating) WHERE rating IS NOT NULL;

-- A recovery code that the player has not yet confirmed seeing.
ALTER TABLE players ADD COLUMN provisional_hash TEXT;
-- The room that a player's games against Zen take.
ALTER TABLE players ADD COLUMN zen_bytes BIGINT NOT NULL DEFAULT 0;
UPDATE players SET zen_bytes = (
    SELECT COALESCE(SUM(LENGTH(g.moves) + 250), 0) FROM results r JOIN games g ON g.id = r.game
    WHERE r.player = players.id AND (g.first_player IS NULL OR g.second_player IS NULL)
) WHERE id IN (SELECT player FROM standings WHERE kind = 'zen');

-- Browsers that have signed in to an account before.
CREATE TABLE devices (
    player BIGINT NOT NULL REFERENCES players,
    token_hash TEXT NOT NULL,
    used_at BIGINT NOT NULL,
    PRIMARY KEY (player, token_hash)
);

-- Wrong passwords by where they came from. Each is forgotten after a while, and all of them by forgotten_at.
CREATE TABLE guesses (
    player BIGINT NOT NULL REFERENCES players,
    source TEXT NOT NULL,
    forgotten_at BIGINT NOT NULL,
    PRIMARY KEY (player, source)
);
CREATE INDEX guesses_by_age ON guesses (forgotten_at);

-- Deleted accounts that may have left traces: results still to be removed, or bytes in a SQLite file.
CREATE TABLE erasures (
    player BIGINT PRIMARY KEY REFERENCES players,
    has_results BIGINT NOT NULL
);
CREATE INDEX erasures_unfinished ON erasures (player) WHERE has_results = 1;
INSERT INTO erasures (player, has_results) SELECT id, 0 FROM players WHERE kind = 'deleted';

-- This connection's player has accepted the invitation that it watches, and waits for the host.
ALTER TABLE connections ADD COLUMN is_accepting BIGINT NOT NULL DEFAULT 0;
CREATE INDEX connections_accepting ON connections (game) WHERE is_accepting = 1;
