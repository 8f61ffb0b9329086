--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: hannan; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA hannan;


--
-- Name: result; Type: TYPE; Schema: hannan; Owner: -
--

CREATE TYPE hannan.result AS (
	refused text,
	added integer,
	last_id bigint,
	last_reward bigint,
	details json
);


--
-- Name: append(bigint, bigint, jsonb); Type: FUNCTION; Schema: hannan; Owner: -
--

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


--
-- Name: commit_durably(); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.commit_durably() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;
END $$;


--
-- Name: digest(text); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.digest(words text) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$ SELECT left(encode(sha256(convert_to(words, 'UTF8')), 'hex'), 32)::uuid $$;


--
-- Name: frontier(bigint); Type: FUNCTION; Schema: hannan; Owner: -
--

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


--
-- Name: news(bigint, jsonb, boolean); Type: FUNCTION; Schema: hannan; Owner: -
--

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


--
-- Name: now(); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.now() RETURNS double precision
    LANGUAGE sql
    AS $$ SELECT date_part('epoch', clock_timestamp()) $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: decisions; Type: TABLE; Schema: hannan; Owner: -
--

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


--
-- Name: packed(bigint, hannan.decisions[], boolean); Type: FUNCTION; Schema: hannan; Owner: -
--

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


--
-- Name: reward(bigint, bigint, jsonb); Type: FUNCTION; Schema: hannan; Owner: -
--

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


--
-- Name: submit(bigint, bigint, jsonb, bigint, json); Type: PROCEDURE; Schema: hannan; Owner: -
--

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


