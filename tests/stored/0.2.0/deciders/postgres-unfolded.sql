-- pg_dump of a Decider in version 1 of the schema, with some of its log not yet folded.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA hannan;
CREATE TYPE hannan.result AS (
	refused text,
	added integer,
	last_id bigint,
	last_reward bigint,
	details json
);
CREATE FUNCTION hannan.append(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET extra_float_digits TO '1'
    AS $$
DECLARE
    since CONSTANT bigint := request->'since';
    offered CONSTANT uuid := hannan.digest(request->>'offer');
    keyed CONSTANT boolean := request->'keyed';
    draws jsonb := request->'draws';
    edge record;
    added integer := 0;
BEGIN
    PERFORM pg_advisory_xact_lock(me);
    edge := hannan.frontier(me);
    PERFORM FROM hannan.decisions WHERE decider = me AND id > since AND decided_by = this_call;
    IF NOT FOUND THEN
        IF edge.revision IS DISTINCT FROM (request->>'revision')::bigint THEN
            RETURN ('arms', 0, edge.last_id, edge.last_reward, NULL)::hannan.result;
        ELSIF edge.last_id <> (request->>'alone_at')::bigint THEN
            RETURN ('company', 0, edge.last_id, edge.last_reward, NULL)::hannan.result;
        END IF;
        IF keyed THEN
            SELECT jsonb_agg(draw) INTO draws FROM jsonb_array_elements(draws) draw
            WHERE NOT coalesce((request->>'offer')::jsonb ? (
                SELECT arm FROM hannan.keys WHERE decider = me AND digest = hannan.digest(draw->>4)
            ), false);
        END IF;
        IF offered IS DISTINCT FROM edge.last_offer THEN
            INSERT INTO hannan.offers VALUES (me, offered, request->>'offer') ON CONFLICT DO NOTHING;
        END IF;
        INSERT INTO hannan.decisions (decider, id, time, clock, offer, arm, probability, status,
            chances, context, key, slate, decided_by)
        SELECT me, edge.last_id + place, edge.now, edge.clock, offered, draw->>0,
            (draw->>1)::float8, 0, decode(draw->>2, 'hex'), draw->>3, draw->>4,
            CASE WHEN (request->'slate')::boolean THEN edge.last_id + 1 END, this_call
        FROM jsonb_array_elements(draws) WITH ORDINALITY AS given (draw, place);
        GET DIAGNOSTICS added = ROW_COUNT;
        IF NOT keyed THEN
            RETURN (NULL, added, edge.last_id + added, edge.last_reward, NULL)::hannan.result;
        END IF;
        INSERT INTO hannan.keys (decider, id, probability, digest, key, arm)
        SELECT me, id, probability, hannan.digest(key), key, arm FROM hannan.decisions
        WHERE decider = me AND id > edge.last_id AND key IS NOT NULL
        ON CONFLICT (decider, digest) DO UPDATE
        SET id = excluded.id, probability = excluded.probability, arm = excluded.arm;
    END IF;
    RETURN (NULL, added, edge.last_id + added, edge.last_reward, json_build_array(
        (SELECT json_agg(json_build_array(id, arm, probability) ORDER BY id) FROM hannan.decisions
            WHERE decider = me AND id > since AND decided_by = this_call AND key IS NULL),
        (SELECT json_object_agg(draw->>4, (
            SELECT json_build_array(id, arm, probability) FROM hannan.keys
            WHERE decider = me AND digest = hannan.digest(draw->>4)
        )) FROM jsonb_array_elements(request->'draws') draw WHERE draw->>4 IS NOT NULL)
    ))::hannan.result;
END $$;
CREATE FUNCTION hannan.commit_durably() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;
END $$;
CREATE FUNCTION hannan.digest(words text) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$ SELECT left(encode(sha256(convert_to(words, 'UTF8')), 'hex'), 32)::uuid $$;
CREATE FUNCTION hannan.frontier(me bigint, OUT revision bigint, OUT last_id bigint, OUT last_reward bigint, OUT last_offer uuid, OUT now double precision, OUT clock double precision) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    now := hannan.now();
    SELECT head.revision, coalesce(decision.id, head.last_id),
        coalesce((
            SELECT number FROM hannan.rewards
            WHERE decider = me AND number > head.last_reward ORDER BY number DESC LIMIT 1
        ), head.last_reward),
        decision.offer,
        greatest(head.clock + greatest(now - head.time, 0),
            decision.clock + greatest(now - decision.time, 0))
    INTO revision, last_id, last_reward, last_offer, clock
    FROM hannan.heads head LEFT JOIN LATERAL (
        SELECT d.id, d.time, d.clock, d.offer FROM hannan.decisions d
        WHERE d.decider = me AND d.id > head.last_id ORDER BY d.id DESC LIMIT 1
    ) decision ON true
    WHERE head.decider = me;
    IF NOT FOUND THEN
        RAISE EXCEPTION 'the decider has been deleted';
    END IF;
END $$;
CREATE FUNCTION hannan.news(me bigint, known jsonb, whole boolean) RETURNS json
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET extra_float_digits TO '1'
    AS $$
DECLARE
    page CONSTANT integer := 2000;
    edge record := hannan.frontier(me);
    head hannan.heads;
    same_head boolean;
    named json;
    first_id bigint;
    first_reward bigint;
    last_id bigint;
    last_reward bigint;
BEGIN
    SELECT * INTO head FROM hannan.heads WHERE decider = me;
    IF edge.revision IS DISTINCT FROM (known->>0)::bigint THEN
        SELECT json_build_array(arms, removed_arms) INTO STRICT named FROM hannan.deciders
        WHERE id = me;
    END IF;
    same_head := coalesce(head.edition = (known->>1)::bigint
        AND edge.last_id >= (known->>2)::bigint AND edge.last_reward >= (known->>3)::bigint, false);
    first_id := CASE WHEN same_head THEN (known->>2)::bigint ELSE head.last_id END;
    first_reward := CASE WHEN same_head THEN (known->>3)::bigint ELSE head.last_reward END;
    last_id := least(edge.last_id, first_id + page);
    -- A reward must not overtake its decision.
    last_reward := least(edge.last_reward, first_reward + page * (last_id = edge.last_id)::integer);
    RETURN json_build_object(
        'revision', edge.revision,
        'edition', head.edition,
        'time', edge.now,
        'clock', edge.clock,
        'arms', named,
        'model', CASE WHEN NOT same_head THEN encode(head.model, 'hex') END,
        'first_id', first_id,
        'first_reward', first_reward,
        'last_id', last_id,
        'last_reward', last_reward,
        'complete', last_id = edge.last_id AND last_reward = edge.last_reward,
        'unfolded', edge.last_id - head.last_id + edge.last_reward - head.last_reward,
        'swept', head.swept,
        'oldest', (SELECT clock FROM hannan.decisions
            WHERE decider = me AND id > head.swept ORDER BY id LIMIT 1),
        'last_lesson', coalesce((SELECT number FROM hannan.lessons
            WHERE decider = me ORDER BY number DESC LIMIT 1), 0),
        'editions', (SELECT json_object_agg(name, edition) FROM hannan.blobs WHERE decider = me),
        'issued', CASE WHEN last_id > first_id THEN hannan.packed(me, ARRAY(
            SELECT d FROM hannan.decisions d
            WHERE decider = me AND id > first_id AND id <= last_id ORDER BY id
        ), whole) END,
        'settled', CASE WHEN last_reward > first_reward THEN hannan.packed(me, ARRAY(
            SELECT (SELECT d FROM hannan.decisions d WHERE d.decider = me AND d.id = r.id)
            FROM hannan.rewards r
            WHERE decider = me AND number > first_reward AND number <= last_reward ORDER BY number
        ), whole) END,
        'settled_at', (SELECT json_agg(clock ORDER BY number) FROM hannan.rewards
            WHERE decider = me AND number > first_reward AND number <= last_reward)
    );
END $$;
CREATE FUNCTION hannan.now() RETURNS double precision
    LANGUAGE sql
    AS $$ SELECT date_part('epoch', clock_timestamp()) $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE hannan.decisions (
    decider bigint NOT NULL,
    id bigint NOT NULL,
    "time" double precision NOT NULL,
    clock double precision NOT NULL,
    probability double precision NOT NULL,
    reward double precision,
    slate bigint,
    decided_by bigint,
    resolved_by bigint,
    offer uuid NOT NULL,
    status smallint NOT NULL,
    arm text NOT NULL,
    chances bytea,
    context text,
    key text
);
CREATE FUNCTION hannan.packed(me bigint, decisions hannan.decisions[], whole boolean) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'rows', json_agg(json_build_array(id, time, clock, offer, arm, probability, status,
                reward, CASE WHEN whole THEN encode(chances, 'hex') END,
                CASE WHEN whole THEN context END, key, slate)),
            'offers', (SELECT json_object_agg(digest, arms) FROM hannan.offers
                WHERE decider = me AND digest = ANY(ARRAY(SELECT DISTINCT offer FROM unnest(decisions))))
        ) FROM unnest(decisions) HAVING count(*) > 0
    );
