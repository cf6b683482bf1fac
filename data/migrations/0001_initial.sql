CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild INTEGER,
    -- Rises with every write, so that a second process cannot save over what it has not read.
    version INTEGER NOT NULL,
    dice_key BLOB NOT NULL,
    key_number INTEGER NOT NULL,
    dice_count INTEGER NOT NULL,
    seal TEXT NOT NULL,
    -- The last change's request and reply, if Discord would not take the reply.
    unsent_request TEXT,
    unsent_reply TEXT
);
CREATE INDEX channels_by_guild ON channels (guild);

CREATE TABLE games (
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    number INTEGER NOT NULL,
    running INTEGER NOT NULL,
    -- When a ping, reminder or deadline next falls due, in Unix time.
    due INTEGER,
    body TEXT NOT NULL,
    PRIMARY KEY (channel, number)
);
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;

CREATE TABLE journal (
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    game INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    at INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (channel, game, entry)
) WITHOUT ROWID;

-- The states that undo can go back to.
CREATE TABLE snapshots (
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    game INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    state TEXT NOT NULL,
    told TEXT NOT NULL,
    PRIMARY KEY (channel, game, depth)
);

-- Each game in which a user's id appears.
CREATE TABLE members (
    user INTEGER NOT NULL,
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    game INTEGER NOT NULL,
    PRIMARY KEY (user, channel, game)
) WITHOUT ROWID;
CREATE INDEX members_by_channel ON members (channel);

CREATE TABLE rolls (
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    key_number INTEGER NOT NULL,
    number INTEGER NOT NULL,
    interaction INTEGER NOT NULL,
    die_index INTEGER NOT NULL,
    sides INTEGER NOT NULL,
    face INTEGER NOT NULL,
    user INTEGER,
    PRIMARY KEY (channel, key_number, number)
) WITHOUT ROWID;
CREATE INDEX rolls_by_user ON rolls (user);

CREATE TABLE revealed_keys (
    channel INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    key_number INTEGER NOT NULL,
    dice_key BLOB NOT NULL,
    dice_count INTEGER NOT NULL,
    seal TEXT NOT NULL,
    PRIMARY KEY (channel, key_number)
) WITHOUT ROWID;

-- Orders that await a button. They expire by age, and may come before a channel's first game.
CREATE TABLE offers (
    channel INTEGER NOT NULL,
    id INTEGER NOT NULL,
    user INTEGER NOT NULL,
    at INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (channel, id)
) WITHOUT ROWID;

-- Interactions already acted on, in case one is delivered again.
CREATE TABLE handled (
    interaction INTEGER NOT NULL,
    request TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (interaction, request)
) WITHOUT ROWID;

-- Servers that have removed the bot, and when that was noticed.
CREATE TABLE departures (
    guild INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
);