--
-- Name: touch(bigint, bigint); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.touch(me bigint, ticket bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM hannan.commit_durably() FROM hannan.decisions WHERE decider = me AND id <= ticket
    ORDER BY id DESC LIMIT 1 FOR KEY SHARE;
END $$;


--
-- Name: blobs; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.blobs (
    decider bigint NOT NULL,
    edition bigint NOT NULL,
    name text NOT NULL,
    data bytea NOT NULL
);


--
-- Name: deciders; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.deciders (
    id bigint NOT NULL,
    name text NOT NULL,
    settings text NOT NULL,
    random_key bigint,
    arms jsonb NOT NULL,
    removed_arms jsonb NOT NULL
);


--
-- Name: heads; Type: TABLE; Schema: hannan; Owner: -
--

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


--
-- Name: keys; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.keys (
    decider bigint NOT NULL,
    id bigint NOT NULL,
    probability double precision NOT NULL,
    digest uuid NOT NULL,
    key text NOT NULL,
    arm text NOT NULL
);


--
-- Name: lessons; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.lessons (
    decider bigint NOT NULL,
    number bigint NOT NULL,
    ticket bigint NOT NULL,
    reward double precision NOT NULL,
    weight double precision NOT NULL,
    arm text NOT NULL,
    context text NOT NULL
);


--
-- Name: offers; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.offers (
    decider bigint NOT NULL,
    digest uuid NOT NULL,
    arms text NOT NULL
);


--
-- Name: receipts; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.receipts (
    call bigint NOT NULL,
    "time" timestamp with time zone NOT NULL
);


--
-- Name: rewards; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.rewards (
    decider bigint NOT NULL,
    number bigint NOT NULL,
    id bigint NOT NULL,
    clock double precision NOT NULL
)
WITH (vacuum_truncate='false');


--
-- Name: version; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.version (
    version integer NOT NULL
);


--
-- Data for Name: blobs; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.blobs (decider, edition, name, data) FROM stdin;
3541369615727794799	368	contextual claim	\\x
3541369615727794799	28	contextual	\\x010000004b0300007b22746175676874223a3336382c226361756768745f7570223a302c227375727665796564223a3139362c22666974746564223a5b5b2261222c302c3137335d2c5b2262222c302c3137375d2c5b2264222c33312c31355d5d2c226d6f64656c223a7b226f726967696e223a312e302c2270656e616c74696573223a5b342e3435363930383833383134333831382c32392e3033333937343839353733323530365d2c2261726d73223a5b5b2261222c305d2c5b2262222c305d2c5b2264222c33315d5d2c227365656e223a5b302e302c312e305d2c2266697273745f7469636b6574223a312c226c6173745f7469636b6574223a3339342c226e6f76656c223a302c22636f6c756d6e5f6c6162656c73223a5b227b5c226261736b65745c223a332e307d222c227b5c22636f756e7472795c223a5c2244455c227d222c227b5c22636f756e7472795c223a5c2246525c227d225d2c226d616e795f76616c7565645f6c6162656c73223a5b5d2c227363616c65223a302e3831363439363538303932373732362c22656d62656464696e67223a7b226b6e6f776e223a302c2270726573656e745f636f6c756d6e223a312c2276616c75655f636f6c756d6e223a322c2263656e747265223a332c22737072656164223a342c226d616e795f76616c756564223a352c226d65616e223a362c226c616e646d61726b73223a372c226c656e67746873223a382c226d65616e5f636c6f73656e657373223a392c2277686974656e696e67223a31307d2c2273756d73223a7b2270726f6475637473223a31312c226761696e73223a31322c2273717561726573223a31337d2c2263656c6c73223a7b226b657973223a31342c2273756d73223a31357d7d2c22737563636573736f72223a6e756c6c2c22617272617973223a5b5b2269222c5b335d5d2c5b2269222c5b335d5d2c5b2269222c5b335d5d2c5b2266222c5b335d5d2c5b2266222c5b335d5d2c5b2269222c5b305d5d2c5b2266222c5b335d5d2c5b2266222c5b332c31345d5d2c5b2266222c5b31345d5d2c5b2266222c5b31345d5d2c5b2266222c5b31342c31345d5d2c5b2266222c5b342c3137315d5d2c5b2266222c5b342c31385d5d2c5b2266222c5b345d5d2c5b2269222c5b305d5d2c5b2266222c5b302c345d5d5d7d140a93639cfa38d805ead76b9c9ebae7e3248bc1c943f90b01000000000000000200000000000000ffffffffffffffffffffffffffffffffffffffffffffffff000000000000000000000000000000000000000000000000ffffffffffff0740000000000000f03f000000000000f03f000000000000004039052fa7e0e5943c000000000000e03f000000000000e03f402c0c70bd20ea3f402c0c70bd20ea3f402c0c70bd20da3f3c2c0c70bd20dabf35ca5b60a998a13c3d2c0c70bd20eabf35ca5b60a998a13c2f2109148e98f33f2f2109148e98f33f402c0c70bd20da3f3c2c0c70bd20dabf2e2109148e98f3bf3d2c0c70bd20eabf2e2109148e98f3bf3e2c0c70bd20dabf3e2c0c70bd20da3f3e2c0c70bd20da3f3e2c0c70bd20da3f3e2c0c70bd20da3f3e2c0c70bd20da3f3e2c0c70bd20dabf3e2c0c70bd20dabf3e2c0c70bd20da3f3e2c0c70bd20dabf3e2c0c70bd20dabf3e2c0c70bd20da3f3e2c0c70bd20dabf3e2c0c70bd20dabf3e2c0c70bd20da3f3e2c0c70bd20dabf3e2c0c70bd20dabf3e2c0c70bd20dabf3e2c0c70bd20dabf3e2c0c70bd20dabf3e2c0c70bd20da3f3e2c0c70bd20da3f3e2c0c70bd20dabf3e2c0c70bd20da3f3e2c0c70bd20da3f3e2c0c70bd20dabf3e2c0c70bd20da3f3e2c0c70bd20da3f020000000000f03f020000000000f03f010000000000e03ffeffffffffffdf3f555555555555d53ffeffffffffffef3f555555555555d53f575555555555fd3f575555555555fd3f010000000000e03ffeffffffffffdf3f555555555555fd3ffeffffffffffef3f555555555555fd3f8505d714224dd43f8705d714224dd43fae7eb7a26e2dd73faf7eb7a26e2dd73f03b865e8a310d83f8805d714224dd43f01b865e8a310d83f5e0cca2018dace3f5d0cca2018dace3faa7eb7a26e2dd73fac7eb7a26e2dd73f5d0cca2018dace3f8805d714224dd43f5e0cca2018dace3f9df5b335e8fbef3fab2288ec1376d1bf754567a63c5d3dbf376721f8adfe313ff224d3294bf6463f7938b156d0403c3f907f17f212cee3bf64a4a3392c2701c0a74461162d6fd43f0fb15ea24f4c19c02eef08c890ca13c0599e09c1ef2dd2bf863f458e60730b40eef05c02865df7bf00000000000000002cfe0bb8bc93f03ffcda9d019255f9bf0af738a1ea0cef3f724e774a8ecf03402ac250772e60f83fbb6e99c171c4c53f4914f26da62ce6bf531b8078745020c0bcb7089e5e22f43fe5c552b7e6f5e73f627ae43625abf8bf5ec14d220723cbbfcc6d310b1190c7bf000000000000000000000000000000003ad7be8307f6fd3fe2dad5f02fe4f7bf58ffcdea6a9218c0ce2b81e3519613c0a3a1bea1ec4295bfb2be7f9d7222f73fb28474237890224000aa28be8e2af3bf3d0a3e8cc61bf4bff50c934fbbda104042dcc3484a62e43f77b7c54c7b278bbf000000000000000000000000000000000000000000000000385e752f5bfbf43fcbfd7cba9bd007c0a4b6c1cf2f2a1ec0f9b57ec127d996bf2961db657d15e13fcecd2c41d19e0b40b9554af68ab8d43f608c1765cff3dbbfa238b30f346b234067e836d545a3ee3f061f4f96aa12f5bf0000000000000000000000000000000000000000000000000000000000000000398510c19a5f1a400f3fed49a6931f4036e5de808680d2bfb218082951f4f3bfae54650c1cd31bc0481b2632f1b9d03fda7d204ac2f0f23fb2ec1390bc801ec0cda418df97b3f0bf4dfb4703cffce33f0000000000000000000000000000000000000000000000000000000000000000000000000000000021cfb9a37cbc0c40a8a57fb55da5803f5e1c6145efcdc1bfa53492c1c8f1ecbf5a60bc88c953b9bf69fde1ac6c40c6bfd4312e881f9320c0a163c2b46bb9d2bf2c2a03afc00ff73f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a3ec80ba444ff33f5095185de9c3e33fda56b2af4cf6b7bf770d75c9888d08c010f198238cd41ec065a7967fd75cd5bfdf8c3c3947eb22404d3f64f5631b1ec000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002aa0d7e6684901402b7865791cb5d4bfdf957c95b16004405721012a857df83f4180d748cb06b93f135f294f3857ecbfaf1113ce10bcd03f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b3d13eeb1ffc0d402800ffd0d0e6e0bf421805b5de07ccbf9f58e38b5a68d23fcb5d3fc9cf29983fd59b904ed921b83f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000029435f45592d1b401d81f97fec0b20408d19a1a571e8d93f9d012842ca201cc0e56d46f1035c1040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011e9a48fc8840d4034879637d323c13f6560d6651b9d20c0dabac014556a23400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000015fbb17710c70d40431b15decfa8cbbff7c33f79c612e8bf000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b9d99dc670620e407930658ec2c120c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ce5e011bc86d0e400000000000a06540dae309eb993a15c0aaaaaaaaaa8a5c403309f80e9d3f514084aaaaaaaaaaf2bf5c55555555d53c403309f80e9d3f51c084aaaaaaaaaaf23f5c55555555d53cc05c55555555d53c40cd295285e9e83fc0add814ffbb9b2c40feb6d22acfe129c0feb6d22acfe1294060225fa6ff031f40f1d4e4c28b104440181de5c978c547402381372a27c730402381372a27c730c0742bcb61885ff4bfa7a7241085534040f6f00764268c324099578e8a133333c005e8958f52ae1e4005e8958f52ae1ec049abca771db414c04a13b7e98049ffbf896ac9468f1b3840ea7f4272343438409264fc942b0b43c01c749bf21f2724401c749bf21f2724c09a0ee3bb54a523c0c51f66c908df2ac00ea37fcf802521400edf568353f43540c045603fae9814c08485a8945bf53940a7c0496398cb00c0a7c0496398cb0040a75590b88b420e40cd48f4be7df321406f5abaadd7b9ce3fcb97ddf15ea31fc07980d9cadb39214093c830eba16f22407ddb7a0d09f536c0bca53b4cf2310e40bca53b4cf2310ec09798cb68629c11c047674ee5cdf11dc0bd22e8e1de5105c016c75b7874fa1c40e66adfe516c51ec054fea70487a821405e5f6f3570b93fc0cc206647f53fe63fdde0b15c7f072bc0dde0b15c7f072b4079141c80668b18409d4ced227e7d1fc06e3ac2e6183d0cc04e446e44baec12c06108878c2e46f03fbe7eca0b7abefcbfb5a3a088ff361a40f5d9841b500422c0d7c1ca2524fff43f834b590fb5550dc0834b590fb5550d40e03a7cd106c7fb3f960a4790e7fdfcbffddb93810e92f8bfe44d9b091ef3f7bfc944789101e5e03f0db575ec8279e2bf94adb2662dbbfa3f2fd81b9aad49e03f4ff2d5fbb1de054074a9ad7278a71e40cff2f342507bf23fcff2f342507bf2bf9e979989796db53fd56f32ca81be0640cf2184393a910ac04225bd071bf6f0bf57115d66b1bcfa3f7a19cad736ece0bf0b61637d3130e1bfd0e9a6b2297eab3f2535f5d71de3f53f1e6cf2eed22c2540aca0e2160c9ec33fcb9bcaeb21cb1140cb9bcaeb21cb11c07282aac06776febfb77251ec9d200540b6fd3a6fe0b5f33f032086c9cf4ef83fa7b9ea527f62d0bf02381de21e26e03f6873df52ce0a00c040688e472d7ae2bf813846ff9453c83f5f00e7df6950e73f6c82faa004b931c0c7488de40761bc3f27dc6ec33a471ec027dc6ec33a471e402eb0bed548db0940a22345bff12911c0baa07ebfd51700c0d8eb05bf265c05c0a9161565d2dce23f6203cd6892cef0bf7ddcf0186a360b40e5ba435a157cef3f96eddf5b1f0dd3bfea975735dc19f4bf02db101e3a8601403451e31d73ca03405710707ff8f520c00275bd70696cef3f0275bd70696cefbfb8fbf3803ac3f5bf63ac02bdd74805c0a6b77ccf27e1efbf0097f2f4f7d2fb3f4233dd270cc205c0c4d1b589ab7c0b403a6b1fb2ee44debf36ba17a8c5a4c6bf49a70374703dd4bf26d870efafb2bc3f05b63b119c1bd2bf94b65e2d8062f93f122ca53130af23c0295829dd7d54d9bf5f5408e0cb8a11c05f5408e0cb8a11405c74891160e5fb3f00766233297004c029c3aa40f142f3bfff782e96e121f8bf52644e807bc0d03fe1de41fc3332e0bfb4d0ee9720f0fe3f4c629fa25031e23fa4fe04c8b49ac7bfff1a8760a383e8bfe53c9fc728c7f53fdf007f3dc69bbcbf33e39c4219a0ec3f58de9277dec407c072ca1ba7abd3ccbf562dcb389166f6bf562dcb389166f63f2812cb75f8a3e03fe6d439689828eabf366b78579eb7d8bf67bc5285638edebfcd1d6f08a6b8b33f628c729e9c71c3bf968617258295e33f822f8ab26bf8c63f267e32f6c786afbf29802f92bd51d0bf8544d6e9a690dd3fa855c68ecc479bbfb8cc1d109d5ed43f03137902222fbe3f0000000000206640a42c0c70bd20fa3ffeffffffff7f5d402ac0579ed8a250c046555555555505400700000000803d402ac0579ed8a2504046555555555505c00700000000803dc00700000000803d407621e26569583d40cfad6578a7fb47404aa3e32c3b8929c04aa3e32c3b892940d32e2f005a663d40d29e304d941e43c0b873dd5603720f40a7355e0cb8f93140a7355e0cb8f931c0b9e83645284a1ec0a513c508d86e2740f28e4cfc544a32c079324da8f1661ec03f22f56ddf8019403f22f56ddf8019c0fe75c23165e412c0634debc878980940afb7161f7fe51340309d071e8ac737c018299f9bfafd24c08d0c62c61c1f23408d0c62c61c1f23c0903bfac4400323c0b8cb73a848311540b10ce1cb3b690740a10ffe48db2c13409792dd1f8de11140e366c56636b82040b8a6d82235c9f2bfb8a6d82235c9f23f9a40ebce03290b40d923cb072acac4bfa555f5acddbbe7bfde80b54d80ddf3bf1c2fb58d1390f13f91b9e5824dc720c00e045278658918c0dcf8a4a767370d40dcf8a4a767370dc088dddaa6c47810c0e25e778150d5fd3f89aa26c50940e13f309faced409ffc3f0ec0e3d52788edbf1b3bff347a3ef43f25f5693ca079404087aba21741fb3cc059dea1c7ac112dc059dea1c7ac112d404b448f68b3e915c0352a3cee0db121c06cb391fd0cb50440b7d60e2314fbfcbf05fbb8ec3723d13faecee39a2fbc02c0cd97d101d9243e4025fe9874a05920400e2007ef7868044031c053c94e490cc031c053c94e490c40826cecf5ea02e8bf25129236d8e200c0cde514f0029805c08f32d8b57fd0cfbf89658c105a14d63f398a23e97d96c5bf8b0c651a3ff406c0ff7baaaf4b8b1840097e4d6cdf3806c02713620caa3c08402fe0b532b85bfe3f2fe0b532b85bfebff5cf6f2cba31ca3f351b2e579d72f73fd9234fbb4a0ccabf2d0380bce9afc53fe2cbb87aeeb0d13f5060eb7180d2b23fb268d697a6fff3bf5d01c2d73c47ddbf6cd85b2931a4d83f6c8e16fb83dd25c021b1f6e0e92336408c552d5c014d13408c552d5c014d13c041eb001f88c62240a62a2ffd7c8a07404816a576c028eb3f422cc5eba4aef4bf2c80dc844217f33f0b6ad007d63ddfbf26cbe7ffea4d19c01e08535be9f508c0a933426efea2ec3f45f7a25c7bc31e408a52100f7ced314065922d27726740c043067279e9b11fc043067279e9b11f40ee209a5c889127c0d2c029dbb24813c0605518e120a9fbbf07700b50ca3ce53f9e08c1b6049f00c0dec54caf73c8f13f591ece76b14b1c405a7052bb8844054062190178e33df2bf020afcf1c5c022c004e8dbdd10c12b408badfdf6f32c00c01fbea60c6a2009c08333e60a1a8fec3f8333e60a1a8fecbf2e1411c815f9f8bfe2796ccf85bcd73fe995eaff0b68c13f0b442bc49a3ce13f85320798d9ded9bffb90f28fde2ae03f301c85a103c7e5bf4994fb9f196db7bfa3cd0170dc7496bf7bd5db3e2d02d2bfabbafccf4a61e63f1e57b50ac9cccd3f1fe25965b21a23401de956657cff35c047cdff452ff910c047cdff452ff9104094360549b7e01dc0e2226f33eab804c02d1205060c48f8bfa31ee9301866bf3f73ad9a1d2cbefabfde7866352a66f63f5896a8ab02aff13f2acbb08f56bbef3fe2e9b5e20697e2bf5fe0a625c92113c0ba09ae029a022240f732a7c56f24eb3f5ddd01a971cd1e40016803f795990540c73830e33ab71dc0a75921f4a75af3bfa75921f4a75af33f9dc1a1f8a40a03c0305e5d665ab4e7bf0017b257bca2e1bf3c6a970a4741b4bf1854943c5e3ee2bf7c81da880aa7e33fe56cf2d5d915d4bfd9ba94a67e52be3f7ccc330d36ffc3bf8ff721840d27f2bf961a96b492e80540371bfd5ceb94d93fd9b7c6d2c4bb07403a194f24de2ff63f0000000000002e406e5e083d82f61140abaaaaaaaaaa2940a79b0766765400c0000000000000f8bfffffffffffff0340a79b076676540040000000000000f83fffffffffffff03c0ffffffffffff0340332678b5e3be0240d40f64c8df8f1240278c2dfeff69fbbf278c2dfeff69fb3f232f29cb79210440994704d7c686f3bf30deb6b753c4ba3fab58172341a2f73fab58172341a2f7bf533d10697055ecbf2ee27fe14d6ff53feab78573e57ae7bf3e1757ac8dc200c0c37ec986a85df13fc37ec986a85df1bfad19d8160ddfeebf40f6f54b4e66da3f7bcc651e1281f63f850ad4eec26eecbf1a139e6bffc300c0b0b6ebaf8b64f13fb0b6ebaf8b64f1bfd2d3e48de515f1bf546cda97c742c23fa1f2867a6c1de53feb356d0d80dbf03faafd18993a05e53f122710347a0ff43f5c1d2ab86462b7bf5c1d2ab86462b73f9884f50aa3fad53f74bf407b5df8c33f8401271271cfbebf5a7a9862d99ad1bf61ada36b6778cf3f0c3fbcd9bae9e1bf39e92a1946c6eabf6ccf46f38a4ac43f6ccf46f38a4ac4bffa6f05275188d6bf108c1b8c93f4643fff2065959b6f79bf0701283895f6c83f17a49b7d841dc2bfba664dfcfc48be3f0ca76ae40371fabf34d549df39d304c012ca83a45f6ab9bf12ca83a45f6ab93f7293769cd384e8bfc082e7a19721adbf6da11cca3bf9d73f686d1f99977ab13f5f1a926a50e3bfbf560e8dc45ce5ae3f4a8332476bc3fc3f9fa86683d9b6f33fbba0724a9bdcfc3f91e8889b3985e6bf91e8889b3985e63facb58132c0ebe83fa2282bb2aed2d9bfbaa2cff6a5a0e0bfc39ade29c928d6bf49567762544dc03fa43ea680fe61b4bfcc5f2c986515e6bf29568dc7dbcee53f5487d9051435913fe5902959c801d43f5ede81affa26c33f5ede81affa26c3bf3da3623ce6c6a5bf0a44060ba23cc63f49a76dad73b8c0bf68226f9f74b380bf55f74929d47dae3f00c0699a060fb03ed23e031782299ebfcce03e520a7696bf41e42357e330b13f566f0e20e835d93f44ea879c2966ef3f6f0fcc89817eb93f6f0fcc89817eb9bf785a51283fcad43f01009438403bae3fac3c8483c488a33f6ee422aca10c82bf0860b4381e50b63f4a362a8dc047b4bf30a529118083c0bf78c95b288f7aa83f79a8c6f46742953f606a34704a64c33f20021177fae7d4bfb004f1118d6fffbfc5c4da04c8bcd2bfc5c4da04c8bcd23f1bce319f2a6ce3bfee29e5a6c10dc6bf42ce14643f91babf674ae4583d8c92bfc3344bab6624c5bfa378bd00defcc23f8f585db2b598cf3f4e557e2df81ab4bf0ce355c839aea6bf1dce43a75ad2d3bfa835aa11bdd2e43fb3a40512ac3accbf285a54f4b285d5bffa3991fd8af090bffa3991fd8af0903fcc49764de16cbdbfc24444bd212d88bf947e1c2b822d79bfb044a0352329843f65d0b80bddd4a0bf6f38925f1d699e3f4633789cb117ab3f9fade27bb4cb99bfc8fcfe08bd597abfa531fcf8bfe3a8bff3a3d7c965a4b83f98e1f16717e1903f0478485861fccd3f4e14f1b32514fbbf3c0e321e02ded5bf3c0e321e02ded53fce36c582add4dfbf1a3e840472dec9bfef328b842257c0bfd6adb3847feaa6bf41c8700b3910c1bfb993611f2970bf3f5210b0f651e8c23f0377be7eb63d94bfcca6c878c5eca4bf65feb6bbf204d2bff1a4db668f7de33f828317088e7ab53f143a6e5621e4e23feafd8b8bca31d03f86e15806b4f3e6bf4e761649ad1bc7bf4e761649ad1bc73f720c632a7f09c9bfd09873d4f04dbbbf8cc7e46d3d09b0bf4a96a7d3a357a0bfa1fa0cdb8bacaabf407ec6185655a83febd17506d150b13f4e82b8fe4f9d58bfef6dcf8345f492bf7792c3ad89ecbebf512458845d15d13f07b2cf4febe6a13ff5936afa88e2d03fc33d93af01a0be3f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008040c06a2c0c70bd20eabf19088badabad27c019088badabad274080808dd6fa5b1640877017fee0a11fc0d4842d8e4ed4fabf859e13d26d5010c05af796b45e39e83f369ddb7978ebf0bf7d789a5696c0144068a333817200fa3f3f3d9fe2acf6e2bfa672918a59b6fcbf3914d73913ed064080b8b4126051abbf35c9f6f5159df63f0b2529f9beb2d63f00000000000042c0f6e309eb993a15c0f3e309eb993a2540f3e309eb993a25c0aa15bf72bac817c015d641f424ba1540acf940b0217c1240ea42a409d4a41240579207e9f4aef3bfd89cbe0ba6a7f53f866d3f6676b512c098ca294b7083fabf0629608589f7a3bf18c8597fa640f63fcbaf67f3f8e900c0af2ecdc22bb7d63f61fbb8a055dcebbf24f9b4f8d008c1bf00000000000022c0462c0c70bd20fabf3e2c0c70bd20da3f3e2c0c70bd20dabf46d86eccfd45e4bfb01562186c8290bfe0922bfce3928d3fa2dcb8363eefdd3f9c46b4b58749d8bf904c0c463ee3d03f1035bd0bdbb7a73f0e06fb8217e8b6bf32b8ac56f7e9bebf0ed4f126ec1fd3bf0cdd884713e6d33f4f2525cc0cc9c13f608dabe809b491bfeb695b2f28bdbabf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000804040000000000000424000000000000022400000000000000000
\.


--
-- Data for Name: deciders; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.deciders (id, name, settings, random_key, arms, removed_arms) FROM stdin;
7310772980345163045	thompson	{"method": "thompson", "feedback_range": [0.0, 1.0], "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null, "prior": "pooled"}	-6762612006551763605	["a", "b", "d"]	["c"]
2752731880309981952	flat	{"method": "thompson", "feedback_range": [-1000.0, 0.0], "discount": 0.99, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null, "prior": "flat"}	-6762612006551763605	["a", "b", "d"]	["c"]
2625715940145258588	ucb	{"method": "ucb", "feedback_range": [0.0, 1.0], "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null, "prior": "pooled"}	-6762612006551763605	["a", "b", "d"]	["c"]
2829706967401186613	klucb	{"method": "klucb", "feedback_range": [0.0, 1.0], "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": 0.0, "prior": "pooled"}	-6762612006551763605	["a", "b", "d"]	["c"]
593353301191025801	exp3	{"method": "exp3", "feedback_range": [0.0, 1.0], "discount": 1.0, "uniform_share": 0.1, "expire_after": 86400.0, "expired_reward": null, "prior": "pooled"}	-6762612006551763605	["a", "b", "d"]	["c"]
6237810730280891116	tsallisinf	{"method": "tsallisinf", "feedback_range": [0.0, 1.0], "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null, "prior": "pooled"}	-6762612006551763605	["a", "b", "d"]	["c"]
3541369615727794799	contextual	{"method": "contextual", "feedback_range": [0.0, 1.0], "discount": 1.0, "uniform_share": 0.02, "expire_after": 86400.0, "expired_reward": null, "prior": "pooled"}	-6762612006551763605	["a", "b", "d"]	["c"]
\.


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.decisions (decider, id, "time", clock, probability, reward, slate, decided_by, resolved_by, offer, status, arm, chances, context, key) FROM stdin;
7310772980345163045	1	1798719568.07377	1798719568.07377	0.3333333333333333	0	\N	1906908968721907619	4090848805265656882	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":0.0}	user-0
7310772980345163045	2	1798719568.095028	1798719568.095028	0.3857142857142847	0	\N	3755675134268533722	8988866434777162335	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x587cc53ea10e6a3e587cc53e	\N	\N
7310772980345163045	3	1798719568.098664	1798719568.098664	0.41558441558511744	1	\N	4572015415004207214	4549726355736399130	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x7bc7d43e429c953e429c953e	\N	\N
7310772980345163045	4	1798719568.106561	1798719568.106561	0.7019230769227967	0	\N	6713455498451355897	8233183514129279995	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x3bb1333f8a9d183e8a9d183e	\N	\N
7310772980345163045	5	1798719568.111925	1798719568.111925	0.5619047619047632	1	\N	7123658246955953701	3037878399256475	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xfed80f3f054e603e054e603e	\N	\N
7310772980345163045	6	1798719568.114774	1798719568.114774	0.15774025659646695	0	\N	3269527437349609867	3514420764940012129	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xab3c2f3fa986213ea986213e	\N	\N
7310772980345163045	7	1798719568.12058	1798719568.12058	0.09121074290664952	0	\N	3156814034169943453	4533380769446089293	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xd2753e3fb3ccba3d60c2283e	\N	\N
7310772980345163045	8	1798719568.123701	1798719568.123701	0.7730602730602743	1	\N	1748082591554176189	8057551792811221121	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x47e7453fa6d27b3d3a6e293e	\N	\N
7310772980345163045	9	1798719568.126345	1798719568.126345	0.12351233041843962	0	\N	3898418994898422073	4465300554867873430	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xcadd573f513b083d08f4fc3d	\N	user-8
7310772980345163045	10	1798719568.129206	1798719568.129206	0.8949819647304729	1	\N	7471436811405249015	4431964136844816941	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x8a1d653f7ca51c3df4c0883d	\N	\N
7310772980345163045	11	1798719568.131288	1798719568.131288	0.932861107919837	1	\N	2539472825423273184	1739571159557870630	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xfccf6e3fa6d0b73ce817373d	{"country":"DE","basket":3.0}	\N
7310772980345163045	12	1798719568.133246	1798719568.133246	0.9541059817427886	1	\N	3325945660621313215	5844189751934540543	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x4a40743f0e29673c1a31023d	\N	\N
7310772980345163045	13	1798719568.13573	1798719568.13573	0.9668997668993236	1	\N	4020885309591644574	8161460441703851255	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xbe86773f12db193caf3ac23c	\N	\N
7310772980345163045	14	1798719568.137658	1798719568.137658	0.9712938802423613	1	\N	2480888644721839296	9216830069794318358	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xb7a6783f82a1fe3bb880ab3c	\N	\N
7310772980345163045	15	1798719568.139567	1798719568.139567	0.9745407452591257	\N	\N	2210234868501876700	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x817b793f2d95d83ba26a9a3c	\N	\N
7310772980345163045	16	1798719568.14058	1798719568.14058	0.9745407452591257	1	\N	5874361411957958990	2751906554170547372	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x817b793f2d95d83ba26a9a3c	\N	\N
7310772980345163045	17	1798719568.142343	1798719568.142343	0.977026247057555	1	\N	2935365860874231221	7528873898250620099	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x641e7a3fb63cbc3b46248d3c	\N	user-16
7310772980345163045	18	1798719568.144301	1798719568.144301	0.9789833012443115	1	\N	3037773899670323725	7156223914337148688	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xa69e7a3f1475a63bf18d823c	\N	\N
7310772980345163045	19	1798719568.146101	1798719568.146101	0.9805600833510368	1	\N	347855624589963208	7465604404982081758	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xfc057b3f314b953b53db733c	\N	\N
7310772980345163045	20	1798719568.147918	1798719568.147918	0.9818549647195364	1	\N	13997740791472687	2284450650850294374	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xd95a7b3fd27a873b628c653c	\N	\N
7310772980345163045	21	1798719568.149647	1798719568.149647	0.982935599868421	1	\N	6989972746590924528	9091271359984851442	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xaba17b3fd652783b9380593c	{"country":"DE","basket":6.0}	\N
7310772980345163045	22	1798719568.151303	1798719568.151303	0.98384992328189	1	\N	791296969936584353	1173547922539628970	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x97dd7b3f0f7e653bd13a4f3c	\N	\N
7310772980345163045	23	1798719568.153082	1798719568.153082	0.9846327721183067	1	\N	5828830410668797776	5648696899244678427	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xe5107c3f499e553b415f463c	\N	\N
7310772980345163045	24	1798719568.154737	1798719568.154737	0.9853100276670024	1	\N	7331054359530672509	7579061638105876903	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x473d7c3fed14483bfba83e3c	\N	\N
7310772980345163045	25	1798719568.156518	1798719568.156518	0.9859012904644306	0	\N	2619477317128349195	7310869991580390985	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x07647c3fb86b3c3b58e3373c	\N	user-24
7310772980345163045	26	1798719568.158404	1798719568.158404	0.9753241364877538	0	\N	2497401843770494187	4662074718007520959	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xd8ae793f7affb23b2b659d3c	\N	\N
7310772980345163045	27	1798719568.160146	1798719568.160146	0.9641045206648912	1	\N	3769525730109346274	3426854795528127372	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x8ecf763ffbd10a3c49a5e03c	\N	\N
7310772980345163045	28	1798719568.161757	1798719568.161757	0.9653616084771284	1	\N	3367004630535116212	6249400339307217032	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xf021773f6eb7033c42e6d93c	\N	\N
7310772980345163045	29	1798719568.163367	1798719568.163367	0.9664860035916903	1	\N	6690857089013247415	7809414927853323887	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xa06b773f14ddfa3badd4d33c	\N	\N
7310772980345163045	30	1798719568.164997	1798719568.164997	0.9674972971248796	\N	\N	312177344832173302	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\xe7ad773f9facef3bf457ce3c	\N	\N
7310772980345163045	31	1798719568.172588	1798719568.172588	0.3089124570987023	1	\N	9140783861132663086	8346645694131537956	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x8a8b2b3fff42913ba7a1873cc6299e3e	{"country":"DE","basket":2.0}	\N
7310772980345163045	32	1798719568.174761	1798719568.174761	0.5690130094002156	0	\N	6762938965251648214	8170899979926548285	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xd6aa113fdad57d3b9928733c6315d33e	\N	\N
7310772980345163045	33	1798719568.176614	1798719568.176614	0.4579274586495344	0	\N	3041204525517958742	659255264574550219	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x3eb2043f9b37aa3bd2d2973c7875ea3e	\N	user-32
7310772980345163045	34	1798719568.178435	1798719568.178435	0.8028066745528034	1	\N	7254489001567252120	8856346421458848132	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xbd844d3f9211ee3b47f5cb3cd7fd283e	\N	\N
7310772980345163045	35	1798719568.180171	1798719568.180171	0.8078804575605081	1	\N	6579052623753776731	4473642332882273667	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x41d14e3fa482e43b695bc73c7aab243e	\N	\N
7310772980345163045	36	1798719568.181768	1798719568.181768	0.1569459522387881	0	\N	351488351110803140	766387751324416298	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xcb01503f00d5db3bd51dc33c71b6203e	\N	\N
7310772980345163045	37	1798719568.183441	1798719568.183441	0.9195597111063769	1	\N	9093428916309339472	3403813747543974646	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x44686b3ffe38dc3b0e80c13c9b344d3d	\N	\N
7310772980345163045	38	1798719568.185204	1798719568.185204	0.922463977754612	0	\N	2859875254857457973	390091836173597557	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x99266c3fa55dd33b16f6bc3caaaf443d	\N	\N
7310772980345163045	39	1798719568.186774	1798719568.186774	0.9011237625092149	1	\N	1066564812171121959	6483368435003352879	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0cb0663f7be10b3cf7f5ea3ce68b7c3d	\N	\N
7310772980345163045	40	1798719568.188513	1798719568.188513	0.05927714333734616	0	\N	6955499344823918463	4689463839628559842	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x3688673f5eb9063c5f03e63c97cc723d	\N	\N
7310772980345163045	41	1798719568.190138	1798719568.190138	0.9470645474148838	1	\N	6942481897220412280	2758425531522910793	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xd272723fe677f93b58bad53c5f8d9d3c	{"country":"DE","basket":5.0}	user-40
7310772980345163045	42	1798719568.191932	1798719568.191932	0.9490139242500043	1	\N	2008566966403335516	1876759774198706278	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x94f2723f1eefef3b89f4d03c3dbd943c	\N	\N
7310772980345163045	43	1798719568.193502	1798719568.193502	0.950792269980819	1	\N	2670585004887814444	8713675730189523381	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x1f67733fe030e73b4985cc3c96ca8c3c	\N	\N
7310772980345163045	44	1798719568.195083	1798719568.195083	0.9524201439523952	0	\N	2328410722185795994	6179657393968301774	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xced1733f2f26df3bed63c83cb898853c	\N	\N
7310772980345163045	45	1798719568.200495	1798719568.200495	0.9402525000586774	\N	\N	7082070194456346458	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\x63b4703f76b20e3cfc33f23c5fe6af3c	\N	\N
7310772980345163045	46	1798719568.201809	1798719568.201809	0.9402525000586774	1	\N	5096195004746742296	7688718684732911133	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x63b4703f76b20e3cfc33f23c5fe6af3c	\N	\N
7310772980345163045	47	1798719568.203801	1798719568.203801	0.008427704326199294	1	\N	1524887159799196079	2823846454802218872	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x8d2e713f5b140a3cd4b8ed3c696ba73c	\N	\N
7310772980345163045	48	1798719568.209198	1798719568.209198	0.9279497246137229	0	\N	6540219426378800836	3470534459614221018	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x1d8e6d3f056cab3c5764f73c056cab3c	\N	\N
7310772980345163045	49	1798719568.211309	1798719568.211309	0.9122928169788352	1	\N	6215041647656834937	4134833459980674094	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x068c693ffe43d73ca7fb0f3dfe43d73c	\N	user-48
7310772980345163045	50	1798719568.217419	1798719568.217419	0.9152717341265392	1	\N	7025393008270040846	1955433405177475839	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x404f6a3fb591cd3c527a0d3db591cd3c	\N	\N
7310772980345163045	51	1798719568.220182	1798719568.220182	0.918024550664662	1	\N	2095253995772693018	3880868738694934044	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xa8036b3fd6a7c43ca71d0b3dd6a7c43c	{"country":"DE","basket":1.0}	\N
7310772980345163045	52	1798719568.224381	1798719568.224381	0.9205745533547248	1	\N	2185108782382744800	3034774522999913557	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xc6aa6b3fea70bc3cb4e2083dea70bc3c	\N	\N
7310772980345163045	53	1798719568.228382	1798719568.228382	0.9229420704237961	0	\N	262352831128805088	92286826793334745	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xee456c3f45dab43cd4c6063d45dab43c	\N	\N
7310772980345163045	54	1798719568.23074	1798719568.23074	0.9088082026102672	1	\N	9175136739192581926	2902990093441490210	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xa8a7683f3849dc3c503c193d3849dc3c	\N	\N
7310772980345163045	55	1798719568.23768	1798719568.23768	0.9114032175107754	1	\N	4957452235580111418	4215638398312577327	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xb951693f3ed7d33c370d173d3ed7d33c	\N	\N
7310772980345163045	56	1798719568.240521	1798719568.240521	0.9138257917217688	1	\N	2335396048940089924	3747566706911844949	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x7df0693f2ffecb3c06fa143d2ffecb3c	\N	\N
7310772980345163045	57	1798719568.244369	1798719568.244369	0.9160915980491787	0	\N	7344669257536442610	7983870558951707100	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xfb846a3f90afc43cc600133d90afc43c	\N	user-56
7310772980345163045	58	1798719568.795272	1798719568.795272	0.9028833664795884	1	\N	4885323377561334612	5952536906785715506	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x5d23673fadc0e93c7f09243dadc0e93c	\N	\N
7310772980345163045	59	1798719568.799908	1798719568.799908	0.9053337384179051	1	\N	503990164551290008	4145491369832993317	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf4c3673f78bde13c4d03223d78bde13c	\N	\N
7310772980345163045	60	1798719568.803111	1798719568.803111	0.907635900329875	\N	\N	2614776602872625907	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\xd45a683f4d3eda3c7a14203d4d3eda3c	\N	\N
7310772980345163045	61	1798719568.826366	1798719568.826366	0.9351371138123147	0	\N	8541764306597312840	4311017910237253281	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x25656f3fd5d6043dd5d6043d	{"country":"DE","basket":4.0}	\N
7310772980345163045	62	1798719568.834276	1798719568.834276	0.9253536741373867	0	\N	6875432042733618975	8163050211894965584	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xfae36c3f2ce0183d2ce0183d	\N	\N
7310772980345163045	63	1798719568.837529	1798719568.837529	0.9154026199533857	0	\N	699237736175970447	5079750093742288601	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd3576a3f64412d3d64412d3d	\N	\N
7310772980345163045	64	1798719568.843951	1798719568.843951	0.9053353991914911	1	\N	4662831468989723361	7860575942367856154	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x10c4673f84df413d84df413d	\N	\N
7310772980345163045	65	1798719568.847309	1798719568.847309	0.9081291374135304	1	\N	5873195077712657438	5624797032662940292	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x277b683fca263c3dca263c3d	\N	user-64
7310772980345163045	66	1798719568.855708	1798719568.855708	0.9107625631081642	1	\N	1831441160088322154	5810592860311896339	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xbc27693f1ec2363d1ec2363d	\N	\N
7310772980345163045	67	1798719568.858427	1798719568.858427	0.9132481302370711	1	\N	7613481157583201916	3484084864964581635	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xa1ca693ff7aa313df7aa313d	\N	\N
7310772980345163045	68	1798719568.864909	1798719568.864909	0.04220145149317822	0	\N	7302862559203365403	151039443585394647	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x92646a3f6edb2c3d6edb2c3d	\N	\N
7310772980345163045	69	1798719568.868353	1798719568.868353	0.04038330852337693	0	\N	6453163965394202272	3182777966031616988	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xe0ce713ff868253d02a4763c	\N	\N
7310772980345163045	70	1798719568.87132	1798719568.87132	0.9712467379413922	1	\N	6744119520055179185	1701986258419836760	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xa0a3783ff68b6b3cf68b6b3c	\N	\N
7310772980345163045	71	1798719568.87978	1798719568.87978	0.9723667519648793	1	\N	8047058491685606614	2963280267293316484	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x07ed783f1f5f623c1f5f623c	{"country":"DE","basket":0.0}	\N
7310772980345163045	72	1798719568.882564	1798719568.882564	0.9734154909454616	1	\N	7799505271472540829	5912824156997798776	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc231793fc2c7593cc2c7593c	\N	\N
7310772980345163045	73	1798719568.897172	1798719568.897172	0.9743988715153233	0	\N	7547742661164847484	6785540015035569683	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3472793f75b9513c75b9513c	\N	user-72
7310772980345163045	74	1798719568.901369	1798719568.901369	0.9704203477765974	0	\N	4641362258219211274	318383126254110092	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x786d783f0751723c0751723c	\N	\N
7310772980345163045	75	1798719568.906326	1798719568.906326	0.9662375056472665	\N	\N	3112957482982457935	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x575b773f8b4a8a3c8b4a8a3c	\N	\N
7310772980345163045	76	1798719568.91216	1798719568.91216	0.9662375056472665	1	\N	8426796223358727440	4154914037254059291	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x575b773f8b4a8a3c8b4a8a3c	\N	\N
7310772980345163045	77	1798719568.91573	1798719568.91573	0.9674412168913824	1	\N	2833251667379936682	7557285275114421266	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3aaa773f5c5c853c5c5c853c	\N	\N
7310772980345163045	78	1798719568.921762	1798719568.921762	0.9685745138509215	0	\N	3719202406494324111	2107868869182662463	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x80f4773f03b8803c03b8803c	\N	\N
7310772980345163045	79	1798719568.924429	1798719568.924429	0.9644905950861944	1	\N	3188031195373744349	2577121375312599744	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xdbe8763f4f72913c4f72913c	\N	\N
7310772980345163045	80	1798719568.928531	1798719568.928531	0.9656910773117232	1	\N	2357632185566153152	8087113030416865128	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x8837773f83878c3c83878c3c	\N	\N
7310772980345163045	81	1798719568.933583	1798719568.933583	0.9668246879069217	1	\N	3452640246584406091	168561114007325273	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd381773fd6e2873cd6e2873c	{"country":"DE","basket":3.0}	user-80
7310772980345163045	82	1798719568.935877	1798719568.935877	0.016051848002225935	0	\N	5615309241356663917	5936176821667504446	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x0dc8773f2a7f833c2a7f833c	\N	\N
7310772980345163045	83	1798719568.941493	1798719568.941493	0.9791267270691694	0	\N	8496560420265469095	1456779285085281310	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0da87a3fb36d793c4f1eb93b	\N	\N
7310772980345163045	84	1798719568.943727	1798719568.943727	0.9763515245430748	0	\N	7212002702660778589	3816052695422884899	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x2cf2793faf5d8c3c1073d53b	\N	\N
7310772980345163045	85	1798719568.945456	1798719568.945456	0.9734386771922798	0	\N	786160756511939340	4867483516917237299	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x4733793f7ba99c3c9cb6f33b	\N	\N
7310772980345163045	86	1798719568.947141	1798719568.947141	0.9703955171171044	1	\N	7622802690106756652	4215250499497505624	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd76b783f7d8ead3c39ed093c	\N	\N
7310772980345163045	87	1798719568.948897	1798719568.948897	0.9714179438005196	1	\N	4749307641608414649	7186125897922000000	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd9ae783f2bfda73c7f4f043c	\N	\N
7310772980345163045	88	1798719568.950704	1798719568.950704	0.9723844328874282	1	\N	1266413961872651027	8811315015156778110	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30ee783f36b6a23c510ffe3b	\N	\N
7310772980345163045	89	1798719568.952495	1798719568.952495	0.9732989473665903	1	\N	9133886015061159840	1033269230007056164	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x1f2a793f8eb49d3c721ef43b	\N	user-88
7310772980345163045	90	1798719568.954392	1798719568.954392	0.9741651114272041	\N	\N	6412823200523898761	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\xe262793f8bf3983c94c0ea3b	\N	\N
7310772980345163045	91	1798719568.955176	1798719568.955176	0.9741651114272041	0	\N	671949197832977817	4702015460273581287	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xe262793f8bf3983c94c0ea3b	{"country":"DE","basket":6.0}	\N
7310772980345163045	92	1798719568.956697	1798719568.956697	0.9713834463142362	1	\N	6282730429998951748	2076440178865952425	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x96ac783fb872a83c16f5033c	\N	\N
7310772980345163045	93	1798719568.958231	1798719568.958231	0.972289499567958	0	\N	2894210346999953623	4504658813579122064	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xf7e7783fdc7ea33c1809fe3b	\N	\N
7310772980345163045	94	1798719568.95974	1798719568.95974	0.02185411285126152	1	\N	280157470462216670	3512353388006279290	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x6d30783f6507b33c05d60d3c	\N	\N
7310772980345163045	95	1798719568.961235	1798719568.961235	0.9460781572917782	1	\N	7754448343696677441	4405414717984862630	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x2e32723f8542393d886a0e3c	\N	\N
7310772980345163045	96	1798719568.962753	1798719568.962753	0.9478189711405783	1	\N	1649934486084788634	660843373973042484	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x44a4723f6e68333d634d093c	\N	\N
7310772980345163045	97	1798719568.964526	1798719568.964526	0.9494748627498001	1	\N	3159597700121267248	6318990672331472598	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc910733f1ad62d3d6275043c	\N	user-96
7310772980345163045	98	1798719568.966318	1798719568.966318	0.9510511086348274	1	\N	4988285884511784569	2897826369333313539	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x1678733f2787283dd7bbff3b	\N	\N
7310772980345163045	99	1798719568.967859	1798719568.967859	0.9525525942502142	1	\N	5417238610985488380	4195752499100022604	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7dda733f8677233d8105f73b	\N	\N
7310772980345163045	100	1798719568.969364	1798719568.969364	0.9539838472452153	1	\N	670251932078389299	7402228681385085576	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x4938743f71a31e3df1bfee3b	\N	\N
7310772980345163045	101	1798719568.970958	1798719568.970958	0.9553490675599263	1	\N	240943215270528552	3840886940779401379	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc291743f68071a3defe3e63b	{"country":"DE","basket":2.0}	\N
7310772980345163045	102	1798719568.972602	1798719568.972602	0.9566521546904753	1	\N	7177752247732937770	6475666941126000965	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x28e7743f29a0153dd06adf3b	\N	\N
7310772980345163045	103	1798719568.974062	1798719568.974062	0.9578967324151747	1	\N	5338492957459600723	2459967375123711055	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xb838753fad6a113d684ed83b	\N	\N
7310772980345163045	104	1798719568.97548	1798719568.97548	0.9590861712409264	1	\N	7592630088654669224	3799663387304450144	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xac86753f22640d3d0389d13b	\N	\N
7310772980345163045	105	1798719568.977022	1798719568.977022	0.9602236088007332	\N	\N	8126056670502066019	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x37d1753fe789093d5715cb3b	\N	user-104
7310772980345163045	106	1798719568.978021	1798719568.978021	0.9602236088007332	1	\N	6136204793296971879	8225284773769510107	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x37d1753fe789093d5715cb3b	\N	\N
7310772980345163045	107	1798719568.979727	1798719568.979727	0.961311968407858	1	\N	5547472406531141109	64642980390975719	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x8b18763f88d9053d7aeec43b	\N	\N
7310772980345163045	108	1798719568.981325	1798719568.981325	0.9623539759499158	1	\N	6124970530883243236	3737608429116484173	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd55c763fbc50023de00fbf3b	\N	\N
7310772980345163045	109	1798719568.982995	1798719568.982995	0.9633521752863823	1	\N	8707961255995129460	8997091749844559689	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x409e763fbcdafd3c4c75b93b	\N	\N
7310772980345163045	110	1798719568.984659	1798719568.984659	0.9643089422956683	0	\N	3961524920443292080	5258845774996899394	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xf3dc763fdf5af73cd01ab43b	\N	\N
7310772980345163045	111	1798719568.986496	1798719568.986496	0.9608008815939413	1	\N	6826680279081665623	1669333635002790645	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0cf7753f0393073df4e1c73b	{"country":"DE","basket":5.0}	\N
7310772980345163045	112	1798719568.988179	1798719568.988179	0.9618045168937275	0	\N	2882199442412186105	3756635751745858165	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd238763fc92b043da738c23b	\N	\N
7310772980345163045	113	1798719568.989867	1798719568.989867	0.9582590397432473	1	\N	1668468981553072767	5242343759440294242	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7750753fce2c103d1d5ed63b	\N	user-112
7310772980345163045	114	1798719568.991781	1798719568.991781	0.9593074646830168	1	\N	3646691853982185460	8722428596132940906	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x2d95753f25a00c3d9468d03b	\N	\N
7310772980345163045	115	1798719568.993434	1798719568.993434	0.9603146690298814	1	\N	2179897119077226943	3247882166789312944	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x2fd7753fa136093da5b3ca3b	\N	\N
7310772980345163045	116	1798719568.995104	1798719568.995104	0.9612827457054398	0	\N	9042972251559176454	5699271629333760242	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xa016763f82ee053dcf3bc53b	\N	\N
7310772980345163045	117	1798719568.996688	1798719568.996688	0.9578713435660496	1	\N	6439354393322039211	7766694749925919556	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0e37753f647a113da6a5d83b	\N	\N
7310772980345163045	118	1798719568.998399	1798719568.998399	0.9588804894026698	1	\N	8089286473079639943	5355122225867388363	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3179753ff40f0e3dd1e7d23b	\N	\N
7310772980345163045	119	1798719568.999941	1798719568.999941	0.9598516499357811	1	\N	8549256685186460305	4614009864927206601	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd6b8753fe7c50a3d8d65cd3b	\N	\N
7310772980345163045	120	1798719569.001446	1798719569.001446	0.9607866742919926	\N	\N	9031434000318771	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x1ef6753faf9a073dc31bc83b	\N	\N
7310772980345163045	121	1798719569.015368	1798719569.015368	0.6893329732802679	\N	121	2958922775238238608	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0000803f2078303fc00f9f3e	\N	\N
7310772980345163045	122	1798719569.015368	1798719569.015368	1	\N	121	2958922775238238608	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f2078303fc00f9f3e	\N	\N
2752731880309981952	1	1798719569.169538	1798719569.169538	0.3333333333333333	-400	\N	8381815307940276811	6076768301890125247	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":0.0}	user-0
2752731880309981952	2	1798719569.191373	1798719569.191373	0.32666666666634914	-400	\N	1478994564638345579	1011157603938746923	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xda40a73e4b7eb13eda40a73e	\N	\N
2752731880309981952	3	1798719569.194743	1798719569.194743	0.32300066425742685	-100	\N	4874747879121256412	2469370204671691676	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x5860a53e4c48ad3e5d57ad3e	\N	\N
2752731880309981952	4	1798719569.199982	1798719569.199982	0.457313458428284	-400	\N	156679797545507191	8155688700011804329	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xfd24ea3e4eee8a3eb5ec8a3e	\N	\N
2752731880309981952	5	1798719569.205233	1798719569.205233	0.43160023603583914	-100	\N	3020195879410071885	2926884071346217659	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xb5fadc3eae83913e9d81913e	\N	\N
2752731880309981952	6	1798719569.211973	1798719569.211973	0.2497014499316266	-400	\N	5785890358157903265	4668441994132837119	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x2522003fb1c57f3ebdb17f3e	\N	\N
2752731880309981952	7	1798719569.214557	1798719569.214557	0.24409176683243974	-400	\N	1840061115366545149	1438600344855945424	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x57e8003fba35813e31f3793e	\N	\N
2752731880309981952	8	1798719569.221583	1798719569.221583	0.2547392493290118	-400	\N	6194510873553397525	5022537074701816855	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xf09a013f2f6d823ee1b9743e	\N	\N
2752731880309981952	9	1798719569.224244	1798719569.224244	0.2409910180453207	-400	\N	8125057187473242710	6270256338887496931	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xc3a6023f9b9e7e3e59c6763e	\N	user-8
2752731880309981952	10	1798719569.226649	1798719569.226649	0.5128397252057333	-100	\N	4870967086334298029	4643554075833984387	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x7749033ff964803e3210723e	\N	\N
2752731880309981952	11	1798719569.231926	1798719569.231926	0.5718739334172978	-100	\N	7866954920980607106	8295097258249161876	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x5566123f19d1643e9595513e	{"country":"DE","basket":3.0}	\N
2752731880309981952	12	1798719569.234735	1798719569.234735	0.2024643533504085	-400	\N	2362178844928826228	5249342905989760697	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x5be81d3fd1524f3ec50b393e	\N	\N
2752731880309981952	13	1798719569.236852	1798719569.236852	0.1836455656365894	-400	\N	6307518486320446452	8262186596517447244	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x91901f3f25b0453e950d3c3e	\N	\N
2752731880309981952	14	1798719569.238822	1798719569.238822	0.6270298900351058	-100	\N	1361595514443437675	7278087096367719205	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0885203f4834483e99b7353e	\N	\N
2752731880309981952	15	1798719569.240784	1798719569.240784	0.664522808535309	\N	\N	8770865436900871137	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x2b1e2a3f12d0353e43b7213e	\N	\N
2752731880309981952	16	1798719569.241713	1798719569.241713	0.6627050750142507	-100	\N	989919452567003717	1827284063948587321	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0aa7293fdfab363ef8b7223e	\N	\N
2752731880309981952	17	1798719569.243642	1798719569.243642	0.6928422856302683	-100	\N	2807297955694627552	7793028993334985798	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x1d5e313f70cd273e1eba123e	\N	user-16
2752731880309981952	18	1798719569.245828	1798719569.245828	0.717257676647142	-100	\N	2860397201545605708	8828320512826553366	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x339e373f16b01b3e1ed7053e	\N	\N
2752731880309981952	19	1798719569.2478	1798719569.2478	0.737339527211882	-100	\N	4409423948645739342	7195884311768217221	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x49c23c3faeab113e6096f63d	\N	\N
2752731880309981952	20	1798719569.249668	1798719569.249668	0.7540733357238729	-100	\N	3787208585910533406	215094284887915246	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xf30a413f4148093ee417e53d	\N	\N
2752731880309981952	21	1798719569.251526	1798719569.251526	0.10469537837099151	-100	\N	4916740501191913239	6363685503885827540	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x20a7443f3a2e023e886ad63d	{"country":"DE","basket":6.0}	\N
2752731880309981952	22	1798719569.253357	1798719569.253357	0.13525788588037438	-400	\N	92725502101629828	9156638455329414993	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x0ad13d3f9675fc3d0b810a3e	\N	\N
2752731880309981952	23	1798719569.255169	1798719569.255169	0.7503386794511545	-100	\N	2536001631722622966	8867310486063051125	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x3216403fc6f9003ee45afd3d	\N	\N
2752731880309981952	24	1798719569.256995	1798719569.256995	0.7637120187701167	-100	\N	5653957401503061436	8778257680837972758	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xa282433fe15ef63d138ced3d	\N	\N
2752731880309981952	25	1798719569.258865	1798719569.258865	0.7752156192391861	-400	\N	6443411159804715963	4695275903475145381	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x8874463fae5bec3d1300e03d	\N	user-24
2752731880309981952	26	1798719569.261004	1798719569.261004	0.7438245872350459	-400	\N	6848406611291960673	4389722447094647081	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x4a6b3e3fd12b053e0827013e	\N	\N
2752731880309981952	27	1798719569.262862	1798719569.262862	0.7150009827838988	-100	\N	4687495874930846339	1565488497072472409	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x4e0a373f12ba123eb61c113e	\N	\N
2752731880309981952	28	1798719569.264804	1798719569.264804	0.727979055734991	-100	\N	5408219341587263615	1611573713233869821	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xd65c3a3fe2150d3ec776093e	\N	\N
2752731880309981952	29	1798719569.266676	1798719569.266676	0.7394857465182533	-100	\N	6319111603482311038	5576145213343016508	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xf04e3d3f5c0e083ee4b5023e	\N	\N
2752731880309981952	30	1798719569.274124	1798719569.274124	0.7497315775931207	\N	\N	8582523641361178082	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x69ee3f3fef8d033edd70f93d	\N	\N
2752731880309981952	31	1798719569.293221	1798719569.293221	0.10962848197327009	-100	\N	4386573492837224512	3981379958492931794	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x2bc41f3fe684e03d0ec1cd3d5ccc293e	{"country":"DE","basket":2.0}	\N
2752731880309981952	32	1798719569.296429	1798719569.296429	0.5937130361924885	-400	\N	3551428863658970716	8310916166573382412	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x94fd173fa647183e77ffc33d4fc2253e	\N	\N
2752731880309981952	33	1798719569.299015	1798719569.299015	0.10549118098340791	-400	\N	6458948394696027516	8199976322669907254	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x6e68103f9367243ec30bd83dd3f02d3e	\N	user-32
2752731880309981952	34	1798719569.301742	1798719569.301742	0.5711125276704095	-100	\N	1205054111583488767	8941355847450422869	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x6e34123f33d7263e9ef3c13d455d2f3e	\N	\N
2752731880309981952	35	1798719569.303957	1798719569.303957	0.582557739084664	-100	\N	4816311058725969287	8326436154115260214	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x8122153fa00c223eb328ba3d03552c3e	\N	\N
2752731880309981952	36	1798719569.306111	1798719569.306111	0.16553776869000902	-400	\N	5874828013164972588	4536890748343474059	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x54d0173f0bab1d3ed221b33dbc82293e	\N	\N
2752731880309981952	37	1798719569.30832	1798719569.30832	0.6088967390251778	-100	\N	2840795023389303276	3786769344158619738	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xa8e01b3f529c223ed879b93d2224113e	\N	\N
2752731880309981952	38	1798719569.310238	1798719569.310238	0.6189043535809492	-400	\N	378773382046313553	8633149054765480173	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x84701e3fb76f1e3e90e6b23df15a0e3e	\N	\N
2752731880309981952	39	1798719569.312164	1798719569.312164	0.1468977675291672	-100	\N	2469882059129477478	4185794781687732348	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xe17d173f6972293e6753c43d5e6c163e	\N	\N
2752731880309981952	40	1798719569.314067	1798719569.314067	0.20870507492186316	-400	\N	5087814138858162880	3281168217035138337	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x1ddf0b3f21ca1f3e4905b63dc8b6553e	\N	\N
2752731880309981952	41	1798719569.316061	1798719569.316061	0.5704765773826402	-100	\N	6419825149991670815	1453782753225571191	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xc10a123f259d263ec7dbbf3df449313e	{"country":"DE","basket":5.0}	user-40
2752731880309981952	42	1798719569.318203	1798719569.318203	0.09070883869155322	-100	\N	1151722617633446633	1977016527472694912	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\xcfcd143f86b5223e8ec5b93d76302d3e	\N	\N
2752731880309981952	43	1798719569.320181	1798719569.320181	0.5646283302087519	-100	\N	7542057662628883125	7289283727632831319	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x7b8b103f10ed1f3e1f4de73d733e2a3e	\N	\N
2752731880309981952	44	1798719569.32236	1798719569.32236	0.5749697880319059	-400	\N	7704253586641306610	514728002696381793	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x3831133f70781c3eff4de03db09b263e	\N	\N
2752731880309981952	45	1798719569.32432	1798719569.32432	0.5476750251530278	\N	\N	19096983746061100	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\x6e340c3f2eaf253e7fc9f23d5a1a303e	\N	\N
2752731880309981952	46	1798719569.325295	1798719569.325295	0.5465632526330896	-100	\N	5789683643070831463	7742459615745260590	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x92eb0b3ff9f9253e7208f43d8753303e	\N	\N
2752731880309981952	47	1798719569.327313	1798719569.327313	0.16865013518734714	-100	\N	1364376715982771502	3198177986070857882	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xe6910e3f4b86223efbfeec3d9fb22c3e	\N	\N
2752731880309981952	48	1798719569.329709	1798719569.329709	0.11014496725453385	-400	\N	1229866100527192929	6240152127259236914	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x4ea6063fb98c1c3eaf93e13d3710583e	\N	\N
2752731880309981952	49	1798719569.332159	1798719569.332159	0.2137621282431648	-400	\N	3026348246217153403	7973053250587023430	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x33c7083f1fe81e3e422dc63d76e45a3e	\N	user-48
2752731880309981952	50	1798719569.334755	1798719569.334755	0.16116545823374348	-400	\N	7390335403917791883	6020947689569240377	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x12b30e3f8f08253ea0b2d03dd9d1373e	\N	\N
2752731880309981952	51	1798719569.337004	1798719569.337004	0.18467935007713507	-400	\N	5599409883731017926	7349212761886952970	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x4ec3123f64910b3e9b89d83d951c3d3e	{"country":"DE","basket":1.0}	\N
2752731880309981952	52	1798719569.339214	1798719569.339214	0.10998851163225254	-100	\N	6490721794938560384	6216256862736905806	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\xc849173fc40f103ea841e13d4928223e	\N	\N
2752731880309981952	53	1798719569.341407	1798719569.341407	0.5742650708759198	-400	\N	217190691764380605	7104898798739941849	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0903133f1c910d3e5478073e6bea1e3e	\N	\N
2752731880309981952	54	1798719569.343529	1798719569.343529	0.5459312188775103	-100	\N	3860532868751076331	4128137818355195380	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x26c20b3fe008163eebc4113e9d29293e	\N	\N
2752731880309981952	55	1798719569.345627	1798719569.345627	0.14326904638363108	-400	\N	1490579608051373300	7093566711509573269	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\xfdc30e3f1fb5123ecc5c0d3e20de243e	\N	\N
2752731880309981952	56	1798719569.347726	1798719569.347726	0.12352529550517613	-100	\N	7503641350903184952	7846989305579354687	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x3fd7113fd5fafc3d9b4d113effd7283e	\N	\N
2752731880309981952	57	1798719569.349833	1798719569.349833	0.5475365638428616	-400	\N	7165834872178829165	8700352366059631118	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x5b2b0c3f46be1e3e88840c3ec50f243e	\N	user-56
2752731880309981952	58	1798719569.352097	1798719569.352097	0.5203612202078038	-100	\N	3146035533034353417	435094099023022733	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x6536053f34ea273eafea153e8b512d3e	\N	\N
2752731880309981952	59	1798719569.354117	1798719569.354117	0.14231459678866937	-100	\N	2661309336470132539	4294176346880595036	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x7f49083f67e3233eebba113eb23b293e	\N	\N
2752731880309981952	60	1798719569.356059	1798719569.356059	0.5150795638847754	\N	\N	8106844996943734608	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\x41dc033f5a4d203ee1ab2a3ec095253e	\N	\N
2752731880309981952	61	1798719569.36491	1798719569.36491	0.18407224380343656	-400	\N	3059273501475597581	4060852011498865098	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x4167203f6f7d3c3e8be5413e	{"country":"DE","basket":4.0}	\N
2752731880309981952	62	1798719569.368899	1798719569.368899	0.6427942479131945	-400	\N	3678910169776392081	8269642247322201238	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x2a8e243f83be263ed508473e	\N	\N
2752731880309981952	63	1798719569.371955	1798719569.371955	0.20531642159138333	-400	\N	891602979562625400	2658668692437178103	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x3f1a1f3f8e58313e783e523e	\N	\N
2752731880309981952	64	1798719569.374646	1798719569.374646	0.17859064690715348	-400	\N	8093794120025044425	1846073993137019500	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xfba0233f77e0363e9c9b3a3e	\N	\N
2752731880309981952	65	1798719569.37736	1798719569.37736	0.1607346283435082	-100	\N	2578205785592261967	3726012713762176490	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xc616273f9e97243e4a0d3f3e	\N	user-64
2752731880309981952	66	1798719569.381066	1798719569.381066	0.6270936069695393	-100	\N	9024676688385184860	2530162654476832999	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3589203fa84f443e858b393e	\N	\N
2752731880309981952	67	1798719569.383593	1798719569.383593	0.6389234170717961	-100	\N	7093016626099980698	5731778995256739922	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7c90233f17bc3d3ef801343e	\N	\N
2752731880309981952	68	1798719569.38611	1798719569.38611	0.170751510254893	-400	\N	7225491568229622817	5870413194574836457	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xad61263fd09f373e7cd92e3e	\N	\N
2752731880309981952	69	1798719569.388862	1798719569.388862	0.1519312979540941	-400	\N	3717417031099608708	4270982217531304377	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x85002a3f0c6a3c3ee1931b3e	\N	\N
2752731880309981952	70	1798719569.391404	1798719569.391404	0.6753765987156715	-100	\N	2261151576425018108	3513881907777340747	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7be52c3f5275403ec2f40b3e	\N	\N
2752731880309981952	71	1798719569.393908	1798719569.393908	0.6858521891698027	-100	\N	4419592188324559960	7078770608841518121	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x02942f3f86523a3e715d073e	{"country":"DE","basket":0.0}	\N
2752731880309981952	72	1798719569.396408	1798719569.396408	0.6955803115781685	-100	\N	5300193023456204714	3230356571221363643	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x8d11323fcc9d343eff1b033e	\N	\N
2752731880309981952	73	1798719569.398667	1798719569.398667	0.7046238240200193	-400	\N	5061576548035934149	7493027181569397429	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3a62343ffe4d2f3e3352fe3d	\N	user-72
2752731880309981952	74	1798719569.401198	1798719569.401198	0.18261807308076033	-400	\N	8156335185320590680	5800351373143714316	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x7e252f3f3b003b3ecc69083e	\N	\N
2752731880309981952	75	1798719569.403256	1798719569.403256	0.1635078864009883	\N	\N	7343976589304829969	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\xe20d333f9d6e273eda590c3e	\N	\N
2752731880309981952	76	1798719569.404259	1798719569.404259	0.69798383404848	-100	\N	8077827530273226818	4693391207049291907	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x12af323f2f29283e8a1a0d3e	\N	\N
2752731880309981952	77	1798719569.406144	1798719569.406144	0.7070997522353055	-100	\N	7004838866938319040	7900045584747771364	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7d04353ffafc223e11f1083e	\N	\N
2752731880309981952	78	1798719569.408001	1798719569.408001	0.15445992824331994	-400	\N	2132458467322795859	2083775935650499920	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x3031373fbe2a1e3e8110053e	\N	\N
2752731880309981952	79	1798719569.409856	1798719569.409856	0.7282076464514932	-100	\N	7876973013372038634	5639522395921042496	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd16b3a3ffafe0d3ec251083e	\N	\N
2752731880309981952	80	1798719569.41186	1798719569.41186	0.736149302574953	-100	\N	8174786567935628673	9147486835372480338	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x48743c3ffda1093ee38c043e	\N	\N
2752731880309981952	81	1798719569.413844	1798719569.413844	0.12601089919048455	-100	\N	7885115232067201168	1553165047349032352	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x3d593e3f0b92053e0009013e	{"country":"DE","basket":3.0}	user-80
2752731880309981952	82	1798719569.41626	1798719569.41626	0.15322891066976768	-400	\N	4088994412130653326	2714476392579595587	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x6638383f5d36023e0ae81c3e	\N	\N
2752731880309981952	83	1798719569.418293	1798719569.418293	0.7331312817439875	-400	\N	1082220559829501616	716441609175570446	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7eae3b3f8cbb053e7d8a0b3e	\N	\N
2752731880309981952	84	1798719569.420521	1798719569.420521	0.7134471128033295	-400	\N	7266915483505343205	742962387946840489	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x78a4363f06a70f3e18c7153e	\N	\N
2752731880309981952	85	1798719569.422581	1798719569.422581	0.6943989387954973	-400	\N	6231001318438449126	2240260345257053686	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x21c4313fe541193e97ad1f3e	\N	\N
2752731880309981952	86	1798719569.424661	1798719569.424661	0.16526118823627856	-400	\N	8674400516705865834	5448199243393325727	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x620f2d3f3c88223e3b3a293e	\N	\N
2752731880309981952	87	1798719569.426645	1798719569.426645	0.688013657883718	-100	\N	7530242063034266102	1092539881917605327	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xaa21303f7637263ee341193e	\N	\N
2752731880309981952	88	1798719569.428643	1798719569.428643	0.6970472409945571	-100	\N	7042477994750385112	9211261708380267198	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xb071323fb087213e8fb1143e	\N	\N
2752731880309981952	89	1798719569.430708	1798719569.430708	0.7055289091041075	-100	\N	8539589804476320288	8833450454306682875	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x8b9d343f3b201d3e9969103e	\N	user-88
2752731880309981952	90	1798719569.432971	1798719569.432971	0.1493993402169971	\N	\N	7416850365263725228	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\xbca7363f24fc183eec640c3e	\N	\N
2752731880309981952	91	1798719569.434133	1798719569.434133	0.7120310604466942	-400	\N	814374798923289242	7279263414286716597	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xab47363f7ab6193edb2a0d3e	{"country":"DE","basket":6.0}	\N
2752731880309981952	92	1798719569.43614	1798719569.43614	0.6946988258689972	-100	\N	9100773032040364341	1298592139010915954	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc8d7313f0bb3223ed4ed153e	\N	\N
2752731880309981952	93	1798719569.438108	1798719569.438108	0.702698400476919	-400	\N	7285699424576014227	6897774713250967122	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0be4333fa28b1e3e33e4113e	\N	\N
2752731880309981952	94	1798719569.440173	1798719569.440173	0.15069675525914078	-100	\N	1018597266730851270	7885426425941848882	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xe1a12f3f3d28273e40501a3e	\N	\N
2752731880309981952	95	1798719569.442128	1798719569.442128	0.1594304742705962	-400	\N	4746935885332254732	2101628741406698409	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x5e93293fbe41233ec970363e	\N	\N
2752731880309981952	96	1798719569.444119	1798719569.444119	0.6744730155852481	-100	\N	6905350452406665855	6833640322145282836	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x43aa2c3fd8df123e1a773a3e	\N	\N
2752731880309981952	97	1798719569.446249	1798719569.446249	0.68297416061693	-100	\N	4057583961838165092	1527810710379772839	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x65d72e3f9e180f3ece89353e	\N	user-96
2752731880309981952	98	1798719569.448582	1798719569.448582	0.6910041410913886	-100	\N	8944705920186419224	8647684163378512034	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xa6e5303f9e870b3ecbe1303e	\N	\N
2752731880309981952	99	1798719569.450788	1798719569.450788	0.6985920870620898	-100	\N	6230352130643027924	377304693254082677	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xeed6323f7a29083ecd7a2c3e	\N	\N
2752731880309981952	100	1798719569.452923	1798719569.452923	0.7057652535310013	-100	\N	8665722815999719913	2470784710611372701	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x08ad343f0bfb043ed550283e	\N	\N
2752731880309981952	101	1798719569.454979	1798719569.454979	0.7125491163842149	-100	\N	7484836395753929688	1015991307749207687	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x9e69363f60f9013e2660243e	{"country":"DE","basket":2.0}	\N
2752731880309981952	102	1798719569.457088	1798719569.457088	0.15688042295180224	-400	\N	4827297049919656441	8421844247726022346	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x410e383f7643fe3d43a5203e	\N	\N
2752731880309981952	103	1798719569.459117	1798719569.459117	0.732775046476643	-100	\N	8768661963685348823	1561940453976473783	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x25973b3fe557023e864b0f3e	\N	\N
2752731880309981952	104	1798719569.461161	1798719569.461161	0.12454062854943698	-400	\N	3816540739874937862	7582257247106702366	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x99233d3f280fff3d09ea0b3e	\N	\N
2752731880309981952	105	1798719569.463391	1798719569.463391	0.7494596024169793	\N	\N	4178919672012177415	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x96dc3f3fd85de33dbede0e3e	\N	user-104
2752731880309981952	106	1798719569.464939	1798719569.464939	0.747927915385614	-100	\N	8836953899960057390	8815164717426179055	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x34783f3f83f1e43d6ea60f3e	\N	\N
2752731880309981952	107	1798719569.46735	1798719569.46735	0.753723893199344	-100	\N	277060019767239933	7978985631405082138	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0df4403f57c6df3da24c0c3e	\N	\N
2752731880309981952	108	1798719569.469577	1798719569.469577	0.13391986482479992	-400	\N	2213740085218688691	2563405860210925515	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xa95a423f22e6da3d4a22093e	\N	\N
2752731880309981952	109	1798719569.471725	1798719569.471725	0.7710178978861231	-100	\N	3104320575203999081	5315665938623479167	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x6e61453f7c26e03d15cef43d	\N	\N
2752731880309981952	110	1798719569.473899	1798719569.473899	0.7761547444652356	-400	\N	3769584849794767249	5290719241016950674	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x14b2463fde58db3d8316ef3d	\N	\N
2752731880309981952	111	1798719569.476408	1798719569.476408	0.7608756394294303	-100	\N	2713435406046811182	753691100863207440	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xbfc8423fe710ea3d21a9ff3d	{"country":"DE","basket":5.0}	\N
2752731880309981952	112	1798719569.478473	1798719569.478473	0.1118988945630156	-400	\N	270340750284745604	3753265631299615004	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xf31f443f3f2be53d2cd5f93d	\N	\N
2752731880309981952	113	1798719569.480528	1798719569.480528	0.7755928236483204	-100	\N	5730303750573133914	580615986431239914	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x408d463f6baccc3d92e9fe3d	\N	user-112
2752731880309981952	114	1798719569.48271	1798719569.48271	0.7805455958840529	-100	\N	4946185324045139834	2455875586265061919	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd6d1473f2a3cc83d2535f93d	\N	\N
2752731880309981952	115	1798719569.484942	1798719569.484942	0.7852243159787224	-100	\N	448600685992470090	8603751404021968799	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7604493fad0bc43da4d0f33d	\N	\N
2752731880309981952	116	1798719569.48712	1798719569.48712	0.7896459466297624	-400	\N	8179484255079672056	3633416658528638841	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3d264a3ffd16c03d1eb7ee3d	\N	\N
2752731880309981952	117	1798719569.489145	1798719569.489145	0.7753576599896187	-100	\N	5998721524044871138	3277383829822067844	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd77d463fcd68cd3d7ba8fe3d	\N	\N
2752731880309981952	118	1798719569.491218	1798719569.491218	0.7798921310926312	-100	\N	1247605567953437592	3978963480435404471	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x03a7473fe858c93d026ff93d	\N	\N
2752731880309981952	119	1798719569.493318	1798719569.493318	0.7841874659547656	-100	\N	4392590210024541692	957329118291953015	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x83c0483faf80c53d3d7bf43d	\N	\N
2752731880309981952	120	1798719569.495524	1798719569.495524	0.7882576555296285	\N	\N	1744558804362322962	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x41cb493fe0dcc13d18c9ef3d	\N	\N
2752731880309981952	121	1798719570.998375	1798719570.998375	0.5428849805369746	\N	121	6341168680702700356	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	d	\\x0000803ffb0aea3e83fa0a3f	\N	\N
2752731880309981952	122	1798719570.998375	1798719570.998375	1	\N	121	6341168680702700356	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803ffb0aea3e83fa0a3f	\N	\N
2625715940145258588	1	1798719572.232524	1798719572.232524	0.3333333333333333	0	\N	4875091713156975295	5201875258679958863	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":0.0}	user-0
2625715940145258588	2	1798719572.244653	1798719572.244653	0.5	0	\N	3400304478479566680	3221025216712081350	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x0000003f000000000000003f	\N	\N
2625715940145258588	3	1798719572.249478	1798719572.249478	1	1	\N	466906648305491523	7961077210078855956	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	4	1798719572.253487	1798719572.253487	1	0	\N	5800561119574907095	3845950390799782349	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	5	1798719572.255746	1798719572.255746	1	1	\N	392559178254410172	7032406594008845278	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	6	1798719572.258845	1798719572.258845	1	1	\N	672638521431004849	897481099823752061	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	7	1798719572.265378	1798719572.265378	1	0	\N	2049358386781759431	1823345071609454169	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	8	1798719572.267691	1798719572.267691	0.5	0	\N	9056403466334466620	6601519256051488948	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x000000000000003f0000003f	\N	\N
2625715940145258588	9	1798719572.270001	1798719572.270001	1	0	\N	5190889491210656701	6688944984845285782	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x000000000000803f00000000	\N	user-8
2625715940145258588	10	1798719572.272071	1798719572.272071	1	1	\N	7085566509436475465	1532500277371646396	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	11	1798719572.273961	1798719572.273961	1	1	\N	764454604827077407	8880984726575510635	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":3.0}	\N
2625715940145258588	12	1798719572.279029	1798719572.279029	1	1	\N	6767089683956499031	5807830187252119231	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	13	1798719572.281354	1798719572.281354	1	1	\N	1007751690222793383	1362426272077990821	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	14	1798719572.284042	1798719572.284042	1	1	\N	1766411096931289844	313989804278784079	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	15	1798719572.287903	1798719572.287903	1	\N	\N	6070136382702982158	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	16	1798719572.28928	1798719572.28928	1	1	\N	9076845857397136040	1126953148666815798	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	17	1798719572.291402	1798719572.291402	1	1	\N	4359349373855544900	5037253821259773918	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	user-16
2625715940145258588	18	1798719572.29607	1798719572.29607	1	1	\N	1420614528854734928	3771186750829440872	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	19	1798719572.299884	1798719572.299884	1	1	\N	5489130871549734194	224095007799094215	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	20	1798719572.30202	1798719572.30202	1	1	\N	1014683726687922767	689708157423913252	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	21	1798719572.307948	1798719572.307948	1	1	\N	2668930054429906353	4674825629572735782	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":6.0}	\N
2625715940145258588	22	1798719572.310884	1798719572.310884	1	1	\N	5644416773720856509	6339236219181045999	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	23	1798719572.313429	1798719572.313429	1	1	\N	2745423074599863209	4256588084956081778	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	24	1798719572.321179	1798719572.321179	1	1	\N	8205003792465867097	3626743974058233617	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	25	1798719572.324525	1798719572.324525	1	0	\N	5270295609458693166	5936722444835572997	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	user-24
2625715940145258588	26	1798719572.328958	1798719572.328958	0.5	0	\N	1150756897869724879	3161031136148992224	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x000000000000003f0000003f	\N	\N
2625715940145258588	27	1798719572.331088	1798719572.331088	1	0	\N	8725897614344916785	4180103115233255116	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x00000000000000000000803f	\N	\N
2625715940145258588	28	1798719572.332824	1798719572.332824	1	1	\N	4491940555706009590	5897261076079238329	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	29	1798719572.33808	1798719572.33808	1	1	\N	1842114224753432768	1631640534098970583	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	30	1798719572.339995	1798719572.339995	1	\N	\N	5294496509415164805	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	31	1798719572.348249	1798719572.348249	1	1	\N	5115973961757354065	6033531143033213089	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	{"country":"DE","basket":2.0}	\N
2625715940145258588	32	1798719572.354119	1798719572.354119	1	0	\N	9208099334217294337	7279374272526319988	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	\N
2625715940145258588	33	1798719572.356763	1798719572.356763	1	0	\N	7455057294348216272	302107860203968106	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	user-32
2625715940145258588	34	1798719572.361372	1798719572.361372	1	1	\N	7019754895156266697	5096858004085100481	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	\N
2625715940145258588	35	1798719572.364575	1798719572.364575	1	0	\N	2122698364974727962	787224560493333816	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	\N
2625715940145258588	36	1798719572.36673	1798719572.36673	1	1	\N	792788178886580985	2950793202637028433	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	37	1798719572.368639	1798719572.368639	1	1	\N	8532313961575123384	8272049140796454384	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	38	1798719572.372701	1798719572.372701	1	0	\N	2137117148057011897	3644536131033186923	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	\N
2625715940145258588	39	1798719572.374748	1798719572.374748	1	1	\N	4566828184790945384	6571863319789302717	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	40	1798719572.376523	1798719572.376523	1	1	\N	3270106223620110405	6322426829559639102	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	41	1798719572.381936	1798719572.381936	1	1	\N	4112089001574008936	8525426888209328100	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	{"country":"DE","basket":5.0}	user-40
2625715940145258588	42	1798719572.384272	1798719572.384272	1	1	\N	7826326238879480409	1658177848437711603	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	43	1798719572.386074	1798719572.386074	1	1	\N	2283859187405785080	7814241003087310084	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	44	1798719572.387809	1798719572.387809	1	0	\N	9124803980297632439	7284846480872322413	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	45	1798719572.394485	1798719572.394485	1	\N	\N	5090084907278605929	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	46	1798719572.395997	1798719572.395997	1	1	\N	1844244894678131421	4099356044810697304	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	47	1798719572.398505	1798719572.398505	1	1	\N	8149915875117251835	4501255944709621520	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	48	1798719572.400649	1798719572.400649	1	0	\N	7860468444823644035	2969999786628924570	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	49	1798719572.404492	1798719572.404492	1	1	\N	2071516308678976475	4838099302717354445	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	user-48
2625715940145258588	50	1798719572.406904	1798719572.406904	1	1	\N	51960967936749864	4033005456930267098	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	51	1798719572.408877	1798719572.408877	1	1	\N	7638935126216764995	5855146344792025064	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	{"country":"DE","basket":1.0}	\N
2625715940145258588	52	1798719572.410585	1798719572.410585	1	1	\N	8749107322265704378	7360322377127531498	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	53	1798719572.412389	1798719572.412389	1	0	\N	8994991621604452667	1735370510109792385	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	54	1798719572.413931	1798719572.413931	1	1	\N	7493542270813587336	1798751060862270728	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	55	1798719572.415703	1798719572.415703	1	1	\N	3498555577922241870	56625743994475968	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2625715940145258588	56	1798719572.418252	1798719572.418252	0.5	1	\N	7598281687575690672	8142672484542806988	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x000000000000003f0000003f00000000	\N	\N
2625715940145258588	57	1798719572.424075	1798719572.424075	1	0	\N	5842252478243466576	2394801431422657667	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x00000000000000000000803f00000000	\N	user-56
2625715940145258588	58	1798719572.427127	1798719572.427127	1	1	\N	2187534339197239719	7690286241758766945	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x000000000000803f0000000000000000	\N	\N
2625715940145258588	59	1798719572.429254	1798719572.429254	1	1	\N	3164446440194788352	4150531781715091305	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x000000000000803f0000000000000000	\N	\N
2625715940145258588	60	1798719572.43144	1798719572.43144	1	\N	\N	4316806206034048119	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	b	\\x000000000000803f0000000000000000	\N	\N
2625715940145258588	61	1798719572.442504	1798719572.442504	1	0	\N	8550941006019449751	1902560285622242144	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x000000000000803f00000000	{"country":"DE","basket":4.0}	\N
2625715940145258588	62	1798719572.447998	1798719572.447998	1	0	\N	5855642611817829752	187298151867680238	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	63	1798719572.451027	1798719572.451027	1	0	\N	1119822765804143484	976586693393235251	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x00000000000000000000803f	\N	\N
2625715940145258588	64	1798719572.453295	1798719572.453295	1	1	\N	4131142087732151127	5484462461269437631	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	65	1798719572.45578	1798719572.45578	1	1	\N	4184644858376852636	5230913073652218567	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-64
2625715940145258588	66	1798719572.459008	1798719572.459008	1	1	\N	3299029895598207730	6253964605204134210	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	67	1798719572.460735	1798719572.460735	1	1	\N	6598448369670459508	3967094599174910888	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	68	1798719572.465211	1798719572.465211	1	1	\N	6239488908798234778	5100040138664530653	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	69	1798719572.467059	1798719572.467059	1	0	\N	9181854109124231363	1983837387279915330	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	70	1798719572.468806	1798719572.468806	1	1	\N	4769083807131430656	600483972701384110	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	71	1798719572.47057	1798719572.47057	1	1	\N	1801384403910846492	8194150558989099466	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":0.0}	\N
2625715940145258588	72	1798719572.476154	1798719572.476154	1	1	\N	8729223211813569587	6973420875096887818	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	73	1798719572.479603	1798719572.479603	1	0	\N	6912772112529882096	1140380228261223128	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-72
2625715940145258588	74	1798719572.48195	1798719572.48195	1	0	\N	3131186930067036857	1795906926044171365	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x000000000000803f00000000	\N	\N
2625715940145258588	75	1798719572.484004	1798719572.484004	1	\N	\N	9073811495646469616	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	76	1798719572.484848	1798719572.484848	1	1	\N	1254774245292684682	7165785578338109491	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	77	1798719572.490862	1798719572.490862	1	1	\N	3525876626342342114	2138571427210705964	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	78	1798719572.494695	1798719572.494695	1	0	\N	4439125155018174917	1488661015480807582	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	79	1798719572.497392	1798719572.497392	1	1	\N	8893267096343842056	8216938291480384564	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	80	1798719572.499529	1798719572.499529	1	1	\N	1107214626990947015	8809674159513439472	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	81	1798719572.501718	1798719572.501718	1	1	\N	5759681924318175457	1824785297000693659	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":3.0}	user-80
2625715940145258588	82	1798719572.503993	1798719572.503993	1	1	\N	1838834228992774763	3045336337260628287	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	83	1798719572.505807	1798719572.505807	1	0	\N	379979204561928943	2003469492948269157	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	84	1798719572.508472	1798719572.508472	1	0	\N	1189197988345102833	1402950033891707005	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	85	1798719572.510957	1798719572.510957	1	0	\N	8230373747692832268	4373041123233373718	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x00000000000000000000803f	\N	\N
2625715940145258588	86	1798719572.512835	1798719572.512835	1	1	\N	9205454822423109436	2075889706141843546	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	87	1798719572.51708	1798719572.51708	1	1	\N	214780373881626451	4934760390750184383	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	88	1798719572.518689	1798719572.518689	1	1	\N	4277847883795352837	4702422878488096243	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	89	1798719572.520352	1798719572.520352	1	1	\N	6999119665626798191	928530480338091509	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-88
2625715940145258588	90	1798719572.522298	1798719572.522298	1	\N	\N	9168519685016008507	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	91	1798719572.523218	1798719572.523218	1	0	\N	3842204629960793723	4122662482369430495	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":6.0}	\N
2625715940145258588	92	1798719572.529846	1798719572.529846	1	1	\N	816493710374204401	1326459181010505347	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	93	1798719572.54071	1798719572.54071	1	0	\N	6896603770843415083	3069187620364156225	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	94	1798719572.546517	1798719572.546517	1	1	\N	2441344638243680555	6019100983927297484	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	95	1798719572.5489	1798719572.5489	1	1	\N	302735212162673431	1986857417110258250	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	96	1798719572.551158	1798719572.551158	1	1	\N	164843073105012431	482057740954694021	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	97	1798719572.55334	1798719572.55334	1	1	\N	7805054197996024438	3655125196120869109	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-96
2625715940145258588	98	1798719572.55523	1798719572.55523	1	1	\N	5366525112203258094	1779706276226695116	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	99	1798719572.558374	1798719572.558374	1	1	\N	9223098475717114727	5802777187504221534	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	100	1798719572.564009	1798719572.564009	1	1	\N	2917243947822361118	4123224093904764733	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	101	1798719572.566881	1798719572.566881	1	1	\N	3514241564298356398	5202771620290743108	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":2.0}	\N
2625715940145258588	102	1798719572.5691	1798719572.5691	1	1	\N	5444925208997208332	4756533936497260441	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	103	1798719572.571119	1798719572.571119	1	1	\N	2119690911928579637	8883499936038217066	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	104	1798719572.575843	1798719572.575843	1	1	\N	1798880674469271045	5434194053346470555	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	105	1798719572.578151	1798719572.578151	1	\N	\N	2393680755748956241	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	user-104
2625715940145258588	106	1798719572.579127	1798719572.579127	1	1	\N	3942129405829415198	8545785428466755173	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	107	1798719572.580696	1798719572.580696	1	1	\N	7357704231211275131	3070861549214965979	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	108	1798719572.582211	1798719572.582211	1	1	\N	3584869641282951185	7436457880739262533	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	109	1798719572.583747	1798719572.583747	1	1	\N	5088311111248849483	7274206171200793386	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	110	1798719572.589052	1798719572.589052	1	0	\N	4273532481362016347	5481597806618216427	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	111	1798719572.590845	1798719572.590845	1	0	\N	552722137977978389	1242130706258977354	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x000000000000803f00000000	{"country":"DE","basket":5.0}	\N
2625715940145258588	112	1798719572.592461	1798719572.592461	1	0	\N	8542433445202065409	8803339661769973567	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	113	1798719572.594109	1798719572.594109	1	1	\N	871259952053357913	5380715849766359076	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-112
2625715940145258588	114	1798719572.595865	1798719572.595865	1	1	\N	3813133571143598442	1757525950465940959	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	115	1798719572.597474	1798719572.597474	1	1	\N	7833167210765216159	2250269472927540092	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	116	1798719572.60059	1798719572.60059	1	0	\N	3904067357975370142	7205605445461978139	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	117	1798719572.602201	1798719572.602201	1	1	\N	5191891666430446183	8271886575548165225	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	118	1798719572.603722	1798719572.603722	1	1	\N	6927786165025692623	5935344346520571084	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	119	1798719572.609116	1798719572.609116	1	1	\N	1591016153613068469	5455981299835969470	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	120	1798719572.611616	1798719572.611616	1	\N	\N	3321412079207045768	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	\N
2625715940145258588	121	1798719572.61301	1798719572.61301	1	\N	121	4080792596761342185	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f000000000000803f	\N	\N
2625715940145258588	122	1798719572.61301	1798719572.61301	1	\N	121	4080792596761342185	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	d	\\x0000803f000000000000803f	\N	\N
2829706967401186613	1	1798719573.912967	1798719573.912967	0.3333333333333333	0	\N	6900494401145251795	5231534092895405671	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":0.0}	user-0
2829706967401186613	2	1798719573.932088	1798719573.932088	0.5	0	\N	3798611657982374018	7015261908475789043	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x0000003f000000000000003f	\N	\N
2829706967401186613	3	1798719573.939985	1798719573.939985	1	1	\N	2148861877091657168	2012456757211457936	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	4	1798719573.942714	1798719573.942714	1	0	\N	7354312958810289883	6759757533679249694	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	5	1798719573.944862	1798719573.944862	1	1	\N	980118206176798547	6030539253435982044	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	6	1798719573.951928	1798719573.951928	1	1	\N	4796055475221239147	671013878318363608	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	7	1798719573.958688	1798719573.958688	1	0	\N	8355925537485204165	5220569438738745194	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	8	1798719573.960528	1798719573.960528	1	1	\N	5583542437558258902	5822401244712857509	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	9	1798719573.96255	1798719573.96255	1	1	\N	8246001638983180661	6644718922296944979	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	user-8
2829706967401186613	10	1798719573.964269	1798719573.964269	1	1	\N	1774552261032660227	4037882254774754764	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	11	1798719573.971503	1798719573.971503	1	1	\N	2800420515015336650	6257278662715901072	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":3.0}	\N
2829706967401186613	12	1798719573.98084	1798719573.98084	1	1	\N	5766916737749253211	1375892516307761965	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	13	1798719573.983374	1798719573.983374	1	1	\N	1397193499840109347	8725531657925180048	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	14	1798719573.98798	1798719573.98798	1	1	\N	8674257026522297151	3940936419675420409	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	15	1798719573.994357	1798719573.994357	1	\N	\N	8512552675928694194	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	16	1798719574.000026	1798719574.000026	1	1	\N	4617756439212805555	2898355475477250524	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	17	1798719574.009595	1798719574.009595	1	1	\N	8374657749671949730	867554718970471273	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	user-16
2829706967401186613	18	1798719574.016999	1798719574.016999	1	1	\N	1450441323286515077	7992781148117629205	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	19	1798719574.019727	1798719574.019727	1	1	\N	6604667375769247209	6216024174593920961	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	20	1798719574.028131	1798719574.028131	1	1	\N	8970532436957506455	7331695100351308918	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	21	1798719574.032422	1798719574.032422	1	1	\N	6824662375384194624	1919583257968387909	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":6.0}	\N
2829706967401186613	22	1798719574.036684	1798719574.036684	1	1	\N	7098688851468377017	7279498828804981846	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	23	1798719574.038784	1798719574.038784	1	1	\N	907144015994175526	906808767489811780	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	24	1798719574.048823	1798719574.048823	1	1	\N	8163474360156955944	3348770871482943509	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	25	1798719574.051294	1798719574.051294	1	0	\N	4979683977181188379	4318496452716847842	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	user-24
2829706967401186613	26	1798719574.060048	1798719574.060048	1	0	\N	6270730909022042724	8870548206337410980	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	27	1798719574.072071	1798719574.072071	0.5	0	\N	73450756090899475	7441554490468249538	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x000000000000003f0000003f	\N	\N
2829706967401186613	28	1798719574.075023	1798719574.075023	1	0	\N	3289975329157700698	6138347590083798886	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x00000000000000000000803f	\N	\N
2829706967401186613	29	1798719574.077026	1798719574.077026	1	1	\N	8318776007637893787	6693931619401735655	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	30	1798719574.079817	1798719574.079817	1	\N	\N	8405211960792728731	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	31	1798719574.099693	1798719574.099693	1	1	\N	6145036458012800313	827874326774070776	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	{"country":"DE","basket":2.0}	\N
2829706967401186613	32	1798719574.11365	1798719574.11365	1	0	\N	3955171184119307933	6303700691446173424	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	\N
2829706967401186613	33	1798719574.115536	1798719574.115536	1	0	\N	4507029794304423967	5084626449902227711	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	user-32
2829706967401186613	34	1798719574.117676	1798719574.117676	1	1	\N	8927462694076220598	6178561343779908786	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	35	1798719574.123888	1798719574.123888	1	1	\N	8025160693638489728	7914632342335342167	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	36	1798719574.130166	1798719574.130166	1	1	\N	4328061134658001139	9131709978057804672	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	37	1798719574.136624	1798719574.136624	1	1	\N	3413135676350538046	591743040471638457	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	38	1798719574.148003	1798719574.148003	1	0	\N	2483079593026381965	8727806941254443709	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	39	1798719574.15382	1798719574.15382	1	1	\N	6115714278923880553	567366954027215998	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	\N
2829706967401186613	40	1798719574.155992	1798719574.155992	1	0	\N	5874190592370004035	7270941023301783083	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	\N
2829706967401186613	41	1798719574.157965	1798719574.157965	1	1	\N	5867395969391486450	3785480120407294343	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	{"country":"DE","basket":5.0}	user-40
2829706967401186613	42	1798719574.159787	1798719574.159787	1	1	\N	6412457475814322850	4577114332156612302	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	43	1798719574.161469	1798719574.161469	1	1	\N	8105257287621617427	3795661435478980142	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	44	1798719574.16379	1798719574.16379	1	0	\N	7697342203342032834	5637736132458313555	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	45	1798719574.179927	1798719574.179927	1	\N	\N	4486901950943604556	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	46	1798719574.188682	1798719574.188682	1	1	\N	2106347761629362497	9006177687033139523	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	47	1798719574.191028	1798719574.191028	1	1	\N	4006952692889321316	2779967233330248687	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	48	1798719574.192756	1798719574.192756	1	0	\N	3581136153880058388	6443107642159117866	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	49	1798719574.194396	1798719574.194396	1	0	\N	3194337931403609146	5802619057277036082	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0000000000000000000000000000803f	\N	user-48
2829706967401186613	50	1798719574.197318	1798719574.197318	1	1	\N	3867059870728432508	2541347721190649559	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	51	1798719574.204803	1798719574.204803	1	1	\N	6079894454938758993	56031249721172571	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	{"country":"DE","basket":1.0}	\N
2829706967401186613	52	1798719574.206865	1798719574.206865	1	1	\N	3567943598999513866	3639174536006774512	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	53	1798719574.208641	1798719574.208641	1	0	\N	2449299905815915828	2370768239611212804	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	54	1798719574.210179	1798719574.210179	1	1	\N	7387326796525479956	119121406931862163	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	55	1798719574.211632	1798719574.211632	1	1	\N	3146660602019819934	5076933165651307890	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	56	1798719574.215824	1798719574.215824	1	1	\N	6440610076631040714	4860140675399490766	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	57	1798719574.217623	1798719574.217623	1	0	\N	87788449015977906	367527310131134057	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	user-56
2829706967401186613	58	1798719574.219282	1798719574.219282	1	1	\N	4987875153612614120	3013779230349642442	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	59	1798719574.220773	1798719574.220773	1	1	\N	3622611716771257367	103871389432616076	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	60	1798719574.224686	1798719574.224686	1	\N	\N	4841631340364698716	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\x0000803f000000000000000000000000	\N	\N
2829706967401186613	61	1798719574.236765	1798719574.236765	1	0	\N	3004175275263553330	7366192352271937938	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":4.0}	\N
2829706967401186613	62	1798719574.240222	1798719574.240222	1	0	\N	6468481429681042417	3438202873051133019	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	63	1798719574.244142	1798719574.244142	1	0	\N	5201516922874197534	3044080004429409585	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x000000000000803f00000000	\N	\N
2829706967401186613	64	1798719574.246036	1798719574.246036	1	1	\N	7207244238215065443	1659465629527984229	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	65	1798719574.247816	1798719574.247816	1	1	\N	6759617965919388147	1038398763213267691	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-64
2829706967401186613	66	1798719574.253234	1798719574.253234	1	1	\N	368594514662557975	2490877536999127868	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	67	1798719574.254805	1798719574.254805	1	1	\N	2059269539738762281	8113379779375277158	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	68	1798719574.256438	1798719574.256438	1	1	\N	904009034062310422	7893909343262520447	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	69	1798719574.260838	1798719574.260838	1	0	\N	2049609537954471589	3202275557451697258	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	70	1798719574.262456	1798719574.262456	1	1	\N	4282812541257434414	2671595754297590844	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	71	1798719574.263991	1798719574.263991	1	1	\N	5002002630121006062	5244202599664772004	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":0.0}	\N
2829706967401186613	72	1798719574.267784	1798719574.267784	1	1	\N	1295839541082362499	4933391767648957557	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	73	1798719574.269385	1798719574.269385	1	0	\N	1241925033431099698	341908111685664482	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-72
2829706967401186613	74	1798719574.270871	1798719574.270871	1	0	\N	6257915112745886639	3193722064659022854	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	75	1798719574.272352	1798719574.272352	1	\N	\N	4278685886375500689	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	76	1798719574.27578	1798719574.27578	1	1	\N	2184813344378439969	6029943872642734788	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	77	1798719574.277293	1798719574.277293	1	0	\N	5893928031759551226	1363309591252160246	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x00000000000000000000803f	\N	\N
2829706967401186613	78	1798719574.278656	1798719574.278656	1	0	\N	7851405784603084151	8372905078343548970	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	79	1798719574.280247	1798719574.280247	1	1	\N	1883857555511513041	1756171838825353549	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	80	1798719574.283793	1798719574.283793	1	1	\N	9183041747097127319	6770237758704103411	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	81	1798719574.285374	1798719574.285374	1	1	\N	7993158617721186077	5725938870192755747	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":3.0}	user-80
2829706967401186613	82	1798719574.286873	1798719574.286873	1	1	\N	5184385356156728661	8162408853537076169	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	83	1798719574.29288	1798719574.29288	1	0	\N	6027386106880153354	3931893527745812405	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	84	1798719574.294699	1798719574.294699	1	0	\N	7361326913554792363	5785518734562498367	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	85	1798719574.296369	1798719574.296369	1	0	\N	2528399524637310150	2826747940875818830	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	86	1798719574.297793	1798719574.297793	1	1	\N	5759518086480673541	7080927797201703551	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	87	1798719574.299187	1798719574.299187	1	1	\N	6133146777089883879	5791464893144371927	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	88	1798719574.305069	1798719574.305069	1	1	\N	5994129621436684899	6076185955794683584	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	89	1798719574.306832	1798719574.306832	1	1	\N	1486162549851986383	3945525204460940286	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-88
2829706967401186613	90	1798719574.30866	1798719574.30866	1	\N	\N	2296580502153832731	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	91	1798719574.309446	1798719574.309446	1	0	\N	1036097977860853204	7788451455329607416	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":6.0}	\N
2829706967401186613	92	1798719574.312872	1798719574.312872	1	1	\N	3336319323170152993	1930841691416515646	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	93	1798719574.314905	1798719574.314905	1	0	\N	1172711021080968663	8775315823328380163	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	94	1798719574.320971	1798719574.320971	1	1	\N	116002231950661127	3707477220240734857	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	95	1798719574.323769	1798719574.323769	1	1	\N	3577297294068179439	1230737078841856843	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	96	1798719574.325751	1798719574.325751	1	1	\N	4692951401934308217	268375646045035604	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	97	1798719574.327435	1798719574.327435	1	1	\N	5626704063064121458	351204630141901618	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-96
2829706967401186613	98	1798719574.329127	1798719574.329127	1	1	\N	3070156880031168884	3067843207659503242	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	99	1798719574.330542	1798719574.330542	1	1	\N	6801787444028619930	8576649386902542698	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	100	1798719574.331999	1798719574.331999	1	1	\N	1849175575250680851	94408921224087667	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	101	1798719574.333365	1798719574.333365	1	1	\N	8627816317749701087	2664376874706417079	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":2.0}	\N
2829706967401186613	102	1798719574.334714	1798719574.334714	1	1	\N	9195066265542283959	6333534535211642182	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	103	1798719574.336104	1798719574.336104	1	1	\N	6938917866924181681	7793200810010385353	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	104	1798719574.337442	1798719574.337442	1	1	\N	3210816306994973259	4431927624720645275	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	105	1798719574.338999	1798719574.338999	1	\N	\N	5603276417329867121	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	user-104
2829706967401186613	106	1798719574.339992	1798719574.339992	1	1	\N	7008718549814743356	4781434069867942673	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	107	1798719574.341369	1798719574.341369	1	1	\N	2704769780852336390	6282744808295524190	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	108	1798719574.342695	1798719574.342695	1	1	\N	1909010092855828355	7232280105301319167	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	109	1798719574.344101	1798719574.344101	1	1	\N	8670262776620667531	6847506547800489673	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	110	1798719574.345429	1798719574.345429	1	0	\N	1630004173663595355	595008477253129125	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	111	1798719574.346785	1798719574.346785	1	1	\N	2847904882993922333	8146052262839511000	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	{"country":"DE","basket":5.0}	\N
2829706967401186613	112	1798719574.348208	1798719574.348208	1	0	\N	7229398523222865279	4247769466676634508	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	113	1798719574.349571	1798719574.349571	1	1	\N	5296708451946256419	3448995611722473908	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	user-112
2829706967401186613	114	1798719574.351117	1798719574.351117	1	1	\N	7632746982693915577	5735948668453120653	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	115	1798719574.352495	1798719574.352495	1	1	\N	3611301715796436647	3158026905834558456	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	116	1798719574.353844	1798719574.353844	1	0	\N	391519941514121530	3896003620446713354	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	117	1798719574.355171	1798719574.355171	1	1	\N	7862595325549540979	4157890646674175074	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	118	1798719574.356555	1798719574.356555	1	1	\N	4536305428394955442	9191236671876013116	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	119	1798719574.357846	1798719574.357846	1	1	\N	79898250949348756	582966423067997013	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	120	1798719574.359209	1798719574.359209	1	\N	\N	3171658936074237044	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f0000000000000000	\N	\N
2829706967401186613	121	1798719574.36039	1798719574.36039	1	\N	121	8327457613256340056	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f000000000000803f	\N	\N
2829706967401186613	122	1798719574.36039	1798719574.36039	1	\N	121	8327457613256340056	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	d	\\x0000803f000000000000803f	\N	\N
593353301191025801	1	1798719575.946969	1798719575.946969	0.3333333333333333	0	\N	2296013405135241695	5809849615723889236	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":0.0}	user-0
593353301191025801	2	1798719575.968146	1798719575.968146	0.4285890472930337	0	\N	3984523919761053079	4271724475022799661	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x0670db3ee83f123e0670db3e	\N	\N
593353301191025801	3	1798719575.97246	1798719575.97246	0.5352458675467044	1	\N	2928981924895633045	1810755437256730130	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xe005093f0352563e40cb823e	\N	\N
593353301191025801	4	1798719575.975297	1798719575.975297	0.5077495675555864	0	\N	8701858677251041916	4173138943619098566	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xe0fb013f6020663e10f8883e	\N	\N
593353301191025801	5	1798719575.980576	1798719575.980576	0.371314867392513	1	\N	7668906213144887732	6515686344870525876	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xfb1cbe3e5cff933ea9e3ad3e	\N	\N
593353301191025801	6	1798719575.988076	1798719575.988076	0.33923132521139393	0	\N	2024585004684594885	8194772571901618920	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xd069bc3e75e6953ebaafad3e	\N	\N
593353301191025801	7	1798719575.991945	1798719575.991945	0.22014162076656327	0	\N	1111528362168004891	7885170142171031496	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xdc0fdd3ebc39b23ece6c613e	\N	\N
593353301191025801	8	1798719575.994709	1798719575.994709	0.39639285854926176	0	\N	4396594717219631027	8819539543745690885	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xb1cef83e01f4ca3e35f5f03d	\N	\N
593353301191025801	9	1798719576.002526	1798719576.002526	0.1423321042864447	0	\N	1928634957453923230	5540820816008401683	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xc196103fbdf2953e82bf113e	\N	user-8
593353301191025801	10	1798719576.005456	1798719576.005456	0.6085525195069689	1	\N	7456548146483746588	5956003402445943713	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x19ca1b3fa046a63eb694883d	\N	\N
593353301191025801	11	1798719576.013766	1798719576.013766	0.5996823510656948	1	\N	2710101330568785582	3062666587163999577	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xc884193fb8b2a83edd0e913d	{"country":"DE","basket":3.0}	\N
593353301191025801	12	1798719576.016192	1798719576.016192	0.3334803508318434	0	\N	4361759510710609737	7260149886422337041	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0179173ff0bdaa3e3640993d	\N	\N
593353301191025801	13	1798719576.018268	1798719576.018268	0.2450824395560263	0	\N	9122165795825784687	5041256485406535576	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xfa532b3fe4f67a3e6672af3d	\N	\N
593353301191025801	14	1798719576.020233	1798719576.020233	0.7424047089428449	1	\N	8963225543697786529	1401097731382994661	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x3c0e3e3fdf34243e6024c73d	\N	\N
593353301191025801	15	1798719576.024488	1798719576.024488	0.7322623818473124	\N	\N	8098566734348522277	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x8c753b3f470b2a3e123dd03d	\N	\N
593353301191025801	16	1798719576.02564	1798719576.02564	0.7322623818473124	1	\N	3051891808589854669	3718442641607171297	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x8c753b3f470b2a3e123dd03d	\N	\N
593353301191025801	17	1798719576.034016	1798719576.034016	0.7227437465070732	1	\N	7319909233233065516	6114595705314115149	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xbc05393f74742f3e39e9d83d	\N	user-16
593353301191025801	18	1798719576.03687	1798719576.03687	0.7137950196510976	1	\N	1983624475112850079	6009513085926075680	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x45bb363fa77b343e882ee13d	\N	\N
593353301191025801	19	1798719576.038985	1798719576.038985	0.705367443780175	1	\N	1882457764129612125	1597528767977989176	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xf692343fc02a393ed012e93d	\N	\N
593353301191025801	20	1798719576.040897	1798719576.040897	0.6974170086158791	1	\N	1644255563056660545	5960037965764913642	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xec89323f6a8a3d3ece9bf03d	\N	\N
593353301191025801	21	1798719576.042649	1798719576.042649	0.12100038921038064	1	\N	1130404290397969521	202306103740441081	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x8e9d303f42a2413e0dcff73d	{"country":"DE","basket":6.0}	\N
593353301191025801	22	1798719576.050587	1798719576.050587	0.12436261812554576	0	\N	1777408929064182916	4889571347487382137	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x85cb2e3f0179453ed4b1fe3d	\N	\N
593353301191025801	23	1798719576.053047	1798719576.053047	0.7226573544086597	1	\N	4280087119404544757	6559150888159980549	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x1300393fae2f553e10a08d3d	\N	\N
593353301191025801	24	1798719576.057572	1798719576.057572	0.7167659929826177	1	\N	5711365180384503159	3248620225520200781	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xfa7d373f1317593e0ce2913d	\N	\N
593353301191025801	25	1798719576.059953	1798719576.059953	0.711118960337749	0	\N	1501443555525689116	4373499346023342843	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xe40b363fdcc65c3e2413963d	\N	user-24
593353301191025801	26	1798719576.065664	1798719576.065664	0.6755625599574364	0	\N	4825003152781339335	6567851853891798808	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xabf12c3fa76f793e5a93a53d	\N	\N
593353301191025801	27	1798719576.068302	1798719576.068302	0.6367200280968335	1	\N	4722038928126273205	1390180652154343437	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x1500233f30468c3e95e6b63d	\N	\N
593353301191025801	28	1798719576.070373	1798719576.070373	0.6322515595311266	1	\N	2143468897077954053	3763206890650070016	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x3ddb213f3d7b8d3e2339bb3d	\N	\N
593353301191025801	29	1798719576.072464	1798719576.072464	0.6279725898468801	1	\N	2382603983448316474	5170025044961238597	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xd0c2203fe99d8e3edf71bf3d	\N	\N
593353301191025801	30	1798719576.074235	1798719576.074235	0.6238700665255968	\N	\N	2335146735019723893	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\xf3b51f3fbdaf8f3e7391c33d	\N	\N
593353301191025801	31	1798719576.081196	1798719576.081196	0.37923312121864033	1	\N	8719950966080773659	6492729987213609501	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xd82ac23e2224353efc60843dd82ac23e	{"country":"DE","basket":2.0}	\N
593353301191025801	32	1798719576.084059	1798719576.084059	0.37779698913131377	0	\N	2694976596083413146	1592105589736217113	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x9b6ec13e26bb363ed914873d9b6ec13e	\N	\N
593353301191025801	33	1798719576.086077	1798719576.086077	0.4134352098081669	0	\N	594364687103869319	399230640238664166	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xf420a33e3ef6483e95d8923dc8add33e	\N	user-32
593353301191025801	34	1798719576.088037	1798719576.088037	0.21571022614693902	1	\N	3367595867009965712	124719386749209492	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x5acbb23e24e35c3e74ea9f3d77c8b63e	\N	\N
593353301191025801	35	1798719576.090033	1798719576.090033	0.21664022662525287	0	\N	9214948932822228287	3987946627050076568	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0542b23ef0d65d3e9f99a23d1b2cb63e	\N	\N
593353301191025801	36	1798719576.091694	1798719576.091694	0.38319779773180024	0	\N	522149071456028750	8310843211101373547	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x5405c03e4204203e2c18af3d8032c43e	\N	\N
593353301191025801	37	1798719576.093359	1798719576.093359	0.4085356843756217	1	\N	8717710876864415106	3970010659895868856	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x972bd13edef82e3e286cbe3df0bca73e	\N	\N
593353301191025801	38	1798719576.094978	1798719576.094978	0.406561908547204	0	\N	2774323239398784915	8031834266646769383	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xe228d03ef239303e4819c13dd373a73e	\N	\N
593353301191025801	39	1798719576.096574	1798719576.096574	0.35609418924042396	1	\N	4972071262270629199	2013305663385940394	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xc80ab53ed754403e48e3d13dfa51b63e	\N	\N
593353301191025801	40	1798719576.098103	1798719576.098103	0.354966496506095	0	\N	330620081314083869	3380979837119310518	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x647cb43e3e55413e476bd43d2bbeb53e	\N	\N
593353301191025801	41	1798719576.099706	1798719576.099706	0.3818744161242923	1	\N	8950206839030384035	5967487641960120877	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x0b85c33e2d03523e7822e63dc0f0993e	{"country":"DE","basket":5.0}	user-40
593353301191025801	42	1798719576.101411	1798719576.101411	0.30033395638145843	1	\N	5738297033438816060	8394244867901227012	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x64b5c23eb1c7523e9285e83d5fc5993e	\N	\N
593353301191025801	43	1798719576.102876	1798719576.102876	0.206559915467049	0	\N	4742865599077540635	6379270285775421945	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\xfbecc13e7184533e97d8ea3da79a993e	\N	\N
593353301191025801	44	1798719576.105417	1798719576.105417	0.4046386126857352	0	\N	6344028034766327644	8521214076646228883	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xcb2ccf3e13281b3ec38bfb3d3b5ca43e	\N	\N
593353301191025801	45	1798719576.107277	1798719576.107277	0.16421274509075065	\N	\N	5298639978069127918	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	b	\\x36eeb53e6327283e9327083e4feab13e	\N	\N
593353301191025801	46	1798719576.108068	1798719576.108068	0.3553330321599723	1	\N	2485021193441160269	4341634318523326257	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x36eeb53e6327283e9327083e4feab13e	\N	\N
593353301191025801	47	1798719576.109596	1798719576.109596	0.3465578640104061	1	\N	4932634468122162603	3509240248528028378	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x1c65b53ede1c293eda38093e0870b13e	\N	\N
593353301191025801	48	1798719576.111086	1798719576.111086	0.3456512282526199	0	\N	8143784298795593108	8510710296471671548	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xffdfb43ed10a2a3ecc420a3e33f9b03e	\N	\N
593353301191025801	49	1798719576.112637	1798719576.112637	0.295066895326491	0	\N	5586804688662967086	4560324781202052997	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x56b9c23edb64373e7502153e0213973e	\N	user-48
593353301191025801	50	1798719576.114329	1798719576.114329	0.15638045398508504	0	\N	4520070733403019392	2170414398282674806	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x95d7d03e6c2a453e3322203e3704793e	\N	\N
593353301191025801	51	1798719576.115945	1798719576.115945	0.25778185994094427	0	\N	2208469922915890983	4193751120787787086	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xe8bbdc3e9627513e46d1da3dfcfb833e	{"country":"DE","basket":1.0}	\N
593353301191025801	52	1798719576.117459	1798719576.117459	0.20622046133808014	1	\N	6296870979407671758	7250418309993350356	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x43d8eb3efe26603e0ffae93d752b533e	\N	\N
593353301191025801	53	1798719576.118996	1798719576.118996	0.45840856428697224	0	\N	9207708246981260360	5601275803505244315	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x87b4ea3e62c0603eb2f6eb3d37db533e	\N	\N
593353301191025801	54	1798719576.120457	1798719576.120457	0.41611467935752433	1	\N	5310422323653376250	2424445233477384463	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xfc0cd53ee06d723e75e4fd3dee85643e	\N	\N
593353301191025801	55	1798719576.121863	1798719576.121863	0.23709014999818	0	\N	8115602152389117794	7833547895312452051	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x7930d43ec3c7723ed3b7ff3d62fb643e	\N	\N
593353301191025801	56	1798719576.123632	1798719576.123632	0.18708804215261698	1	\N	7511182336467894417	4521898714708098828	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x07e3e13e02943f3e854d083e6b58743e	\N	\N
593353301191025801	57	1798719576.125219	1798719576.125219	0.4392878808053645	0	\N	8418589782947199300	9084109137076686819	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x57eae03ef846403e4e30093e0cb4743e	\N	user-56
593353301191025801	58	1798719576.126848	1798719576.126848	0.20183082029494653	1	\N	4339329162778902046	7592929008384503298	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x2982cb3ebdac4e3ed245133e9084833e	\N	\N
593353301191025801	59	1798719576.128366	1798719576.128366	0.14459347217308138	1	\N	1462024153660920277	5320910279542830615	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x92caca3e05344f3e5010143e4493833e	\N	\N
593353301191025801	60	1798719576.129826	1798719576.129826	0.2028484818074684	\N	\N	4127337123158780316	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	b	\\xe217ca3e83b74f3e51d6143e34a1833e	\N	\N
593353301191025801	61	1798719576.13667	1798719576.13667	0.23619775860942127	0	\N	3967694928988477211	976173288167673790	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xc771ed3ed3dd713e509f993e	{"country":"DE","basket":4.0}	\N
593353301191025801	62	1798719576.138747	1798719576.138747	0.49226232922178326	0	\N	4327374387269954984	7590178136176328929	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xcf09fc3e3262413e1845a33e	\N	\N
593353301191025801	63	1798719576.140971	1798719576.140971	0.34246362486752907	0	\N	6670610029678619436	9037871459075071630	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x0ef2e83e1b6d4f3e6457af3e	\N	\N
593353301191025801	64	1798719576.142867	1798719576.142867	0.2980233751682548	0	\N	6690013034678713452	8539497769950735662	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x66acf83e2a7a5d3e8596983e	\N	\N
593353301191025801	65	1798719576.144896	1798719576.144896	0.23042772297811637	1	\N	2603562062224606556	4732800830305587620	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x995c043f3ff56b3e2f4c813e	\N	user-64
593353301191025801	66	1798719576.146864	1798719576.146864	0.23123963059525685	1	\N	4229373409588740782	2363197013801624368	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x9ff8033f15ca6c3eb7a9813e	\N	\N
593353301191025801	67	1798719576.148599	1798719576.148599	0.5140226227530538	1	\N	3690760260256452402	1716450686464996011	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xfd96033f179a6d3efb04823e	\N	\N
593353301191025801	68	1798719576.150344	1798719576.150344	0.2546239218952329	0	\N	4583525605801415115	2999553676092317141	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x9b37033f73656e3e115e823e	\N	\N
593353301191025801	69	1798719576.152028	1798719576.152028	0.209727090539329	0	\N	8344792847280367006	8514134628052560199	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x7d120b3f59f37c3eb3c2563e	\N	\N
593353301191025801	70	1798719576.153668	1798719576.153668	0.5734440780064942	1	\N	100706081121338795	7784958427102082138	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3bcd123ffdb8853e1a59293e	\N	\N
593353301191025801	71	1798719576.155228	1798719576.155228	0.26192371014561916	1	\N	7698363732214112785	6902429969292745570	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x615c123fdd1a863ec0582a3e	{"country":"DE","basket":0.0}	\N
593353301191025801	72	1798719576.156991	1798719576.156991	0.570034837552775	1	\N	3587124380281299401	4252882666406242102	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xceed113f657a863eff532b3e	\N	\N
593353301191025801	73	1798719576.158668	1798719576.158668	0.5683811496272928	0	\N	6799169122312613845	2598507761114207074	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x6d81113fabd7863ef54a2c3e	\N	user-72
593353301191025801	74	1798719576.160877	1798719576.160877	0.2816449496615909	0	\N	566566642229900257	3343045492293075890	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x1af0093fc433903e0ed8373e	\N	\N
593353301191025801	75	1798719576.162413	1798719576.162413	0.23897924624507863	\N	\N	4581203029594338299	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x5c23123ffab6743e98bb423e	\N	\N
593353301191025801	76	1798719576.163154	1798719576.163154	0.23897924624507863	1	\N	6092213329865908142	4976738607847522459	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x5c23123ffab6743e98bb423e	\N	\N
593353301191025801	77	1798719576.164626	1798719576.164626	0.5692243457082521	1	\N	61493846718885020	2088064616144768526	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xb0b8113fcd7c753e74a0433e	\N	\N
593353301191025801	78	1798719576.166155	1798719576.166155	0.2404728472645469	0	\N	6944744710506772626	5118505069284652413	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e50113f843e763e4581443e	\N	\N
593353301191025801	79	1798719576.167636	1798719576.167636	0.5992096306016371	1	\N	6487105224265607574	299002685996438574	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xcd65193f70e24a3e5a864f3e	\N	\N
593353301191025801	80	1798719576.169146	1798719576.169146	0.5974935588982281	1	\N	5143273202501466330	9036049581625377814	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x56f5183f4fc44b3e5766503e	\N	\N
593353301191025801	81	1798719576.170608	1798719576.170608	0.2043545104177357	1	\N	3844819569237521601	1566454046138100343	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xe086183f32a24c3e4f42513e	{"country":"DE","basket":3.0}	user-80
593353301191025801	82	1798719576.172496	1798719576.172496	0.20517874478125392	0	\N	6491120189859628796	8344115310066569872	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x5b1a183f347c4d3e601a523e	\N	\N
593353301191025801	83	1798719576.173958	1798719576.173958	0.6247359401131999	0	\N	909997573032080563	4527191535197137996	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xb2ee1f3f953d583ea307283e	\N	\N
593353301191025801	84	1798719576.175403	1798719576.175403	0.6005020514171048	0	\N	3348952464222156289	3060168486597885172	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x81ba193ff760663e07b5323e	\N	\N
593353301191025801	85	1798719576.176852	1798719576.176852	0.5749029052334393	0	\N	7779470232692030095	3322203570458752805	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd62c133f064d753ea2ff3d3e	\N	\N
593353301191025801	86	1798719576.178275	1798719576.178275	0.19718538415849038	0	\N	3724229930627902180	3787256604450517035	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xd7430c3fd782823ef7ea493e	\N	\N
593353301191025801	87	1798719576.179692	1798719576.179692	0.5750783745519713	1	\N	6974967993595298449	5417999226379744507	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x5638133f251e893e5ee2203e	\N	\N
593353301191025801	88	1798719576.181115	1798719576.181115	0.5736982976032341	1	\N	4648625041521876097	5170482490829283870	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xe4dd123f5d6b893eb5b1213e	\N	\N
593353301191025801	89	1798719576.182625	1798719576.182625	0.5723405026312361	1	\N	4837670891678010266	4782728776267491439	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xe884123f0db7893e447e223e	\N	user-88
593353301191025801	90	1798719576.184293	1798719576.184293	0.1594547438727313	\N	\N	9078562143151805227	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	d	\\x582d123f42018a3e1b48233e	\N	\N
593353301191025801	91	1798719576.185026	1798719576.185026	0.2695408471808248	0	\N	2523457672558844588	1594939180490764317	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x582d123f42018a3e1b48233e	{"country":"DE","basket":6.0}	\N
593353301191025801	92	1798719576.186448	1798719576.186448	0.6018474805578581	1	\N	7653967123261644905	2834890483460420989	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xad121a3fcbdb6b3e80d92b3e	\N	\N
593353301191025801	93	1798719576.18787	1798719576.18787	0.6003799991684503	0	\N	4086885749436637500	5768396568958443472	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x81b2193f1a926c3ee3a32c3e	\N	\N
593353301191025801	94	1798719576.189575	1798719576.189575	0.17865981122528807	1	\N	4256681999894580954	5122437221011603258	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xbb78133f7b2a7b3e99f2363e	\N	\N
593353301191025801	95	1798719576.191052	1798719576.191052	0.2458833942717159	0	\N	5262072792058183529	7109577142849375642	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xa921133fdbc87b3e80b0373e	\N	\N
593353301191025801	96	1798719576.19241	1798719576.19241	0.604323856159253	1	\N	6644005438031318876	789576716462567248	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xf8b41a3f2e27543ef204413e	\N	\N
593353301191025801	97	1798719576.193796	1798719576.193796	0.6028932141625171	1	\N	6606120097546338170	3726115778248983582	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x36571a3fd3df543e56c3413e	\N	user-96
593353301191025801	98	1798719576.195369	1798719576.195369	0.6014833999423912	1	\N	8922382537790452254	8315989862493988131	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xd1fa193fb095553e0c7f423e	\N	\N
593353301191025801	99	1798719576.196785	1798719576.196785	0.6000939314643086	1	\N	8664370122659060473	6640057727377105360	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc29f193fd748563e2338433e	\N	\N
593353301191025801	100	1798719576.198166	1798719576.198166	0.5987243417147614	1	\N	5654300381494803683	98438346237780357	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0046193f58f9563eaaee433e	\N	\N
593353301191025801	101	1798719576.199526	1798719576.199526	0.5973741781219428	1	\N	3857489957049525583	5536735022110866812	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x84ed183f42a7573eafa2443e	{"country":"DE","basket":2.0}	\N
593353301191025801	102	1798719576.206761	1798719576.206761	0.19270422427873682	0	\N	4304153517333354601	8966820193472556666	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x4696183fa652583e4254453e	\N	\N
593353301191025801	103	1798719576.209244	1798719576.209244	0.2210083550347535	1	\N	508772955470805710	7091855869009403606	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x8b951f3f0450623ecf591f3e	\N	\N
593353301191025801	104	1798719576.2167	1798719576.2167	0.2216735888930472	0	\N	4387097276308791165	94936181725333351	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xe63b1f3f67fe623e0012203e	\N	\N
593353301191025801	105	1798719576.219726	1798719576.219726	0.6518217624004272	\N	\N	1767203356161689085	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\xcbdd263f66083d3e7080273e	\N	user-104
593353301191025801	106	1798719576.221198	1798719576.221198	0.1846023554357307	0	\N	1566243250549497804	4839017661879082760	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xcbdd263f66083d3e7080273e	\N	\N
593353301191025801	107	1798719576.2281	1798719576.2281	0.6809552428079667	1	\N	175544380807786	1871759825872653975	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x15532e3fb7d2173ef4e02e3e	\N	\N
593353301191025801	108	1798719576.231339	1798719576.231339	0.17152636685000464	0	\N	690498803292515592	1326258164091044920	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x8bf22d3f3a91183e9ca42f3e	\N	\N
593353301191025801	109	1798719576.233889	1798719576.233889	0.7087667159180437	1	\N	69251705412281170	8341090560871910933	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xbc71353f69fc1e3ea63c0b3e	\N	\N
593353301191025801	110	1798719576.236082	1798719576.236082	0.7072949660053576	0	\N	3790216085314779941	5324138752092572764	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x4811353f90c11f3e4ff90b3e	\N	\N
593353301191025801	111	1798719576.242091	1798719576.242091	0.6912832129558929	1	\N	497903275921019578	5533310024476768297	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xf0f7303f9e9a283ea385133e	{"country":"DE","basket":5.0}	\N
593353301191025801	112	1798719576.244793	1798719576.244793	0.1653787816350366	0	\N	3420304693713346441	2898859781387709101	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x3d9a303f0e59293efd3d143e	\N	\N
593353301191025801	113	1798719576.246934	1798719576.246934	0.71867895480944	1	\N	3962912485300584570	7463582783753318979	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x58fb373f44d1053e5c411a3e	\N	user-112
593353301191025801	114	1798719576.249158	1798719576.249158	0.7172595619391964	1	\N	9008853374948511727	277763744263028609	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x539e373f4686063e70001b3e	\N	\N
593353301191025801	115	1798719576.250867	1798719576.250867	0.7158536242950867	1	\N	8316640373378870366	6226792950333418994	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x2f42373fab39073e99bd1b3e	\N	\N
593353301191025801	116	1798719576.25267	1798719576.25267	0.13273420188920929	0	\N	4988223366844754145	2926291040967663704	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xeae6363f7aeb073edf781c3e	\N	\N
593353301191025801	117	1798719576.254344	1798719576.254344	0.7408141825225569	1	\N	1313804879496804870	408316178903778033	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x00a63d3fca60ce3d9d37223e	\N	\N
593353301191025801	118	1798719576.256037	1798719576.256037	0.7394789609648753	1	\N	821150653842690718	9099971640132531906	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x7e4e3d3f8c96cf3dc1fa223e	\N	\N
593353301191025801	119	1798719576.258004	1798719576.258004	0.7381548255268819	1	\N	3646907772882801851	6591358605893190061	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xb7f73c3f54cad03dfabb233e	\N	\N
593353301191025801	120	1798719576.25955	1798719576.25955	0.7368416484436522	\N	\N	1863429817097041609	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\xa7a13c3f27fcd13d4f7b243e	\N	\N
593353301191025801	121	1798719576.261112	1798719576.261112	0.6463051651712974	\N	121	6058254585539574936	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	d	\\x7777773f8e28c63e4174253f	\N	\N
593353301191025801	122	1798719576.261112	1798719576.261112	0.9666666666666667	\N	121	6058254585539574936	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x7777773f8e28c63e4174253f	\N	\N
6237810730280891116	1	1798719577.431428	1798719577.431428	0.33333333333333337	0	\N	5545938131999896647	6348749819676858950	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":0.0}	user-0
6237810730280891116	2	1798719577.452113	1798719577.452113	0.4612840719927165	0	\N	4620503758855106044	5086634783173304102	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x6d2dec3e98949e3d6d2dec3e	\N	\N
6237810730280891116	3	1798719577.455573	1798719577.455573	0.7137533156153191	1	\N	1298672255765603579	6778152607578939246	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x8ab8363f20e7f03d4aaa2c3e	\N	\N
6237810730280891116	4	1798719577.464132	1798719577.464132	0.6755627093317625	0	\N	5513313096636556268	1300459977780520233	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xadf12c3fdbbf0a3e6f79413e	\N	\N
6237810730280891116	5	1798719577.46745	1798719577.46745	0.46506531865947415	1	\N	7665251664375240951	6941650508867827244	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x0b1dee3ede585e3e86b6a23e	\N	\N
6237810730280891116	6	1798719577.469504	1798719577.469504	0.3208045940170256	0	\N	2485356561214295046	3215213022039154427	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x833ae83efa09673e8040a43e	\N	\N
6237810730280891116	7	1798719577.476529	1798719577.476529	0.2823670023168737	0	\N	5859868918607110530	3828192149785663829	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xb8c0153f6892903e50d8073e	\N	\N
6237810730280891116	8	1798719577.485307	1798719577.485307	0.11403196882778241	0	\N	3950860960309062652	6535003017662375751	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0a673a3f9889e93d0d9f213e	\N	\N
6237810730280891116	9	1798719577.488582	1798719577.488582	0.17504610082035266	0	\N	1096013471629182475	7703913926814509327	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x9c654b3f3952f93c493f333e	\N	user-8
6237810730280891116	10	1798719577.491378	1798719577.491378	0.9053708632710816	1	\N	5969750907336182381	3483210526257003291	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x63c6673fc5310b3d1368783d	\N	\N
6237810730280891116	11	1798719577.498549	1798719577.498549	0.8984496341758376	1	\N	1145996011377228477	6191303857295905155	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xcc00663fc106163d43f6843d	{"country":"DE","basket":3.0}	\N
6237810730280891116	12	1798719577.500514	1798719577.500514	0.8917927851744156	1	\N	8897784362737117927	1947370947775314897	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x884c643ff083203dc6598d3d	\N	\N
6237810730280891116	13	1798719577.502217	1798719577.502217	0.8853795860010306	1	\N	3815409614117908387	2336560958561312935	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x3da8623f7aaf2a3d5f66953d	\N	\N
6237810730280891116	14	1798719577.503874	1798719577.503874	0.8791920690388282	1	\N	3267541199222737709	3233227064452510428	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xbb12613fbe8e343dc7229d3d	\N	\N
6237810730280891116	15	1798719577.507915	1798719577.507915	0.8732144994304609	\N	\N	527368138999416688	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\xfc8a5f3f7c263e3de094a43d	\N	\N
6237810730280891116	16	1798719577.512382	1798719577.512382	0.8732144994304609	1	\N	6585395973879584593	7698077189945140469	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xfc8a5f3f7c263e3de094a43d	\N	\N
6237810730280891116	17	1798719577.514842	1798719577.514842	0.8674329753874381	1	\N	5140277117639002247	329583395704216315	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x16105e3fec7a473dd7c1ab3d	\N	user-16
6237810730280891116	18	1798719577.524423	1798719577.524423	0.8618351205068815	1	\N	3717684863797942566	2731474574545599432	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x3aa15c3fd88f503d44aeb23d	\N	\N
6237810730280891116	19	1798719577.527004	1798719577.527004	0.8564098427135098	1	\N	3688664007000833919	3187638069503600444	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xad3d5b3faa68593d435eb93d	\N	\N
6237810730280891116	20	1798719577.532634	1798719577.532634	0.8511471424784215	1	\N	4962121058917649252	7980902754221017722	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xc7e4593f7d08623d86d5bf3d	\N	\N
6237810730280891116	21	1798719577.537185	1798719577.537185	0.05723776093204054	1	\N	8440056110579973241	4932516178186538009	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xf295583f24726a3d6117c63d	{"country":"DE","basket":6.0}	\N
6237810730280891116	22	1798719577.539828	1798719577.539828	0.09968350321475465	0	\N	1600105563191666821	1153497504379879651	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xa150573f38a8723ddd26cc3d	\N	\N
6237810730280891116	23	1798719577.545423	1798719577.545423	0.9008930655630998	1	\N	4063467352370233821	8534668692026656369	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xeea0663f18b57f3d103c163d	\N	\N
6237810730280891116	24	1798719577.549945	1798719577.549945	0.8975911545859724	1	\N	8850061980638865603	5650024088524142016	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x89c8653fbef7833dfa871b3d	\N	\N
6237810730280891116	25	1798719577.556715	1798719577.556715	0.8943503141029139	0	\N	4978602765247387690	7329712324524014386	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x24f4643f7aff873dc6be203d	\N	user-24
6237810730280891116	26	1798719577.559608	1798719577.559608	0.8789623627179444	0	\N	322010687440488298	2918045944911569083	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xad03613f7a399d3d3652353d	\N	\N
6237810730280891116	27	1798719577.561813	1798719577.561813	0.8607201945838912	1	\N	3392927154674511406	6614779177998164712	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x29585c3f4ab8b63de20c4d3d	\N	\N
6237810730280891116	28	1798719577.565571	1798719577.565571	0.8571406668854141	1	\N	399016108065232934	6275033790723167111	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x926d5b3fc62fbb3d52c7523d	\N	\N
6237810730280891116	29	1798719577.567799	1798719577.567799	0.8536329092401803	1	\N	9032629973835001570	5569272394638456337	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xb0875a3fc48dbf3d7c69583d	\N	\N
6237810730280891116	30	1798719577.571905	1798719577.571905	0.8501942096702383	\N	\N	143340340377718949	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x54a6593f4ad3c33d2ef45d3d	\N	\N
6237810730280891116	31	1798719577.583584	1798719577.583584	0.44015048008647206	1	\N	1441197035948022351	3237857290371432338	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x675be13e7f29993d8cf6373d675be13e	{"country":"DE","basket":2.0}	\N
6237810730280891116	32	1798719577.585817	1798719577.585817	0.43894189180362436	0	\N	5790008227858017609	6528544041830265399	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xfebce03e1c0e9c3dea133c3dfebce03e	\N	\N
6237810730280891116	33	1798719577.587808	1798719577.587808	0.5439980108779269	0	\N	4202061941471715910	7038411393533520741	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xdb5aa43e2999ad3d96bf4d3d74430b3f	\N	user-32
6237810730280891116	34	1798719577.58999	1798719577.58999	0.05586842826133217	1	\N	5579985623910743791	4765383652375195783	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\xd008ce3e498bc53d4bd6643d94f9e33e	\N	\N
6237810730280891116	35	1798719577.59171	1798719577.59171	0.09788024138703139	0	\N	3362610084078606041	6916495141618870150	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x049ecd3e7075c83d6d1b693d3321e33e	\N	\N
6237810730280891116	36	1798719577.593241	1798719577.593241	0.47201605728345813	0	\N	4600584951233440104	6456635140733227574	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x2370da3ebb2c2c3d77f1723d17acf13e	\N	\N
6237810730280891116	37	1798719577.594647	1798719577.594647	0.5268071114319868	1	\N	40872232778148910	6631506522519016053	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xd5dc063fcd523b3d4290853ded77b93e	\N	\N
6237810730280891116	38	1798719577.596251	1798719577.596251	0.5244671636258442	0	\N	8754889150311832267	5059781249377168721	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x7b43063f66d23e3db3cd873d51abb93e	\N	\N
6237810730280891116	39	1798719577.597742	1798719577.597742	0.4485127132333909	1	\N	7806709532423390390	2028513152757815573	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x7786da3e6f2b513d99c2963d75a3e53e	\N	\N
6237810730280891116	40	1798719577.59915	1798719577.59915	0.44735442678555437	0	\N	6104098766994291475	2143805237506645951	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xb61dda3eddb3543dac00993da40be53e	\N	\N
6237810730280891116	41	1798719577.600564	1798719577.600564	0.5190555430830056	1	\N	8083420333138582819	1931548860477413432	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xd3e0043f9364673d316da83d7c36af3e	{"country":"DE","basket":5.0}	user-40
6237810730280891116	42	1798719577.602137	1798719577.602137	0.3425718293115466	1	\N	4936967084062969541	2068544826986834668	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x1e47043f33fd6a3d27b2aa3d9365af3e	\N	\N
6237810730280891116	43	1798719577.603456	1798719577.603456	0.5144319845759535	1	\N	1718281762406401007	8849653897597097805	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xd1b1033f04876e3db6ebac3d9190af3e	\N	\N
6237810730280891116	44	1798719577.604842	1798719577.604842	0.5122175565860858	0	\N	5534932036809316642	170102605502292387	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xb120033f7602723d421aaf3dbfb7af3e	\N	\N
6237810730280891116	45	1798719577.606171	1798719577.606171	0.42222430026751956	\N	\N	6233393573522004831	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\xc92dd83e34db843dfd0ec33dabd7d53e	\N	\N
6237810730280891116	46	1798719577.60678	1798719577.60678	0.42222430026751956	1	\N	2514487086604283732	9096423922393351869	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xc92dd83e34db843dfd0ec33dabd7d53e	\N	\N
6237810730280891116	47	1798719577.608162	1798719577.608162	0.4167463415160767	1	\N	8948378854584349815	8565363554538192684	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0eadd73e2d99863d8133c53dc75fd53e	\N	\N
6237810730280891116	48	1798719577.60972	1798719577.60972	0.41584756737231704	0	\N	2024526221683214346	3644205126246035408	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xb92ed73efe4f883d384dc73df9e9d43e	\N	\N
6237810730280891116	49	1798719577.611272	1798719577.611272	0.3180164419020466	0	\N	2925319815714923292	7495438206025717834	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xc1a7003ff418943dd05cdb3d0dd3a23e	\N	user-48
6237810730280891116	50	1798719577.612797	1798719577.612797	0.11609801059392827	0	\N	5622141620423013952	1765430981522217672	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x10bc153f4dd29e3dcbc4ed3d35c4623e	\N	\N
6237810730280891116	51	1798719577.614116	1798719577.614116	0.2330465378442058	0	\N	3529585550530229438	1752667493421128321	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\xcb97203f5618a53d9fc3713dc0a36e3e	{"country":"DE","basket":1.0}	\N
6237810730280891116	52	1798719577.615352	1798719577.615352	0.062036643250158674	1	\N	1171751205141254192	2736369863630748230	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x2f93343f0d62ae3d231a7e3db5fb163e	\N	\N
6237810730280891116	53	1798719577.616748	1798719577.616748	0.7022544089023262	0	\N	3254549669346231645	9140755545066179761	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf2c6333f656bb03d41b2803d6555183e	\N	\N
6237810730280891116	54	1798719577.618024	1798719577.618024	0.6627400421255013	1	\N	1646347578420941724	7296173159399110894	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x55a9293f7866c53d13088e3d67a32f3e	\N	\N
6237810730280891116	55	1798719577.61931	1798719577.61931	0.659704659033611	1	\N	2579367428160410520	567277191566994691	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x68e2283ffe6dc73d0bb18f3ddde6303e	\N	\N
6237810730280891116	56	1798719577.620707	1798719577.620707	0.6567258228448235	1	\N	2048514899596664737	7260613150509927737	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x2f1f283ff16cc93d2e54913db522323e	\N	\N
6237810730280891116	57	1798719577.622013	1798719577.622013	0.6538018722705023	0	\N	2124577118975779198	3599708048602030837	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\x8f5f273f8b63cb3d9ef1923d2f57333e	\N	user-56
6237810730280891116	58	1798719577.623507	1798719577.623507	0.6064746652312745	1	\N	6749853772296360438	3013094639595999983	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xec411b3f6e10e43dee5ca23da0c14f3e	\N	\N
6237810730280891116	59	1798719577.624799	1798719577.624799	0.08006324799866164	1	\N	2209459593736562448	4512652753827982975	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	c	\\x4d8f1a3f2cf9e53d33f8a33d1eca503e	\N	\N
6237810730280891116	60	1798719577.626103	1798719577.626103	0.6010775128845605	\N	\N	5716275852010187531	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\x37e0193f64d9e73d928da53da8cb513e	\N	\N
6237810730280891116	61	1798719577.632089	1798719577.632089	0.6646790853411262	0	\N	5484757089131678560	5268283503686400383	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x69282a3f220bf23dcc585e3e	{"country":"DE","basket":4.0}	\N
6237810730280891116	62	1798719577.633828	1798719577.633828	0.6146814993489328	0	\N	6834216621588723967	5205910383172366873	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc45b1d3f3cd6073e5a5d813e	\N	\N
6237810730280891116	63	1798719577.635458	1798719577.635458	0.29584520306891393	0	\N	5217506081986248074	6260339118561703140	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xd70c0e3f97da183e0679973e	\N	\N
6237810730280891116	64	1798719577.637066	1798719577.637066	0.1606580771838777	0	\N	2554484820168141379	4674419949356321	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xa862213f8d83243ed1f1553e	\N	\N
6237810730280891116	65	1798719577.638567	1798719577.638567	0.6838105750424545	1	\N	2982479381009987395	4382581667669189581	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x360e2f3f341fc43d8fb7613e	\N	user-64
6237810730280891116	66	1798719577.640131	1798719577.640131	0.6817684340906344	1	\N	8128449456312836023	7040159890705090991	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x60882e3fdbe6c53d11eb623e	\N	\N
6237810730280891116	67	1798719577.641463	1798719577.641463	0.6797603075959481	1	\N	5796222877399531349	3750963858446495404	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc6042e3ff4a8c73d7018643e	\N	\N
6237810730280891116	68	1798719577.642962	1798719577.642962	0.22387640217647817	0	\N	8940258847667903590	5586358450419789323	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x56832d3f9c65c93ddb3f653e	\N	\N
6237810730280891116	69	1798719577.649521	1798719577.649521	0.14778299902997324	0	\N	4632868041036604101	6721465203614076420	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x14c63f3f8226d33d6d54173e	\N	\N
6237810730280891116	70	1798719577.651774	1798719577.651774	0.8056454779860277	1	\N	8341051552433625038	725136073049806834	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc83e4e3f5afada3d640fb33d	\N	\N
6237810730280891116	71	1798719577.653633	1798719577.653633	0.8038852282207567	1	\N	9127747250090735987	5104557642927822853	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x6ccb4d3fc3e6dc3ddcbdb43d	{"country":"DE","basket":0.0}	\N
6237810730280891116	72	1798719577.655513	1798719577.655513	0.8021430041170751	1	\N	1977946493840511565	6687370497353207753	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3e594d3fe0cdde3d2d68b63d	\N	\N
6237810730280891116	73	1798719577.657286	1798719577.657286	0.800418486440275	0	\N	6046576313066742485	1408821140488592368	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3ae84c3fcaafe03d680eb83d	\N	user-72
6237810730280891116	74	1798719577.66409	1798719577.66409	0.7800683096474527	0	\N	6551273149619592587	6685650056133436267	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x8fb2473f8a87f83d01e4c93d	\N	\N
6237810730280891116	75	1798719577.667803	1798719577.667803	0.7566764645057179	\N	\N	4577257975868658251	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x8cb5413fcd0b0a3e023cde3d	\N	\N
6237810730280891116	76	1798719577.669198	1798719577.669198	0.7566764645057179	1	\N	326061236767531845	7290180793229058531	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x8cb5413fcd0b0a3e023cde3d	\N	\N
6237810730280891116	77	1798719577.671205	1798719577.671205	0.7548747469582261	1	\N	94895395077093565	5747527649282488415	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x793f413f31060b3ed9f7df3d	\N	\N
6237810730280891116	78	1798719577.673183	1798719577.673183	0.7530936948426858	0	\N	6514196477471031512	1760404978453296717	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc0ca403f8bfd0b3eedaee13d	\N	\N
6237810730280891116	79	1798719577.675144	1798719577.675144	0.7258729140363002	1	\N	2079376912607287248	2042837338110313711	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xcfd2393f561d1c3edf2ef93d	\N	\N
6237810730280891116	80	1798719577.677143	1798719577.677143	0.7240922357976283	1	\N	3779010982523075654	812152053887798388	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x1c5e393f14131d3ef9e8fa3d	\N	\N
6237810730280891116	81	1798719577.684348	1798719577.684348	0.1233483486473592	1	\N	7201439379234351176	2119778121653642540	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xd5ea383fa5051e3e0f9efc3d	{"country":"DE","basket":3.0}	user-80
6237810730280891116	82	1798719577.687198	1798719577.687198	0.1241726355070219	0	\N	6354021965155209691	5671304637679745956	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xf278383f1af51e3e394efe3d	\N	\N
6237810730280891116	83	1798719577.689298	1798719577.689298	0.7662777063291778	0	\N	3448044527384539403	4641076851595374524	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc72a443f16ab243e9e53953d	\N	\N
6237810730280891116	84	1798719577.691344	1798719577.691344	0.7411467227156161	0	\N	2889013737538929089	7644263093895878507	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xcbbb3d3f953e383e80a4a13d	\N	\N
6237810730280891116	85	1798719577.69311	1798719577.69311	0.7119546719962593	0	\N	6778276246617776588	2467818363787688999	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xa942363fe4434f3eed62af3d	\N	\N
6237810730280891116	86	1798719577.694732	1798719577.694732	0.09313645277859893	0	\N	1833074214915370060	8303574734156327980	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x4a882d3fb07f6a3e53bebe3d	\N	\N
6237810730280891116	87	1798719577.696266	1798719577.696266	0.7119915335912861	1	\N	6358306643863031635	1150989031691344240	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x1445363f8683723eada0513d	\N	\N
6237810730280891116	88	1798719577.69982	1798719577.69982	0.7106133528529127	1	\N	1256168878054838815	2277884957756431171	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc2ea353f6a7c733e3d62533d	\N	\N
6237810730280891116	89	1798719577.701715	1798719577.701715	0.7092516301510658	1	\N	3550617592628463417	1219352932328191142	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x8491353fb071743e0521553d	\N	user-88
6237810730280891116	90	1798719577.704258	1798719577.704258	0.2396370732582793	\N	\N	5686279598985567915	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x5439353f6c63753e0ddd563d	\N	\N
6237810730280891116	91	1798719577.705012	1798719577.705012	0.707906024125332	0	\N	5866514589968533353	6752681708356366105	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x5439353f6c63753e0ddd563d	{"country":"DE","basket":6.0}	\N
6237810730280891116	92	1798719577.706484	1798719577.706484	0.6718863362708916	1	\N	2626636445582523193	1648434639762399070	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xbe002c3fd7558b3e6645653d	\N	\N
6237810730280891116	93	1798719577.712969	1798719577.712969	0.6706354639083995	0	\N	7939048292045587966	2232056553230190402	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc4ae2b3f41c18b3eb709673d	\N	\N
6237810730280891116	94	1798719577.714793	1798719577.714793	0.060218497843024514	1	\N	9141634123731596989	8861485352923975513	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x6fd5203f2d809f3eaca7763d	\N	\N
6237810730280891116	95	1798719577.716305	1798719577.716305	0.3121814013480428	0	\N	6223534080308965877	8691049961863052981	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xad8d203f3ed69f3e4373783d	\N	\N
6237810730280891116	96	1798719577.717682	1798719577.717682	0.7003612881915461	1	\N	5368637963280430461	8445531874999615106	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xe14a333fd115723e597d813d	\N	\N
6237810730280891116	97	1798719577.719092	1798719577.719092	0.6990670246816176	1	\N	6353768012263234531	4258706158248201567	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x0ef6323fe9f1723eb96b823d	\N	user-96
6237810730280891116	98	1798719577.720654	1798719577.720654	0.6977870936687947	1	\N	8413045425649145677	7315308977703409938	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x2da2323f04cb733e9258833d	\N	\N
6237810730280891116	99	1798719577.722044	1798719577.722044	0.6965212226809306	1	\N	6223646302459192312	4370368129374085728	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x374f323f30a1743ee743843d	\N	\N
6237810730280891116	100	1798719577.723515	1798719577.723515	0.6952691466558136	1	\N	8497191271824299269	8977631842115527043	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x29fd313f7e74753ebf2d853d	\N	\N
6237810730280891116	101	1798719577.727816	1798719577.727816	0.6940306076774766	1	\N	1725797510840361621	7506012438142612408	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xfdab313ffc44763e1d16863d	{"country":"DE","basket":2.0}	\N
6237810730280891116	102	1798719577.729497	1798719577.729497	0.06591229016846417	0	\N	592010610972241156	6555714789769840438	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\xb15b313fb912773e06fd863d	\N	\N
6237810730280891116	103	1798719577.7311	1798719577.7311	0.718205321832208	1	\N	8618509716565327587	4220119861473629644	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x4edc373f87717d3e08750c3d	\N	\N
6237810730280891116	104	1798719577.732668	1798719577.732668	0.24833010932438476	0	\N	1593855279464985353	5889180737207758612	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xce94373f404a7e3e268a0d3d	\N	\N
6237810730280891116	105	1798719577.734148	1798719577.734148	0.7842649265986849	\N	\N	3459059590878781359	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x96c5483f5e8c383e2975113d	\N	user-104
6237810730280891116	106	1798719577.735093	1798719577.735093	0.7842649265986849	1	\N	7438763476696199461	1043480247442221709	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x96c5483f5e8c383e2975113d	\N	\N
6237810730280891116	107	1798719577.736478	1798719577.736478	0.783170871941893	1	\N	3863748212813497126	6613714981656778870	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xe37d483f0f64393e9591123d	\N	\N
6237810730280891116	108	1798719577.737849	1798719577.737849	0.18186075711521613	0	\N	2394202369774720502	5730779858994465199	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\xc536483fb5393a3edfac133d	\N	\N
6237810730280891116	109	1798719577.739337	1798719577.739337	0.8394873008489254	1	\N	8257062769091101463	1202871829762366128	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xa4e8563fc030fd3d4414173d	\N	\N
6237810730280891116	110	1798719577.740791	1798719577.740791	0.8385212337187752	0	\N	2181232939335007470	8031926106165877864	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x54a9563f599afe3d0f36183d	\N	\N
6237810730280891116	111	1798719577.742378	1798719577.742378	0.8256953680753892	1	\N	3202875358159975782	4553505445221672422	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xc660533f557b0a3e5406203d	{"country":"DE","basket":5.0}	\N
6237810730280891116	112	1798719577.744032	1798719577.744032	0.8247064844826457	0	\N	4646992237436141229	3389367829172570435	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\xf71f533f53340b3e452f213d	\N	\N
6237810730280891116	113	1798719577.745428	1798719577.745428	0.8102754327074713	1	\N	6225832274265784305	8427111919046878023	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x366e4f3fd5e0173e4f99293d	\N	user-112
6237810730280891116	114	1798719577.747063	1798719577.747063	0.8092668761165025	1	\N	4208338538296207974	4880408153317925034	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x1d2c4f3f2f9d183e73c92a3d	\N	\N
6237810730280891116	115	1798719577.748409	1798719577.748409	0.808265076359393	1	\N	8254895689337717764	1509336565390038377	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x76ea4e3f1158193e62f82b3d	\N	\N
6237810730280891116	116	1798719577.749738	1798719577.749738	0.8072699510670994	0	\N	7524025414818951755	6965727229050823437	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x3ea94e3f7f111a3e1e262d3d	\N	\N
6237810730280891116	117	1798719577.751077	1798719577.751077	0.7908823179207196	1	\N	4036743321803697791	5161400333081468616	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x43774a3f5c8f283e5a4e363d	\N	\N
6237810730280891116	118	1798719577.752438	1798719577.752438	0.7898731640176686	1	\N	7527221826751681077	2668458868142036428	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x21354a3fb24a293e2c83373d	\N	\N
6237810730280891116	119	1798719577.753752	1798719577.753752	0.7888710385315091	1	\N	6863471934337101552	7406286537327332345	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x74f3493f82042a3ebdb6383d	\N	\N
6237810730280891116	120	1798719577.755165	1798719577.755165	0.7878758538780234	\N	\N	1097755420795452082	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x3bb2493fcebc2a3e10e9393d	\N	\N
6237810730280891116	121	1798719577.756364	1798719577.756364	0.9078589046317571	\N	121	5443020501003064511	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0000803f7169683f78b4bc3d	\N	\N
6237810730280891116	122	1798719577.756364	1798719577.756364	1	\N	121	5443020501003064511	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x0000803f7169683f78b4bc3d	\N	\N
3541369615727794799	1	1798719578.70164	1798719578.70164	0.3333333333333333	0	\N	8334082496839112956	1884816597565336935	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":0.0}	user-0
3541369615727794799	2	1798719578.725359	1798719578.725359	0.3333333333333333	0	\N	7814235731449277547	3484901460318327705	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"FR","basket":1.0}	\N
3541369615727794799	3	1798719578.730819	1798719578.730819	0.3333333333333333	1	\N	7005330656713305444	3211102079400638720	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"DE","basket":2.0}	\N
3541369615727794799	4	1798719578.736721	1798719578.736721	0.3333333333333333	0	\N	2181944371627611878	503428607226469233	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\xabaaaa3eabaaaa3eabaaaa3e	{"country":"FR","basket":3.0}	\N
3541369615727794799	5	1798719578.760212	1798719578.760212	0.9866666666666667	0	\N	4297920576900536701	7759523586022213486	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	6	1798719578.776985	1798719578.776985	0.9866666666666667	0	\N	4283890339268767705	8282967491009017054	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x0e74da3b0e74da3b30967c3f	{"country":"FR","basket":5.0}	\N
3541369615727794799	7	1798719578.800945	1798719578.800945	0.9866666666666667	0	\N	8246308045950006212	5143054832837308811	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	8	1798719578.813274	1798719578.813274	0.9866666666666667	0	\N	7286502225683467421	5169064789275772668	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	9	1798719578.824155	1798719578.824155	0.006666666666666666	0	\N	434130817536753241	834606913958897488	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	c	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	user-8
3541369615727794799	10	1798719578.844325	1798719578.844325	0.9866666666666667	1	\N	4814453723192942652	4022311510672376470	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	11	1798719578.851498	1798719578.851498	0.9866666666666667	1	\N	8605065200554671163	8990376120878497789	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	12	1798719578.867316	1798719578.867316	0.9866666666666667	1	\N	9123011314335425011	8686710595726069947	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	13	1798719578.871626	1798719578.871626	0.9866666666666667	1	\N	5852474620025944765	6998226481269286965	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	14	1798719578.879364	1798719578.879364	0.9866666666666667	1	\N	8704826418787219557	4726795155880315909	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	15	1798719578.884069	1798719578.884069	0.9866666666666667	\N	\N	3211438270365414310	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	16	1798719578.885071	1798719578.885071	0.9866666666666667	1	\N	1166845033029177258	8935250602717794321	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	17	1798719578.889008	1798719578.889008	0.9866666666666667	1	\N	220643837462879528	4241034436173321653	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	user-16
3541369615727794799	18	1798719578.896701	1798719578.896701	0.9866666666666667	1	\N	67278922119872402	2355396790821198911	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	19	1798719578.900393	1798719578.900393	0.9866666666666667	1	\N	931121981204413053	7316274950408506357	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	20	1798719578.903964	1798719578.903964	0.9866666666666667	1	\N	1187071360345659408	5007440994437267782	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	21	1798719578.913212	1798719578.913212	0.9866666666666667	1	\N	2969197341363012164	8785247113478172385	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	22	1798719578.917095	1798719578.917095	0.9866666666666667	1	\N	3257459038973486478	4036389512849178070	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	23	1798719578.920693	1798719578.920693	0.9866666666666667	1	\N	8627704934005033660	8781820748609706777	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	24	1798719578.924245	1798719578.924245	0.9866666666666667	1	\N	993515090854152024	284186720025765491	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	25	1798719578.931602	1798719578.931602	0.9866666666666667	0	\N	4986943363033774	2514255681285563933	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	user-24
3541369615727794799	26	1798719578.936013	1798719578.936013	0.9866666666666667	0	\N	7428311153534303381	6121234869603133151	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	27	1798719578.939611	1798719578.939611	0.9866666666666667	1	\N	7550191746096266360	8988412828299762711	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	28	1798719578.943244	1798719578.943244	0.9866666666666667	1	\N	2912593884102046641	4748475031636660116	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	29	1798719578.950541	1798719578.950541	0.9866666666666667	1	\N	1778095341681482453	1985239178468781354	d33b202c-020c-bde1-c4a7-bb26d0b02e66	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	30	1798719578.954216	1798719578.954216	0.9866666666666667	\N	\N	7644419774427125129	\N	d33b202c-020c-bde1-c4a7-bb26d0b02e66	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	31	1798719578.958621	1798719578.958621	0.985	1	\N	7991409434296422585	3882700218704638113	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"DE","basket":2.0}	\N
3541369615727794799	32	1798719578.963355	1798719578.963355	0.985	0	\N	8555587386329173679	6432860456438442647	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"FR","basket":3.0}	\N
3541369615727794799	33	1798719578.967164	1798719578.967164	0.985	0	\N	9108053441449208489	6626193118893665971	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"DE","basket":4.0}	user-32
3541369615727794799	34	1798719578.970804	1798719578.970804	0.985	1	\N	415998469803717641	5242763254386147713	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"FR","basket":5.0}	\N
3541369615727794799	35	1798719578.978375	1798719578.978375	0.985	0	\N	7301076170991823737	2745645416517706438	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"DE","basket":6.0}	\N
3541369615727794799	36	1798719578.982175	1798719578.982175	0.985	0	\N	4667956693872838502	2888600438933715164	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"FR","basket":0.0}	\N
3541369615727794799	37	1798719578.991142	1798719578.991142	0.985	0	\N	8288663882557452294	2661227460638198567	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"DE","basket":1.0}	\N
3541369615727794799	38	1798719578.995216	1798719578.995216	0.985	0	\N	4623718529071396920	4641427294544997989	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":2.0}	\N
3541369615727794799	39	1798719579.004286	1798719579.004286	0.985	1	\N	3723340645717389431	8285910589643514978	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":3.0}	\N
3541369615727794799	40	1798719579.020541	1798719579.020541	0.985	1	\N	7688435874579167672	3975658332169604125	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":4.0}	\N
3541369615727794799	41	1798719579.033952	1798719579.033952	0.985	1	\N	886376428566172070	197292486063644251	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":5.0}	user-40
3541369615727794799	42	1798719579.046001	1798719579.046001	0.985	1	\N	4430144078523017999	1456579456781986459	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"FR","basket":6.0}	\N
3541369615727794799	43	1798719579.053534	1798719579.053534	0.985	1	\N	2577416050081130090	5247722937195167561	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":0.0}	\N
3541369615727794799	44	1798719579.064066	1798719579.064066	0.985	0	\N	3687589227381614239	4266132886650821464	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":1.0}	\N
3541369615727794799	45	1798719579.081925	1798719579.081925	0.985	\N	\N	4493521359721930581	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":2.0}	\N
3541369615727794799	46	1798719579.083395	1798719579.083395	0.985	1	\N	7064554852805004415	1534763296328238756	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":3.0}	\N
3541369615727794799	47	1798719579.09238	1798719579.09238	0.985	1	\N	7052071522874127556	4563939845905134454	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":4.0}	\N
3541369615727794799	48	1798719579.101704	1798719579.101704	0.985	0	\N	1765242528196968107	5234346334305508450	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":5.0}	\N
3541369615727794799	49	1798719579.108534	1798719579.108534	0.985	0	\N	73930939506980776	4781086624159824199	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"DE","basket":6.0}	user-48
3541369615727794799	50	1798719579.117061	1798719579.117061	0.985	1	\N	4501425650155206900	6031608600364043614	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":0.0}	\N
3541369615727794799	51	1798719579.121249	1798719579.121249	0.985	1	\N	5215291474985159675	2925217740181684306	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":1.0}	\N
3541369615727794799	52	1798719579.147722	1798719579.147722	0.985	1	\N	484550007230319006	6298077426353493912	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":2.0}	\N
3541369615727794799	53	1798719579.158243	1798719579.158243	0.985	0	\N	8158075450459629269	3296539617617135892	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":3.0}	\N
3541369615727794799	54	1798719579.162641	1798719579.162641	0.985	1	\N	1228362670308934574	6344902992705099239	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":4.0}	\N
3541369615727794799	55	1798719579.164658	1798719579.164658	0.985	1	\N	3596351758654695460	1387712735587187992	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":5.0}	\N
3541369615727794799	56	1798719579.172003	1798719579.172003	0.985	1	\N	7797856620463418342	8047098396379361546	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	d	\\x0ad7a33b0ad7a33b0ad7a33bf6287c3f	{"country":"FR","basket":6.0}	\N
3541369615727794799	57	1798719579.177394	1798719579.177394	0.985	0	\N	3866243659912246405	4505449137633628419	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":0.0}	user-56
3541369615727794799	58	1798719579.184582	1798719579.184582	0.985	1	\N	5981604034998027107	9127716120283583604	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":1.0}	\N
3541369615727794799	59	1798719579.18657	1798719579.18657	0.985	1	\N	2542945788037079422	2443496667943155983	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	1	a	\\xf6287c3f0ad7a33b0ad7a33b0ad7a33b	{"country":"DE","basket":2.0}	\N
3541369615727794799	60	1798719579.204536	1798719579.204536	0.985	\N	\N	3742978507407617430	\N	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	0	b	\\x0ad7a33bf6287c3f0ad7a33b0ad7a33b	{"country":"FR","basket":3.0}	\N
3541369615727794799	61	1798719579.209219	1798719579.209219	0.9866666666666667	0	\N	245047974769979145	2226257801564085043	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	62	1798719579.211192	1798719579.211192	0.9866666666666667	0	\N	8315819988690072020	7919011086022101311	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x0e74da3b0e74da3b30967c3f	{"country":"FR","basket":5.0}	\N
3541369615727794799	63	1798719579.233641	1798719579.233641	0.9866666666666667	0	\N	1870464078790258836	4015484197375111381	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	64	1798719579.23607	1798719579.23607	0.9866666666666667	1	\N	2102996309139462723	5607500844130385829	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	65	1798719579.245443	1798719579.245443	0.9866666666666667	1	\N	2962747506140730982	3347574469497164424	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	user-64
3541369615727794799	66	1798719579.247936	1798719579.247936	0.9866666666666667	1	\N	2086650890133726012	7384985047234350808	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	67	1798719579.258029	1798719579.258029	0.9866666666666667	1	\N	2647122017291702169	971934391252440922	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	68	1798719579.260196	1798719579.260196	0.9866666666666667	1	\N	7550090021412060362	4399933753531945775	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	69	1798719579.272832	1798719579.272832	0.9866666666666667	0	\N	7443892908073462863	6275143872325488957	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	70	1798719579.277056	1798719579.277056	0.9866666666666667	1	\N	3089664705266200742	6799137693156881180	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	71	1798719579.285284	1798719579.285284	0.9866666666666667	1	\N	1203344176518739545	2023214962132002842	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	72	1798719579.287832	1798719579.287832	0.9866666666666667	1	\N	5752538583104186601	1406607259361546972	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	73	1798719579.295699	1798719579.295699	0.9866666666666667	0	\N	226107126351115761	6968221062550262179	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	user-72
3541369615727794799	74	1798719579.297881	1798719579.297881	0.9866666666666667	0	\N	2986549293709547617	5656140924434361556	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	75	1798719579.301826	1798719579.301826	0.9866666666666667	\N	\N	2565485039822516227	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	76	1798719579.302791	1798719579.302791	0.9866666666666667	1	\N	3430025313986245046	7719370041639814751	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	77	1798719579.304482	1798719579.304482	0.9866666666666667	1	\N	5945953934512899648	6091229209559234589	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	78	1798719579.308481	1798719579.308481	0.9866666666666667	0	\N	398257080470092266	2742716295354983779	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	79	1798719579.310164	1798719579.310164	0.9866666666666667	1	\N	5387382092390572054	3521951397546108443	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	80	1798719579.313785	1798719579.313785	0.9866666666666667	1	\N	4651203715438188050	135863660074981898	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	81	1798719579.315405	1798719579.315405	0.9866666666666667	1	\N	8410771660851525857	1230989486285627691	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	user-80
3541369615727794799	82	1798719579.32312	1798719579.32312	0.9866666666666667	1	\N	2868883167170992418	450313347242622811	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	83	1798719579.32505	1798719579.32505	0.9866666666666667	0	\N	6319658295575678730	5475447682415834618	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	84	1798719579.328784	1798719579.328784	0.9866666666666667	0	\N	7911124926177997532	8387106126256232266	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	85	1798719579.330452	1798719579.330452	0.9866666666666667	0	\N	4326018359839772455	9068790242475940824	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	86	1798719579.334189	1798719579.334189	0.9866666666666667	1	\N	1684196156737217543	6806575353589370591	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	87	1798719579.335834	1798719579.335834	0.9866666666666667	1	\N	6084714703569378790	2957755105006263227	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	88	1798719579.340061	1798719579.340061	0.9866666666666667	1	\N	2786500494581263140	7352536333200957826	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	89	1798719579.342	1798719579.342	0.9866666666666667	1	\N	3540954759989591170	1143382069421503431	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	user-88
3541369615727794799	90	1798719579.346208	1798719579.346208	0.9866666666666667	\N	\N	7123265660617510613	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	91	1798719579.347096	1798719579.347096	0.9866666666666667	0	\N	2098157278138140971	7998030427882902831	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	92	1798719579.34894	1798719579.34894	0.9866666666666667	1	\N	7386220966387093311	1150853485192758936	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	93	1798719579.352781	1798719579.352781	0.9866666666666667	0	\N	8589708695902394431	671630000553418080	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	94	1798719579.354417	1798719579.354417	0.9866666666666667	1	\N	4943436567065320428	6198100155436080657	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	95	1798719579.358309	1798719579.358309	0.9866666666666667	1	\N	4896803835910625508	5974575047149070793	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	96	1798719579.360087	1798719579.360087	0.9866666666666667	1	\N	1895371908252812928	6119684387724920311	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	97	1798719579.38452	1798719579.38452	0.9866666666666667	1	\N	1650633550587109336	338188959634128343	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	user-96
3541369615727794799	98	1798719579.38706	1798719579.38706	0.9866666666666667	1	\N	2987748751824388385	3739247904462687729	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x0e74da3b0e74da3b30967c3f	{"country":"FR","basket":6.0}	\N
3541369615727794799	99	1798719579.396413	1798719579.396413	0.9866666666666667	1	\N	3208521692752765298	8818628396943473561	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	100	1798719579.39865	1798719579.39865	0.9866666666666667	1	\N	5722615728384297783	2049529032247616680	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	101	1798719579.404713	1798719579.404713	0.9866666666666667	1	\N	6066325621409323870	7315799006517752527	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	102	1798719579.406625	1798719579.406625	0.9866666666666667	1	\N	1350583143265704958	470396725226642170	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	103	1798719579.415297	1798719579.415297	0.9866666666666667	1	\N	2088547278394347661	4893938219707699839	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	104	1798719579.419898	1798719579.419898	0.9866666666666667	1	\N	2847343370191610844	4281953635346268537	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	105	1798719579.424393	1798719579.424393	0.9866666666666667	\N	\N	5473057156671142528	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	user-104
3541369615727794799	106	1798719579.427844	1798719579.427844	0.9866666666666667	1	\N	193416568610429919	9209625083254947757	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	107	1798719579.429932	1798719579.429932	0.9866666666666667	1	\N	8570714637563295555	3371863907766576055	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	108	1798719579.431705	1798719579.431705	0.9866666666666667	1	\N	7479259738367883480	7686399325354744976	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	109	1798719579.435714	1798719579.435714	0.9866666666666667	1	\N	2959378331459883428	2709256389900402279	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	110	1798719579.452774	1798719579.452774	0.9866666666666667	0	\N	448587001418500894	1013271007438982794	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	111	1798719579.460733	1798719579.460733	0.9866666666666667	1	\N	7966715990488697840	7523445927314076020	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	112	1798719579.463333	1798719579.463333	0.9866666666666667	0	\N	2544074206795495302	8297780561543743945	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x0e74da3b0e74da3b30967c3f	{"country":"FR","basket":6.0}	\N
3541369615727794799	113	1798719579.477916	1798719579.477916	0.9866666666666667	1	\N	5252685952614267084	8614292601450091218	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	user-112
3541369615727794799	114	1798719579.486182	1798719579.486182	0.9866666666666667	1	\N	5520057158725946189	2009520722613910545	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	115	1798719579.488426	1798719579.488426	0.9866666666666667	1	\N	7154480262604941051	5037637242322736533	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	116	1798719579.497283	1798719579.497283	0.9866666666666667	0	\N	1952853110702226816	7288197432564551364	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	117	1798719579.499439	1798719579.499439	0.9866666666666667	1	\N	8716947119975156562	7968868950088500692	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	118	1798719579.501243	1798719579.501243	0.9866666666666667	1	\N	2209291092506054478	1366289878082004635	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	119	1798719579.507371	1798719579.507371	0.9866666666666667	1	\N	5148350752186136109	8249978763068374844	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	120	1798719579.513551	1798719579.513551	0.9866666666666667	\N	\N	8968754938319130672	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	121	1798719579.514654	1798719579.514654	0.9866666666666667	1	\N	6943657690117641271	5296608965230785663	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	user-120
3541369615727794799	122	1798719579.519886	1798719579.519886	0.9866666666666667	1	\N	7319481039617141852	5646216474848994755	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	123	1798719579.524697	1798719579.524697	0.9866666666666667	1	\N	3473036215067002706	4872514247919856352	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	124	1798719579.526566	1798719579.526566	0.9866666666666667	1	\N	4680997805692995823	3517064013538162802	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	125	1798719579.528566	1798719579.528566	0.9866666666666667	1	\N	6591581940670587588	2462673477785491096	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	126	1798719579.532719	1798719579.532719	0.9866666666666667	1	\N	6235188601948982228	8758357592454561191	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	127	1798719579.534468	1798719579.534468	0.9866666666666667	1	\N	3436064048404461035	7376176578094876091	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	128	1798719579.536198	1798719579.536198	0.9866666666666667	1	\N	433381149776048272	2220810253011434284	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	129	1798719579.541822	1798719579.541822	0.9866666666666667	1	\N	5956420427317566178	8509908854467001647	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	user-128
3541369615727794799	130	1798719579.54375	1798719579.54375	0.9866666666666667	0	\N	3583805283512273136	6513043747065907511	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	131	1798719579.545348	1798719579.545348	0.9866666666666667	1	\N	1116082048118389588	7989694731704692625	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	132	1798719579.553197	1798719579.553197	0.9866666666666667	1	\N	651577007170514006	2780710773244013266	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	133	1798719579.555163	1798719579.555163	0.9866666666666667	1	\N	2058441238714248382	9012073883215597148	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	134	1798719579.556988	1798719579.556988	0.9866666666666667	1	\N	7015680898420099863	7488913655303292288	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	135	1798719579.561031	1798719579.561031	0.9866666666666667	\N	\N	5143171473394068051	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	136	1798719579.561903	1798719579.561903	0.9866666666666667	1	\N	2628755318692173931	8254722990704971148	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	137	1798719579.563616	1798719579.563616	0.9866666666666667	1	\N	5924225734301472732	3281387826342867747	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	user-136
3541369615727794799	138	1798719579.565446	1798719579.565446	0.9866666666666667	1	\N	120483792650095994	3752352649483926411	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	139	1798719579.569463	1798719579.569463	0.9866666666666667	1	\N	7887950200190016847	2692095378169278726	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	140	1798719579.571135	1798719579.571135	0.9866666666666667	1	\N	1669957789403895709	8494942831019248982	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	141	1798719579.572727	1798719579.572727	0.9866666666666667	1	\N	687679762652152602	5165205565985489785	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	142	1798719579.576516	1798719579.576516	0.9866666666666667	0	\N	6696501474235126544	4489360696757731302	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	143	1798719579.583474	1798719579.583474	0.9866666666666667	1	\N	8517947431676073471	2690051235455457070	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	144	1798719579.587914	1798719579.587914	0.9866666666666667	1	\N	8586779263311597395	2431707980198120203	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	145	1798719579.596249	1798719579.596249	0.9866666666666667	1	\N	1532761571827687927	7799116037982260456	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	user-144
3541369615727794799	146	1798719579.598435	1798719579.598435	0.9866666666666667	1	\N	6204353677979152306	3198352520259135825	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	147	1798719579.600349	1798719579.600349	0.006666666666666666	0	\N	499840248569179023	9017758376142259538	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	148	1798719579.606625	1798719579.606625	0.9866666666666667	1	\N	441341405052846024	3943497220018077594	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	149	1798719579.609583	1798719579.609583	0.9866666666666667	1	\N	5170142539397247372	3999033922757922682	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	150	1798719579.614876	1798719579.614876	0.9866666666666667	\N	\N	6689859284260331292	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	151	1798719579.616108	1798719579.616108	0.9866666666666667	1	\N	8780403569825170721	2716351354503295268	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	152	1798719579.623174	1798719579.623174	0.9866666666666667	1	\N	6887466769300992118	2773715879010319204	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	153	1798719579.626462	1798719579.626462	0.9866666666666667	1	\N	5607307949065439811	2529478833350577719	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	user-152
3541369615727794799	154	1798719579.628733	1798719579.628733	0.9866666666666667	1	\N	6699109930395256925	5817224610402252541	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	155	1798719579.644824	1798719579.644824	0.9866666666666667	1	\N	1114335896178380643	3896039244448216459	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	156	1798719579.64738	1798719579.64738	0.9866666666666667	1	\N	4448788283636664164	884151624591741398	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	157	1798719579.650996	1798719579.650996	0.9866666666666667	1	\N	1309213800069481217	466931100058972397	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	158	1798719579.656302	1798719579.656302	0.9866666666666667	1	\N	8784504835202299343	2354786094917225128	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	159	1798719579.661005	1798719579.661005	0.9866666666666667	1	\N	7443787367293526226	1207377394150530523	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	160	1798719579.664888	1798719579.664888	0.9866666666666667	1	\N	8761709471711881811	4467507234307882889	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	161	1798719579.668951	1798719579.668951	0.9866666666666667	0	\N	6716040993136114835	159651166679997750	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	user-160
3541369615727794799	162	1798719579.673166	1798719579.673166	0.9866666666666667	1	\N	4875277314193884460	1056825310845057192	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	163	1798719579.682097	1798719579.682097	0.9866666666666667	1	\N	6196839907676523565	3230167415934915314	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	164	1798719579.68545	1798719579.68545	0.9866666666666667	0	\N	6485816678701742730	1831921839415517319	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	165	1798719579.689133	1798719579.689133	0.9866666666666667	\N	\N	8009972786174139323	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	166	1798719579.690325	1798719579.690325	0.9866666666666667	1	\N	8430188030192719523	4185843619237213062	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	167	1798719579.692569	1798719579.692569	0.9866666666666667	1	\N	5653828867008369985	3372804786498294102	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	168	1798719579.700291	1798719579.700291	0.9866666666666667	1	\N	5823598696151615540	7922554071946622890	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	169	1798719579.702714	1798719579.702714	0.9866666666666667	1	\N	3578880582078670920	4010203502773779877	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	user-168
3541369615727794799	170	1798719579.704916	1798719579.704916	0.9866666666666667	1	\N	5118407569560351378	348695104245233530	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	171	1798719579.70682	1798719579.70682	0.9866666666666667	0	\N	6536717958994183574	470223704446661218	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	172	1798719579.711504	1798719579.711504	0.9866666666666667	1	\N	5759891576105024369	6031112812043767397	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	173	1798719579.713405	1798719579.713405	0.9866666666666667	0	\N	1985336913596897228	1161252375872111528	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	174	1798719579.715039	1798719579.715039	0.9866666666666667	1	\N	5944876953843140810	6881284378115118059	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	175	1798719579.716718	1798719579.716718	0.9866666666666667	1	\N	3886687593133535215	5957676895191639280	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	176	1798719579.720765	1798719579.720765	0.9866666666666667	1	\N	475965186957896562	6245404375802725218	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	177	1798719579.722639	1798719579.722639	0.9866666666666667	1	\N	9081655084091574179	2609998188526150211	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	user-176
3541369615727794799	178	1798719579.72465	1798719579.72465	0.9866666666666667	1	\N	5546336882591158330	7032152046504190606	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	179	1798719579.726323	1798719579.726323	0.9866666666666667	0	\N	391256846336440808	8432865778095763097	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	180	1798719579.734227	1798719579.734227	0.9866666666666667	\N	\N	6085466878826146353	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	181	1798719579.73535	1798719579.73535	0.9866666666666667	1	\N	7884354289955629746	1836237451722952244	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	182	1798719579.737364	1798719579.737364	0.9866666666666667	0	\N	6021680968924240886	8866510231377087164	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	183	1798719579.739309	1798719579.739309	0.9866666666666667	1	\N	2335806583613456413	648203296229639938	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	184	1798719579.741379	1798719579.741379	0.9866666666666667	1	\N	1018360827856196207	4648849409066464414	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	185	1798719579.745403	1798719579.745403	0.9866666666666667	1	\N	48010483609081542	436025620854824320	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	user-184
3541369615727794799	186	1798719579.747577	1798719579.747577	0.9866666666666667	1	\N	8172346927313990688	7479302394921472185	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	187	1798719579.749362	1798719579.749362	0.9866666666666667	1	\N	8609593863842803156	4241737287967338272	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	188	1798719579.751099	1798719579.751099	0.9866666666666667	1	\N	7786914600084199936	6464330877632377298	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	189	1798719579.755214	1798719579.755214	0.9866666666666667	1	\N	5523975833779211292	8464356092390091882	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	190	1798719579.757343	1798719579.757343	0.9866666666666667	1	\N	3065350558300032011	2399968331901397719	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	191	1798719579.759026	1798719579.759026	0.9866666666666667	0	\N	6156677619950085666	2343289802102962837	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	192	1798719579.760603	1798719579.760603	0.9866666666666667	1	\N	3134032472006926511	9134932301651291276	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	193	1798719579.76469	1798719579.76469	0.9866666666666667	1	\N	5268534870175161238	2001378078907743338	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	user-192
3541369615727794799	194	1798719579.766586	1798719579.766586	0.9866666666666667	1	\N	3020945221743424668	4537376924429786068	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	195	1798719579.768342	1798719579.768342	0.9866666666666667	\N	\N	4495112923246974177	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	196	1798719579.769184	1798719579.769184	0.9866666666666667	1	\N	8515795685050333658	1309044613849987183	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	197	1798719579.770957	1798719579.770957	0.9866666666666667	0	\N	7629586517377873806	1864562579682689038	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	198	1798719579.775343	1798719579.775343	0.9866666666666667	1	\N	2788984913548261336	2220677069067443814	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	199	1798719579.777076	1798719579.777076	0.9866666666666667	1	\N	5218578165194684956	8518227732656602234	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	200	1798719579.778944	1798719579.778944	0.9866666666666667	0	\N	2907488337487054814	4006161682362004105	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	201	1798719579.780587	1798719579.780587	0.9866666666666667	1	\N	8127116722840036410	6608108560692929360	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	user-200
3541369615727794799	202	1798719579.785144	1798719579.785144	0.9866666666666667	0	\N	7408479821740935544	1481784541403949308	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	203	1798719579.787156	1798719579.787156	0.9866666666666667	1	\N	984996819713621515	2099631358383523282	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	204	1798719579.788948	1798719579.788948	0.9866666666666667	0	\N	6026248953131177349	3082108475684344207	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	205	1798719579.791118	1798719579.791118	0.9866666666666667	1	\N	407607326777628840	1764798861388033820	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	206	1798719579.795432	1798719579.795432	0.9866666666666667	1	\N	1479067601646061580	2243364289124680882	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	207	1798719579.79739	1798719579.79739	0.9866666666666667	1	\N	7763037320735753955	9182339976418094079	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	208	1798719579.799132	1798719579.799132	0.9866666666666667	1	\N	5195291642786612443	7535626373209870873	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	209	1798719579.800885	1798719579.800885	0.9866666666666667	1	\N	544619396554980374	7154500056327009087	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	user-208
3541369615727794799	210	1798719579.814059	1798719579.814059	0.9866666666666667	\N	\N	2976269945613926179	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	211	1798719579.815389	1798719579.815389	0.9866666666666667	1	\N	7756511366612969522	5940283309464734173	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	212	1798719579.817702	1798719579.817702	0.9866666666666667	1	\N	1156421474743877188	8257284010633314281	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	213	1798719579.819692	1798719579.819692	0.9866666666666667	1	\N	5075077341383695792	5053988900454313651	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	214	1798719579.821513	1798719579.821513	0.9866666666666667	1	\N	1533801723351115702	5812903213885939082	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	215	1798719579.826323	1798719579.826323	0.9866666666666667	1	\N	5726444184756562430	2009976180838246834	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	216	1798719579.828344	1798719579.828344	0.9866666666666667	1	\N	56485459052619149	4279219308156458752	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	217	1798719579.830177	1798719579.830177	0.9866666666666667	1	\N	4160432083151859346	6466014815396521898	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	user-216
3541369615727794799	218	1798719579.832304	1798719579.832304	0.9866666666666667	1	\N	9221596632401381	6978452848899566463	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	219	1798719579.83417	1798719579.83417	0.9866666666666667	0	\N	3741133428730420468	3387080196301448368	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	220	1798719579.838611	1798719579.838611	0.9866666666666667	1	\N	4905694967229643167	8816699983778301342	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	221	1798719579.840753	1798719579.840753	0.006666666666666666	0	\N	8727261563893454724	6604292005579763107	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	222	1798719579.842551	1798719579.842551	0.9866666666666667	1	\N	2200654238682607443	4303581466464163407	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	223	1798719579.844373	1798719579.844373	0.9866666666666667	1	\N	2811904428841321696	6400876487427145650	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	224	1798719579.846091	1798719579.846091	0.9866666666666667	1	\N	663275447061151240	1096358767373327649	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	225	1798719579.850223	1798719579.850223	0.9866666666666667	\N	\N	7174564511484235263	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	user-224
3541369615727794799	226	1798719579.851604	1798719579.851604	0.9866666666666667	1	\N	2567509882046487250	1893490076969670265	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	227	1798719579.853546	1798719579.853546	0.9866666666666667	0	\N	7663227827069480191	4349964721964002440	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	228	1798719579.855245	1798719579.855245	0.9866666666666667	1	\N	337705440294874743	7423578694850248655	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	229	1798719579.857092	1798719579.857092	0.9866666666666667	1	\N	4913557862032967477	5043131633218767058	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	230	1798719579.858863	1798719579.858863	0.9866666666666667	1	\N	8307876999904331713	341781340862718469	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	231	1798719579.863305	1798719579.863305	0.9866666666666667	1	\N	4802168662590428776	4980190682054602691	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	232	1798719579.865675	1798719579.865675	0.006666666666666666	1	\N	2194098491656634400	9211208014190251144	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	233	1798719579.868181	1798719579.868181	0.9866666666666667	1	\N	3140907086513083961	2966967274150464105	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	user-232
3541369615727794799	234	1798719579.870743	1798719579.870743	0.9866666666666667	1	\N	9166481847571801694	1723257847823535718	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	235	1798719579.873	1798719579.873	0.9866666666666667	1	\N	2099818388141296893	6947022216459998449	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	236	1798719579.877459	1798719579.877459	0.9866666666666667	1	\N	5002030873077308503	306801259594914529	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	237	1798719579.879336	1798719579.879336	0.9866666666666667	0	\N	6784640839102138540	1687756465223346487	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	238	1798719579.881099	1798719579.881099	0.9866666666666667	1	\N	2664219653899328665	1370186003490216221	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	239	1798719579.882814	1798719579.882814	0.9866666666666667	1	\N	6635089119296737749	6269793983484171818	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	240	1798719579.884558	1798719579.884558	0.9866666666666667	\N	\N	6539738288527008909	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	241	1798719579.885452	1798719579.885452	0.9866666666666667	1	\N	3333925842022537939	6756305661805391550	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	user-240
3541369615727794799	242	1798719579.889934	1798719579.889934	0.006666666666666666	0	\N	2592905982885204563	2657467805786600961	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	d	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	243	1798719579.892347	1798719579.892347	0.9866666666666667	1	\N	4976027518675627045	7575204103320027009	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	244	1798719579.894139	1798719579.894139	0.9866666666666667	1	\N	4318979030026041673	1455709621331295014	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	245	1798719579.895912	1798719579.895912	0.9866666666666667	1	\N	4426071756367978471	7702211956263827780	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	246	1798719579.897501	1798719579.897501	0.9866666666666667	1	\N	3752402621258513907	6747813892838483432	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	247	1798719579.90565	1798719579.90565	0.9866666666666667	1	\N	6056539587265640708	4667513345056872070	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	248	1798719579.908078	1798719579.908078	0.9866666666666667	1	\N	5758671407746368895	4141546320498913768	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	249	1798719579.909786	1798719579.909786	0.9866666666666667	1	\N	3809582399951784286	787160702727872181	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	user-248
3541369615727794799	250	1798719579.91162	1798719579.91162	0.9866666666666667	0	\N	3297874934025472702	38774976656179145	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	251	1798719579.913534	1798719579.913534	0.9866666666666667	0	\N	9162061627448397644	4243004740595885561	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	252	1798719579.917629	1798719579.917629	0.9866666666666667	1	\N	3432302390112946968	1178335542874023642	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	253	1798719579.919415	1798719579.919415	0.9866666666666667	1	\N	7114470415917807186	5107160309436911716	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	254	1798719579.921086	1798719579.921086	0.9866666666666667	0	\N	5322580953466428012	8064908841905839865	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	255	1798719579.92312	1798719579.92312	0.9866666666666667	\N	\N	3472184550449901668	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	256	1798719579.924093	1798719579.924093	0.9866666666666667	0	\N	3879422641963743267	724767240377266132	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	257	1798719579.928005	1798719579.928005	0.9866666666666667	1	\N	1303802782875283232	5916364921650947739	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	user-256
3541369615727794799	258	1798719579.932122	1798719579.932122	0.9866666666666667	1	\N	371021063383596566	419077896363029762	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	259	1798719579.933887	1798719579.933887	0.9866666666666667	1	\N	997821570710025981	3708648904682367688	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	260	1798719579.93557	1798719579.93557	0.9866666666666667	1	\N	4774038868453310434	2848538152574798589	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	261	1798719579.937277	1798719579.937277	0.9866666666666667	1	\N	6974306903357130823	3940510319356277017	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	262	1798719579.938878	1798719579.938878	0.9866666666666667	1	\N	5273109337059491855	9108714421651914694	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	263	1798719579.943259	1798719579.943259	0.9866666666666667	1	\N	7030782160822084003	2376278924803142802	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	264	1798719579.944999	1798719579.944999	0.9866666666666667	1	\N	3700021121740936797	8154416227587729991	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	265	1798719579.946577	1798719579.946577	0.9866666666666667	1	\N	2101071431887640505	4674066165315129583	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	user-264
3541369615727794799	266	1798719579.94841	1798719579.94841	0.9866666666666667	1	\N	9111545915540159354	1067036408235138130	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	267	1798719579.949875	1798719579.949875	0.9866666666666667	1	\N	1002591629675050859	1807252049505283003	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	268	1798719579.95134	1798719579.95134	0.9866666666666667	1	\N	685566281380774394	8663072845356941199	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	269	1798719579.952867	1798719579.952867	0.9866666666666667	1	\N	4220544769928627763	8542494723238384546	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	270	1798719579.956994	1798719579.956994	0.9866666666666667	\N	\N	3628885534310935121	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	271	1798719579.957811	1798719579.957811	0.9866666666666667	1	\N	337232299595649778	6516341585599347832	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	272	1798719579.959392	1798719579.959392	0.9866666666666667	1	\N	1850173435936479012	3844775411495635914	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	273	1798719579.960942	1798719579.960942	0.9866666666666667	1	\N	5869171761322628486	8285928612054384045	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	user-272
3541369615727794799	274	1798719579.962549	1798719579.962549	0.9866666666666667	1	\N	797326692648426974	5699347007176690151	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	275	1798719579.964022	1798719579.964022	0.9866666666666667	1	\N	9029621324732189029	1730023527669221426	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	276	1798719579.96546	1798719579.96546	0.9866666666666667	1	\N	2992851832328993442	1250497568223400831	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	277	1798719579.96935	1798719579.96935	0.006666666666666666	1	\N	9182682909390567940	5237349298414493928	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	278	1798719579.971038	1798719579.971038	0.9866666666666667	1	\N	6417167161410438538	9173670450233290976	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	279	1798719579.972767	1798719579.972767	0.9866666666666667	1	\N	1462929793218036847	7448678847464485391	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	280	1798719579.974282	1798719579.974282	0.9866666666666667	0	\N	6113945358381472865	9064956797180093375	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	281	1798719579.975806	1798719579.975806	0.9866666666666667	1	\N	2893568755443430946	6892882823143438059	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	user-280
3541369615727794799	282	1798719579.977466	1798719579.977466	0.9866666666666667	1	\N	6623606455965662362	2681882848324010306	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	283	1798719579.981233	1798719579.981233	0.9866666666666667	0	\N	4164341707350942805	2561600035363484331	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	284	1798719579.982772	1798719579.982772	0.9866666666666667	1	\N	1536896494095479622	2542194257620338998	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	285	1798719579.984383	1798719579.984383	0.006666666666666666	\N	\N	6951972064489974098	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	286	1798719579.985237	1798719579.985237	0.9866666666666667	1	\N	227412851922851487	7185733563508472222	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	287	1798719579.986788	1798719579.986788	0.9866666666666667	0	\N	5621966887338176889	4230077255696986194	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	288	1798719579.98837	1798719579.98837	0.9866666666666667	1	\N	1428152014628144437	5965943844827842116	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	289	1798719579.989934	1798719579.989934	0.9866666666666667	1	\N	1714277819903711960	2362358094158766732	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	user-288
3541369615727794799	290	1798719579.998386	1798719579.998386	0.9866666666666667	1	\N	2023378621138899511	8063254254454520093	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	291	1798719580.000603	1798719580.000603	0.9866666666666667	1	\N	2650794256931525584	4528422668774281148	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	292	1798719580.002434	1798719580.002434	0.9866666666666667	1	\N	369132373664546575	894051797128218321	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	293	1798719580.004121	1798719580.004121	0.9866666666666667	0	\N	8726108469480487903	1470794400219757817	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	294	1798719580.005917	1798719580.005917	0.9866666666666667	1	\N	6449576843300138788	3350320495598629072	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	295	1798719580.007823	1798719580.007823	0.9866666666666667	1	\N	704465728656471258	8632365017801552232	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	296	1798719580.012025	1798719580.012025	0.9866666666666667	0	\N	5521033778896794033	3847326305659242508	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	297	1798719580.013796	1798719580.013796	0.9866666666666667	1	\N	4212362578418898988	3964469461101377011	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	user-296
3541369615727794799	298	1798719580.015724	1798719580.015724	0.9866666666666667	1	\N	7756252083173596468	2716542707955716775	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	299	1798719580.017318	1798719580.017318	0.9866666666666667	1	\N	7548499016696826873	5679691807661148764	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	300	1798719580.018891	1798719580.018891	0.9866666666666667	\N	\N	9201070517611805792	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	301	1798719580.019729	1798719580.019729	0.9866666666666667	1	\N	3983505170656602834	6647919425068949691	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	302	1798719580.021404	1798719580.021404	0.9866666666666667	1	\N	2398912345464955261	415638045367592970	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	303	1798719580.025553	1798719580.025553	0.9866666666666667	1	\N	8637794024571298643	8508675684684078315	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	304	1798719580.027342	1798719580.027342	0.9866666666666667	1	\N	7044177548289196669	7322857564961243303	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	305	1798719580.028977	1798719580.028977	0.9866666666666667	1	\N	6958203854844049468	3526329497316068671	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	user-304
3541369615727794799	306	1798719580.030696	1798719580.030696	0.9866666666666667	0	\N	614830675612638903	6807900474875892307	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	307	1798719580.032354	1798719580.032354	0.9866666666666667	1	\N	9142679450739087784	2199589482434937394	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	308	1798719580.033906	1798719580.033906	0.9866666666666667	0	\N	8406388205913567814	5821953589071179521	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	309	1798719580.038172	1798719580.038172	0.9866666666666667	1	\N	5902533962172217550	7550291487429558468	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	310	1798719580.040017	1798719580.040017	0.9866666666666667	1	\N	1579727080510154977	7441922995381418819	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	311	1798719580.041586	1798719580.041586	0.9866666666666667	1	\N	3459773334280778889	2806411905181300409	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	312	1798719580.043263	1798719580.043263	0.9866666666666667	1	\N	7703728601440455824	1855249541299761150	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	313	1798719580.044993	1798719580.044993	0.9866666666666667	1	\N	578785256775530579	6802546713500952544	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	user-312
3541369615727794799	314	1798719580.046632	1798719580.046632	0.9866666666666667	0	\N	4618471111739139471	4388401137390447398	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	315	1798719580.050816	1798719580.050816	0.9866666666666667	\N	\N	3755770516676194673	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	316	1798719580.051724	1798719580.051724	0.9866666666666667	1	\N	2713859322019517523	5277098085174234017	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	317	1798719580.0533	1798719580.0533	0.9866666666666667	0	\N	1742889920380760356	3856472318454307612	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	318	1798719580.05483	1798719580.05483	0.9866666666666667	1	\N	4439452489986228557	7253621290473247082	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	319	1798719580.05646	1798719580.05646	0.9866666666666667	1	\N	6561125457381224195	5324437213803269519	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	320	1798719580.058387	1798719580.058387	0.9866666666666667	1	\N	2130315406415851684	7280874863731325869	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	321	1798719580.060061	1798719580.060061	0.9866666666666667	1	\N	5798380961186537125	3610424101239123312	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	user-320
3541369615727794799	322	1798719580.061834	1798719580.061834	0.9866666666666667	1	\N	2703249034693472047	6160218264515401975	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	323	1798719580.065682	1798719580.065682	0.9866666666666667	1	\N	8972277740802811236	690482738521174449	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	324	1798719580.067307	1798719580.067307	0.9866666666666667	1	\N	4768194845406403392	3540535376714123819	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	325	1798719580.068951	1798719580.068951	0.9866666666666667	1	\N	248168442038585664	164090367489790780	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	326	1798719580.070438	1798719580.070438	0.9866666666666667	1	\N	1266654186388504889	6719363596289183981	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	327	1798719580.072113	1798719580.072113	0.9866666666666667	1	\N	3386283631258309647	262932734018610009	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	328	1798719580.073959	1798719580.073959	0.9866666666666667	0	\N	227268502380343541	4177543983091883171	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	329	1798719580.075628	1798719580.075628	0.9866666666666667	1	\N	3587174394116520018	6015446060270733889	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	user-328
3541369615727794799	330	1798719580.079868	1798719580.079868	0.9866666666666667	\N	\N	7836857172614195558	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	331	1798719580.08077	1798719580.08077	0.9866666666666667	0	\N	6605088308877737148	9177027497262454035	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	332	1798719580.082458	1798719580.082458	0.9866666666666667	1	\N	2681855285066085799	42199283114860765	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	333	1798719580.084096	1798719580.084096	0.9866666666666667	1	\N	8488832128199564255	3373244952616556563	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	334	1798719580.085591	1798719580.085591	0.9866666666666667	1	\N	4390495666316805294	2229402689440795449	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	335	1798719580.087157	1798719580.087157	0.9866666666666667	1	\N	4067299625225183493	2833002385352746233	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	336	1798719580.088728	1798719580.088728	0.9866666666666667	1	\N	8561601149412879428	8881709602765382720	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	337	1798719580.090595	1798719580.090595	0.9866666666666667	1	\N	1357078754485669265	6253416454646087895	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	user-336
3541369615727794799	338	1798719580.098921	1798719580.098921	0.9866666666666667	0	\N	3542055910289532537	4880650986720220029	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	339	1798719580.101112	1798719580.101112	0.9866666666666667	1	\N	2723900481261970818	4453015154125278624	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	340	1798719580.102797	1798719580.102797	0.9866666666666667	1	\N	3110655854069711619	5279464287497415994	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	341	1798719580.104565	1798719580.104565	0.9866666666666667	1	\N	6061571145871685100	2581354844904760801	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	342	1798719580.106142	1798719580.106142	0.9866666666666667	1	\N	78096361743325225	649709481943245200	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	343	1798719580.108103	1798719580.108103	0.9866666666666667	1	\N	7964309206602082295	8664669544524761369	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	344	1798719580.109888	1798719580.109888	0.9866666666666667	1	\N	8515118261408087955	319273432491578023	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	345	1798719580.113856	1798719580.113856	0.9866666666666667	\N	\N	1254358239907411566	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	user-344
3541369615727794799	346	1798719580.114826	1798719580.114826	0.9866666666666667	0	\N	4158287796727050318	6214617242350118484	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	347	1798719580.116547	1798719580.116547	0.9866666666666667	1	\N	1064004881965344687	6656622655005886542	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	348	1798719580.118148	1798719580.118148	0.9866666666666667	1	\N	3760835549939485476	4520567809763311202	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	349	1798719580.119703	1798719580.119703	0.9866666666666667	1	\N	6705667128517382994	5641871990828972677	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	350	1798719580.12121	1798719580.12121	0.9866666666666667	1	\N	3214956383498339853	5736042462191229186	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	351	1798719580.122954	1798719580.122954	0.9866666666666667	1	\N	2460391625127122618	7029934474903452901	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	352	1798719580.124762	1798719580.124762	0.9866666666666667	1	\N	8474486864926495285	8366053520666113678	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	353	1798719580.128672	1798719580.128672	0.9866666666666667	1	\N	3874379075776547651	2891373021936126162	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	user-352
3541369615727794799	354	1798719580.130497	1798719580.130497	0.9866666666666667	1	\N	4175532745599572040	5893074958002969284	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	355	1798719580.132146	1798719580.132146	0.9866666666666667	1	\N	3199498087855427880	5249935376038354052	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	356	1798719580.133716	1798719580.133716	0.9866666666666667	0	\N	6938946561495827598	7640276499192017946	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	357	1798719580.135309	1798719580.135309	0.9866666666666667	1	\N	6630742662915378408	6428815931400605361	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	358	1798719580.136881	1798719580.136881	0.9866666666666667	1	\N	6695877271050575985	3066998367584542119	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	359	1798719580.138323	1798719580.138323	0.9866666666666667	0	\N	3014972028908559433	3582878648533443296	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	360	1798719580.142371	1798719580.142371	0.9866666666666667	\N	\N	7296086020882822943	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	361	1798719580.143279	1798719580.143279	0.9866666666666667	1	\N	4695280749529433483	5661677270854180511	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	user-360
3541369615727794799	362	1798719580.145096	1798719580.145096	0.9866666666666667	1	\N	4245329876899843320	4725678157955658606	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	363	1798719580.146571	1798719580.146571	0.9866666666666667	0	\N	4443128870889545898	6362230862546269496	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	364	1798719580.14816	1798719580.14816	0.9866666666666667	0	\N	2897044491610975357	570929973114814199	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	365	1798719580.149592	1798719580.149592	0.9866666666666667	1	\N	4824538203643617968	3750783279907830739	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	366	1798719580.1511	1798719580.1511	0.9866666666666667	1	\N	4799670426111082590	1933650628530929819	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	367	1798719580.152541	1798719580.152541	0.9866666666666667	1	\N	2860838454882947477	1708513280932877688	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	368	1798719580.156323	1798719580.156323	0.9866666666666667	1	\N	7299477353963765373	6351403032222515780	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	369	1798719580.158149	1798719580.158149	0.9866666666666667	1	\N	6002955760801793651	7559490294163139693	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	user-368
3541369615727794799	370	1798719580.159953	1798719580.159953	0.9866666666666667	1	\N	106922814288110405	2871363260511910555	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	371	1798719580.161427	1798719580.161427	0.9866666666666667	1	\N	7180744363002702172	302619680004880328	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	372	1798719580.162888	1798719580.162888	0.9866666666666667	1	\N	6867525041506150476	6030970468225163436	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	373	1798719580.164362	1798719580.164362	0.9866666666666667	1	\N	48638236931130437	2008562019358909476	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	374	1798719580.165815	1798719580.165815	0.9866666666666667	1	\N	3490508091014124621	5922336706203220444	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	375	1798719580.167305	1798719580.167305	0.9866666666666667	\N	\N	6534349739559368767	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	376	1798719580.168106	1798719580.168106	0.9866666666666667	1	\N	4039936204016330280	3024385052967446712	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	377	1798719580.169563	1798719580.169563	0.9866666666666667	0	\N	5029272648872920420	1799081108417468158	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	user-376
3541369615727794799	378	1798719580.173804	1798719580.173804	0.9866666666666667	1	\N	338483889194661812	2066697328704683036	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	379	1798719580.175485	1798719580.175485	0.9866666666666667	1	\N	668847409701758576	256981832801587257	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	\N
3541369615727794799	380	1798719580.177058	1798719580.177058	0.9866666666666667	1	\N	2382947742786673060	2719490690537686204	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	381	1798719580.178585	1798719580.178585	0.9866666666666667	1	\N	7949152746799840909	5356838855686860741	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	382	1798719580.180194	1798719580.180194	0.9866666666666667	1	\N	5686066318727379719	8174030766138002484	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	383	1798719580.181699	1798719580.181699	0.9866666666666667	1	\N	5536117917556407049	1194781408482989010	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	384	1798719580.183185	1798719580.183185	0.9866666666666667	1	\N	1792851977972567899	2027801631753707674	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	385	1798719580.186717	1798719580.186717	0.9866666666666667	1	\N	7666558022572623258	2488474173310183489	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	user-384
3541369615727794799	386	1798719580.191113	1798719580.191113	0.9866666666666667	0	\N	1291032326690063686	3682827376521873967	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	387	1798719580.192804	1798719580.192804	0.9866666666666667	1	\N	2644429284787768790	4439680095038788466	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":1.0}	\N
3541369615727794799	388	1798719580.194461	1798719580.194461	0.9866666666666667	0	\N	4385682643382646938	7480617674494991547	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":2.0}	\N
3541369615727794799	389	1798719580.196041	1798719580.196041	0.9866666666666667	0	\N	9060226893877108191	7718173285819696002	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":3.0}	\N
3541369615727794799	390	1798719580.197568	1798719580.197568	0.9866666666666667	\N	\N	2473062031823538683	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":4.0}	\N
3541369615727794799	391	1798719580.198341	1798719580.198341	0.9866666666666667	0	\N	247292200106964448	1407343087310819613	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":5.0}	\N
3541369615727794799	392	1798719580.199799	1798719580.199799	0.9866666666666667	1	\N	106338281009866031	307169890695564944	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":6.0}	\N
3541369615727794799	393	1798719580.201349	1798719580.201349	0.9866666666666667	1	\N	3968386654897967722	4703314618173545011	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":0.0}	user-392
3541369615727794799	394	1798719580.202975	1798719580.202975	0.9866666666666667	1	\N	5437056543217783174	4348104298509645603	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":1.0}	\N
3541369615727794799	395	1798719580.211303	1798719580.211303	0.9866666666666667	1	\N	9009742677280206952	4429922042042874839	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":2.0}	\N
3541369615727794799	396	1798719580.213215	1798719580.213215	0.9866666666666667	1	\N	8061181402563888688	690805614724581223	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":3.0}	\N
3541369615727794799	397	1798719580.214831	1798719580.214831	0.9866666666666667	1	\N	4087547110125032577	6033256488846742660	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":4.0}	\N
3541369615727794799	398	1798719580.216453	1798719580.216453	0.9866666666666667	1	\N	1505850638029867328	4585047288187392938	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":5.0}	\N
3541369615727794799	399	1798719580.217979	1798719580.217979	0.9866666666666667	1	\N	1268022438994303193	6527791673869341887	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	a	\\x30967c3f0e74da3b0e74da3b	{"country":"DE","basket":6.0}	\N
3541369615727794799	400	1798719580.21945	1798719580.21945	0.9866666666666667	1	\N	5668918357457205683	1465541166140906142	eb208b95-1436-b7bc-0f6d-75f0ead9adad	1	b	\\x0e74da3b30967c3f0e74da3b	{"country":"FR","basket":0.0}	\N
3541369615727794799	401	1798719580.221452	1798719580.221452	0.9933333333333333	\N	401	4985729094454853541	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	b	\\x184b7e3f184b7e3f0e745a3c	\N	\N
3541369615727794799	402	1798719580.221452	1798719580.221452	0.9933333333333333	\N	401	4985729094454853541	\N	eb208b95-1436-b7bc-0f6d-75f0ead9adad	0	a	\\x184b7e3f184b7e3f0e745a3c	\N	\N
\.