END $$;
CREATE FUNCTION hannan.reward(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET extra_float_digits TO '1'
    AS $$
DECLARE
    edge record := hannan.frontier(me);
    cutoff CONSTANT float8 := edge.clock - (request->>'life')::float8;
    ticket bigint;
    previous bigint;
    given float8;
    was record;
    earlier json[] := '{}';
    counted bigint[] := '{}';
    refused boolean := false;
BEGIN
    FOR ticket, given IN SELECT pair->>0, pair->>1 FROM jsonb_array_elements(request->'rewards') pair
    LOOP
        UPDATE hannan.decisions SET status = 1, reward = given, resolved_by = this_call
        WHERE decider = me AND id = ticket AND status = 0 AND clock > cutoff;
        IF FOUND THEN
            counted := counted || ticket;
            earlier := earlier || '[0, null]'::json;
        ELSE
            SELECT status, reward, resolved_by INTO was FROM hannan.decisions
            WHERE decider = me AND id = ticket;
            refused := refused OR NOT FOUND OR (was.status = 1 AND was.reward <> given);
            earlier := earlier || json_build_array(CASE
                WHEN was.status = 0 THEN 2
                WHEN was.resolved_by = this_call AND ticket IS DISTINCT FROM previous THEN 0
                ELSE was.status END, was.reward);
        END IF;
        previous := ticket;
    END LOOP;
    IF refused THEN
        RETURN ('ticket', 0, edge.last_id, edge.last_reward, to_json(earlier))::hannan.result;
    END IF;
    PERFORM pg_advisory_xact_lock(me);
    edge := hannan.frontier(me);
    INSERT INTO hannan.rewards (decider, number, id, clock)
    SELECT me, edge.last_reward + place, id, edge.clock
    FROM unnest(counted) WITH ORDINALITY AS ids (id, place);
    RETURN (NULL, cardinality(counted), edge.last_id, edge.last_reward + cardinality(counted),
        to_json(earlier))::hannan.result;
END $$;
CREATE PROCEDURE hannan.submit(IN me bigint, IN this_call bigint, IN request jsonb, IN news_after bigint, INOUT answer json DEFAULT NULL::json)
    LANGUAGE plpgsql
    AS $$
DECLARE
    result hannan.result;
    news json;
BEGIN
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    END IF;
    SET LOCAL synchronous_commit = off;
    IF request ? 'draws' THEN
        result := hannan.append(me, this_call, request);
    ELSE
        result := hannan.reward(me, this_call, request);
    END IF;
    IF result.refused IS NULL THEN
        COMMIT AND CHAIN;
    ELSE
        ROLLBACK AND CHAIN;
    END IF;
    -- A worker counts its own draws as pending, so it needs correcting if some were not logged.
    IF result.last_id + result.last_reward > news_after
        OR result.added < jsonb_array_length(request->'draws')
    THEN
        news := hannan.news(me, request->'known', false);
    END IF;
    PERFORM hannan.touch(me, coalesce((request#>>'{rewards,0,0}')::bigint, result.last_id));
    answer := json_build_array(result, news);
END $$;
CREATE FUNCTION hannan.touch(me bigint, ticket bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM hannan.commit_durably() FROM hannan.decisions WHERE decider = me AND id <= ticket
    ORDER BY id DESC LIMIT 1 FOR KEY SHARE;
END $$;
CREATE TABLE hannan.blobs (
    decider bigint NOT NULL,
    edition bigint NOT NULL,
    name text NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE hannan.deciders (
    id bigint NOT NULL,
    name text NOT NULL,
    settings text NOT NULL,
    random_key bigint,
    arms jsonb NOT NULL,
    removed_arms jsonb NOT NULL
);
CREATE TABLE hannan.heads (
    decider bigint NOT NULL,
    revision bigint NOT NULL,
    edition bigint NOT NULL,
    last_id bigint NOT NULL,
    last_reward bigint NOT NULL,
    swept bigint NOT NULL,
    "time" double precision NOT NULL,
    clock double precision NOT NULL,
    model bytea NOT NULL
);
CREATE TABLE hannan.keys (
    decider bigint NOT NULL,
    id bigint NOT NULL,
    probability double precision NOT NULL,
    digest uuid NOT NULL,
    key text NOT NULL,
    arm text NOT NULL
);
CREATE TABLE hannan.lessons (
    decider bigint NOT NULL,
    number bigint NOT NULL,
    ticket bigint NOT NULL,
    reward double precision NOT NULL,
    weight double precision NOT NULL,
    arm text NOT NULL,
    context text NOT NULL
);
CREATE TABLE hannan.offers (
    decider bigint NOT NULL,
    digest uuid NOT NULL,
    arms text NOT NULL
);
CREATE TABLE hannan.receipts (
    call bigint NOT NULL,
    "time" timestamp with time zone NOT NULL
);
CREATE TABLE hannan.rewards (
    decider bigint NOT NULL,
    number bigint NOT NULL,
    id bigint NOT NULL,
    clock double precision NOT NULL
)
WITH (vacuum_truncate='false');
CREATE TABLE hannan.version (
    version integer NOT NULL
);
INSERT INTO hannan.deciders VALUES (5335933075622537323, 'shop', '{"method": "thompson", "feedback_range": [0.0, 1.0], "discount": 1.0, "uniform_share": 0.0, "expire_after": Infinity, "expired_reward": null, "prior": "pooled"}', -6762612006551763605, '["a", "b"]', '["gone"]');
INSERT INTO hannan.decisions VALUES (5335933075622537323, 1, 1798354214.604068, 1798354214.604068, 1, 1, NULL, 7838052137509018694, 3796954523056347252, '0eb5b8d6-f81b-c677-da8a-08567cc4fa9a', 1, 'a', '\x0000803f', NULL, NULL);
INSERT INTO hannan.decisions VALUES (5335933075622537323, 2, 1798354214.639683, 1798354214.639683, 1, 0, NULL, 2417749471187879269, 8139934914042590319, 'a8950f05-d344-3e79-21e7-ec6fbe06c8fe', 1, 'b', '\x0000803f', NULL, NULL);
INSERT INTO hannan.decisions VALUES (5335933075622537323, 3, 1798354214.655542, 1798354214.655542, 1, 0.5, NULL, 6010050385874026837, 2325064367675005464, '5cb33ced-8fdb-33a1-c8da-521f85ba23a4', 1, 'gone', '\x0000803f', NULL, NULL);
INSERT INTO hannan.decisions VALUES (5335933075622537323, 4, 1798354214.694612, 1798354214.694612, 1, 0.25, NULL, 2190595184423551169, 2504482826930649432, '0eb5b8d6-f81b-c677-da8a-08567cc4fa9a', 1, 'a', '\x0000803f', '{"country":"DE"}', NULL);
INSERT INTO hannan.decisions VALUES (5335933075622537323, 5, 1798354214.707444, 1798354214.707444, 1, NULL, NULL, 4215861344972462240, NULL, '0eb5b8d6-f81b-c677-da8a-08567cc4fa9a', 0, 'a', '\x0000803f', NULL, 'user');
INSERT INTO hannan.decisions VALUES (5335933075622537323, 6, 1798354214.719431, 1798354214.719431, 1, NULL, NULL, 7502423591243984495, NULL, 'a8950f05-d344-3e79-21e7-ec6fbe06c8fe', 0, 'b', '\x0000803f', NULL, NULL);
INSERT INTO hannan.heads VALUES (5335933075622537323, 8551408046594894056, 2, 3, 3, 0, 1798354214.670241, 1798354214.670241, '\x0000000000000000000000000000000001000000000000000000000000000000000000000000f03f0000000000000000000000000000f03f000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000000000000000000000000000000000000000000f03f0000000000000000000000000000f03f00000000000000000000000000000000');
INSERT INTO hannan.keys VALUES (5335933075622537323, 5, 1, '04f8996d-a763-b7a9-69b1-028ee3007569', 'user', 'a');
INSERT INTO hannan.offers VALUES (5335933075622537323, '0eb5b8d6-f81b-c677-da8a-08567cc4fa9a', '["a"]');
INSERT INTO hannan.offers VALUES (5335933075622537323, 'a8950f05-d344-3e79-21e7-ec6fbe06c8fe', '["b"]');
INSERT INTO hannan.offers VALUES (5335933075622537323, '5cb33ced-8fdb-33a1-c8da-521f85ba23a4', '["gone"]');
INSERT INTO hannan.receipts VALUES (3155756798559627327, '2026-12-27 06:50:14.242995+00');
INSERT INTO hannan.receipts VALUES (4867219124623452419, '2026-12-27 06:50:14.669945+00');
INSERT INTO hannan.rewards VALUES (5335933075622537323, 4, 4, 1798354214.70022);
INSERT INTO hannan.version VALUES (1);
ALTER TABLE ONLY hannan.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (decider, name);
ALTER TABLE ONLY hannan.deciders
    ADD CONSTRAINT deciders_name_key UNIQUE (name);
ALTER TABLE ONLY hannan.deciders
    ADD CONSTRAINT deciders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY hannan.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (decider, id);
ALTER TABLE ONLY hannan.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (decider);
ALTER TABLE ONLY hannan.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (decider, digest);
ALTER TABLE ONLY hannan.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (decider, number);
ALTER TABLE ONLY hannan.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (decider, digest);
ALTER TABLE ONLY hannan.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (call);
ALTER TABLE ONLY hannan.rewards
    ADD CONSTRAINT rewards_pkey PRIMARY KEY (decider, number);
CREATE INDEX receipts_time_idx ON hannan.receipts USING btree ("time");
