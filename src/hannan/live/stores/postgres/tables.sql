-- Version 1 of Hannan's tables. docs/postgres.md describes how they are used.
-- Times are Unix seconds. No foreign key is declared, as checking one locks the row that it names.

CREATE TABLE hannan.version (version integer NOT NULL);
INSERT INTO hannan.version VALUES (1);

-- What seldom changes. The id is random, and names the Decider's two advisory locks.
CREATE TABLE hannan.deciders (
    id bigint PRIMARY KEY,
    name text NOT NULL UNIQUE,
    settings text NOT NULL,
    random_key bigint,
    arms jsonb NOT NULL,
    removed_arms jsonb NOT NULL
);

-- The model of the decisions up to last_id and the rewards up to last_reward. No ticket up to swept
-- is pending. Each change adds one to the edition, and a change of arms renews the revision.
CREATE TABLE hannan.heads (
    decider bigint PRIMARY KEY,
    revision bigint NOT NULL,
    edition bigint NOT NULL,
    last_id bigint NOT NULL,
    last_reward bigint NOT NULL,
    swept bigint NOT NULL,
    time float8 NOT NULL,
    clock float8 NOT NULL,
    model bytea NOT NULL
);

-- Each list of arms that decisions chose among, under its digest.
CREATE TABLE hannan.offers (
    decider bigint NOT NULL,
    digest uuid NOT NULL,
    arms text NOT NULL,
    PRIMARY KEY (decider, digest)
);

-- The status is 0 (pending), 1 (resolved) or 2 (expired). By decided_by and resolved_by, a call that
-- is tried again recognises its own work.
CREATE TABLE hannan.decisions (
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
    PRIMARY KEY (decider, id)
);

-- The tickets whose rewards the head has yet to count, numbered in the order of their commits.
CREATE TABLE hannan.rewards (
    decider bigint NOT NULL,
    number bigint NOT NULL,
    id bigint NOT NULL,
    clock float8 NOT NULL,
    PRIMARY KEY (decider, number)
) WITH (vacuum_truncate = false);

-- Indexed by a digest, as a key can be longer than an index entry.
CREATE TABLE hannan.keys (
    decider bigint NOT NULL,
    id bigint NOT NULL,
    probability float8 NOT NULL,
    digest uuid NOT NULL,
    key text NOT NULL,
    arm text NOT NULL,
    PRIMARY KEY (decider, digest)
);

CREATE TABLE hannan.lessons (
    decider bigint NOT NULL,
    number bigint NOT NULL,
    ticket bigint NOT NULL,
    reward float8 NOT NULL,
    weight float8 NOT NULL,
    arm text NOT NULL,
    context text NOT NULL,
    PRIMARY KEY (decider, number)
);

CREATE TABLE hannan.blobs (
    decider bigint NOT NULL,
    edition bigint NOT NULL,
    name text NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (decider, name)
);

-- A writer that missed the answer to its COMMIT looks here.
CREATE TABLE hannan.receipts (call bigint PRIMARY KEY, time timestamptz NOT NULL);
CREATE INDEX ON hannan.receipts (time);