--
-- Data for Name: heads; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.heads (decider, revision, edition, last_id, last_reward, swept, "time", clock, model) FROM stdin;
3541369615727794799	5198847414852781828	137	394	368	0	1798719580.204614	1798719580.204614	\\x00000000000000000c00000000000000ad000000000000000000000000000000000000000080614000000000000028400000000000a0654000000000008061400000000000007740aebd5faa35c8464010b3832388b43a4000000000000000000e00000000000000b10000000000000000000000000000000000000000a061400000000000002c4000000000002066400000000000a061400000000000007740b4cc1c2cd89d5ac08593ba2f8fad3c401f0000000000000000000000000000000f000000000000000000000000000000000000000000184000000000000000000000000000002e4000000000000018400000000000407540862231912ae46cc0cccccccccccc0c40
2625715940145258588	4769268526317044000	4	60	56	0	1798719572.432688	1798719572.432688	\\x000000000000000003000000000000002800000000000000000000000000000000000000000041400000000000000840000000000000444000000000000041400000000000004c400000000000002640666666666666144000000000000000000100000000000000050000000000000000000000000000000000000000000040000000000000f03f000000000000144000000000000000400000000000004c400000000000002640333333333333f33f1f0000000000000000000000000000000600000000000000000000000000000000000000000000400000000000000000000000000000184000000000000000400000000000003c400000000000002440555555555555f53f
593353301191025801	2790874538246330342	4	60	56	0	1798719576.131016	1798719576.131016	\\x000000000000000002000000000000001b000000000000000000000000000000000000000000334000000000000000400000000000003b4000000000000033400000000000004c40de84d5536d3724404c682fa1bd841640000000000000000002000000000000000a00000000000000000000000000000000000000000008400000000000000040000000000000244000000000000008400000000000004c40c83008beae25e73fcdcccccccccc00401f0000000000000000000000000000000b00000000000000000000000000000000000000000014400000000000000000000000000000264000000000000014400000000000003c40cd679c6a638c1040d145175d74d10540
7310772980345163045	681810581844694533	4	60	56	0	1798719568.809507	1798719568.809507	\\x000000000000000004000000000000002e00000000000000000000000000000000000000008042400000000000001040000000000000474000000000008042400000000000004c401d773278f8901940717ad39bdef41c400000000000000000000000000000000004000000000000000000000000000000000000000000f03f00000000000000000000000000001040000000000000f03f0000000000004c40402ba05ddd6c0ac0000000000000e83f1f00000000000000000000000000000004000000000000000000000000000000000000000000f03f00000000000000000000000000001040000000000000f03f0000000000003c40eccf75a771c727c0000000000000e83f
2829706967401186613	1994260449013992915	4	60	56	0	1798719574.225498	1798719574.225498	\\x000000000000000004000000000000002e00000000000000000000000000000000000000008042400000000000001040000000000000474000000000008042400000000000004e400000000000002040717ad39bdef41c40000000000000000000000000000000000200000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000004e40000000000000304000000000000000001f0000000000000000000000000000000600000000000000000000000000000000000000000000400000000000000000000000000000184000000000000000400000000000003e400000000000002c40555555555555f53f0000000000004e4000000000008043400000000000003840000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000144000000000000036400000000000003c400000000000003e400000000000003f400000000000004140000000000080424000000000000043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000804340000000000080434000000000008043400000000000002e400000000000002e408ca37f1592cdda41000000000000f03f0000000000000000000000000000f03f000000000000f03f000000000000000000000000000000000000000000003e400000000000003e40b91b851592cdda41000000000000f03f0000000000000000000000000000f03f000000000000f03f000000000000000000000000000000000000000000003f400000000000003f405f61861592cdda41000000000000f03f000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000000404000000000008040405466871592cdda410000000000000840000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000008041400000000000c041403621881592cdda410000000000000040000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000804240000000000080424073be881592cdda41000000000000f03f000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000000043400000000000004340e278891592cdda41000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000008043400000000000004440b0fa891592cdda4100000000000008400000000000000040000000000000000000000000000000000000000000000000000000000000000000000000000045400000000000804540ff588a1592cdda4100000000000008400000000000000040000000000000000000000000000000000000000000000000000000000000000000000000008046400000000000804640ed838b1592cdda41000000000000f03f0000000000000000000000000000f03f000000000000f03f00000000000000000000000000000000000000000000474000000000000047405e138c1592cdda41000000000000f03f000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000008047400000000000c04740f6478c1592cdda410000000000000040000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000008048400000000000804840fc708c1592cdda41000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000049400000000000004940dca08c1592cdda41000000000000f03f000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000080494000000000008049407e1b8d1592cdda41000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000004a400000000000004a40473d8d1592cdda41000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000804a400000000000804a40605a8d1592cdda41000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004b400000000000004b4093738d1592cdda41000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000804b400000000000804b40618b8d1592cdda41000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000004c400000000000004c400fd08d1592cdda41000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000804c400000000000804c4089ed8d1592cdda41000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004d400000000000004d40b7088e1592cdda41000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000804d400000000000804d4025218e1592cdda41000000000000f03f000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000004e400000000000004e4041618e1592cdda41000000000000f03f0000000000000000000000000000f03f000000000000f03f00000000000000000000000000000000
2752731880309981952	2547486435198189009	4	60	56	0	1798719569.357089	1798719569.357089	\\x000000000000000004000000000000001f00000000000000000000000000000000000000007cb5c0b2b159b836e30940abff33e35deb3640cdd11eaa44bd32400b85b7b1310645402ab37fbf813806407d8780ea104cda3f0000000000000000000000000000000007000000000000000000000000000000000000000030a1c00000000000000000e00b16fee74d154069782db0f0a90d400b85b7b131064540b34c101a98a1e33f9ca5e6990cbbba3f1f000000000000000000000000000000060000000000000000000000000000000000000000209cc00000000000000000941b2dff14661440a0bc6fe624870c40aeff3fd97e2b3840a7453671dd81f3bf4e0d6dba3603ba3f
6237810730280891116	3213499402435010402	4	60	56	0	1798719577.626944	1798719577.626944	\\x000000000000000004000000000000002100000000000000000000000000000000000000000039400000000000001040000000000080404000000000000039400000000000004c401eb6b90db05824403ef8e0830f3e18400000000000000000000000000000000005000000000000000000000000000000000000000000f03f00000000000000000000000000001440000000000000f03f0000000000004c4074891352603804c09a9999999999e93f1f0000000000000000000000000000000a00000000000000000000000000000000000000000010400000000000000000000000000000244000000000000010400000000000003c40eaf80d702dda09403333333333330340
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.keys (decider, id, probability, digest, key, arm) FROM stdin;
7310772980345163045	1	0.3333333333333333	7fad6a4d-0041-a937-5e2e-f646ad05bae1	user-0	b
7310772980345163045	9	0.12351233041843962	4c485bf5-8487-304a-a08f-fe56bf090576	user-8	c
7310772980345163045	17	0.977026247057555	14c483dd-b461-a16a-c89a-1f6edfd9539e	user-16	a
7310772980345163045	25	0.9859012904644306	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	user-24	a
7310772980345163045	33	0.4579274586495344	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	user-32	d
7310772980345163045	41	0.9470645474148838	a5980545-0339-6907-907c-4502cbb9a5c3	user-40	a
7310772980345163045	49	0.9122928169788352	41643ac6-414c-e80b-ae17-b888fad779b6	user-48	a
7310772980345163045	57	0.9160915980491787	ce8f625b-169b-6fb9-3774-6988393608c7	user-56	a
7310772980345163045	65	0.9081291374135304	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	user-64	a
7310772980345163045	73	0.9743988715153233	c609cd9d-0ae8-fc5a-c390-7690a1504b08	user-72	a
7310772980345163045	81	0.9668246879069217	13d7aba9-69b5-a3a1-76d6-6209d9f25405	user-80	a
7310772980345163045	89	0.9732989473665903	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	user-88	a
7310772980345163045	97	0.9494748627498001	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	user-96	a
7310772980345163045	105	0.9602236088007332	4e4395f2-457a-64b5-2a86-01a018246d92	user-104	a
7310772980345163045	113	0.9582590397432473	8d0f0ae2-6846-1516-424c-0aefcefec993	user-112	a
2752731880309981952	1	0.3333333333333333	7fad6a4d-0041-a937-5e2e-f646ad05bae1	user-0	b
2752731880309981952	9	0.2409910180453207	4c485bf5-8487-304a-a08f-fe56bf090576	user-8	c
2752731880309981952	17	0.6928422856302683	14c483dd-b461-a16a-c89a-1f6edfd9539e	user-16	a
2752731880309981952	25	0.7752156192391861	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	user-24	a
2752731880309981952	33	0.10549118098340791	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	user-32	c
2752731880309981952	41	0.5704765773826402	a5980545-0339-6907-907c-4502cbb9a5c3	user-40	a
2752731880309981952	49	0.2137621282431648	41643ac6-414c-e80b-ae17-b888fad779b6	user-48	d
2752731880309981952	57	0.5475365638428616	ce8f625b-169b-6fb9-3774-6988393608c7	user-56	a
2752731880309981952	65	0.1607346283435082	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	user-64	b
2752731880309981952	73	0.7046238240200193	c609cd9d-0ae8-fc5a-c390-7690a1504b08	user-72	a
2752731880309981952	81	0.12601089919048455	13d7aba9-69b5-a3a1-76d6-6209d9f25405	user-80	d
2752731880309981952	89	0.7055289091041075	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	user-88	a
2752731880309981952	97	0.68297416061693	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	user-96	a
2752731880309981952	105	0.7494596024169793	4e4395f2-457a-64b5-2a86-01a018246d92	user-104	a
2752731880309981952	113	0.7755928236483204	8d0f0ae2-6846-1516-424c-0aefcefec993	user-112	a
2625715940145258588	1	0.3333333333333333	7fad6a4d-0041-a937-5e2e-f646ad05bae1	user-0	b
2625715940145258588	9	1	4c485bf5-8487-304a-a08f-fe56bf090576	user-8	b
2625715940145258588	17	1	14c483dd-b461-a16a-c89a-1f6edfd9539e	user-16	a
2625715940145258588	25	1	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	user-24	a
2625715940145258588	33	1	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	user-32	d
2625715940145258588	41	1	a5980545-0339-6907-907c-4502cbb9a5c3	user-40	a
2625715940145258588	49	1	41643ac6-414c-e80b-ae17-b888fad779b6	user-48	a
2625715940145258588	57	1	ce8f625b-169b-6fb9-3774-6988393608c7	user-56	c
2625715940145258588	65	1	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	user-64	a
2625715940145258588	73	1	c609cd9d-0ae8-fc5a-c390-7690a1504b08	user-72	a
2625715940145258588	81	1	13d7aba9-69b5-a3a1-76d6-6209d9f25405	user-80	a
2625715940145258588	89	1	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	user-88	a
2625715940145258588	97	1	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	user-96	a
2625715940145258588	105	1	4e4395f2-457a-64b5-2a86-01a018246d92	user-104	a
2625715940145258588	113	1	8d0f0ae2-6846-1516-424c-0aefcefec993	user-112	a
2829706967401186613	1	0.3333333333333333	7fad6a4d-0041-a937-5e2e-f646ad05bae1	user-0	b
2829706967401186613	9	1	4c485bf5-8487-304a-a08f-fe56bf090576	user-8	a
2829706967401186613	17	1	14c483dd-b461-a16a-c89a-1f6edfd9539e	user-16	a
2829706967401186613	25	1	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	user-24	a
2829706967401186613	33	1	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	user-32	d
2829706967401186613	41	1	a5980545-0339-6907-907c-4502cbb9a5c3	user-40	a
2829706967401186613	49	1	41643ac6-414c-e80b-ae17-b888fad779b6	user-48	d
2829706967401186613	57	1	ce8f625b-169b-6fb9-3774-6988393608c7	user-56	a
2829706967401186613	65	1	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	user-64	a
2829706967401186613	73	1	c609cd9d-0ae8-fc5a-c390-7690a1504b08	user-72	a
2829706967401186613	81	1	13d7aba9-69b5-a3a1-76d6-6209d9f25405	user-80	a
2829706967401186613	89	1	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	user-88	a
2829706967401186613	97	1	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	user-96	a
2829706967401186613	105	1	4e4395f2-457a-64b5-2a86-01a018246d92	user-104	a
2829706967401186613	113	1	8d0f0ae2-6846-1516-424c-0aefcefec993	user-112	a
593353301191025801	1	0.3333333333333333	7fad6a4d-0041-a937-5e2e-f646ad05bae1	user-0	b
593353301191025801	9	0.1423321042864447	4c485bf5-8487-304a-a08f-fe56bf090576	user-8	c
593353301191025801	17	0.7227437465070732	14c483dd-b461-a16a-c89a-1f6edfd9539e	user-16	a
593353301191025801	25	0.711118960337749	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	user-24	a
593353301191025801	33	0.4134352098081669	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	user-32	d
593353301191025801	41	0.3818744161242923	a5980545-0339-6907-907c-4502cbb9a5c3	user-40	a
593353301191025801	49	0.295066895326491	41643ac6-414c-e80b-ae17-b888fad779b6	user-48	d
593353301191025801	57	0.4392878808053645	ce8f625b-169b-6fb9-3774-6988393608c7	user-56	a
593353301191025801	65	0.23042772297811637	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	user-64	b
593353301191025801	73	0.5683811496272928	c609cd9d-0ae8-fc5a-c390-7690a1504b08	user-72	a
593353301191025801	81	0.2043545104177357	13d7aba9-69b5-a3a1-76d6-6209d9f25405	user-80	d
593353301191025801	89	0.5723405026312361	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	user-88	a
593353301191025801	97	0.6028932141625171	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	user-96	a
593353301191025801	105	0.6518217624004272	4e4395f2-457a-64b5-2a86-01a018246d92	user-104	a
593353301191025801	113	0.71867895480944	8d0f0ae2-6846-1516-424c-0aefcefec993	user-112	a
6237810730280891116	1	0.33333333333333337	7fad6a4d-0041-a937-5e2e-f646ad05bae1	user-0	b
6237810730280891116	9	0.17504610082035266	4c485bf5-8487-304a-a08f-fe56bf090576	user-8	c
6237810730280891116	17	0.8674329753874381	14c483dd-b461-a16a-c89a-1f6edfd9539e	user-16	a
6237810730280891116	25	0.8943503141029139	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	user-24	a
6237810730280891116	33	0.5439980108779269	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	user-32	d
6237810730280891116	41	0.5190555430830056	a5980545-0339-6907-907c-4502cbb9a5c3	user-40	a
6237810730280891116	49	0.3180164419020466	41643ac6-414c-e80b-ae17-b888fad779b6	user-48	d
6237810730280891116	57	0.6538018722705023	ce8f625b-169b-6fb9-3774-6988393608c7	user-56	a
6237810730280891116	65	0.6838105750424545	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	user-64	a
6237810730280891116	73	0.800418486440275	c609cd9d-0ae8-fc5a-c390-7690a1504b08	user-72	a
6237810730280891116	81	0.1233483486473592	13d7aba9-69b5-a3a1-76d6-6209d9f25405	user-80	d
6237810730280891116	89	0.7092516301510658	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	user-88	a
6237810730280891116	97	0.6990670246816176	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	user-96	a
6237810730280891116	105	0.7842649265986849	4e4395f2-457a-64b5-2a86-01a018246d92	user-104	a
6237810730280891116	113	0.8102754327074713	8d0f0ae2-6846-1516-424c-0aefcefec993	user-112	a
3541369615727794799	1	0.3333333333333333	7fad6a4d-0041-a937-5e2e-f646ad05bae1	user-0	b
3541369615727794799	9	0.006666666666666666	4c485bf5-8487-304a-a08f-fe56bf090576	user-8	c
3541369615727794799	17	0.9866666666666667	14c483dd-b461-a16a-c89a-1f6edfd9539e	user-16	a
3541369615727794799	25	0.9866666666666667	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	user-24	a
3541369615727794799	33	0.985	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	user-32	d
3541369615727794799	41	0.985	a5980545-0339-6907-907c-4502cbb9a5c3	user-40	a
3541369615727794799	49	0.985	41643ac6-414c-e80b-ae17-b888fad779b6	user-48	d
3541369615727794799	57	0.985	ce8f625b-169b-6fb9-3774-6988393608c7	user-56	a
3541369615727794799	65	0.9866666666666667	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	user-64	a
3541369615727794799	73	0.9866666666666667	c609cd9d-0ae8-fc5a-c390-7690a1504b08	user-72	a
3541369615727794799	81	0.9866666666666667	13d7aba9-69b5-a3a1-76d6-6209d9f25405	user-80	a
3541369615727794799	89	0.9866666666666667	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	user-88	a
3541369615727794799	97	0.9866666666666667	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	user-96	a
3541369615727794799	105	0.9866666666666667	4e4395f2-457a-64b5-2a86-01a018246d92	user-104	a
3541369615727794799	113	0.9866666666666667	8d0f0ae2-6846-1516-424c-0aefcefec993	user-112	a
3541369615727794799	121	0.9866666666666667	1ad96426-4697-76b0-3580-6ec95a19e92b	user-120	a
3541369615727794799	129	0.9866666666666667	c36e5308-2cf1-8b98-45dd-3b29c9e72386	user-128	a
3541369615727794799	137	0.9866666666666667	0efe602c-12fd-db82-c429-7b49d48eee80	user-136	a
3541369615727794799	145	0.9866666666666667	20fd56a5-704c-18e6-6818-0fdaf74edbc6	user-144	a
3541369615727794799	153	0.9866666666666667	3d553e18-16e4-7534-c41f-8ac0688c1cf5	user-152	a
3541369615727794799	161	0.9866666666666667	ba7825e0-9dff-f75d-2262-d45378a9ea80	user-160	a
3541369615727794799	169	0.9866666666666667	ba3cfff2-a860-8aea-873b-161e8a8f7c51	user-168	a
3541369615727794799	177	0.9866666666666667	2f9ba0f5-f8f4-1df1-373b-87506365222d	user-176	a
3541369615727794799	185	0.9866666666666667	3ad348d3-4a82-0ba3-e949-e2f217aeca2c	user-184	a
3541369615727794799	193	0.9866666666666667	b6ad7fec-1756-a0ac-36df-6f07627b676c	user-192	a
3541369615727794799	201	0.9866666666666667	f09f56b8-245e-acc5-43fb-4d4c0e1da986	user-200	a
3541369615727794799	209	0.9866666666666667	23b32747-ed87-6fcc-a035-92adcced3008	user-208	a
3541369615727794799	217	0.9866666666666667	b65fa8f5-2c49-0a36-25cc-d328992c36d4	user-216	a
3541369615727794799	225	0.9866666666666667	bc37bbbe-d903-cd37-2551-f7011a6a2c69	user-224	a
3541369615727794799	233	0.9866666666666667	9387f1cb-63c5-729a-b205-0db1111fe2a9	user-232	a
3541369615727794799	241	0.9866666666666667	916a4214-c659-a7c4-ece4-8e4e25912a99	user-240	a
3541369615727794799	249	0.9866666666666667	9288d611-e962-fcd3-6c76-dd8c1827a742	user-248	a
3541369615727794799	257	0.9866666666666667	bcedef05-4018-fb96-b676-b1da18c30c6d	user-256	a
3541369615727794799	265	0.9866666666666667	0183d0bd-40da-630f-4e9d-d5a0658c0808	user-264	a
3541369615727794799	273	0.9866666666666667	278505ef-ff70-b015-a1d2-b623571782b8	user-272	a
3541369615727794799	281	0.9866666666666667	6ca1d29a-ea19-0a80-dd57-06affe26bb29	user-280	a
3541369615727794799	289	0.9866666666666667	44d03faa-691e-ce41-3057-b52047e5e0c8	user-288	a
3541369615727794799	297	0.9866666666666667	6e205d4f-197b-b62a-a649-394179ce275c	user-296	a
3541369615727794799	305	0.9866666666666667	d892cfeb-c056-3663-c44b-d54c4fb09853	user-304	a
3541369615727794799	313	0.9866666666666667	2bcd4fc6-fa63-c9e7-8a5d-b85582470bc3	user-312	a
3541369615727794799	321	0.9866666666666667	43893768-10f7-0b43-5eab-a90b850d04e0	user-320	a
3541369615727794799	329	0.9866666666666667	3df209e6-f17d-0068-ef39-5fa77e628605	user-328	a
3541369615727794799	337	0.9866666666666667	4a5a1b88-f2a3-dfb6-6d65-c684cf2e4be2	user-336	a
3541369615727794799	345	0.9866666666666667	200a24f9-8573-0c90-ad49-5b959ad910ef	user-344	a
3541369615727794799	353	0.9866666666666667	6e795926-9873-b084-8265-3efbc900ff22	user-352	a
3541369615727794799	361	0.9866666666666667	b033bdf0-5cde-7dd5-6570-50dc3851f8e6	user-360	a
3541369615727794799	369	0.9866666666666667	9b70ece1-7052-8bfb-680b-b8b3b9bcda32	user-368	a
3541369615727794799	377	0.9866666666666667	5c794354-8635-d17a-903f-47b47becde8d	user-376	a
3541369615727794799	385	0.9866666666666667	e1e0be73-72fb-e7ac-9867-1f6c5e0fae94	user-384	a
3541369615727794799	393	0.9866666666666667	a26c355c-739b-d212-ce70-409ff77f6bfd	user-392	a
\.


