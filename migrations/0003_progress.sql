-- Zen's level, in a game against it. origin then says only how a game came about.
ALTER TABLE games ADD COLUMN level TEXT;
UPDATE games SET level = origin, origin = 'arranged' WHERE origin IN ('calm', 'keen', 'master');

-- Ladder, puzzles and lessons. A value only grows, and revision orders a player's changes.
CREATE TABLE progress (
    player BIGINT NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    value BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (player, name)
);
CREATE INDEX progress_by_revision ON progress (player, revision);
