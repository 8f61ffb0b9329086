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
-- Name: edge; Type: TYPE; Schema: hannan; Owner: -
--

CREATE TYPE hannan.edge AS (
	revision bigint,
	last_id bigint,
	"time" double precision,
	clock double precision,
	oldest double precision,
	last_example bigint,
	count bigint,
	step bigint,
	unsaved bigint,
	recorded bigint,
	last_offer uuid
);


--
-- Name: result; Type: TYPE; Schema: hannan; Owner: -
--

CREATE TYPE hannan.result AS (
	refused text,
	added integer,
	edge hannan.edge,
	id bigint,
	details json
);


--
-- Name: add_reward(bigint, bigint, jsonb); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.add_reward(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
    LANGUAGE plpgsql
    AS $$
DECLARE
    given CONSTANT float8 := request->>'amount';
    named CONSTANT uuid := hannan.digest(request->>'event');
    ticket CONSTANT bigint := coalesce((request->>'id')::bigint, (SELECT id FROM hannan.keyed
        WHERE decider = me AND digest = hannan.digest(request->>'key') AND current));
    was record;
    seen record;
    total float8;
BEGIN
    SELECT status, reward, key INTO was FROM hannan.decisions
    WHERE decider = me AND id = ticket FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN hannan.settle(me, '{}', request, 'ticket', ticket, NULL);
    END IF;
    -- A key may have moved to another of its tickets since the event was first sent.
    PERFORM pg_advisory_xact_lock(me);
    SELECT amount, added_by INTO seen FROM hannan.events WHERE decider = me AND digest = named
    AND id = ANY(ticket || ARRAY(
        SELECT id FROM hannan.keyed WHERE decider = me AND digest = hannan.digest(was.key)));
    IF FOUND THEN
        RETURN hannan.settle(me, '{}', request, NULL, ticket, json_build_array(was.reward,
            CASE WHEN seen.added_by IS DISTINCT FROM this_call THEN seen.amount END));
    END IF;
    total := least(greatest(coalesce(was.reward, 0) + given, (request->>'low')::float8),
        (request->>'high')::float8);
    IF abs(coalesce(was.reward, 0) + given - total) > 1e-9 * abs(given) THEN
        RETURN hannan.settle(me, '{}', request, 'sum', ticket, json_build_array(was.reward, NULL));
    END IF;
    INSERT INTO hannan.events VALUES (me, ticket, named, given, this_call);
    UPDATE hannan.decisions SET status = 1, reward = total WHERE decider = me AND id = ticket;
    RETURN hannan.settle(
        me, ARRAY[(me, 0, ticket, was.status, was.reward, total, 0, true)::hannan.settlements],
        request, NULL, ticket, json_build_array(was.reward, NULL));
END $$;


--
-- Name: append(bigint, bigint, jsonb); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.append(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
    LANGUAGE plpgsql
    AS $$
DECLARE
    draws CONSTANT jsonb := request->'draws';
    since CONSTANT bigint := request->'since';
    offered CONSTANT uuid := hannan.digest(request->>'offer');
    arms jsonb;
    edge hannan.edge;
    repeated boolean;
    first bigint;
    held jsonb;
    added integer := 0;
BEGIN
    PERFORM pg_advisory_xact_lock(me);
    edge := hannan.edge_of(me);
    SELECT id - (decided_by - this_call) INTO first FROM hannan.decisions
    WHERE decider = me AND id > since
        AND decided_by >= this_call AND decided_by < this_call + jsonb_array_length(draws)
    ORDER BY id LIMIT 1;
    repeated := FOUND;
    IF NOT repeated THEN
        IF edge.revision <> (request->>'revision')::bigint THEN
            RETURN ('revision', 0, edge, NULL, NULL)::hannan.result;
        ELSIF edge.count <> (request->>'alone_at')::bigint THEN
            RETURN ('company', 0, edge, NULL, NULL)::hannan.result;
        END IF;
        -- As `tickets.next_id`. After a failover, the worker may know of later ids than the log.
        first := least((date_part('epoch', clock_timestamp()) - 1.6e9) * 1e6, 2 ^ 52);
        IF first <= greatest(edge.last_id, since) THEN
            first := greatest(edge.last_id, since) + 1 + floor(random() * 65536)::integer;
        END IF;
    END IF;
    IF request->'keyed' THEN
        arms := request->>'offer';
        SELECT jsonb_agg(CASE WHEN draw->>4 IS NOT NULL
            THEN hannan.ticket_for(me, draw, first + place - 1, arms) END)
        INTO held FROM jsonb_array_elements(draws) WITH ORDINALITY AS given (draw, place);
    END IF;
    IF NOT repeated THEN
        INSERT INTO hannan.decisions (decider, id, number, time, clock, offer, arm, probability,
            status, chances, context, key, slate, decided_by)
        SELECT me, first + place - 1, edge.count + row_number() OVER (), edge.time, edge.clock,
            offered, draw->>0, (draw->>1)::float8, 0, decode(draw->>2, 'hex'), draw->>3, draw->>4,
            CASE WHEN (request->'slate')::boolean THEN first END, this_call + place - 1
        FROM jsonb_array_elements(draws) WITH ORDINALITY AS given (draw, place)
        WHERE coalesce((held->(place::integer - 1)->>0)::bigint = first + place - 1, true);
        GET DIAGNOSTICS added = ROW_COUNT;
        IF added > 0 AND offered IS DISTINCT FROM edge.last_offer THEN
            INSERT INTO hannan.offers VALUES (me, offered, request->>'offer')
            ON CONFLICT DO NOTHING;
        END IF;
    END IF;
    RETURN (NULL, added, edge, first, held)::hannan.result;
END $$;


--
-- Name: be_durable(); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.be_durable() RETURNS void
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
-- Name: edge_of(bigint); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.edge_of(me bigint) RETURNS hannan.edge
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    now CONSTANT float8 := hannan.now();
    edge hannan.edge;
BEGIN
    SELECT head.revision, greatest(last.id, head.last_id), now,
        greatest(head.clock + greatest(now - head.time, 0),
            last.clock + greatest(now - last.time, 0)),
        (SELECT clock FROM hannan.decisions WHERE decider = me AND id > swept ORDER BY id LIMIT 1),
        last_example, greatest(last.number, head.count), greatest(settled.step, head.step),
        coalesce(last.number - head.count, 0) + coalesce(settled.step - head.step, 0),
        recorded, last.offer
    INTO STRICT edge FROM hannan.heads head LEFT JOIN LATERAL (
        SELECT id, number, time, clock, offer FROM hannan.decisions
        WHERE decider = me AND id > head.last_id ORDER BY id DESC LIMIT 1
    ) last ON true LEFT JOIN LATERAL (
        SELECT step FROM hannan.settlements
        WHERE decider = me AND step > head.step ORDER BY step DESC LIMIT 1
    ) settled ON true
    WHERE head.decider = me;
    edge.oldest := coalesce(edge.oldest, edge.clock);
    RETURN edge;
END $$;


--
-- Name: news(bigint, jsonb); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.news(me bigint, mark jsonb) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    page CONSTANT integer := 2000;
    edge CONSTANT hannan.edge := hannan.edge_of(me);
    head record;
    known_id bigint := mark->>1;
    known_step bigint := mark->>2;
    follows boolean;
    issued hannan.decisions[];
    last_id bigint;
    last_step bigint;
BEGIN
    SELECT edition, h.last_id, step INTO head FROM hannan.heads h WHERE decider = me;
    follows := head.edition = (mark->>0)::bigint
        AND (known_id = head.last_id
            OR EXISTS (SELECT FROM hannan.decisions WHERE decider = me AND id = known_id))
        AND (known_step = head.step OR EXISTS (SELECT FROM hannan.settlements
            WHERE decider = me AND step = known_step AND clock = (mark->>3)::float8));
    IF NOT follows THEN
        known_id := head.last_id;
        known_step := head.step;
    END IF;
    issued := ARRAY(SELECT d FROM hannan.decisions d
        WHERE decider = me AND id > known_id ORDER BY id LIMIT page);
    last_id := coalesce((issued[cardinality(issued)]).id, known_id);
    -- A reward must not overtake its decision.
    last_step := least(edge.step, known_step + page * (last_id = edge.last_id)::integer);
    RETURN json_build_object(
        'edge', edge,
        'start', CASE WHEN follows THEN mark END,
        'end', json_build_array(head.edition, last_id, last_step,
            (SELECT clock FROM hannan.settlements WHERE decider = me AND step = last_step)),
        'model', CASE WHEN NOT follows THEN
            (SELECT encode(model, 'base64') FROM hannan.heads WHERE decider = me) END,
        'issued', hannan.packed(me, issued, false),
        'settled', hannan.settled(me, known_step, last_step)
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
    key text,
    number bigint DEFAULT 0 NOT NULL
);


--
-- Name: packed(bigint, hannan.decisions[], boolean); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.packed(me bigint, decisions hannan.decisions[], whole boolean) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT json_build_array(
            json_agg(json_build_array(id, number, time, clock, offer, arm, probability, status,
                reward, encode(chances, 'hex'), CASE WHEN whole THEN context END,
                CASE WHEN whole THEN key END, slate)),
            (SELECT json_object_agg(digest, arms) FROM hannan.offers
                WHERE decider = me AND digest = ANY(ARRAY(SELECT offer FROM unnest(decisions))))
        ) FROM unnest(decisions) HAVING count(*) > 0
    );
END $$;


--
-- Name: resolve(bigint, bigint, jsonb); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.resolve(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
    LANGUAGE plpgsql
    AS $$
DECLARE
    ticket bigint;
    given float8;
    before smallint;
    was record;
    earlier json[] := '{}';
    changes hannan.settlements[] := '{}';
    refusal text;
BEGIN
    <<tickets>> FOR ticket, given IN
        SELECT pair->>0, pair->>1 FROM jsonb_array_elements(request->'rewards') pair
    LOOP
        FOREACH before IN ARRAY '{0, 2}'::smallint[] LOOP
            UPDATE hannan.decisions SET status = 1, reward = given, resolved_by = this_call
            WHERE decider = me AND id = ticket AND status = before;
            IF FOUND THEN
                changes := changes
                    || (me, 0, ticket, before, NULL, given, 0, false)::hannan.settlements;
                earlier := earlier || '[0, null]'::json;
                CONTINUE tickets;
            END IF;
        END LOOP;
        SELECT CASE WHEN resolved_by = this_call THEN 0 ELSE 1 END AS status, reward INTO was
        FROM hannan.decisions WHERE decider = me AND id = ticket;
        refusal := CASE WHEN was.status = 0 OR was.reward = given THEN refusal ELSE 'ticket' END;
        earlier := earlier || json_build_array(was.status, was.reward);
    END LOOP;
    RETURN hannan.settle(me, changes, request, refusal, ticket, to_json(earlier));
END $$;


--
-- Name: settlements; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.settlements (
    decider bigint NOT NULL,
    step bigint NOT NULL,
    id bigint NOT NULL,
    status_before smallint NOT NULL,
    reward_before double precision,
    reward double precision NOT NULL,
    clock double precision NOT NULL,
    added boolean NOT NULL
)
WITH (vacuum_truncate='false');


--
-- Name: settle(bigint, hannan.settlements[], jsonb, text, bigint, json); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.settle(me bigint, changes hannan.settlements[], request jsonb, refusal text, own bigint, details json) RETURNS hannan.result
    LANGUAGE plpgsql
    AS $$
DECLARE
    edge hannan.edge;
BEGIN
    PERFORM pg_advisory_xact_lock(me);
    edge := hannan.edge_of(me);
    INSERT INTO hannan.settlements
    SELECT me, edge.step + ordinality, id, status_before, reward_before, reward, edge.clock, added
    FROM unnest(changes) WITH ORDINALITY;
    -- A call that is only repeated has been checked before.
    IF edge.revision <> (request->>'revision')::bigint AND (changes <> '{}' OR refusal = 'sum') THEN
        refusal := 'revision';
    END IF;
    RETURN (refusal, cardinality(changes), edge, own, details)::hannan.result;
END $$;


--
-- Name: settled(bigint, bigint, bigint); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.settled(me bigint, after bigint, through bigint) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT json_build_array(
            json_agg(json_build_array(status_before, reward_before, reward, clock, added)),
            hannan.packed(me, array_agg(
                (SELECT d FROM hannan.decisions d WHERE d.decider = me AND d.id = page.id)), false)
        ) FROM (
            SELECT * FROM hannan.settlements
            WHERE decider = me AND step > after AND step <= through ORDER BY step
        ) page HAVING count(*) > 0
    );
END $$;


--
-- Name: submit(bigint, bigint, jsonb, json); Type: PROCEDURE; Schema: hannan; Owner: -
--

CREATE PROCEDURE hannan.submit(IN me bigint, IN this_call bigint, IN request jsonb, INOUT answer json DEFAULT NULL::json)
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
    PERFORM hannan.tune(), set_config('synchronous_commit', 'off', true),
        pg_advisory_xact_lock_shared(me # 1);
    result := CASE WHEN request ? 'draws' THEN hannan.append(me, this_call, request)
        WHEN request ? 'rewards' THEN hannan.resolve(me, this_call, request)
        ELSE hannan.add_reward(me, this_call, request) END;
    IF result.refused IS NULL THEN
        COMMIT AND CHAIN;
    ELSE
        ROLLBACK AND CHAIN;
    END IF;
    PERFORM hannan.tune();
    -- A worker counts its own draws as pending, so it needs correcting if some were not logged.
    IF (result.edge).count + (result.edge).step + result.added > (request->'news_after')::bigint
        OR result.added < jsonb_array_length(request->'draws')
    THEN
        news := hannan.news(me, request->'mark');
    END IF;
    -- A commit waits for the disk only if its transaction wrote something, and a row's lock is the
    -- least that can be written. The disk then holds every earlier commit too.
    PERFORM hannan.be_durable() FROM hannan.decisions WHERE decider = me AND id <= result.id
    ORDER BY id DESC LIMIT 1 FOR KEY SHARE;
    answer := json_build_array(result, news);
END $$;


--
-- Name: ticket_for(bigint, jsonb, bigint, jsonb); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.ticket_for(me bigint, draw jsonb, new_id bigint, offered jsonb) RETURNS jsonb
    LANGUAGE plpgsql STRICT
    AS $$
DECLARE
    hashed CONSTANT uuid := hannan.digest(draw->>4);
    held hannan.keyed;
BEGIN
    SELECT * INTO held FROM hannan.keyed
    WHERE decider = me AND digest = hashed AND offered ? arm ORDER BY rank LIMIT 1;
    IF NOT FOUND THEN
        INSERT INTO hannan.keyed
        SELECT me, hashed, coalesce(max(rank) + 1, 0), new_id, draw->>0, (draw->>1)::float8,
            max(rank) IS NULL
        FROM hannan.keyed WHERE decider = me AND digest = hashed RETURNING * INTO held;
    END IF;
    IF NOT held.current THEN
        UPDATE hannan.keyed SET current = (rank = held.rank) WHERE decider = me AND digest = hashed;
    END IF;
    RETURN jsonb_build_array(held.id, held.arm, held.probability);
END $$;


--
-- Name: tune(); Type: FUNCTION; Schema: hannan; Owner: -
--

CREATE FUNCTION hannan.tune() RETURNS json
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN to_json(ARRAY[set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
        set_config('enable_bitmapscan', 'off', true), set_config('enable_sort', 'off', true),
        set_config('max_parallel_workers_per_gather', '0', true),
        set_config('plan_cache_mode', 'force_generic_plan', true),
        set_config('extra_float_digits', '1', true), set_config('lock_timeout', '20s', true)]);
END $$;


--
-- Name: arms; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.arms (
    decider bigint NOT NULL,
    name text NOT NULL,
    serial bigint NOT NULL,
    first bigint NOT NULL,
    features text,
    removed bigint,
    declared boolean NOT NULL
);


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
    setup text NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.events (
    decider bigint NOT NULL,
    id bigint NOT NULL,
    digest uuid NOT NULL,
    amount double precision NOT NULL,
    added_by bigint
);


--
-- Name: examples; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.examples (
    decider bigint NOT NULL,
    place bigint NOT NULL,
    id bigint NOT NULL,
    number bigint NOT NULL,
    arm text NOT NULL,
    first bigint NOT NULL,
    reward double precision,
    before double precision,
    weight double precision NOT NULL,
    features text,
    context text
);


--
-- Name: heads; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.heads (
    decider bigint NOT NULL,
    revision bigint NOT NULL,
    edition bigint NOT NULL,
    last_id bigint NOT NULL,
    count bigint NOT NULL,
    step bigint NOT NULL,
    recorded bigint NOT NULL,
    last_example bigint NOT NULL,
    swept bigint NOT NULL,
    "time" double precision NOT NULL,
    clock double precision NOT NULL,
    model bytea NOT NULL
);


--
-- Name: keyed; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.keyed (
    decider bigint NOT NULL,
    digest uuid NOT NULL,
    rank integer NOT NULL,
    id bigint NOT NULL,
    arm text NOT NULL,
    probability double precision NOT NULL,
    current boolean NOT NULL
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
-- Name: version; Type: TABLE; Schema: hannan; Owner: -
--

CREATE TABLE hannan.version (
    version integer NOT NULL
);


--
-- Data for Name: arms; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.arms (decider, name, serial, first, features, removed, declared) FROM stdin;
1317589424962070339	a	1	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N	t
1317589424962070339	b	2	1	\N	\N	t
1520400009013786623	a	1	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N	t
1520400009013786623	b	2	1	\N	\N	t
\.


--
-- Data for Name: blobs; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.blobs (decider, edition, name, data) FROM stdin;
1520400009013786623	198727515830872	swept	\\x58fafcdabdb40000c250f5d699cdda4100000000802f653f0000000020f28d3f00000000805a6c3f0000000080a56d3f000000008013793f0000000040a3713f0000000000e56a3f000000004032763f0000000000676b3f0000000080796e3f00000000c0aa763f0000000000006d3f00000000c057703f00000000803b773f0000000000e16b3f00000000806d6c3f00000000c065753f0000000000286c3f0000000000b6613f000000008046623f00000000801c663f000000008039643f0000000000cf613f000000008094643f0000000080c0633f000000008005633f000000000072673f0000000080a6643f000000000079623f000000000096643f000000008031633f0000000000f5633f0000000080ff613f0000000080d0643f00000000801a643f0000000000d3633f000000008005653f0000000000c0633f00000000009d613f000000000010643f0000000080fd613f000000008083643f000000008081633f00000000004f633f00000000008e633f00000000801a663f000000008059623f00000000006a633f00000000803e613f00000000006a653f000000000079623f0000000080f6623f0000000080ab613f0000000080fe673f000000000071623f00000000808b633f0000000080bc613f00000000007b643f0000000080b5623f000000000098643f000000000018653f00000000800b653f000000000012643f00000000802f653f000000000088623f
\.


--
-- Data for Name: deciders; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.deciders (id, name, setup) FROM stdin;
1317589424962070339	thompson	{"settings": {"method": "thompson", "feedback_range": null, "discount": 1.0, "uniform_share": 0.2, "expire_after": 86400.0, "expired_reward": null}, "seed_key": -6762612006551763605, "salt": 6432957001040141546, "era": 8503612406658634, "former": [{"method": "thompson", "feedback_range": null, "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null}]}
1520400009013786623	contextual	{"settings": {"method": "contextual", "feedback_range": null, "discount": 1.0, "uniform_share": 0.2, "expire_after": 86400.0, "expired_reward": null}, "seed_key": -6762612006551763605, "salt": 9294244271775403, "era": 6234910204812249, "former": [{"method": "contextual", "feedback_range": null, "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null}]}
\.


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.decisions (decider, id, "time", clock, probability, reward, slate, decided_by, resolved_by, offer, status, arm, chances, context, key, number) FROM stdin;
1317589424962070339	198727514731872	1798727514.730809	1798727514.730809	0.5	1	\N	1661835195070682928	4507891868595737668	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0000003f0000003f	{"country":"DE"}	user-0	1
1317589424962070339	198727514740836	1798727514.740687	1798727514.740687	0.5	0	\N	849099995363910794	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"FR"}	user-1	2
1317589424962070339	198727514745410	1798727514.745272	1798727514.745272	0.8333333333308212	1	\N	4172151014764576524	1507716986542031289	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x5555553fabaa2a3e	{"country":"DE"}	user-2	3
1317589424962070339	198727514747790	1798727514.747719	1798727514.747719	0.8749999999953954	0	\N	219294140334992984	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0000603f0000003e	{"country":"FR"}	user-3	4
1317589424962070339	198727514750088	1798727514.749977	1798727514.749977	0.8000000000013041	1	\N	4557130612734928429	504499586935214252	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xcdcc4c3fcdcc4c3e	{"country":"DE"}	user-4	5
1317589424962070339	198727514752063	1798727514.751998	1798727514.751998	0.8204692898264506	1	\N	363850813192581168	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x460a523fe6d6373e	{"country":"FR"}	user-5	6
1317589424962070339	198727514754099	1798727514.754034	1798727514.754034	0.8312717300686776	1	\N	505908762829424326	2203717748562858659	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x39ce543f1bc72c3e	{"country":"DE"}	user-6	7
1317589424962070339	198727514756084	1798727514.756017	1798727514.756017	0.8376205026487877	1	\N	4026481220904482051	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4c6e563fd046263e	{"country":"FR"}	user-7	8
1317589424962070339	198727514758151	1798727514.758084	1798727514.758084	0.8415652992329334	1	\N	2283808174399528547	3406832883588597537	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xd370573fb53c223e	{"country":"DE"}	user-8	9
1317589424962070339	198727514763259	1798727514.763189	1798727514.763189	0.8473928353495055	1	\N	3612598354308441828	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xbdee583f0d451c3e	{"country":"FR"}	user-9	10
1317589424962070339	198727514765290	1798727514.7652	1798727514.7652	0.8509432750721144	1	\N	4347417176580345488	4464885529013284504	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6bd7593f53a2183e	{"country":"DE"}	user-10	11
1317589424962070339	198727514767216	1798727514.767154	1798727514.767154	0.8531549552491144	1	\N	2580331767940152683	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x5d685a3f8c5e163e	{"country":"FR"}	user-11	12
1317589424962070339	198727514769140	1798727514.769076	1798727514.769076	0.8545243591874584	1	\N	3924879367163120048	2325257980843460645	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x1cc25a3f91f7143e	{"country":"DE"}	user-12	13
1317589424962070339	198727514770884	1798727514.77082	1798727514.77082	0.8573950900258401	1	\N	1846692882965247032	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x3f7e5b3f0607123e	{"country":"FR"}	user-13	14
1317589424962070339	198727514772721	1798727514.772658	1798727514.772658	0.8591684413345935	1	\N	16710386090400144	3928938139775313180	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x77f25b3f2636103e	{"country":"DE"}	user-14	15
1317589424962070339	198727514774392	1798727514.774329	1798727514.774329	0.8602405323412325	1	\N	570396844758469255	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb9385c3f1b1d0f3e	{"country":"FR"}	user-15	16
1317589424962070339	198727514776381	1798727514.776317	1798727514.776317	0.8608449223374574	1	\N	2854030577143573998	1259972879021955264	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x55605c3fab7e0e3e	{"country":"DE"}	user-16	17
1317589424962070339	198727514778112	1798727514.778043	1798727514.778043	0.8626122588733347	1	\N	1157382698660302077	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x28d45c3f5faf0c3e	{"country":"FR"}	user-17	18
1317589424962070339	198727514779967	1798727514.779903	1798727514.779903	0.8636852265500987	1	\N	2235101743838303184	1931108308566769261	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7a1a5d3f1a960b3e	{"country":"DE"}	user-18	19
1317589424962070339	198727514781785	1798727514.781718	1798727514.781718	0.8642956450614653	1	\N	4603692855288341534	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7b425d3f15f60a3e	{"country":"FR"}	user-19	20
1317589424962070339	198727514783562	1798727514.783499	1798727514.783499	0.8645877601823193	1	\N	1885360458768153644	2370604630363888405	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa0555d3f82a90a3e	{"country":"DE"}	user-20	21
1317589424962070339	198727514785268	1798727514.785207	1798727514.785207	0.1217092112921112	0	\N	3088435065518619618	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xaad7603fae42f93d	{"country":"FR"}	user-21	22
1317589424962070339	198727514787061	1798727514.786996	1798727514.786996	0.9635473560837017	1	\N	2752378710501671801	192172473001496935	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0aab763f5e4f153d	{"country":"DE"}	user-22	23
1317589424962070339	198727514788890	1798727514.788826	1798727514.788826	0.9643105525298605	0	\N	997584890324385513	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0edd763f192f123d	{"country":"FR"}	user-23	24
1317589424962070339	198727514790708	1798727514.790643	1798727514.790643	0.9572770116966848	0	\N	2263306629217063372	2503593878459867227	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x1b10753f4dfe2e3d	{"country":"DE"}	user-24	25
1317589424962070339	198727514792510	1798727514.792446	1798727514.792446	0.9453643880101782	1	\N	1986923006497112838	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6703723f97c95f3d	{"country":"FR"}	user-25	26
1317589424962070339	198727514794333	1798727514.794269	1798727514.794269	0.9469879497893834	1	\N	4121216710835161030	276419839831965071	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xcd6d723f2a23593d	{"country":"DE"}	user-26	27
1317589424962070339	198727514796092	1798727514.796026	1798727514.796026	0.9482378519306826	1	\N	3898294127471893023	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb7bf723f8c04543d	{"country":"FR"}	user-27	28
1317589424962070339	198727514797939	1798727514.79787	1798727514.79787	0.9492107621804728	1	\N	733620901619443552	2612499622976926661	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7aff723f6008503d	{"country":"DE"}	user-28	29
1317589424962070339	198727514799710	1798727514.799604	1798727514.799604	0.9482233161684587	0	\N	2098139215603522313	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc3be723fca13543d	{"country":"FR"}	user-29	30
1317589424962070339	198727514801593	1798727514.801528	1798727514.801528	0.9394696209642884	1	\N	2904396037888424927	250068943577544650	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x1581703fb4ee773d	{"country":"DE"}	user-30	31
1317589424962070339	198727514803355	1798727514.803291	1798727514.803291	0.9405472409878857	1	\N	3412263618374725151	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb4c7703fbc84733d	{"country":"FR"}	user-31	32
1317589424962070339	198727514805214	1798727514.805149	1798727514.805149	0.9413840200651843	1	\N	3724986888393775425	359257549376928846	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x8bfe703f4f17703d	{"country":"DE"}	user-32	33
1317589424962070339	198727514806935	1798727514.806871	1798727514.806871	0.9421392832407743	1	\N	1505279054722934097	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0a30713f5cff6c3d	{"country":"FR"}	user-33	34
1317589424962070339	198727514808767	1798727514.808702	1798727514.808702	0.942653903905184	1	\N	2707195878270719675	3937761831224557762	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc451713fbde36a3d	{"country":"DE"}	user-34	35
1317589424962070339	198727514810580	1798727514.810514	1798727514.810514	0.9429972435708167	0	\N	1168695793495581267	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4468713fb97b693d	{"country":"FR"}	user-35	36
1317589424962070339	198727514812416	1798727514.812351	1798727514.812351	0.9367813138701604	1	\N	1946254789674716141	4601151116394508599	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xe6d06f3fcc78813d	{"country":"DE"}	user-36	37
1317589424962070339	198727514814123	1798727514.814059	1798727514.814059	0.9420662965897649	1	\N	2763248300914651888	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x422b713fe44b6d3d	{"country":"FR"}	user-37	38
1317589424962070339	198727514815948	1798727514.815884	1798727514.815884	0.9427667772731508	1	\N	548047612028935869	235269339143720626	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x2a59713f626d6a3d	{"country":"DE"}	user-38	39
1317589424962070339	198727514817736	1798727514.81767	1798727514.81767	0.9429786394133974	1	\N	1508657387121484427	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0c67713f3b8f693d	{"country":"FR"}	user-39	40
1317589424962070339	198727514819486	1798727514.819422	1798727514.819422	0.943095434148089	1	\N	2783938105804587035	3034504878739304233	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb46e713fc314693d	{"country":"DE"}	user-40	41
1317589424962070339	198727514821202	1798727514.821138	1798727514.821138	0.9435432633456555	1	\N	446598746995582790	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0d8c713f2e3f673d	{"country":"FR"}	user-41	42
1317589424962070339	198727514822988	1798727514.82292	1798727514.82292	0.9438336179046706	1	\N	100147423467018781	19077189463653209	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x149f713fb80e663d	{"country":"DE"}	user-42	43
1317589424962070339	198727514824802	1798727514.824733	1798727514.824733	0.9440097632954283	1	\N	2728707644207539179	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa0aa713f0556653d	{"country":"FR"}	user-43	44
1317589424962070339	198727514826815	1798727514.826749	1798727514.826749	0.9441014797096816	1	\N	196618389255374056	1489556599935457366	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa2b0713fd9f5643d	{"country":"DE"}	user-44	45
1317589424962070339	198727514828573	1798727514.828503	1798727514.828503	0.945723986638477	1	\N	3875807624520876495	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf81a723f86505e3d	{"country":"FR"}	user-45	46
1317589424962070339	198727514830436	1798727514.83037	1798727514.83037	0.054001638010782206	0	\N	1667952120194522425	3626068278681754996	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xf32c723fd2305d3d	{"country":"DE"}	user-46	47
1317589424962070339	198727514832313	1798727514.832247	1798727514.832247	0.9748127543306554	1	\N	4225195094553758174	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x548d793f7c55ce3c	{"country":"FR"}	user-47	48
1317589424962070339	198727514834216	1798727514.83415	1798727514.83415	0.9750720062941337	1	\N	4061388923866430908	232732729133262789	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x529e793fcb35cc3c	{"country":"DE"}	user-48	49
1317589424962070339	198727514836507	1798727514.836438	1798727514.836438	0.9753209460011444	1	\N	3152603297722651275	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa2ae793fba2bca3c	{"country":"FR"}	user-49	50
1317589424962070339	198727514838500	1798727514.838428	1798727514.838428	0.9755614120244265	1	\N	1604649868005100	689469084566926437	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x65be793f6f33c83c	{"country":"DE"}	user-50	51
1317589424962070339	198727514840413	1798727514.840341	1798727514.840341	0.9757941339359508	1	\N	1327180480070997807	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa5cd793f614bc63c	{"country":"FR"}	user-51	52
1317589424962070339	198727514842364	1798727514.842295	1798727514.842295	0.9760196915123397	1	\N	2017614420047940905	465282987892514707	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6ddc793f5a72c43c	{"country":"DE"}	user-52	53
1317589424962070339	198727514844182	1798727514.844116	1798727514.844116	0.9762485331182837	1	\N	2147744790935250077	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6deb793f7092c23c	{"country":"FR"}	user-53	54
1317589424962070339	198727514846123	1798727514.846057	1798727514.846057	0.9764646593269312	1	\N	962555938356169628	1214891596648038262	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x97f9793f30cdc03c	{"country":"DE"}	user-54	55
1317589424962070339	198727514847924	1798727514.847856	1798727514.847856	0.976674089845444	1	\N	2296599678962055416	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x50077a3ffb15bf3c	{"country":"FR"}	user-55	56
1317589424962070339	198727514849874	1798727514.849805	1798727514.849805	0.9768773560938575	1	\N	2255337730799582080	1145482665732393263	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa2147a3fb36bbd3c	{"country":"DE"}	user-56	57
1317589424962070339	198727514851688	1798727514.851566	1798727514.851566	0.9770775604576607	1	\N	282317133376877678	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc1217a3fd7c7bb3c	{"country":"FR"}	user-57	58
1317589424962070339	198727514853714	1798727514.853604	1798727514.853604	0.9772716319722499	1	\N	3065531565974082014	3221335086174454724	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x792e7a3fd830ba3c	{"country":"DE"}	user-58	59
1317589424962070339	198727514855772	1798727514.855695	1798727514.855695	0.977460112701623	1	\N	776448607241031977	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xd33a7a3f92a5b83c	{"country":"FR"}	user-59	60
1317589424962070339	198727514858140	1798727514.858069	1798727514.858069	0.977643423783207	1	\N	3122609939246149518	770733737835204284	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xd7467a3f2325b73c	{"country":"DE"}	user-60	61
1317589424962070339	198727514860121	1798727514.86005	1798727514.86005	0.9778189277973506	1	\N	1340680730913633917	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x57527a3f14b5b53c	{"country":"FR"}	user-61	62
1317589424962070339	198727514862476	1798727514.8624	1798727514.8624	0.977994714402895	1	\N	582600371669181804	3866015718967780202	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xdd5d7a3f6e44b43c	{"country":"DE"}	user-62	63
1317589424962070339	198727514864770	1798727514.864656	1798727514.864656	0.9781657451768953	1	\N	578367798276760133	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x12697a3fc0ddb23c	{"country":"FR"}	user-63	64
1317589424962070339	198727514866923	1798727514.866853	1798727514.866853	0.02166763377577007	0	\N	1625427330036857016	3025648185358657009	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xfd737a3f5280b13c	{"country":"DE"}	user-64	65
1317589424962070339	198727514868944	1798727514.868865	1798727514.868865	0.9786635998055766	1	\N	1293068659919897472	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb3897a3fadc9ae3c	{"country":"FR"}	user-65	66
1317589424962070339	198727514871482	1798727514.871407	1798727514.871407	0.978820985355899	1	\N	4396171168360451537	3808010630295602005	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x03947a3f9d7fad3c	{"country":"DE"}	user-66	67
1317589424962070339	198727514873400	1798727514.87333	1798727514.87333	0.9789747335226991	1	\N	1744423655817410486	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x179e7a3f2e3dac3c	{"country":"FR"}	user-67	68
1317589424962070339	198727514875321	1798727514.875243	1798727514.875243	0.9791250261838352	1	\N	1223059303111901869	2665842621569547234	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf0a77a3ffe01ab3c	{"country":"DE"}	user-68	69
1317589424962070339	198727514877258	1798727514.877186	1798727514.877186	0.9792727539832456	0	\N	3148236062216620924	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x9fb17a3f2fcca93c	{"country":"FR"}	user-69	70
1317589424962070339	198727514879193	1798727514.879123	1798727514.879123	0.9794047800937743	1	\N	2654373201198158065	653912811078633932	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x46ba7a3f4eb7a83c	{"country":"DE"}	user-70	71
1317589424962070339	198727514881059	1798727514.880987	1798727514.880987	0.9795468598204752	1	\N	1325361726955527589	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x95c37a3f588da73c	{"country":"FR"}	user-71	72
1317589424962070339	198727514883016	1798727514.882946	1798727514.882946	0.9796856090377003	1	\N	3244391478770767934	17702266852203807	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xadcc7a3f5e6aa63c	{"country":"DE"}	user-72	73
1317589424962070339	198727514884940	1798727514.884871	1798727514.884871	0.979821256549091	1	\N	4150867873007871827	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x91d57a3fe44da53c	{"country":"FR"}	user-73	74
1317589424962070339	198727514886826	1798727514.886756	1798727514.886756	0.979954047582151	1	\N	2483863479190398888	1142133958612855083	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x45de7a3f6937a43c	{"country":"DE"}	user-74	75
1317589424962070339	198727514888590	1798727514.888517	1798727514.888517	0.9800841192046084	1	\N	151234264923912382	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xcbe67a3fa126a33c	{"country":"FR"}	user-75	76
1317589424962070339	198727514890461	1798727514.890389	1798727514.890389	0.9802115888054096	1	\N	4041851953517555992	2054335669462755682	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x26ef7a3f4e1ba23c	{"country":"DE"}	user-76	77
1317589424962070339	198727514892328	1798727514.892261	1798727514.892261	0.9803358077000459	0	\N	1972723929685894484	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4af77a3fcd16a13c	{"country":"FR"}	user-77	78
1317589424962070339	198727514894279	1798727514.894212	1798727514.894212	0.980447092812484	1	\N	1452895569214796109	4570052362229099377	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x95fe7a3f6b2da03c	{"country":"DE"}	user-78	79
1317589424962070339	198727514896123	1798727514.89605	1798727514.89605	0.980568908827605	1	\N	3128052754987809409	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x90067b3ff42d9f3c	{"country":"FR"}	user-79	80
1317589424962070339	198727514898082	1798727514.89801	1798727514.89801	0.01931179033132258	0	\N	1652031902496412629	3672136814100627732	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x620e7b3fc2339e3c	{"country":"DE"}	user-80	81
1317589424962070339	198727514899919	1798727514.899846	1798727514.899846	0.9808429041787575	1	\N	1225705506037607146	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x85187b3f58ef9c3c	{"country":"FR"}	user-81	82
1317589424962070339	198727514901836	1798727514.901766	1798727514.901766	0.9809567115673347	1	\N	2861845648890427661	1266802344678916256	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xfb1f7b3fac009c3c	{"country":"DE"}	user-82	83
1317589424962070339	198727514903597	1798727514.903527	1798727514.903527	0.9810684558382744	1	\N	1676358578344598360	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4d277b3f53169b3c	{"country":"FR"}	user-83	84
1317589424962070339	198727514905576	1798727514.905503	1798727514.905503	0.9811782099643376	1	\N	844948577272342958	2344380978986026019	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7f2e7b3f28309a3c	{"country":"DE"}	user-84	85
1317589424962070339	198727514907392	1798727514.907321	1798727514.907321	0.9812849968781591	1	\N	1891066373461216724	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7e357b3f3550993c	{"country":"FR"}	user-85	86
1317589424962070339	198727514909331	1798727514.909261	1798727514.909261	0.9813910036817054	1	\N	803804762673494242	1454639941449820561	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x713c7b3fe571983c	{"country":"DE"}	user-86	87
1317589424962070339	198727514911187	1798727514.911116	1798727514.911116	0.9814951900984027	1	\N	3241419235544236986	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x45437b3f6697973c	{"country":"FR"}	user-87	88
1317589424962070339	198727514913115	1798727514.913045	1798727514.913045	0.9815976142205227	1	\N	4423893044460395891	2519242128697398285	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xfb497b3f9ac0963c	{"country":"DE"}	user-88	89
1317589424962070339	198727514915176	1798727514.915106	1798727514.915106	0.9816984214351865	1	\N	4033489799170588776	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x96507b3f31ed953c	{"country":"FR"}	user-89	90
1317589424962070339	198727514917096	1798727514.917025	1798727514.917025	0.9817975462905565	1	\N	4031870897951892554	1515140690140239226	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x16577b3f501d953c	{"country":"DE"}	user-90	91
1317589424962070339	198727514918863	1798727514.918794	1798727514.918794	0.9818950434903041	1	\N	3743213550555261983	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x795d7b3fd950943c	{"country":"FR"}	user-91	92
1317589424962070339	198727514920761	1798727514.920692	1798727514.920692	0.981990962814807	1	\N	2773145040636061377	2854502583347573141	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc2637b3fb087933c	{"country":"DE"}	user-92	93
1317589424962070339	198727514922503	1798727514.922434	1798727514.922434	0.9820855804530357	1	\N	286480121153600776	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf6697b3f43c1923c	{"country":"FR"}	user-93	94
1317589424962070339	198727514924535	1798727514.924463	1798727514.924463	0.9821785398171822	1	\N	1115531456222535483	3750834073500307745	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0e707b3f50fe913c	{"country":"DE"}	user-94	95
1317589424962070339	198727514926288	1798727514.92622	1798727514.92622	0.9822700366687467	1	\N	4249309141050345551	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0d767b3f6e3e913c	{"country":"FR"}	user-95	96
1317589424962070339	198727514928173	1798727514.928098	1798727514.928098	0.9823601139900178	1	\N	1027860227896421420	1568068065659621384	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf47b7b3f8681903c	{"country":"DE"}	user-96	97
1317589424962070339	198727514930104	1798727514.930034	1798727514.930034	0.9824488834642856	1	\N	4170387312004530521	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc5817b3f5cc78f3c	{"country":"FR"}	user-97	98
1317589424962070339	198727514932431	1798727514.932359	1798727514.932359	0.9825362921648726	1	\N	4299879152700697382	2322024757487411838	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x80877b3f0d108f3c	{"country":"DE"}	user-98	99
1317589424962070339	198727514934238	1798727514.934167	1798727514.934167	0.9826223810094089	1	\N	538193058280683931	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x248d7b3f825b8e3c	{"country":"FR"}	user-99	100
1520400009013786623	198727515043977	1798727515.043182	1798727515.043182	0.5	0	\N	4569753993899448605	1502699524040581338	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"DE"}	user-0	1
1520400009013786623	198727515059885	1798727515.059802	1798727515.059802	0.5	1	\N	4122837974117610305	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0000003f0000003f	{"country":"FR"}	user-1	2
1520400009013786623	198727515071288	1798727515.071213	1798727515.071213	0.5	0	\N	95482820791081338	1479649600944324208	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"DE"}	user-2	3
1520400009013786623	198727515080517	1798727515.080442	1798727515.080442	0.5	0	\N	4019070506178804198	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"FR"}	user-3	4
1520400009013786623	198727515161657	1798727515.161501	1798727515.161501	0.99	1	\N	4510111689295762985	3800866852981748515	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-4	5
1520400009013786623	198727515172601	1798727515.172521	1798727515.172521	0.99	1	\N	3446669829598194805	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-5	6
1520400009013786623	198727515183838	1798727515.183734	1798727515.183734	0.99	1	\N	3316936560553873716	1756073379879842131	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-6	7
1520400009013786623	198727515193937	1798727515.193863	1798727515.193863	0.99	1	\N	4273620681800544399	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-7	8
1520400009013786623	198727515208390	1798727515.208305	1798727515.208305	0.99	0	\N	3821451094770184035	3763458206393119163	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-8	9
1520400009013786623	198727515217753	1798727515.217663	1798727515.217663	0.01	0	\N	2560504000735817453	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xa4707d3f0ad7233c	{"country":"FR"}	user-9	10
1520400009013786623	198727515227512	1798727515.227412	1798727515.227412	0.99	1	\N	2344769867768983639	3381974349365368440	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-10	11
1520400009013786623	198727515238171	1798727515.238077	1798727515.238077	0.99	1	\N	1158246095076570411	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-11	12
1520400009013786623	198727515247506	1798727515.247402	1798727515.247402	0.99	1	\N	3065279753830716475	1009426194958233915	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-12	13
1520400009013786623	198727515257233	1798727515.257156	1798727515.257156	0.99	1	\N	1097489933983084771	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-13	14
1520400009013786623	198727515266248	1798727515.266165	1798727515.266165	0.99	1	\N	3216217525366323658	1263845931162834680	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-14	15
1520400009013786623	198727515274924	1798727515.27485	1798727515.27485	0.99	1	\N	1560492384883370908	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-15	16
1520400009013786623	198727515289372	1798727515.289258	1798727515.289258	0.99	1	\N	1954913712307246048	1860101903278549409	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-16	17
1520400009013786623	198727515299329	1798727515.299229	1798727515.299229	0.99	1	\N	639779490128642921	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-17	18
1520400009013786623	198727515309869	1798727515.309768	1798727515.309768	0.99	1	\N	1310501252523348914	1792150030745609849	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-18	19
1520400009013786623	198727515320170	1798727515.320094	1798727515.320094	0.99	1	\N	4120645509235174981	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-19	20
1520400009013786623	198727515328643	1798727515.328541	1798727515.328541	0.99	1	\N	1670807655209468410	900404506862452556	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-20	21
1520400009013786623	198727515337207	1798727515.337133	1798727515.337133	0.99	1	\N	3807618103347863574	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-21	22
1520400009013786623	198727515346160	1798727515.346082	1798727515.346082	0.99	1	\N	874732754492014905	3322498638797398008	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-22	23
1520400009013786623	198727515355131	1798727515.355047	1798727515.355047	0.99	1	\N	121449101075549221	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-23	24
1520400009013786623	198727515365423	1798727515.365324	1798727515.365324	0.99	1	\N	4026334435621286743	1714574555510297926	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-24	25
1520400009013786623	198727515372713	1798727515.372594	1798727515.372594	0.99	1	\N	1788642850760114663	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-25	26
1520400009013786623	198727515383716	1798727515.383591	1798727515.383591	0.99	1	\N	1139143097759566312	1196157192641092479	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-26	27
1520400009013786623	198727515389737	1798727515.389657	1798727515.389657	0.99	1	\N	2964128291772057343	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-27	28
1520400009013786623	198727515397250	1798727515.397166	1798727515.397166	0.01	0	\N	993913776166151613	1819668782476619813	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xa4707d3f0ad7233c	{"country":"DE"}	user-28	29
1520400009013786623	198727515405301	1798727515.405222	1798727515.405222	0.99	1	\N	3225949870889032914	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-29	30
1520400009013786623	198727515411086	1798727515.411007	1798727515.411007	0.99	1	\N	3877803129748663894	1119909463047573233	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-30	31
1520400009013786623	198727515418967	1798727515.418874	1798727515.418874	0.99	1	\N	3831378472962793467	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-31	32
1520400009013786623	198727515429006	1798727515.428915	1798727515.428915	0.99	0	\N	182669137780161630	711454288555932414	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-32	33
1520400009013786623	198727515435710	1798727515.435571	1798727515.435571	0.99	1	\N	1960411039676182726	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-33	34
1520400009013786623	198727515452668	1798727515.452566	1798727515.452566	0.99	1	\N	4395522039965355942	4416484298794324032	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-34	35
1520400009013786623	198727515460411	1798727515.460335	1798727515.460335	0.99	1	\N	2278227299527411971	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-35	36
1520400009013786623	198727515466025	1798727515.465947	1798727515.465947	0.99	1	\N	1021312982842407405	982344147984348889	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-36	37
1520400009013786623	198727515474583	1798727515.474484	1798727515.474484	0.99	0	\N	121864586156123924	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-37	38
1520400009013786623	198727515484025	1798727515.483949	1798727515.483949	0.99	1	\N	4319315976144724993	780855555786866230	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-38	39
1520400009013786623	198727515489211	1798727515.489137	1798727515.489137	0.99	1	\N	1323822068971416832	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-39	40
1520400009013786623	198727515496491	1798727515.496419	1798727515.496419	0.99	1	\N	2823061043695014696	88537709346291062	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-40	41
1520400009013786623	198727515504136	1798727515.504058	1798727515.504058	0.01	0	\N	3897230344128322327	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xa4707d3f0ad7233c	{"country":"FR"}	user-41	42
1520400009013786623	198727515509831	1798727515.509757	1798727515.509757	0.99	1	\N	3233547245762093879	430232347291352047	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-42	43
1520400009013786623	198727515517402	1798727515.517327	1798727515.517327	0.99	1	\N	3548439961021653803	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-43	44
1520400009013786623	198727515526049	1798727515.525964	1798727515.525964	0.99	1	\N	382147586930543971	4098960071644342100	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-44	45
1520400009013786623	198727515532484	1798727515.532408	1798727515.532408	0.99	1	\N	4284556183754697067	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-45	46
1520400009013786623	198727515540058	1798727515.539981	1798727515.539981	0.99	1	\N	644611336602138015	4200500271571590729	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-46	47
1520400009013786623	198727515547738	1798727515.547634	1798727515.547634	0.99	1	\N	1598245529690749508	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-47	48
1520400009013786623	198727515553092	1798727515.553016	1798727515.553016	0.99	1	\N	1131834623820636500	3914423027581386938	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-48	49
1520400009013786623	198727515560175	1798727515.560099	1798727515.560099	0.99	1	\N	2344947473798700399	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-49	50
1520400009013786623	198727515568464	1798727515.568389	1798727515.568389	0.99	0	\N	322487420179223556	4314740068270393812	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-50	51
1520400009013786623	198727515572478	1798727515.572407	1798727515.572407	0.99	1	\N	2671301773343720075	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-51	52
1520400009013786623	198727515576592	1798727515.576516	1798727515.576516	0.99	1	\N	1634823182620254203	3249667427571712446	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-52	53
1520400009013786623	198727515584924	1798727515.58484	1798727515.58484	0.99	1	\N	3077176414930667889	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-53	54
1520400009013786623	198727515589455	1798727515.58938	1798727515.58938	0.99	1	\N	1648538958460938555	750180210207954369	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-54	55
1520400009013786623	198727515593709	1798727515.593634	1798727515.593634	0.99	1	\N	3042271154982191893	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-55	56
1520400009013786623	198727515601444	1798727515.601363	1798727515.601363	0.99	1	\N	4148589854099473444	2564478306978924453	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-56	57
1520400009013786623	198727515605877	1798727515.605804	1798727515.605804	0.99	1	\N	2260210013453601418	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-57	58
1520400009013786623	198727515610167	1798727515.610095	1798727515.610095	0.99	1	\N	1796860802698098676	2185057669022802606	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-58	59
1520400009013786623	198727515619046	1798727515.618961	1798727515.618961	0.99	1	\N	3613079665004758158	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-59	60
1520400009013786623	198727515623537	1798727515.623462	1798727515.623462	0.99	1	\N	2784090538937143368	1975592146233122984	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-60	61
1520400009013786623	198727515627682	1798727515.627562	1798727515.627562	0.99	0	\N	1219715535803160222	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-61	62
1520400009013786623	198727515635363	1798727515.635286	1798727515.635286	0.99	1	\N	3891212255822678370	2115184619695512474	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-62	63
1520400009013786623	198727515639589	1798727515.639515	1798727515.639515	0.99	1	\N	4171223336358066773	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-63	64
1520400009013786623	198727515643947	1798727515.643871	1798727515.643871	0.99	1	\N	3636062346196914433	3191126689971604307	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-64	65
1520400009013786623	198727515651480	1798727515.6514	1798727515.6514	0.99	1	\N	3743816215489822305	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-65	66
1520400009013786623	198727515655993	1798727515.655918	1798727515.655918	0.99	1	\N	216285133233739043	1070641732887042960	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-66	67
1520400009013786623	198727515660477	1798727515.660401	1798727515.660401	0.99	0	\N	4311669132665601568	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-67	68
1520400009013786623	198727515682957	1798727515.682844	1798727515.682844	0.99	1	\N	28689482934612484	3169203304222489394	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-68	69
1520400009013786623	198727515687513	1798727515.687431	1798727515.687431	0.99	0	\N	268592625032837768	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-69	70
1520400009013786623	198727515691862	1798727515.691784	1798727515.691784	0.99	1	\N	2165921805765108078	2420955405938543488	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-70	71
1520400009013786623	198727515699831	1798727515.699749	1798727515.699749	0.99	1	\N	2969795685416964741	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-71	72
1520400009013786623	198727515704294	1798727515.704217	1798727515.704217	0.99	1	\N	853083531536973443	270835068776152128	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-72	73
1520400009013786623	198727515708483	1798727515.708406	1798727515.708406	0.99	1	\N	790134999374512625	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-73	74
1520400009013786623	198727515716236	1798727515.716141	1798727515.716141	0.99	1	\N	646322223168066435	191913995504462937	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-74	75
1520400009013786623	198727515720597	1798727515.720517	1798727515.720517	0.99	1	\N	2201075224747754215	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-75	76
1520400009013786623	198727515724926	1798727515.724849	1798727515.724849	0.99	1	\N	3098947054219455089	4222276768192260581	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-76	77
1520400009013786623	198727515732581	1798727515.732478	1798727515.732478	0.99	1	\N	3835835265112468822	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-77	78
1520400009013786623	198727515737292	1798727515.737215	1798727515.737215	0.99	0	\N	1347041324211931682	4106205414855535256	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-78	79
1520400009013786623	198727515741519	1798727515.74144	1798727515.74144	0.99	1	\N	3680914100247547639	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-79	80
1520400009013786623	198727515745816	1798727515.745742	1798727515.745742	0.99	1	\N	1341249663504004009	1976706709721662340	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-80	81
1520400009013786623	198727515753137	1798727515.753055	1798727515.753055	0.99	1	\N	1476165866907540938	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-81	82
1520400009013786623	198727515757814	1798727515.75774	1798727515.75774	0.99	1	\N	270323137126127327	790417382504546040	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-82	83
1520400009013786623	198727515761977	1798727515.761902	1798727515.761902	0.99	0	\N	1269500929187810578	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-83	84
1520400009013786623	198727515766225	1798727515.766151	1798727515.766151	0.99	1	\N	4412031705718081913	2405104170183949675	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-84	85
1520400009013786623	198727515773480	1798727515.77339	1798727515.77339	0.99	1	\N	3845458162331272037	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-85	86
1520400009013786623	198727515778994	1798727515.778915	1798727515.778915	0.99	0	\N	2903670639732519815	1875098390070274896	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-86	87
1520400009013786623	198727515783141	1798727515.783066	1798727515.783066	0.99	1	\N	596488392356925292	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-87	88
1520400009013786623	198727515787407	1798727515.787333	1798727515.787333	0.99	1	\N	3193534720677184899	3736161630835201883	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-88	89
1520400009013786623	198727515794818	1798727515.794735	1798727515.794735	0.99	1	\N	1837644838117079882	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-89	90
1520400009013786623	198727515799245	1798727515.799168	1798727515.799168	0.99	1	\N	3300407785056034094	239041790707347828	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-90	91
1520400009013786623	198727515803548	1798727515.803467	1798727515.803467	0.99	1	\N	2997001645929327295	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-91	92
1520400009013786623	198727515808065	1798727515.807987	1798727515.807987	0.99	1	\N	540294001703576470	1218690940514432240	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-92	93
1520400009013786623	198727515817070	1798727515.816967	1798727515.816967	0.99	1	\N	3476932751301626843	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-93	94
1520400009013786623	198727515821727	1798727515.821645	1798727515.821645	0.99	1	\N	4252217588748892815	42006432754707809	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-94	95
1520400009013786623	198727515826302	1798727515.826222	1798727515.826222	0.99	1	\N	1229347044370737455	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-95	96
1520400009013786623	198727515830872	1798727515.830792	1798727515.830792	0.99	1	\N	4256741551354812282	3258240111459159119	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-96	97
1520400009013786623	198727515838391	1798727515.838308	1798727515.838308	0.99	1	\N	1092624324504272421	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-97	98
1520400009013786623	198727515843075	1798727515.842995	1798727515.842995	0.99	1	\N	2312789910318875303	1364025099007912704	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-98	99
1520400009013786623	198727515847368	1798727515.847287	1798727515.847287	0.99	1	\N	4429935464108569655	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-99	100
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.events (decider, id, digest, amount, added_by) FROM stdin;
1317589424962070339	198727514740836	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3265412050292381946
1317589424962070339	198727514747790	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	2521719187400845821
1317589424962070339	198727514752063	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3347944768275113501
1317589424962070339	198727514756084	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1080996208748806574
1317589424962070339	198727514763259	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4589403972494594443
1317589424962070339	198727514767216	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	468456138156914823
1317589424962070339	198727514770884	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1989083385783691880
1317589424962070339	198727514774392	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4114176257388368924
1317589424962070339	198727514778112	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3539751952417588533
1317589424962070339	198727514781785	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2183739106135576730
1317589424962070339	198727514785268	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	2000895522293343066
1317589424962070339	198727514788890	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	2037775285855820641
1317589424962070339	198727514792510	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2179895536684365084
1317589424962070339	198727514796092	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4245555790623454781
1317589424962070339	198727514799710	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	2479163586219184789
1317589424962070339	198727514803355	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1023258590061086141
1317589424962070339	198727514806935	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3775355607491058241
1317589424962070339	198727514810580	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	464158146937448468
1317589424962070339	198727514814123	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4122778478296781003
1317589424962070339	198727514817736	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4601636246456855154
1317589424962070339	198727514821202	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1004773663118444522
1317589424962070339	198727514824802	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	246910116435825409
1317589424962070339	198727514828573	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1057346723998713068
1317589424962070339	198727514832313	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4539550710530987398
1317589424962070339	198727514836507	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3942152805276790337
1317589424962070339	198727514840413	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4228294623239567429
1317589424962070339	198727514844182	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1528793993311357088
1317589424962070339	198727514847924	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3994658405432333694
1317589424962070339	198727514851688	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2172923546168280146
1317589424962070339	198727514855772	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3579812681334343498
1317589424962070339	198727514860121	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	424481277930706444
1317589424962070339	198727514864770	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3909340289840316302
1317589424962070339	198727514868944	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1846823061252903296
1317589424962070339	198727514873400	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3101166429199998929
1317589424962070339	198727514877258	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3328012714255796811
1317589424962070339	198727514881059	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1699248635141492437
1317589424962070339	198727514884940	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2796866101866302503
1317589424962070339	198727514888590	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2800058701297181485
1317589424962070339	198727514892328	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3985612135404908931
1317589424962070339	198727514896123	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1821610373809399561
1317589424962070339	198727514899919	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3193149557729737617
1317589424962070339	198727514903597	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	634742098473538059
1317589424962070339	198727514907392	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	200459125174316835
1317589424962070339	198727514911187	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	625651081496514743
1317589424962070339	198727514915176	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4379935228295085868
1317589424962070339	198727514918863	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1431784826887354299
1317589424962070339	198727514922503	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	751408182681391812
1317589424962070339	198727514926288	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2808017559036297793
1317589424962070339	198727514930104	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1179614643835356438
1317589424962070339	198727514934238	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3048467332331625976
1520400009013786623	198727515059885	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	846700565494958929
1520400009013786623	198727515080517	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3504638257932183929
1520400009013786623	198727515172601	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1246976184955919631
1520400009013786623	198727515193937	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4520655615920891999
1520400009013786623	198727515217753	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	2698902851270346758
1520400009013786623	198727515238171	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3746333030368869846
1520400009013786623	198727515257233	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2013801821145749575
1520400009013786623	198727515274924	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1385095732681096477
1520400009013786623	198727515299329	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	492306398406789676
1520400009013786623	198727515320170	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	578892386783020957
1520400009013786623	198727515337207	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1599724421876689140
1520400009013786623	198727515355131	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3653009303124556104
1520400009013786623	198727515372713	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3756607064217309968
1520400009013786623	198727515389737	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3102463075745123959
1520400009013786623	198727515405301	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1778417544917114316
1520400009013786623	198727515418967	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3406607122774727889
1520400009013786623	198727515435710	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	109796317748839003
1520400009013786623	198727515460411	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3593953430986525852
1520400009013786623	198727515474583	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	4537723554531148191
1520400009013786623	198727515489211	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4154959332936713350
1520400009013786623	198727515504136	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	1221375490649578719
1520400009013786623	198727515517402	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4098516862369639974
1520400009013786623	198727515532484	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2866484849183490208
1520400009013786623	198727515547738	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	666372917733570668
1520400009013786623	198727515560175	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1034490846716418227
1520400009013786623	198727515572478	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	867768186268498642
1520400009013786623	198727515584924	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4546866981150841510
1520400009013786623	198727515593709	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	589086073891470159
1520400009013786623	198727515605877	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2960555649858478884
1520400009013786623	198727515619046	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4529587151257597606
1520400009013786623	198727515627682	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3698430291990003805
1520400009013786623	198727515639589	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1780429219700715571
1520400009013786623	198727515651480	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	894979022042181460
1520400009013786623	198727515660477	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	1879542748748028494
1520400009013786623	198727515687513	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	1204364173746573327
1520400009013786623	198727515699831	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2575520539868751323
1520400009013786623	198727515708483	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	106398360968031891
1520400009013786623	198727515720597	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	799285316122614071
1520400009013786623	198727515732581	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2181579129987576520
1520400009013786623	198727515741519	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2209958083679521314
1520400009013786623	198727515753137	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4324444197593424837
1520400009013786623	198727515761977	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	161173842148526819
1520400009013786623	198727515773480	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	480177324117947333
1520400009013786623	198727515783141	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1384368282033899884
1520400009013786623	198727515794818	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	183549048853117626
1520400009013786623	198727515803548	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	592297925085606797
1520400009013786623	198727515817070	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3672000709137814062
1520400009013786623	198727515826302	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1773809604165725966
1520400009013786623	198727515838391	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4311212539277087613
1520400009013786623	198727515847368	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3718036777730774822
\.


--
-- Data for Name: examples; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.examples (decider, place, id, number, arm, first, reward, before, weight, features, context) FROM stdin;
1520400009013786623	1	198727515043977	1	b	1	0	\N	1	\N	\N
1520400009013786623	2	198727515059885	2	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	3	198727515071288	3	b	1	0	\N	1	\N	\N
1520400009013786623	4	198727515080517	4	b	1	0	\N	1	\N	\N
1520400009013786623	5	198727515161657	5	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	6	198727515172601	6	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	7	198727515183838	7	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	8	198727515193937	8	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	9	198727515208390	9	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	10	198727515217753	10	b	1	0	\N	1	\N	\N
1520400009013786623	11	198727515227512	11	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	12	198727515238171	12	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	13	198727515247506	13	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	14	198727515257233	14	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	15	198727515266248	15	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	16	198727515274924	16	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	17	198727515289372	17	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	18	198727515299329	18	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	19	198727515309869	19	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	20	198727515320170	20	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	21	198727515328643	21	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	22	198727515337207	22	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	23	198727515346160	23	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	24	198727515355131	24	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	25	198727515365423	25	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	26	198727515372713	26	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	27	198727515383716	27	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	28	198727515389737	28	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	29	198727515397250	29	b	1	0	\N	1	\N	\N
1520400009013786623	30	198727515405301	30	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	31	198727515411086	31	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	32	198727515418967	32	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	33	198727515429006	33	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	34	198727515435710	34	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	35	198727515452668	35	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	36	198727515460411	36	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	37	198727515466025	37	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	38	198727515474583	38	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	39	198727515484025	39	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	40	198727515489211	40	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	41	198727515496491	41	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	42	198727515504136	42	b	1	0	\N	1	\N	\N
1520400009013786623	43	198727515509831	43	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	44	198727515517402	44	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	45	198727515526049	45	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	46	198727515532484	46	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	47	198727515540058	47	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	48	198727515547738	48	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	49	198727515553092	49	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	50	198727515560175	50	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	51	198727515568464	51	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	52	198727515572478	52	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	53	198727515576592	53	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	54	198727515584924	54	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	55	198727515589455	55	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	56	198727515593709	56	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	57	198727515601444	57	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	58	198727515605877	58	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	59	198727515610167	59	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	60	198727515619046	60	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	61	198727515623537	61	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	62	198727515627682	62	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	63	198727515635363	63	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	64	198727515639589	64	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	65	198727515643947	65	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	66	198727515651480	66	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	67	198727515655993	67	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	68	198727515660477	68	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	69	198727515682957	69	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	70	198727515687513	70	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	71	198727515691862	71	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	72	198727515699831	72	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	73	198727515704294	73	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	74	198727515708483	74	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	75	198727515716236	75	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	76	198727515720597	76	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	77	198727515724926	77	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	78	198727515732581	78	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	79	198727515737292	79	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	80	198727515741519	80	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	81	198727515745816	81	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	82	198727515753137	82	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	83	198727515757814	83	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	84	198727515761977	84	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	85	198727515766225	85	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	86	198727515773480	86	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	87	198727515778994	87	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	88	198727515783141	88	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	89	198727515787407	89	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	90	198727515794818	90	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	91	198727515799245	91	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	92	198727515803548	92	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	93	198727515808065	93	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	94	198727515817070	94	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	95	198727515821727	95	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	96	198727515826302	96	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
1520400009013786623	97	198727515830872	97	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
\.


--
-- Data for Name: heads; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.heads (decider, revision, edition, last_id, count, step, recorded, last_example, swept, "time", clock, model) FROM stdin;
1317589424962070339	4313416667685071029	486401188002698342	198727514934238	100	100	100	0	0	1798727514.936638	1798727514.936638	\\x7b226d6574686f64223a202274686f6d70736f6e222c2022636f756e74223a203130302c202270656e64696e67223a20302c20227265736f6c766564223a203130302c202261736b6564223a2066616c73652c20227265636f726473223a205b325d2c20226465636973696f6e73223a205b325d2c20226f776e223a205b322c20305d2c20227461626c6573223a205b305d2c202275736564223a2031332c20227370616e73223a205b31335d2c202263656c6c73223a205b31375d2c2022646966666572656e74223a20322c20226c6f6e67657374223a20302e3030373039313034353337393633383637322c202273756d6d6564223a20747275652c20226c6f77223a20302e302c202268696768223a20312e302c2022677261646573223a205b31315d2c202264656c617973223a205b332c2034385d2c20226f726967696e223a20312e302c2022626c6f636b73223a205b335d2c202273756d73223a205b322c20322c2032345d7d0a01000000000000005f0000000000000000000000000000000000000000005640cbebc405d0745940cbebc405d07459409e60486b719c574000000000000000000100000000000000050000000000000000000000000000000000000000000000306df2a4beaa5f40306df2a4beaa5f40000000000000000000000000000000005f0000000000000005000000000000000000000000000000000000000000000000000000000000000000000000000000010000000000000010000000000000009b8eb1d699cdda410200000000000000110000000000000010000000000000001f69b3d699cdda410400000000000000210000000000000010000000000000008943b5d699cdda410600000000000000310000000000000008000000000000004643b6d699cdda410700000000000000390000000000000008000000000000008656b7d699cdda410800000000000000410000000000000008000000000000001762b8d699cdda410a0000000000000049000000000000000800000000000000e258b9d699cdda410b000000000000005100000000000000040000000000000063d3b9d699cdda410d0000000000000055000000000000000400000000000000b94fbad699cdda410e000000000000005900000000000000040000000000000085cdbad699cdda410f000000000000005d0000000000000004000000000000003047bbd699cdda4110000000000000006100000000000000040000000000000064c9bbd699cdda41110000000000000000000000000000000000000000002e40dddddddddddded3fdcdddddddddded3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002e409a9999999999e93f333333333333034000000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002e40dddddddddddded3fdddddddddddded3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002040000000000000f03f0000000000000000000000000000000000000000000000000000000000002040000000000000f03f0000000000000000000000000000000000000000000000000000000000001c40dcb66ddbb66deb3fdcb66ddbb66deb3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002040000000000000ec3fffffffffffffeb3f000000000000000000000000000000000000000000000840000000000000f03f000000000000000000000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f00000000000000000000000000000000000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000405740000000000040574000000000008057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000000000000000000000104000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000000000000000000040584000000000008058400000000000c05840000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400100000000000000b94fbad699cdda415800000000000000000000000000000059000000000000003047bbd699cdda4108000000000000000000000000000000610000000000000064c9bbd699cdda4104000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000aac9c088ab0f51408cf8ffaeb2675040f6eaff7971189040abc9c088ab0f51408df8ffaeb2675040a317c3b1f3f317c01e7f3486c57d16c01e7f3486c57d164054fa152cb2280a40e84503202d63f53f2c430fbb7b2a524054fa152cb2280a40e84503202d63f53f0000000000000000000000000000000000000000000000003cc148931858f93fd8127f66c312e43f6914d6499f9941403cc148931858f93fd8127f66c312e43f0000000000000000000000000000000000000000000000001060b3ed6f4b5240c0f33e924ee89540a0124ea8b4cb4a401060b3ed6f4b5240c0f33e924ee895401060b3ed6f4b52c0c0f33e924ee895c0c0f33e924ee895400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
1520400009013786623	30337008076649219	4044283216242778594	198727515847368	100	100	100	97	0	1798727515.849591	1798727515.849591	\\x7b226d6574686f64223a2022636f6e7465787475616c222c2022636f756e74223a203130302c202270656e64696e67223a20302c20227265736f6c766564223a203130302c202261736b6564223a2066616c73652c20227265636f726473223a205b325d2c20226465636973696f6e73223a205b325d2c20226f776e223a205b322c20305d2c20227461626c6573223a205b305d2c202275736564223a2031332c20227370616e73223a205b31335d2c202263656c6c73223a205b31355d2c2022646966666572656e74223a20322c20226c6f6e67657374223a20302e3031333331343030383731323736383535352c202273756d6d6564223a20747275652c20226c6f77223a20302e302c202268696768223a20312e302c2022677261646573223a205b31315d2c202264656c617973223a205b332c2034385d2c20226f726967696e223a20302e302c2022626c6f636b73223a205b335d2c202273756d73223a205b322c20322c2032345d7d0a01000000000000005e00000000000000000000000000000000000000000055407ef0c1071ffc57407ef0c1071ffc5740a2d6af14a87555400000000000000000010000000000000006000000000000000000000000000000000000000000000000000000002073400000000000207340000000000000000000000000000000005e0000000000000006000000000000000000000000000000000000000000000000000000000000000000000000000000010000000000000010000000000000002497d1d699cdda41020000000000000011000000000000001000000000000000d5cedad699cdda410400000000000000210000000000000010000000000000006f0ce3d699cdda4106000000000000003100000000000000080000000000000019fee5d699cdda41070000000000000039000000000000000800000000000000d0ede8d699cdda41080000000000000041000000000000000800000000000000b0c8ecd699cdda41090000000000000049000000000000000800000000000000c173efd699cdda410a000000000000005100000000000000040000000000000001c3f0d699cdda410b0000000000000055000000000000000400000000000000c11df2d699cdda410c0000000000000059000000000000000400000000000000016cf3d699cdda410d000000000000005d000000000000000400000000000000d2e0f4d699cdda410e0000000000000061000000000000000400000000000000f339f6d699cdda410f0000000000000000000000000000000000000000002840555555555555ed3f555555555555ed3f00000000000000000100000000000000000000000000104000000000000000000000000000000000000000000000000000000000000000000000000000002e40000000000000f03f000000000000000000000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002e40bcbbbbbbbbbbeb3fbcbbbbbbbbbbfb3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002040000000000000ec3fffffffffffffeb3f000000000000000000000000000000000000000000002040000000000000ec3f000000000000ec3f000000000000000000000000000000000000000000002040000000000000e83f000000000000f83f000000000000000000000000000000000000000000002040000000000000ec3fffffffffffffeb3f000000000000000000000000000000000000000000001040000000000000e83f000000000000e83f000000000000000000000000000000000000000000001040000000000000e83fffffffffffffe73f000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f000000000000000000000000000000000000000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000804840000000000080504000000000004057400000000000405740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000000000000000000000000000000000000000004000000000000014400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000000000000000000804840000000000000514000000000008058400000000000c0584000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400100000000000000c11df2d699cdda41580000000000000000000000000000005900000000000000d2e0f4d699cdda41080000000000000000000000000000006100000000000000f339f6d699cdda410400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010b829175df45440023efe9541a95540e8c62b85d1f9bf4010b829175df45440023efe9541a9554047161b24e66d524081ea69f8421c534081ea69f8421c5340d4712aad5f292040d97ce8562a532040cca9fc8ba5408940d4712aad5f292040d97ce8562a532040d4712aad5f292040d97ce8562a532040d97ce8562a532040d4712aad5f291040da7ce8562a531040cca9fc8ba5407940d4712aad5f291040da7ce8562a531040d4712aad5f291040da7ce8562a531040da7ce8562a5310400400f6090020734016c0201f004fdd405a7ffd287cb073400400f6090020734016c0201f004fdd400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
\.


--
-- Data for Name: keyed; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.keyed (decider, digest, rank, id, arm, probability, current) FROM stdin;
1317589424962070339	7fad6a4d-0041-a937-5e2e-f646ad05bae1	0	198727514731872	a	0.5	t
1317589424962070339	c6c289e4-9e9c-05b2-1458-60387b73bcb1	0	198727514740836	b	0.5	t
1317589424962070339	d92b69cf-b82c-ecab-45c7-53f56002b2c0	0	198727514745410	a	0.8333333333308212	t
1317589424962070339	92303aa0-8483-6e18-e31f-c3165e4301ae	0	198727514747790	a	0.8749999999953954	t
1317589424962070339	beb21809-1d95-bc1c-f52a-8ebe5c69218f	0	198727514750088	a	0.8000000000013041	t
1317589424962070339	5d652c98-a791-ef10-a915-3b4da6fe1a78	0	198727514752063	a	0.8204692898264506	t
1317589424962070339	724cae30-0cc4-6646-28ca-14bcae9e95ed	0	198727514754099	a	0.8312717300686776	t
1317589424962070339	09208114-0b67-7b45-dbe9-83b2f0d4ae02	0	198727514756084	a	0.8376205026487877	t
1317589424962070339	4c485bf5-8487-304a-a08f-fe56bf090576	0	198727514758151	a	0.8415652992329334	t
1317589424962070339	14817f52-178f-6bc3-d9bd-e29d8e163b17	0	198727514763259	a	0.8473928353495055	t
1317589424962070339	e4abd15e-d0ac-9427-4078-67b96764cd65	0	198727514765290	a	0.8509432750721144	t
1317589424962070339	7c40c449-6682-3b3a-aadf-56ae1ab1a8d1	0	198727514767216	a	0.8531549552491144	t
1317589424962070339	d2254ef9-34d9-7f55-d313-47c5894e666a	0	198727514769140	a	0.8545243591874584	t
1317589424962070339	7dbf3115-760d-ec34-9f5e-9d29719836d1	0	198727514770884	a	0.8573950900258401	t
1317589424962070339	14a5778f-aade-ef87-0eb1-0998278b9302	0	198727514772721	a	0.8591684413345935	t
1317589424962070339	0e51228e-46bd-0714-e1c8-a7aa0a33aad5	0	198727514774392	a	0.8602405323412325	t
1317589424962070339	14c483dd-b461-a16a-c89a-1f6edfd9539e	0	198727514776381	a	0.8608449223374574	t
1317589424962070339	9da2aeb2-4657-b466-0901-810a3f2d705f	0	198727514778112	a	0.8626122588733347	t
1317589424962070339	fd921258-21fd-97e4-fb6b-77dd76912e94	0	198727514779967	a	0.8636852265500987	t
1317589424962070339	3312ebe0-4d1d-4250-7614-8b9a309b1294	0	198727514781785	a	0.8642956450614653	t
1317589424962070339	a2b61a68-9a37-960a-824d-8e7fcf77eff5	0	198727514783562	a	0.8645877601823193	t
1317589424962070339	0c77d166-5c3d-6b9e-42f8-644b029c3784	0	198727514785268	b	0.1217092112921112	t
1317589424962070339	d5a733e4-9095-7b55-bb7f-b555e53a2392	0	198727514787061	a	0.9635473560837017	t
1317589424962070339	a82c5058-288f-9879-c023-1a79b84b2670	0	198727514788890	a	0.9643105525298605	t
1317589424962070339	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	0	198727514790708	a	0.9572770116966848	t
1317589424962070339	28b08f2c-dad5-d649-e905-7da3c3c499b9	0	198727514792510	a	0.9453643880101782	t
1317589424962070339	de7e0810-272d-723b-36d1-6863aaf40cb2	0	198727514794333	a	0.9469879497893834	t
1317589424962070339	e73404b0-52be-2839-9fe4-d7e4ebbe620b	0	198727514796092	a	0.9482378519306826	t
1317589424962070339	06329c1e-fd66-4043-682d-a58ad692ed14	0	198727514797939	a	0.9492107621804728	t
1317589424962070339	b47bc1ef-55ed-a62e-03f7-a0dddbec5117	0	198727514799710	a	0.9482233161684587	t
1317589424962070339	cb40381d-0888-3797-95d2-eb0a86531968	0	198727514801593	a	0.9394696209642884	t
1317589424962070339	8748622b-0619-4e77-0eb5-2ca0dcf64709	0	198727514803355	a	0.9405472409878857	t
1317589424962070339	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	0	198727514805214	a	0.9413840200651843	t
1317589424962070339	3e281f8d-c5bd-5718-28a5-f7a29010b017	0	198727514806935	a	0.9421392832407743	t
1317589424962070339	a2517010-df0f-40f9-6cfd-3cdbb34df557	0	198727514808767	a	0.942653903905184	t
1317589424962070339	80431c9e-71dd-1590-ea2c-d71f909184a9	0	198727514810580	a	0.9429972435708167	t
1317589424962070339	64d093f5-3e3b-505e-d9e7-0d4c33dc910f	0	198727514812416	a	0.9367813138701604	t
1317589424962070339	ac2aaadd-2c49-ccde-c0bd-59a9880a4cf7	0	198727514814123	a	0.9420662965897649	t
1317589424962070339	8b343ea0-78b8-750a-8a3c-e61047f22f2f	0	198727514815948	a	0.9427667772731508	t
1317589424962070339	5c138c76-4b5f-3642-6ba1-c43a7a772208	0	198727514817736	a	0.9429786394133974	t
1317589424962070339	a5980545-0339-6907-907c-4502cbb9a5c3	0	198727514819486	a	0.943095434148089	t
1317589424962070339	49436c56-05b5-c523-52f1-67ecd9964958	0	198727514821202	a	0.9435432633456555	t
1317589424962070339	6d894aa3-ee80-2549-d7f3-40e7c1cf0d1c	0	198727514822988	a	0.9438336179046706	t
1317589424962070339	85858a4c-30f2-3472-a743-93aa9696f807	0	198727514824802	a	0.9440097632954283	t
1317589424962070339	24cb9a87-7223-5a2a-6403-c997db3ae8d0	0	198727514826815	a	0.9441014797096816	t
1317589424962070339	4f5dddf0-1d13-76ae-0422-99f0b65d329a	0	198727514828573	a	0.945723986638477	t
1317589424962070339	a004198c-7d4c-eaf7-f89c-2279815b2bb7	0	198727514830436	b	0.054001638010782206	t
1317589424962070339	cefdd5fb-dd55-bb91-fcef-28c347b410f8	0	198727514832313	a	0.9748127543306554	t
1317589424962070339	41643ac6-414c-e80b-ae17-b888fad779b6	0	198727514834216	a	0.9750720062941337	t
1317589424962070339	1879c048-d754-636c-23e0-222c87f01039	0	198727514836507	a	0.9753209460011444	t
1317589424962070339	1576edbf-0f60-31f5-c124-e24feef8b52a	0	198727514838500	a	0.9755614120244265	t
1317589424962070339	7ff44a5a-d43e-3130-c3dc-93ec3e98b8f8	0	198727514840413	a	0.9757941339359508	t
1317589424962070339	0b5427c6-dd9a-d6d1-1e17-1424a2cf9443	0	198727514842364	a	0.9760196915123397	t
1317589424962070339	c7858410-5a02-bb2a-17fd-485d4f35ce80	0	198727514844182	a	0.9762485331182837	t
1317589424962070339	909e57e7-2d57-2ff0-8d83-6033ff2c6403	0	198727514846123	a	0.9764646593269312	t
1317589424962070339	0b4251e8-8d1a-193c-a118-55ad61e1e4ce	0	198727514847924	a	0.976674089845444	t
1317589424962070339	ce8f625b-169b-6fb9-3774-6988393608c7	0	198727514849874	a	0.9768773560938575	t
1317589424962070339	09aa118f-f2ae-4da9-9214-ee8ddcd62dc5	0	198727514851688	a	0.9770775604576607	t
1317589424962070339	5bf5df7e-a13c-9891-d2a1-7be29f87f9fc	0	198727514853714	a	0.9772716319722499	t
1317589424962070339	54e50915-7b12-60e9-15e3-7529293028c6	0	198727514855772	a	0.977460112701623	t
1317589424962070339	bd6db553-f482-5b8b-53f8-404c5b611abb	0	198727514858140	a	0.977643423783207	t
1317589424962070339	4c21dfdf-ff66-d315-eeba-f81bd7ab4be8	0	198727514860121	a	0.9778189277973506	t
1317589424962070339	5377083e-a769-00dc-4dfb-760683056346	0	198727514862476	a	0.977994714402895	t
1317589424962070339	b096ad96-3167-123e-ba2e-35d7941ca07b	0	198727514864770	a	0.9781657451768953	t
1317589424962070339	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	0	198727514866923	b	0.02166763377577007	t
1317589424962070339	b42b8c3a-970a-9b41-356c-60704240ed9f	0	198727514868944	a	0.9786635998055766	t
1317589424962070339	369654f8-aea7-ae5c-33eb-457dd5b3fc84	0	198727514871482	a	0.978820985355899	t
1317589424962070339	471c4a09-06d5-ff51-08ec-a1d77983597c	0	198727514873400	a	0.9789747335226991	t
1317589424962070339	53d25c10-212b-ccd1-be54-8eb54e9a1452	0	198727514875321	a	0.9791250261838352	t
1317589424962070339	995b386f-f39f-b419-e536-678c27a56000	0	198727514877258	a	0.9792727539832456	t
1317589424962070339	fa1015eb-652a-55b0-3b1f-6a7cafd3d112	0	198727514879193	a	0.9794047800937743	t
1317589424962070339	985aa8f2-ea7f-39cb-322b-51673c9eb150	0	198727514881059	a	0.9795468598204752	t
1317589424962070339	c609cd9d-0ae8-fc5a-c390-7690a1504b08	0	198727514883016	a	0.9796856090377003	t
1317589424962070339	0a8586f2-a4a4-e6ba-07d9-3122fdbbc840	0	198727514884940	a	0.979821256549091	t
1317589424962070339	23f4208b-cdf2-54f9-3700-5fa3d9f65062	0	198727514886826	a	0.979954047582151	t
1317589424962070339	18483ba1-8312-8794-b18a-ae01d5ede0bd	0	198727514888590	a	0.9800841192046084	t
1317589424962070339	d7ecc4d5-6734-9541-ac69-27b4ebaa6177	0	198727514890461	a	0.9802115888054096	t
1317589424962070339	def2f8cb-d6ea-70e0-0c89-41af86f00a3a	0	198727514892328	a	0.9803358077000459	t
1317589424962070339	1ec020a6-b838-d058-fc73-7bbff08ab6aa	0	198727514894279	a	0.980447092812484	t
1317589424962070339	9dea21de-c62c-565a-4fa2-55cb1b9e7bca	0	198727514896123	a	0.980568908827605	t
1317589424962070339	13d7aba9-69b5-a3a1-76d6-6209d9f25405	0	198727514898082	b	0.01931179033132258	t
1317589424962070339	07f3ab36-f5fb-5899-5cb5-0bdca2a58f5a	0	198727514899919	a	0.9808429041787575	t
1317589424962070339	e9ed7f77-0b13-7346-351f-20cbdf7681aa	0	198727514901836	a	0.9809567115673347	t
1317589424962070339	d918381c-2225-a767-5333-b9f96912e692	0	198727514903597	a	0.9810684558382744	t
1317589424962070339	ed74eb42-357c-3f76-2cb8-a81f3b513d7e	0	198727514905576	a	0.9811782099643376	t
1317589424962070339	475db796-6739-0a08-135b-af2383121c46	0	198727514907392	a	0.9812849968781591	t
1317589424962070339	df7bd5dc-b0b9-502f-57b5-9dc4395c92dc	0	198727514909331	a	0.9813910036817054	t
1317589424962070339	6886f97b-5786-23f0-ec60-e5b5f7a33195	0	198727514911187	a	0.9814951900984027	t
1317589424962070339	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	0	198727514913115	a	0.9815976142205227	t
1317589424962070339	97b17992-61fd-6c64-3bab-1e358b8d8aa9	0	198727514915176	a	0.9816984214351865	t
1317589424962070339	9ac9285c-a1fa-d9af-3626-097106a809bd	0	198727514917096	a	0.9817975462905565	t
1317589424962070339	1086a6e0-7655-1cd1-8786-50b35986e864	0	198727514918863	a	0.9818950434903041	t
1317589424962070339	0a682ced-4aa4-624c-d6e2-5f543bf8e5e8	0	198727514920761	a	0.981990962814807	t
1317589424962070339	4e737446-f2b5-e1c6-1e3d-ce117f567547	0	198727514922503	a	0.9820855804530357	t
1317589424962070339	65fe3a8d-4722-bddf-f29d-bc4ec1a37d1f	0	198727514924535	a	0.9821785398171822	t
1317589424962070339	84153719-bc99-c0b5-105e-1840ded8904c	0	198727514926288	a	0.9822700366687467	t
1317589424962070339	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	0	198727514928173	a	0.9823601139900178	t
1317589424962070339	0d1d3416-8535-1c2f-d352-ad09ad93f972	0	198727514930104	a	0.9824488834642856	t
1317589424962070339	7ec11b98-62f4-581d-e707-e529eee722f3	0	198727514932431	a	0.9825362921648726	t
1317589424962070339	87820e70-7b71-8ccf-3c97-6efa36df04bb	0	198727514934238	a	0.9826223810094089	t
1520400009013786623	7fad6a4d-0041-a937-5e2e-f646ad05bae1	0	198727515043977	b	0.5	t
1520400009013786623	c6c289e4-9e9c-05b2-1458-60387b73bcb1	0	198727515059885	a	0.5	t
1520400009013786623	d92b69cf-b82c-ecab-45c7-53f56002b2c0	0	198727515071288	b	0.5	t
1520400009013786623	92303aa0-8483-6e18-e31f-c3165e4301ae	0	198727515080517	b	0.5	t
1520400009013786623	beb21809-1d95-bc1c-f52a-8ebe5c69218f	0	198727515161657	a	0.99	t
1520400009013786623	5d652c98-a791-ef10-a915-3b4da6fe1a78	0	198727515172601	a	0.99	t
1520400009013786623	724cae30-0cc4-6646-28ca-14bcae9e95ed	0	198727515183838	a	0.99	t
1520400009013786623	09208114-0b67-7b45-dbe9-83b2f0d4ae02	0	198727515193937	a	0.99	t
1520400009013786623	4c485bf5-8487-304a-a08f-fe56bf090576	0	198727515208390	a	0.99	t
1520400009013786623	14817f52-178f-6bc3-d9bd-e29d8e163b17	0	198727515217753	b	0.01	t
1520400009013786623	e4abd15e-d0ac-9427-4078-67b96764cd65	0	198727515227512	a	0.99	t
1520400009013786623	7c40c449-6682-3b3a-aadf-56ae1ab1a8d1	0	198727515238171	a	0.99	t
1520400009013786623	d2254ef9-34d9-7f55-d313-47c5894e666a	0	198727515247506	a	0.99	t
1520400009013786623	7dbf3115-760d-ec34-9f5e-9d29719836d1	0	198727515257233	a	0.99	t
1520400009013786623	14a5778f-aade-ef87-0eb1-0998278b9302	0	198727515266248	a	0.99	t
1520400009013786623	0e51228e-46bd-0714-e1c8-a7aa0a33aad5	0	198727515274924	a	0.99	t
1520400009013786623	14c483dd-b461-a16a-c89a-1f6edfd9539e	0	198727515289372	a	0.99	t
1520400009013786623	9da2aeb2-4657-b466-0901-810a3f2d705f	0	198727515299329	a	0.99	t
1520400009013786623	fd921258-21fd-97e4-fb6b-77dd76912e94	0	198727515309869	a	0.99	t
1520400009013786623	3312ebe0-4d1d-4250-7614-8b9a309b1294	0	198727515320170	a	0.99	t
1520400009013786623	a2b61a68-9a37-960a-824d-8e7fcf77eff5	0	198727515328643	a	0.99	t
1520400009013786623	0c77d166-5c3d-6b9e-42f8-644b029c3784	0	198727515337207	a	0.99	t
1520400009013786623	d5a733e4-9095-7b55-bb7f-b555e53a2392	0	198727515346160	a	0.99	t
1520400009013786623	a82c5058-288f-9879-c023-1a79b84b2670	0	198727515355131	a	0.99	t
1520400009013786623	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	0	198727515365423	a	0.99	t
1520400009013786623	28b08f2c-dad5-d649-e905-7da3c3c499b9	0	198727515372713	a	0.99	t
1520400009013786623	de7e0810-272d-723b-36d1-6863aaf40cb2	0	198727515383716	a	0.99	t
1520400009013786623	e73404b0-52be-2839-9fe4-d7e4ebbe620b	0	198727515389737	a	0.99	t
1520400009013786623	06329c1e-fd66-4043-682d-a58ad692ed14	0	198727515397250	b	0.01	t
1520400009013786623	b47bc1ef-55ed-a62e-03f7-a0dddbec5117	0	198727515405301	a	0.99	t
1520400009013786623	cb40381d-0888-3797-95d2-eb0a86531968	0	198727515411086	a	0.99	t
1520400009013786623	8748622b-0619-4e77-0eb5-2ca0dcf64709	0	198727515418967	a	0.99	t
1520400009013786623	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	0	198727515429006	a	0.99	t
1520400009013786623	3e281f8d-c5bd-5718-28a5-f7a29010b017	0	198727515435710	a	0.99	t
1520400009013786623	a2517010-df0f-40f9-6cfd-3cdbb34df557	0	198727515452668	a	0.99	t
1520400009013786623	80431c9e-71dd-1590-ea2c-d71f909184a9	0	198727515460411	a	0.99	t
1520400009013786623	64d093f5-3e3b-505e-d9e7-0d4c33dc910f	0	198727515466025	a	0.99	t
1520400009013786623	ac2aaadd-2c49-ccde-c0bd-59a9880a4cf7	0	198727515474583	a	0.99	t
1520400009013786623	8b343ea0-78b8-750a-8a3c-e61047f22f2f	0	198727515484025	a	0.99	t
1520400009013786623	5c138c76-4b5f-3642-6ba1-c43a7a772208	0	198727515489211	a	0.99	t
1520400009013786623	a5980545-0339-6907-907c-4502cbb9a5c3	0	198727515496491	a	0.99	t
1520400009013786623	49436c56-05b5-c523-52f1-67ecd9964958	0	198727515504136	b	0.01	t
1520400009013786623	6d894aa3-ee80-2549-d7f3-40e7c1cf0d1c	0	198727515509831	a	0.99	t
1520400009013786623	85858a4c-30f2-3472-a743-93aa9696f807	0	198727515517402	a	0.99	t
1520400009013786623	24cb9a87-7223-5a2a-6403-c997db3ae8d0	0	198727515526049	a	0.99	t
1520400009013786623	4f5dddf0-1d13-76ae-0422-99f0b65d329a	0	198727515532484	a	0.99	t
1520400009013786623	a004198c-7d4c-eaf7-f89c-2279815b2bb7	0	198727515540058	a	0.99	t
1520400009013786623	cefdd5fb-dd55-bb91-fcef-28c347b410f8	0	198727515547738	a	0.99	t
1520400009013786623	41643ac6-414c-e80b-ae17-b888fad779b6	0	198727515553092	a	0.99	t
1520400009013786623	1879c048-d754-636c-23e0-222c87f01039	0	198727515560175	a	0.99	t
1520400009013786623	1576edbf-0f60-31f5-c124-e24feef8b52a	0	198727515568464	a	0.99	t
1520400009013786623	7ff44a5a-d43e-3130-c3dc-93ec3e98b8f8	0	198727515572478	a	0.99	t
1520400009013786623	0b5427c6-dd9a-d6d1-1e17-1424a2cf9443	0	198727515576592	a	0.99	t
1520400009013786623	c7858410-5a02-bb2a-17fd-485d4f35ce80	0	198727515584924	a	0.99	t
1520400009013786623	909e57e7-2d57-2ff0-8d83-6033ff2c6403	0	198727515589455	a	0.99	t
1520400009013786623	0b4251e8-8d1a-193c-a118-55ad61e1e4ce	0	198727515593709	a	0.99	t
1520400009013786623	ce8f625b-169b-6fb9-3774-6988393608c7	0	198727515601444	a	0.99	t
1520400009013786623	09aa118f-f2ae-4da9-9214-ee8ddcd62dc5	0	198727515605877	a	0.99	t
1520400009013786623	5bf5df7e-a13c-9891-d2a1-7be29f87f9fc	0	198727515610167	a	0.99	t
1520400009013786623	54e50915-7b12-60e9-15e3-7529293028c6	0	198727515619046	a	0.99	t
1520400009013786623	bd6db553-f482-5b8b-53f8-404c5b611abb	0	198727515623537	a	0.99	t
1520400009013786623	4c21dfdf-ff66-d315-eeba-f81bd7ab4be8	0	198727515627682	a	0.99	t
1520400009013786623	5377083e-a769-00dc-4dfb-760683056346	0	198727515635363	a	0.99	t
1520400009013786623	b096ad96-3167-123e-ba2e-35d7941ca07b	0	198727515639589	a	0.99	t
1520400009013786623	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	0	198727515643947	a	0.99	t
1520400009013786623	b42b8c3a-970a-9b41-356c-60704240ed9f	0	198727515651480	a	0.99	t
1520400009013786623	369654f8-aea7-ae5c-33eb-457dd5b3fc84	0	198727515655993	a	0.99	t
1520400009013786623	471c4a09-06d5-ff51-08ec-a1d77983597c	0	198727515660477	a	0.99	t
1520400009013786623	53d25c10-212b-ccd1-be54-8eb54e9a1452	0	198727515682957	a	0.99	t
1520400009013786623	995b386f-f39f-b419-e536-678c27a56000	0	198727515687513	a	0.99	t
1520400009013786623	fa1015eb-652a-55b0-3b1f-6a7cafd3d112	0	198727515691862	a	0.99	t
1520400009013786623	985aa8f2-ea7f-39cb-322b-51673c9eb150	0	198727515699831	a	0.99	t
1520400009013786623	c609cd9d-0ae8-fc5a-c390-7690a1504b08	0	198727515704294	a	0.99	t
1520400009013786623	0a8586f2-a4a4-e6ba-07d9-3122fdbbc840	0	198727515708483	a	0.99	t
1520400009013786623	23f4208b-cdf2-54f9-3700-5fa3d9f65062	0	198727515716236	a	0.99	t
1520400009013786623	18483ba1-8312-8794-b18a-ae01d5ede0bd	0	198727515720597	a	0.99	t
1520400009013786623	d7ecc4d5-6734-9541-ac69-27b4ebaa6177	0	198727515724926	a	0.99	t
1520400009013786623	def2f8cb-d6ea-70e0-0c89-41af86f00a3a	0	198727515732581	a	0.99	t
1520400009013786623	1ec020a6-b838-d058-fc73-7bbff08ab6aa	0	198727515737292	a	0.99	t
1520400009013786623	9dea21de-c62c-565a-4fa2-55cb1b9e7bca	0	198727515741519	a	0.99	t
1520400009013786623	13d7aba9-69b5-a3a1-76d6-6209d9f25405	0	198727515745816	a	0.99	t
1520400009013786623	07f3ab36-f5fb-5899-5cb5-0bdca2a58f5a	0	198727515753137	a	0.99	t
1520400009013786623	e9ed7f77-0b13-7346-351f-20cbdf7681aa	0	198727515757814	a	0.99	t
1520400009013786623	d918381c-2225-a767-5333-b9f96912e692	0	198727515761977	a	0.99	t
1520400009013786623	ed74eb42-357c-3f76-2cb8-a81f3b513d7e	0	198727515766225	a	0.99	t
1520400009013786623	475db796-6739-0a08-135b-af2383121c46	0	198727515773480	a	0.99	t
1520400009013786623	df7bd5dc-b0b9-502f-57b5-9dc4395c92dc	0	198727515778994	a	0.99	t
1520400009013786623	6886f97b-5786-23f0-ec60-e5b5f7a33195	0	198727515783141	a	0.99	t
1520400009013786623	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	0	198727515787407	a	0.99	t
1520400009013786623	97b17992-61fd-6c64-3bab-1e358b8d8aa9	0	198727515794818	a	0.99	t
1520400009013786623	9ac9285c-a1fa-d9af-3626-097106a809bd	0	198727515799245	a	0.99	t
1520400009013786623	1086a6e0-7655-1cd1-8786-50b35986e864	0	198727515803548	a	0.99	t
1520400009013786623	0a682ced-4aa4-624c-d6e2-5f543bf8e5e8	0	198727515808065	a	0.99	t
1520400009013786623	4e737446-f2b5-e1c6-1e3d-ce117f567547	0	198727515817070	a	0.99	t
1520400009013786623	65fe3a8d-4722-bddf-f29d-bc4ec1a37d1f	0	198727515821727	a	0.99	t
1520400009013786623	84153719-bc99-c0b5-105e-1840ded8904c	0	198727515826302	a	0.99	t
1520400009013786623	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	0	198727515830872	a	0.99	t
1520400009013786623	0d1d3416-8535-1c2f-d352-ad09ad93f972	0	198727515838391	a	0.99	t
1520400009013786623	7ec11b98-62f4-581d-e707-e529eee722f3	0	198727515843075	a	0.99	t
1520400009013786623	87820e70-7b71-8ccf-3c97-6efa36df04bb	0	198727515847368	a	0.99	t
\.


--
-- Data for Name: offers; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.offers (decider, digest, arms) FROM stdin;
1317589424962070339	3554d2b8-a1e3-4099-0538-65de8576d146	["a", "b"]
1520400009013786623	3554d2b8-a1e3-4099-0538-65de8576d146	["a", "b"]
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.receipts (call, "time") FROM stdin;
8968527223509606379	2026-12-31 14:31:54.537539+00
3632058569464504506	2026-12-31 14:31:54.936126+00
4684950505987230826	2026-12-31 14:31:55.024696+00
5336786086305996817	2026-12-31 14:31:55.849214+00
\.


--
-- Data for Name: settlements; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.settlements (decider, step, id, status_before, reward_before, reward, clock, added) FROM stdin;
\.


--
-- Data for Name: version; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.version (version) FROM stdin;
2
\.


--
-- Name: arms arms_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.arms
    ADD CONSTRAINT arms_pkey PRIMARY KEY (decider, serial);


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
-- Name: events events_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (decider, id, digest);


--
-- Name: examples examples_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.examples
    ADD CONSTRAINT examples_pkey PRIMARY KEY (decider, place);


--
-- Name: heads heads_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (decider);


--
-- Name: keyed keyed_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.keyed
    ADD CONSTRAINT keyed_pkey PRIMARY KEY (decider, digest, rank);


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
-- Name: settlements settlements_pkey; Type: CONSTRAINT; Schema: hannan; Owner: -
--

ALTER TABLE ONLY hannan.settlements
    ADD CONSTRAINT settlements_pkey PRIMARY KEY (decider, step);


--
-- Name: receipts_time_idx; Type: INDEX; Schema: hannan; Owner: -
--

CREATE INDEX receipts_time_idx ON hannan.receipts USING btree ("time");


--
-- PostgreSQL database dump complete
--