--
-- Data for Name: lessons; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.lessons (decider, number, ticket, reward, weight, arm, context) FROM stdin;
3541369615727794799	1	1	0	1	b	{"country":"DE","basket":0.0}
3541369615727794799	2	2	0	1	c	{"country":"FR","basket":1.0}
3541369615727794799	3	3	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	4	4	0	1	a	{"country":"FR","basket":3.0}
3541369615727794799	5	5	0	1	b	{"country":"DE","basket":4.0}
3541369615727794799	6	6	0	1	c	{"country":"FR","basket":5.0}
3541369615727794799	7	7	0	1	a	{"country":"DE","basket":6.0}
3541369615727794799	8	8	0	1	a	{"country":"FR","basket":0.0}
3541369615727794799	9	9	0	1	c	{"country":"DE","basket":1.0}
3541369615727794799	10	10	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	11	11	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	12	12	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	13	13	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	14	14	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	15	16	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	16	17	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	17	18	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	18	19	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	19	20	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	20	21	1	1	b	{"country":"DE","basket":6.0}
3541369615727794799	21	22	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	22	23	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	23	24	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	24	25	0	1	a	{"country":"DE","basket":3.0}
3541369615727794799	25	26	0	1	b	{"country":"FR","basket":4.0}
3541369615727794799	26	27	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	27	28	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	28	29	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	29	31	1	1	d	{"country":"DE","basket":2.0}
3541369615727794799	30	32	0	1	d	{"country":"FR","basket":3.0}
3541369615727794799	31	33	0	1	d	{"country":"DE","basket":4.0}
3541369615727794799	32	34	1	1	d	{"country":"FR","basket":5.0}
3541369615727794799	33	35	0	1	b	{"country":"DE","basket":6.0}
3541369615727794799	34	36	0	1	d	{"country":"FR","basket":0.0}
3541369615727794799	35	37	0	1	d	{"country":"DE","basket":1.0}
3541369615727794799	36	38	0	1	b	{"country":"FR","basket":2.0}
3541369615727794799	37	39	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	38	40	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	39	41	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	40	42	1	1	d	{"country":"FR","basket":6.0}
3541369615727794799	41	43	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	42	44	0	1	b	{"country":"FR","basket":1.0}
3541369615727794799	43	46	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	44	47	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	45	48	0	1	b	{"country":"FR","basket":5.0}
3541369615727794799	46	49	0	1	d	{"country":"DE","basket":6.0}
3541369615727794799	47	50	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	48	51	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	49	52	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	50	53	0	1	a	{"country":"DE","basket":3.0}
3541369615727794799	51	54	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	52	55	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	53	56	1	1	d	{"country":"FR","basket":6.0}
3541369615727794799	54	57	0	1	a	{"country":"DE","basket":0.0}
3541369615727794799	55	58	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	56	59	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	57	61	0	1	a	{"country":"DE","basket":4.0}
3541369615727794799	58	62	0	1	d	{"country":"FR","basket":5.0}
3541369615727794799	59	63	0	1	a	{"country":"DE","basket":6.0}
3541369615727794799	60	64	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	61	65	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	62	66	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	63	67	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	64	68	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	65	69	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	66	70	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	67	71	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	68	72	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	69	73	0	1	a	{"country":"DE","basket":2.0}
3541369615727794799	70	74	0	1	b	{"country":"FR","basket":3.0}
3541369615727794799	71	76	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	72	77	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	73	78	0	1	b	{"country":"FR","basket":0.0}
3541369615727794799	74	79	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	75	80	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	76	81	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	77	82	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	78	83	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	79	84	0	1	b	{"country":"FR","basket":6.0}
3541369615727794799	80	85	0	1	a	{"country":"DE","basket":0.0}
3541369615727794799	81	86	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	82	87	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	83	88	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	84	89	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	85	91	0	1	b	{"country":"DE","basket":6.0}
3541369615727794799	86	92	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	87	93	0	1	a	{"country":"DE","basket":1.0}
3541369615727794799	88	94	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	89	95	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	90	96	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	91	97	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	92	98	1	1	d	{"country":"FR","basket":6.0}
3541369615727794799	93	99	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	94	100	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	95	101	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	96	102	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	97	103	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	98	104	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	99	106	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	100	107	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	101	108	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	102	109	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	103	110	0	1	b	{"country":"FR","basket":4.0}
3541369615727794799	104	111	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	105	112	0	1	d	{"country":"FR","basket":6.0}
3541369615727794799	106	113	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	107	114	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	108	115	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	109	116	0	1	b	{"country":"FR","basket":3.0}
3541369615727794799	110	117	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	111	118	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	112	119	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	113	121	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	114	122	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	115	123	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	116	124	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	117	125	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	118	126	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	119	127	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	120	128	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	121	129	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	122	130	0	1	b	{"country":"FR","basket":3.0}
3541369615727794799	123	131	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	124	132	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	125	133	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	126	134	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	127	136	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	128	137	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	129	138	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	130	139	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	131	140	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	132	141	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	133	142	0	1	b	{"country":"FR","basket":1.0}
3541369615727794799	134	143	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	135	144	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	136	145	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	137	146	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	138	147	0	1	b	{"country":"DE","basket":6.0}
3541369615727794799	139	148	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	140	149	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	141	151	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	142	152	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	143	153	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	144	154	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	145	155	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	146	156	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	147	157	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	148	158	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	149	159	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	150	160	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	151	161	0	1	a	{"country":"DE","basket":6.0}
3541369615727794799	152	162	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	153	163	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	154	164	0	1	b	{"country":"FR","basket":2.0}
3541369615727794799	155	166	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	156	167	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	157	168	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	158	169	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	159	170	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	160	171	0	1	a	{"country":"DE","basket":2.0}
3541369615727794799	161	172	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	162	173	0	1	a	{"country":"DE","basket":4.0}
3541369615727794799	163	174	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	164	175	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	165	176	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	166	177	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	167	178	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	168	179	0	1	a	{"country":"DE","basket":3.0}
3541369615727794799	169	181	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	170	182	0	1	b	{"country":"FR","basket":6.0}
3541369615727794799	171	183	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	172	184	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	173	185	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	174	186	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	175	187	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	176	188	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	177	189	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	178	190	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	179	191	0	1	a	{"country":"DE","basket":1.0}
3541369615727794799	180	192	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	181	193	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	182	194	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	183	196	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	184	197	0	1	a	{"country":"DE","basket":0.0}
3541369615727794799	185	198	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	186	199	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	187	200	0	1	b	{"country":"FR","basket":3.0}
3541369615727794799	188	201	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	189	202	0	1	b	{"country":"FR","basket":5.0}
3541369615727794799	190	203	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	191	204	0	1	b	{"country":"FR","basket":0.0}
3541369615727794799	192	205	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	193	206	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	194	207	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	195	208	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	196	209	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	197	211	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	198	212	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	199	213	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	200	214	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	201	215	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	202	216	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	203	217	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	204	218	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	205	219	0	1	a	{"country":"DE","basket":1.0}
3541369615727794799	206	220	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	207	221	0	1	d	{"country":"DE","basket":3.0}
3541369615727794799	208	222	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	209	223	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	210	224	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	211	226	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	212	227	0	1	a	{"country":"DE","basket":2.0}
3541369615727794799	213	228	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	214	229	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	215	230	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	216	231	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	217	232	1	1	d	{"country":"FR","basket":0.0}
3541369615727794799	218	233	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	219	234	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	220	235	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	221	236	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	222	237	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	223	238	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	224	239	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	225	241	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	226	242	0	1	d	{"country":"FR","basket":3.0}
3541369615727794799	227	243	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	228	244	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	229	245	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	230	246	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	231	247	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	232	248	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	233	249	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	234	250	0	1	b	{"country":"FR","basket":4.0}
3541369615727794799	235	251	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	236	252	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	237	253	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	238	254	0	1	b	{"country":"FR","basket":1.0}
3541369615727794799	239	256	0	1	b	{"country":"FR","basket":3.0}
3541369615727794799	240	257	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	241	258	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	242	259	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	243	260	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	244	261	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	245	262	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	246	263	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	247	264	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	248	265	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	249	266	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	250	267	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	251	268	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	252	269	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	253	271	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	254	272	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	255	273	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	256	274	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	257	275	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	258	276	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	259	277	1	1	b	{"country":"DE","basket":3.0}
3541369615727794799	260	278	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	261	279	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	262	280	0	1	b	{"country":"FR","basket":6.0}
3541369615727794799	263	281	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	264	282	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	265	283	0	1	a	{"country":"DE","basket":2.0}
3541369615727794799	266	284	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	267	286	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	268	287	0	1	a	{"country":"DE","basket":6.0}
3541369615727794799	269	288	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	270	289	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	271	290	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	272	291	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	273	292	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	274	293	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	275	294	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	276	295	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	277	296	0	1	b	{"country":"FR","basket":1.0}
3541369615727794799	278	297	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	279	298	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	280	299	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	281	301	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	282	302	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	283	303	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	284	304	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	285	305	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	286	306	0	1	b	{"country":"FR","basket":4.0}
3541369615727794799	287	307	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	288	308	0	1	b	{"country":"FR","basket":6.0}
3541369615727794799	289	309	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	290	310	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	291	311	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	292	312	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	293	313	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	294	314	0	1	b	{"country":"FR","basket":5.0}
3541369615727794799	295	316	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	296	317	0	1	a	{"country":"DE","basket":1.0}
3541369615727794799	297	318	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	298	319	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	299	320	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	300	321	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	301	322	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	302	323	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	303	324	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	304	325	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	305	326	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	306	327	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	307	328	0	1	b	{"country":"FR","basket":5.0}
3541369615727794799	308	329	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	309	331	0	1	a	{"country":"DE","basket":1.0}
3541369615727794799	310	332	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	311	333	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	312	334	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	313	335	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	314	336	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	315	337	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	316	338	0	1	b	{"country":"FR","basket":1.0}
3541369615727794799	317	339	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	318	340	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	319	341	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	320	342	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	321	343	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	322	344	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	323	346	0	1	b	{"country":"FR","basket":2.0}
3541369615727794799	324	347	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	325	348	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	326	349	1	1	a	{"country":"DE","basket":5.0}
3541369615727794799	327	350	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	328	351	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	329	352	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	330	353	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	331	354	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	332	355	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	333	356	0	1	b	{"country":"FR","basket":5.0}
3541369615727794799	334	357	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	335	358	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	336	359	0	1	a	{"country":"DE","basket":1.0}
3541369615727794799	337	361	1	1	a	{"country":"DE","basket":3.0}
3541369615727794799	338	362	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	339	363	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	340	364	0	1	b	{"country":"FR","basket":6.0}
3541369615727794799	341	365	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	342	366	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	343	367	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	344	368	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	345	369	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	346	370	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	347	371	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	348	372	1	1	b	{"country":"FR","basket":0.0}
3541369615727794799	349	373	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	350	374	1	1	b	{"country":"FR","basket":2.0}
3541369615727794799	351	376	1	1	b	{"country":"FR","basket":4.0}
3541369615727794799	352	377	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	353	378	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	354	379	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	355	380	1	1	b	{"country":"FR","basket":1.0}
3541369615727794799	356	381	1	1	a	{"country":"DE","basket":2.0}
3541369615727794799	357	382	1	1	b	{"country":"FR","basket":3.0}
3541369615727794799	358	383	1	1	a	{"country":"DE","basket":4.0}
3541369615727794799	359	384	1	1	b	{"country":"FR","basket":5.0}
3541369615727794799	360	385	1	1	a	{"country":"DE","basket":6.0}
3541369615727794799	361	386	0	1	b	{"country":"FR","basket":0.0}
3541369615727794799	362	387	1	1	a	{"country":"DE","basket":1.0}
3541369615727794799	363	388	0	1	b	{"country":"FR","basket":2.0}
3541369615727794799	364	389	0	1	a	{"country":"DE","basket":3.0}
3541369615727794799	365	391	0	1	a	{"country":"DE","basket":5.0}
3541369615727794799	366	392	1	1	b	{"country":"FR","basket":6.0}
3541369615727794799	367	393	1	1	a	{"country":"DE","basket":0.0}
3541369615727794799	368	394	1	1	b	{"country":"FR","basket":1.0}
\.


