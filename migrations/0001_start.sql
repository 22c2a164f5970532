-- One schema serves SQLite and PostgreSQL. Times are milliseconds since 1970, flags are 0 or 1.

-- A guest has no name yet. A deleted account keeps only its row, for its opponents' games.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('account', 'guest', 'deleted')),
    name TEXT,
    name_key TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    created_at BIGINT NOT NULL
);

-- Names that an operator has closed. waiting_player is set until a server has erased the account.
CREATE TABLE closed_accounts (
    name_key TEXT PRIMARY KEY,
    waiting_player BIGINT REFERENCES players
);
CREATE INDEX closed_accounts_waiting ON closed_accounts (waiting_player);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- In a game against Zen, Zen's side has no player.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    revision BIGINT NOT NULL,
    variant TEXT NOT NULL,
    minutes BIGINT,
    origin TEXT NOT NULL CHECK (origin IN ('queue', 'arranged', 'calm', 'keen', 'master')),
    rated BIGINT NOT NULL,
    first_player BIGINT REFERENCES players,
    second_player BIGINT REFERENCES players,
    first_rating BIGINT,
    second_rating BIGINT,
    moves TEXT NOT NULL,
    outcome TEXT,
    first_banked_ms BIGINT NOT NULL,
    second_banked_ms BIGINT NOT NULL,
    spent_ms BIGINT NOT NULL,
    running_since BIGINT,
    deadline BIGINT,
    draw_offer TEXT,
    rematch_offer TEXT,
    next_game TEXT,
    started_at BIGINT NOT NULL
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_arranged ON games (first_player, second_player, started_at) WHERE origin = 'arranged';

-- The key keeps a player to one live game.
CREATE TABLE seats (
    player BIGINT PRIMARY KEY REFERENCES players,
    game TEXT NOT NULL REFERENCES games,
    taken_at BIGINT NOT NULL
);
CREATE INDEX seats_by_age ON seats (taken_at);

-- The key makes a result count once. rating is the one after a rated game.
CREATE TABLE results (
    player BIGINT NOT NULL REFERENCES players,
    game TEXT NOT NULL REFERENCES games,
    ended_at BIGINT NOT NULL,
    variant TEXT NOT NULL,
    rating BIGINT,
    PRIMARY KEY (game, player)
);
CREATE INDEX results_by_player ON results (player, ended_at, game);
CREATE INDEX results_rated ON results (player, variant, ended_at, rating) WHERE rating IS NOT NULL;

CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('rated', 'unrated', 'zen')),
    rating BIGINT,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (player, variant, kind)
);
CREATE INDEX standings_by_rating ON standings (variant, rating, wins, player) WHERE rating IS NOT NULL;

-- An accepted invitation becomes the game of the same id.
CREATE TABLE invitations (
    id TEXT PRIMARY KEY,
    host BIGINT NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    minutes BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX invitations_by_host ON invitations (host);
CREATE INDEX invitations_by_expiry ON invitations (expires_at);

-- When any server last wrote. Every write begins by locking this one row.
CREATE TABLE heartbeat (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    beat_at BIGINT
);
INSERT INTO heartbeat (id) VALUES (1);

-- A server's lease holds its connections, and a connection holds its place in the queue.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

CREATE TABLE connections (
    id BIGINT PRIMARY KEY,
    node BIGINT NOT NULL REFERENCES nodes,
    player BIGINT NOT NULL REFERENCES players,
    game TEXT
);
CREATE INDEX connections_by_node ON connections (node);
CREATE INDEX connections_by_player ON connections (player, game);

CREATE TABLE seeks (
    player BIGINT PRIMARY KEY REFERENCES players,
    connection BIGINT NOT NULL UNIQUE REFERENCES connections ON DELETE CASCADE,
    variant TEXT NOT NULL,
    minutes BIGINT NOT NULL,
    since BIGINT NOT NULL
);
