-- Hannan's tables. Each is created only if it is missing, so that a migration can keep some.
-- Times are Unix seconds. No foreign key is declared, as checking one locks the row that it names.

CREATE TABLE IF NOT EXISTS hannan.version (version integer NOT NULL);

-- The id is random, and names the Decider's advisory locks.
CREATE TABLE IF NOT EXISTS hannan.deciders (
    id bigint PRIMARY KEY,
    name text NOT NULL UNIQUE,
    setup text NOT NULL
);

-- The model of the decisions up to last_id, whose number is count, and of the settlements up to
-- step. Each such model has a random edition. The method has been told of the settlements up to
-- recorded, and no ticket up to swept is pending.
CREATE TABLE IF NOT EXISTS hannan.heads (
    decider bigint PRIMARY KEY,
    revision bigint NOT NULL,
    edition bigint NOT NULL,
    last_id bigint NOT NULL,
    count bigint NOT NULL,
    step bigint NOT NULL,
    recorded bigint NOT NULL,
    last_example bigint NOT NULL,
    swept bigint NOT NULL,
    time float8 NOT NULL,
    clock float8 NOT NULL,
    model bytea NOT NULL
);

CREATE TABLE IF NOT EXISTS hannan.arms (
    decider bigint NOT NULL,
    name text NOT NULL,
    serial bigint NOT NULL,
    first bigint NOT NULL,
    features text,
    removed bigint,
    declared boolean NOT NULL,
    PRIMARY KEY (decider, serial)
);

-- Each list of arms that decisions chose among, under its digest.
CREATE TABLE IF NOT EXISTS hannan.offers (
    decider bigint NOT NULL,
    digest uuid NOT NULL,
    arms text NOT NULL,
    PRIMARY KEY (decider, digest)
);

-- The status is 0 (pending), 1 (resolved) or 2 (expired). By decided_by and resolved_by, a call
-- that is tried again recognises its own work.
CREATE TABLE IF NOT EXISTS hannan.decisions (
    decider bigint NOT NULL,
    id bigint NOT NULL,
    time float8 NOT NULL,
    clock float8 NOT NULL,
    probability float8 NOT NULL,
    reward float8,
    slate bigint,
    decided_by bigint,
    resolved_by bigint,
    offer uuid NOT NULL,
    status smallint NOT NULL,
    arm text NOT NULL,
    chances bytea,
    context text,
    key text,
    number bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (decider, id)
);

-- The changes of rewards that the head's model lacks, numbered in the order of their commits.
CREATE TABLE IF NOT EXISTS hannan.settlements (
    decider bigint NOT NULL,
    step bigint NOT NULL,
    id bigint NOT NULL,
    status_before smallint NOT NULL,
    reward_before float8,
    reward float8 NOT NULL,
    clock float8 NOT NULL,
    added boolean NOT NULL,
    PRIMARY KEY (decider, step)
) WITH (vacuum_truncate = false);

-- Every ticket that a key has been given, under the key's digest.
CREATE TABLE IF NOT EXISTS hannan.keyed (
    decider bigint NOT NULL,
    digest uuid NOT NULL,
    rank integer NOT NULL,
    id bigint NOT NULL,
    arm text NOT NULL,
    probability float8 NOT NULL,
    current boolean NOT NULL,
    PRIMARY KEY (decider, digest, rank)
);

CREATE TABLE IF NOT EXISTS hannan.events (
    decider bigint NOT NULL,
    id bigint NOT NULL,
    digest uuid NOT NULL,
    amount float8 NOT NULL,
    added_by bigint,
    PRIMARY KEY (decider, id, digest)
);

-- The examples and blobs belong to the method.
CREATE TABLE IF NOT EXISTS hannan.examples (
    decider bigint NOT NULL,
    place bigint NOT NULL,
    id bigint NOT NULL,
    number bigint NOT NULL,
    arm text NOT NULL,
    first bigint NOT NULL,
    reward float8,
    before float8,
    weight float8 NOT NULL,
    features text,
    context text,
    PRIMARY KEY (decider, place)
);

CREATE TABLE IF NOT EXISTS hannan.blobs (
    decider bigint NOT NULL,
    edition bigint NOT NULL,
    name text NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (decider, name)
);

-- A writer that missed the answer to its COMMIT looks here.
CREATE TABLE IF NOT EXISTS hannan.receipts (call bigint PRIMARY KEY, time timestamptz NOT NULL);
CREATE INDEX IF NOT EXISTS receipts_time_idx ON hannan.receipts (time);