--
-- Data for Name: offers; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.offers (decider, digest, arms) FROM stdin;
7310772980345163045	d33b202c-020c-bde1-c4a7-bb26d0b02e66	["a", "b", "c"]
7310772980345163045	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	["a", "b", "c", "d"]
7310772980345163045	eb208b95-1436-b7bc-0f6d-75f0ead9adad	["a", "b", "d"]
2752731880309981952	d33b202c-020c-bde1-c4a7-bb26d0b02e66	["a", "b", "c"]
2752731880309981952	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	["a", "b", "c", "d"]
2752731880309981952	eb208b95-1436-b7bc-0f6d-75f0ead9adad	["a", "b", "d"]
2625715940145258588	d33b202c-020c-bde1-c4a7-bb26d0b02e66	["a", "b", "c"]
2625715940145258588	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	["a", "b", "c", "d"]
2625715940145258588	eb208b95-1436-b7bc-0f6d-75f0ead9adad	["a", "b", "d"]
2829706967401186613	d33b202c-020c-bde1-c4a7-bb26d0b02e66	["a", "b", "c"]
2829706967401186613	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	["a", "b", "c", "d"]
2829706967401186613	eb208b95-1436-b7bc-0f6d-75f0ead9adad	["a", "b", "d"]
593353301191025801	d33b202c-020c-bde1-c4a7-bb26d0b02e66	["a", "b", "c"]
593353301191025801	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	["a", "b", "c", "d"]
593353301191025801	eb208b95-1436-b7bc-0f6d-75f0ead9adad	["a", "b", "d"]
6237810730280891116	d33b202c-020c-bde1-c4a7-bb26d0b02e66	["a", "b", "c"]
6237810730280891116	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	["a", "b", "c", "d"]
6237810730280891116	eb208b95-1436-b7bc-0f6d-75f0ead9adad	["a", "b", "d"]
3541369615727794799	d33b202c-020c-bde1-c4a7-bb26d0b02e66	["a", "b", "c"]
3541369615727794799	c6cce423-a05e-82c0-9a6c-06e51cf5ac4e	["a", "b", "c", "d"]
3541369615727794799	eb208b95-1436-b7bc-0f6d-75f0ead9adad	["a", "b", "d"]
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.receipts (call, "time") FROM stdin;
8016344229518168485	2026-12-31 12:19:28.04098+00
3920230227404802422	2026-12-31 12:19:28.165815+00
3268210130513420444	2026-12-31 12:19:28.809213+00
884001586724462906	2026-12-31 12:19:29.1244+00
5077453042418940092	2026-12-31 12:19:29.28069+00
6043293395371294869	2026-12-31 12:19:29.35688+00
1353520917325292636	2026-12-31 12:19:31.097494+00
519594900567305538	2026-12-31 12:19:32.340758+00
4051593863675120517	2026-12-31 12:19:32.432478+00
285327525378973424	2026-12-31 12:19:32.702166+00
5103867871101101422	2026-12-31 12:19:34.083721+00
2378429989278777262	2026-12-31 12:19:34.225349+00
1744793954056183367	2026-12-31 12:19:34.441536+00
3280701485386896271	2026-12-31 12:19:36.075038+00
2469903125086473787	2026-12-31 12:19:36.130793+00
8964527610404794406	2026-12-31 12:19:36.354635+00
5080859812900255363	2026-12-31 12:19:37.576347+00
7487638948405181906	2026-12-31 12:19:37.626757+00
4914700512926070854	2026-12-31 12:19:37.835694+00
7915044990937216881	2026-12-31 12:19:38.955182+00
7839045490429342549	2026-12-31 12:19:39.2056+00
\.


--
-- Data for Name: rewards; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.rewards (decider, number, id, clock) FROM stdin;
7310772980345163045	57	61	1798719568.832322
7310772980345163045	58	62	1798719568.836145
7310772980345163045	59	63	1798719568.840642
7310772980345163045	60	64	1798719568.845796
7310772980345163045	61	65	1798719568.854104
7310772980345163045	62	66	1798719568.857161
7310772980345163045	63	67	1798719568.859877
7310772980345163045	64	68	1798719568.866945
7310772980345163045	65	69	1798719568.869872
7310772980345163045	66	70	1798719568.877963
7310772980345163045	67	71	1798719568.88133
7310772980345163045	68	72	1798719568.892297
7310772980345163045	69	73	1798719568.899731
7310772980345163045	70	74	1798719568.904796
7310772980345163045	71	76	1798719568.914426
7310772980345163045	72	77	1798719568.920179
7310772980345163045	73	78	1798719568.923286
7310772980345163045	74	79	1798719568.925499
7310772980345163045	75	80	1798719568.932124
7310772980345163045	76	81	1798719568.934964
7310772980345163045	77	82	1798719568.940141
7310772980345163045	78	83	1798719568.942709
7310772980345163045	79	84	1798719568.944663
7310772980345163045	80	85	1798719568.946366
7310772980345163045	81	86	1798719568.948011
7310772980345163045	82	87	1798719568.94982
7310772980345163045	83	88	1798719568.951626
7310772980345163045	84	89	1798719568.953608
7310772980345163045	85	91	1798719568.955999
7310772980345163045	86	92	1798719568.957529
7310772980345163045	87	93	1798719568.959007
7310772980345163045	88	94	1798719568.96055
7310772980345163045	89	95	1798719568.961988
7310772980345163045	90	96	1798719568.963636
7310772980345163045	91	97	1798719568.96563
7310772980345163045	92	98	1798719568.967147
7310772980345163045	93	99	1798719568.968651
7310772980345163045	94	100	1798719568.970187
7310772980345163045	95	101	1798719568.97186
7310772980345163045	96	102	1798719568.973401
7310772980345163045	97	103	1798719568.974789
7310772980345163045	98	104	1798719568.976329
7310772980345163045	99	106	1798719568.978952
7310772980345163045	100	107	1798719568.980614
7310772980345163045	101	108	1798719568.982257
7310772980345163045	102	109	1798719568.9839
7310772980345163045	103	110	1798719568.985645
7310772980345163045	104	111	1798719568.987359
7310772980345163045	105	112	1798719568.989065
7310772980345163045	106	113	1798719568.990964
7310772980345163045	107	114	1798719568.992689
7310772980345163045	108	115	1798719568.994372
7310772980345163045	109	116	1798719568.995948
7310772980345163045	110	117	1798719568.997643
7310772980345163045	111	118	1798719568.999215
7310772980345163045	112	119	1798719569.000758
2752731880309981952	57	61	1798719569.367242
2752731880309981952	58	62	1798719569.370536
2752731880309981952	59	63	1798719569.37338
2752731880309981952	60	64	1798719569.376092
2752731880309981952	61	65	1798719569.379322
2752731880309981952	62	66	1798719569.382435
2752731880309981952	63	67	1798719569.384871
2752731880309981952	64	68	1798719569.387525
2752731880309981952	65	69	1798719569.390265
2752731880309981952	66	70	1798719569.392715
2752731880309981952	67	71	1798719569.395294
2752731880309981952	68	72	1798719569.397559
2752731880309981952	69	73	1798719569.400145
2752731880309981952	70	74	1798719569.402296
2752731880309981952	71	76	1798719569.405276
2752731880309981952	72	77	1798719569.407137
2752731880309981952	73	78	1798719569.408979
2752731880309981952	74	79	1798719569.410879
2752731880309981952	75	80	1798719569.41287
2752731880309981952	76	81	1798719569.415243
2752731880309981952	77	82	1798719569.417318
2752731880309981952	78	83	1798719569.41943
2752731880309981952	79	84	1798719569.421617
2752731880309981952	80	85	1798719569.423684
2752731880309981952	81	86	1798719569.425722
2752731880309981952	82	87	1798719569.427701
2752731880309981952	83	88	1798719569.429696
2752731880309981952	84	89	1798719569.432042
2752731880309981952	85	91	1798719569.435186
2752731880309981952	86	92	1798719569.437186
2752731880309981952	87	93	1798719569.439191
2752731880309981952	88	94	1798719569.441211
2752731880309981952	89	95	1798719569.443147
2752731880309981952	90	96	1798719569.445257
2752731880309981952	91	97	1798719569.447548
2752731880309981952	92	98	1798719569.449822
2752731880309981952	93	99	1798719569.451951
2752731880309981952	94	100	1798719569.453968
2752731880309981952	95	101	1798719569.456124
2752731880309981952	96	102	1798719569.458157
2752731880309981952	97	103	1798719569.460227
2752731880309981952	98	104	1798719569.462231
2752731880309981952	99	106	1798719569.466267
2752731880309981952	100	107	1798719569.468567
2752731880309981952	101	108	1798719569.470697
2752731880309981952	102	109	1798719569.472854
2752731880309981952	103	110	1798719569.47525
2752731880309981952	104	111	1798719569.477527
2752731880309981952	105	112	1798719569.479524
2752731880309981952	106	113	1798719569.481764
2752731880309981952	107	114	1798719569.483901
2752731880309981952	108	115	1798719569.486119
2752731880309981952	109	116	1798719569.488219
2752731880309981952	110	117	1798719569.490237
2752731880309981952	111	118	1798719569.492356
2752731880309981952	112	119	1798719569.49453
2625715940145258588	57	61	1798719572.44401
2625715940145258588	58	62	1798719572.449818
2625715940145258588	59	63	1798719572.452262
2625715940145258588	60	64	1798719572.454413
2625715940145258588	61	65	1798719572.458175
2625715940145258588	62	66	1798719572.459952
2625715940145258588	63	67	1798719572.464311
2625715940145258588	64	68	1798719572.466201
2625715940145258588	65	69	1798719572.468027
2625715940145258588	66	70	1798719572.469715
2625715940145258588	67	71	1798719572.471588
2625715940145258588	68	72	1798719572.478067
2625715940145258588	69	73	1798719572.481065
2625715940145258588	70	74	1798719572.483092
2625715940145258588	71	76	1798719572.48575
2625715940145258588	72	77	1798719572.493248
2625715940145258588	73	78	1798719572.496313
2625715940145258588	74	79	1798719572.49853
2625715940145258588	75	80	1798719572.500737
2625715940145258588	76	81	1798719572.503004
2625715940145258588	77	82	1798719572.505027
2625715940145258588	78	83	1798719572.506825
2625715940145258588	79	84	1798719572.509488
2625715940145258588	80	85	1798719572.512072
2625715940145258588	81	86	1798719572.516247
2625715940145258588	82	87	1798719572.517947
2625715940145258588	83	88	1798719572.51954
2625715940145258588	84	89	1798719572.52146
2625715940145258588	85	91	1798719572.528592
2625715940145258588	86	92	1798719572.531189
2625715940145258588	87	93	1798719572.542644
2625715940145258588	88	94	1798719572.547843
2625715940145258588	89	95	1798719572.550089
2625715940145258588	90	96	1798719572.552389
2625715940145258588	91	97	1798719572.554451
2625715940145258588	92	98	1798719572.556425
2625715940145258588	93	99	1798719572.559868
2625715940145258588	94	100	1798719572.565694
2625715940145258588	95	101	1798719572.568127
2625715940145258588	96	102	1798719572.570164
2625715940145258588	97	103	1798719572.572239
2625715940145258588	98	104	1798719572.577109
2625715940145258588	99	106	1798719572.58
2625715940145258588	100	107	1798719572.581524
2625715940145258588	101	108	1798719572.582925
2625715940145258588	102	109	1798719572.588046
2625715940145258588	103	110	1798719572.590033
2625715940145258588	104	111	1798719572.591713
2625715940145258588	105	112	1798719572.593345
2625715940145258588	106	113	1798719572.595143
2625715940145258588	107	114	1798719572.596733
2625715940145258588	108	115	1798719572.599864
2625715940145258588	109	116	1798719572.601436
2625715940145258588	110	117	1798719572.602958
2625715940145258588	111	118	1798719572.604643
2625715940145258588	112	119	1798719572.61058
2829706967401186613	57	61	1798719574.237915
2829706967401186613	58	62	1798719574.241104
2829706967401186613	59	63	1798719574.245297
2829706967401186613	60	64	1798719574.246822
2829706967401186613	61	65	1798719574.252346
2829706967401186613	62	66	1798719574.254099
2829706967401186613	63	67	1798719574.255634
2829706967401186613	64	68	1798719574.25993
2829706967401186613	65	69	1798719574.261671
2829706967401186613	66	70	1798719574.263244
2829706967401186613	67	71	1798719574.264704
2829706967401186613	68	72	1798719574.268656
2829706967401186613	69	73	1798719574.270254
2829706967401186613	70	74	1798719574.271621
2829706967401186613	71	76	1798719574.27663
2829706967401186613	72	77	1798719574.27804
2829706967401186613	73	78	1798719574.279574
2829706967401186613	74	79	1798719574.280931
2829706967401186613	75	80	1798719574.284649
2829706967401186613	76	81	1798719574.286264
2829706967401186613	77	82	1798719574.287624
2829706967401186613	78	83	1798719574.293898
2829706967401186613	79	84	1798719574.295567
2829706967401186613	80	85	1798719574.297149
2829706967401186613	81	86	1798719574.298528
2829706967401186613	82	87	1798719574.304085
2829706967401186613	83	88	1798719574.306002
2829706967401186613	84	89	1798719574.30791
2829706967401186613	85	91	1798719574.312175
2829706967401186613	86	92	1798719574.313667
2829706967401186613	87	93	1798719574.315752
2829706967401186613	88	94	1798719574.322614
2829706967401186613	89	95	1798719574.324881
2829706967401186613	90	96	1798719574.326653
2829706967401186613	91	97	1798719574.328434
2829706967401186613	92	98	1798719574.329871
2829706967401186613	93	99	1798719574.331301
2829706967401186613	94	100	1798719574.332693
2829706967401186613	95	101	1798719574.334106
2829706967401186613	96	102	1798719574.335429
2829706967401186613	97	103	1798719574.336793
2829706967401186613	98	104	1798719574.338172
2829706967401186613	99	106	1798719574.340715
2829706967401186613	100	107	1798719574.34209
2829706967401186613	101	108	1798719574.343415
2829706967401186613	102	109	1798719574.344796
2829706967401186613	103	110	1798719574.346157
2829706967401186613	104	111	1798719574.34752
2829706967401186613	105	112	1798719574.348893
2829706967401186613	106	113	1798719574.350457
2829706967401186613	107	114	1798719574.351854
2829706967401186613	108	115	1798719574.353236
2829706967401186613	109	116	1798719574.354558
2829706967401186613	110	117	1798719574.355895
2829706967401186613	111	118	1798719574.357256
2829706967401186613	112	119	1798719574.358568
593353301191025801	57	61	1798719576.137862
593353301191025801	58	62	1798719576.139985
593353301191025801	59	63	1798719576.141975
593353301191025801	60	64	1798719576.143998
593353301191025801	61	65	1798719576.146059
593353301191025801	62	66	1798719576.14779
593353301191025801	63	67	1798719576.149564
593353301191025801	64	68	1798719576.151241
593353301191025801	65	69	1798719576.152941
593353301191025801	66	70	1798719576.15449
593353301191025801	67	71	1798719576.156111
593353301191025801	68	72	1798719576.157873
593353301191025801	69	73	1798719576.160031
593353301191025801	70	74	1798719576.161712
593353301191025801	71	76	1798719576.163965
593353301191025801	72	77	1798719576.165406
593353301191025801	73	78	1798719576.166981
593353301191025801	74	79	1798719576.168488
593353301191025801	75	80	1798719576.169885
593353301191025801	76	81	1798719576.17159
593353301191025801	77	82	1798719576.17329
593353301191025801	78	83	1798719576.17473
593353301191025801	79	84	1798719576.176216
593353301191025801	80	85	1798719576.177601
593353301191025801	81	86	1798719576.17903
593353301191025801	82	87	1798719576.180468
593353301191025801	83	88	1798719576.181948
593353301191025801	84	89	1798719576.18354
593353301191025801	85	91	1798719576.185753
593353301191025801	86	92	1798719576.187217
593353301191025801	87	93	1798719576.18868
593353301191025801	88	94	1798719576.190344
593353301191025801	89	95	1798719576.191779
593353301191025801	90	96	1798719576.193145
593353301191025801	91	97	1798719576.194733
593353301191025801	92	98	1798719576.196146
593353301191025801	93	99	1798719576.197537
593353301191025801	94	100	1798719576.198872
593353301191025801	95	101	1798719576.205315
593353301191025801	96	102	1798719576.208211
593353301191025801	97	103	1798719576.210366
593353301191025801	98	104	1798719576.218396
593353301191025801	99	106	1798719576.222685
593353301191025801	100	107	1798719576.229982
593353301191025801	101	108	1798719576.232708
593353301191025801	102	109	1798719576.235029
593353301191025801	103	110	1798719576.240319
593353301191025801	104	111	1798719576.243686
593353301191025801	105	112	1798719576.245941
593353301191025801	106	113	1798719576.248286
593353301191025801	107	114	1798719576.250128
593353301191025801	108	115	1798719576.251896
593353301191025801	109	116	1798719576.253528
593353301191025801	110	117	1798719576.255202
593353301191025801	111	118	1798719576.257248
593353301191025801	112	119	1798719576.258838
6237810730280891116	57	61	1798719577.633119
6237810730280891116	58	62	1798719577.634709
6237810730280891116	59	63	1798719577.636358
6237810730280891116	60	64	1798719577.637917
6237810730280891116	61	65	1798719577.639459
6237810730280891116	62	66	1798719577.640831
6237810730280891116	63	67	1798719577.642317
6237810730280891116	64	68	1798719577.647796
6237810730280891116	65	69	1798719577.650789
6237810730280891116	66	70	1798719577.652799
6237810730280891116	67	71	1798719577.654613
6237810730280891116	68	72	1798719577.656479
6237810730280891116	69	73	1798719577.658263
6237810730280891116	70	74	1798719577.666492
6237810730280891116	71	76	1798719577.670306
6237810730280891116	72	77	1798719577.672295
6237810730280891116	73	78	1798719577.674233
6237810730280891116	74	79	1798719577.676232
6237810730280891116	75	80	1798719577.678222
6237810730280891116	76	81	1798719577.686099
6237810730280891116	77	82	1798719577.688342
6237810730280891116	78	83	1798719577.690431
6237810730280891116	79	84	1798719577.692331
6237810730280891116	80	85	1798719577.693924
6237810730280891116	81	86	1798719577.695565
6237810730280891116	82	87	1798719577.697059
6237810730280891116	83	88	1798719577.700837
6237810730280891116	84	89	1798719577.702725
6237810730280891116	85	91	1798719577.705764
6237810730280891116	86	92	1798719577.711952
6237810730280891116	87	93	1798719577.713994
6237810730280891116	88	94	1798719577.715618
6237810730280891116	89	95	1798719577.717048
6237810730280891116	90	96	1798719577.718408
6237810730280891116	91	97	1798719577.720031
6237810730280891116	92	98	1798719577.721415
6237810730280891116	93	99	1798719577.72279
6237810730280891116	94	100	1798719577.724335
6237810730280891116	95	101	1798719577.728738
6237810730280891116	96	102	1798719577.730433
6237810730280891116	97	103	1798719577.732002
6237810730280891116	98	104	1798719577.733462
6237810730280891116	99	106	1798719577.735832
6237810730280891116	100	107	1798719577.737239
6237810730280891116	101	108	1798719577.738628
6237810730280891116	102	109	1798719577.740186
6237810730280891116	103	110	1798719577.741625
6237810730280891116	104	111	1798719577.74328
6237810730280891116	105	112	1798719577.744775
6237810730280891116	106	113	1798719577.746357
6237810730280891116	107	114	1798719577.747779
6237810730280891116	108	115	1798719577.749134
6237810730280891116	109	116	1798719577.750459
6237810730280891116	110	117	1798719577.751798
6237810730280891116	111	118	1798719577.75316
6237810730280891116	112	119	1798719577.754511
3541369615727794799	369	395	1798719580.212366
3541369615727794799	370	396	1798719580.214075
3541369615727794799	371	397	1798719580.215689
3541369615727794799	372	398	1798719580.217222
3541369615727794799	373	399	1798719580.218711
3541369615727794799	374	400	1798719580.22026
\.


--
-- Data for Name: version; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.version (version) FROM stdin;
1
\.


--
-- Name: blobs blobs_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (decider, name);


--
-- Name: deciders deciders_name_key; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.deciders
    ADD CONSTRAINT deciders_name_key UNIQUE (name);


--
-- Name: deciders deciders_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.deciders
    ADD CONSTRAINT deciders_pkey PRIMARY KEY (id);


--
-- Name: decisions decisions_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (decider, id);


--
-- Name: heads heads_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (decider);


--
-- Name: keys keys_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (decider, digest);


--
-- Name: lessons lessons_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (decider, number);


--
-- Name: offers offers_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (decider, digest);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (call);


--
-- Name: rewards rewards_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.rewards
    ADD CONSTRAINT rewards_pkey PRIMARY KEY (decider, number);


--
-- Name: receipts_time_idx; Type: INDEX; Schema: hannan; Owner: -
--

CREATE INDEX receipts_time_idx ON hannan.receipts USING btree ("time");


--
-- PostgreSQL database dump complete
--


