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
    total := coalesce(was.reward, 0) + given;
    IF total NOT BETWEEN (request->>'low')::float8 AND (request->>'high')::float8 THEN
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
4252555413299346431	a	1	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N	t
4252555413299346431	b	2	1	\N	\N	t
3310427345083753373	a	1	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N	t
3310427345083753373	b	2	1	\N	\N	t
\.


--
-- Data for Name: blobs; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.blobs (decider, edition, name, data) FROM stdin;
3310427345083753373	198726730634117	swept	\\x85d32facbdb400004cc3a81299cdda410000000080f36c3f00000000e890a33f0000000000d4813f0000000060fb873f0000000040017b3f00000000005a703f0000000000f56e3f0000000000cb783f00000000002e6d3f00000000c040703f0000000040e4783f00000000c017703f00000000c09d723f00000000000e7a3f0000000000d46d3f000000000060713f00000000c0ca793f0000000000f56f3f0000000000a3643f000000000016663f0000000080c8633f0000000000b7683f000000000074663f000000008082683f0000000080f6673f0000000000db663f00000000003e663f0000000080d4683f0000000000c6653f0000000000ea643f0000000080ed673f000000008026673f000000000051643f00000000807c673f0000000080f4653f0000000000c4673f0000000080ce683f000000000027663f000000008028663f0000000000376a3f000000000042663f0000000080e5663f000000000007673f000000008026673f0000000080bf683f00000000006d6c3f0000000000ea643f0000000000d26a3f000000000009683f0000000000886d3f000000000033693f000000000026693f0000000080e1653f0000000000c96e3f00000000804c663f0000000080dd663f0000000080ca653f00000000804d6b3f00000000005f693f0000000080196a3f0000000000156d3f0000000080f36c3f000000008000683f00000000006c683f0000000000c8673f
\.


--
-- Data for Name: deciders; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.deciders (id, name, setup) FROM stdin;
4252555413299346431	thompson	{"settings": {"method": "thompson", "feedback_range": null, "discount": 1.0, "uniform_share": 0.2, "expire_after": 86400.0, "expired_reward": null}, "seed_key": -6762612006551763605, "salt": 6432957001040141546, "era": 2641164138116375, "former": [{"method": "thompson", "feedback_range": null, "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null}]}
3310427345083753373	contextual	{"settings": {"method": "contextual", "feedback_range": null, "discount": 1.0, "uniform_share": 0.2, "expire_after": 86400.0, "expired_reward": null}, "seed_key": -6762612006551763605, "salt": 9294244271775403, "era": 5334727647170878, "former": [{"method": "contextual", "feedback_range": null, "discount": 1.0, "uniform_share": 0.0, "expire_after": 86400.0, "expired_reward": null}]}
\.


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.decisions (decider, id, "time", clock, probability, reward, slate, decided_by, resolved_by, offer, status, arm, chances, context, key, number) FROM stdin;
4252555413299346431	198726728851359	1798726728.85061	1798726728.85061	0.5	1	\N	1885203539677978899	3314620636048377228	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0000003f0000003f	{"country":"DE"}	user-0	1
4252555413299346431	198726728862735	1798726728.86263	1798726728.86263	0.5	0	\N	3209603448502363275	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"FR"}	user-1	2
4252555413299346431	198726728871265	1798726728.871171	1798726728.871171	0.8333333333308212	1	\N	567078594683326416	1640916905256306253	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x5555553fabaa2a3e	{"country":"DE"}	user-2	3
4252555413299346431	198726728873488	1798726728.873416	1798726728.873416	0.8749999999953954	0	\N	674570650805001707	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0000603f0000003e	{"country":"FR"}	user-3	4
4252555413299346431	198726728880846	1798726728.880725	1798726728.880725	0.8000000000013041	1	\N	1003333213182560387	3919884304468348432	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xcdcc4c3fcdcc4c3e	{"country":"DE"}	user-4	5
4252555413299346431	198726728883204	1798726728.883132	1798726728.883132	0.8204692898264506	1	\N	2580418283530633411	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x460a523fe6d6373e	{"country":"FR"}	user-5	6
4252555413299346431	198726728885277	1798726728.885208	1798726728.885208	0.8312717300686776	1	\N	495257461080562280	87257851522555215	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x39ce543f1bc72c3e	{"country":"DE"}	user-6	7
4252555413299346431	198726728887148	1798726728.887081	1798726728.887081	0.8376205026487877	1	\N	3803763685780291348	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4c6e563fd046263e	{"country":"FR"}	user-7	8
4252555413299346431	198726728893928	1798726728.893852	1798726728.893852	0.8415652992329334	1	\N	382835911133865114	3121948727970592582	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xd370573fb53c223e	{"country":"DE"}	user-8	9
4252555413299346431	198726728895884	1798726728.895813	1798726728.895813	0.8473928353495055	1	\N	553114633466695381	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xbdee583f0d451c3e	{"country":"FR"}	user-9	10
4252555413299346431	198726728897805	1798726728.897737	1798726728.897737	0.8509432750721144	1	\N	4581410608373364038	356298447113552700	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6bd7593f53a2183e	{"country":"DE"}	user-10	11
4252555413299346431	198726728899618	1798726728.899551	1798726728.899551	0.8531549552491144	1	\N	2875011825922400486	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x5d685a3f8c5e163e	{"country":"FR"}	user-11	12
4252555413299346431	198726728905590	1798726728.905516	1798726728.905516	0.8545243591874584	1	\N	4088096023855119348	2204995066387886944	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x1cc25a3f91f7143e	{"country":"DE"}	user-12	13
4252555413299346431	198726728907483	1798726728.907413	1798726728.907413	0.8573950900258401	1	\N	1224471351980140370	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x3f7e5b3f0607123e	{"country":"FR"}	user-13	14
4252555413299346431	198726728912735	1798726728.912613	1798726728.912613	0.8591684413345935	1	\N	1258021936814605576	1190294963159681368	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x77f25b3f2636103e	{"country":"DE"}	user-14	15
4252555413299346431	198726728915086	1798726728.915003	1798726728.915003	0.8602405323412325	1	\N	3111301395130328635	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb9385c3f1b1d0f3e	{"country":"FR"}	user-15	16
4252555413299346431	198726728920111	1798726728.920027	1798726728.920027	0.8608449223374574	1	\N	3944794111879020805	1425496433738413233	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x55605c3fab7e0e3e	{"country":"DE"}	user-16	17
4252555413299346431	198726728922325	1798726728.922249	1798726728.922249	0.8626122588733347	1	\N	3158100581080544867	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x28d45c3f5faf0c3e	{"country":"FR"}	user-17	18
4252555413299346431	198726728930492	1798726728.930391	1798726728.930391	0.8636852265500987	1	\N	316456525446072304	1451522441882522393	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7a1a5d3f1a960b3e	{"country":"DE"}	user-18	19
4252555413299346431	198726728932911	1798726728.932828	1798726728.932828	0.8642956450614653	1	\N	1409207449418426677	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7b425d3f15f60a3e	{"country":"FR"}	user-19	20
4252555413299346431	198726728940202	1798726728.94005	1798726728.94005	0.8645877601823193	1	\N	422189345596868698	2422859194708133795	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa0555d3f82a90a3e	{"country":"DE"}	user-20	21
4252555413299346431	198726728943462	1798726728.943374	1798726728.943374	0.1217092112921112	0	\N	130025199837887588	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xaad7603fae42f93d	{"country":"FR"}	user-21	22
4252555413299346431	198726728946204	1798726728.946117	1798726728.946117	0.9635473560837017	1	\N	2155725260936786246	882740810856688400	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0aab763f5e4f153d	{"country":"DE"}	user-22	23
4252555413299346431	198726728954860	1798726728.954763	1798726728.954763	0.9643105525298605	0	\N	910433831308374440	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0edd763f192f123d	{"country":"FR"}	user-23	24
4252555413299346431	198726728957462	1798726728.957377	1798726728.957377	0.9572770116966848	0	\N	4179502764436359941	2171707594615027686	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x1b10753f4dfe2e3d	{"country":"DE"}	user-24	25
4252555413299346431	198726728959772	1798726728.959687	1798726728.959687	0.9453643880101782	1	\N	869775933115529370	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6703723f97c95f3d	{"country":"FR"}	user-25	26
4252555413299346431	198726728966096	1798726728.966007	1798726728.966007	0.9469879497893834	1	\N	40202544285447968	440129864618742591	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xcd6d723f2a23593d	{"country":"DE"}	user-26	27
4252555413299346431	198726728968329	1798726728.968239	1798726728.968239	0.9482378519306826	1	\N	4151729730777935093	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb7bf723f8c04543d	{"country":"FR"}	user-27	28
4252555413299346431	198726728972525	1798726728.972419	1798726728.972419	0.9492107621804728	1	\N	4258395630877211507	725474230124319129	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7aff723f6008503d	{"country":"DE"}	user-28	29
4252555413299346431	198726728974785	1798726728.974699	1798726728.974699	0.9482233161684587	0	\N	72316055602900895	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc3be723fca13543d	{"country":"FR"}	user-29	30
4252555413299346431	198726728980914	1798726728.980777	1798726728.980777	0.9394696209642884	1	\N	1990978217734112227	2796974787278180451	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x1581703fb4ee773d	{"country":"DE"}	user-30	31
4252555413299346431	198726728984767	1798726728.984679	1798726728.984679	0.9405472409878857	1	\N	3230645594144397918	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb4c7703fbc84733d	{"country":"FR"}	user-31	32
4252555413299346431	198726728987160	1798726728.987073	1798726728.987073	0.9413840200651843	1	\N	4316272054642448390	2023655132952276790	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x8bfe703f4f17703d	{"country":"DE"}	user-32	33
4252555413299346431	198726728989329	1798726728.989249	1798726728.989249	0.9421392832407743	1	\N	2828425800982546782	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0a30713f5cff6c3d	{"country":"FR"}	user-33	34
4252555413299346431	198726728993824	1798726728.993739	1798726728.993739	0.942653903905184	1	\N	3167284370606338785	642536682255821974	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc451713fbde36a3d	{"country":"DE"}	user-34	35
4252555413299346431	198726728996024	1798726728.995913	1798726728.995913	0.9429972435708167	0	\N	20568660312002138	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4468713fb97b693d	{"country":"FR"}	user-35	36
4252555413299346431	198726728998146	1798726728.998065	1798726728.998065	0.9367813138701604	1	\N	3763228385455632594	4295585697025677300	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xe6d06f3fcc78813d	{"country":"DE"}	user-36	37
4252555413299346431	198726729006719	1798726729.006621	1798726729.006621	0.9420662965897649	1	\N	1738421668183427404	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x422b713fe44b6d3d	{"country":"FR"}	user-37	38
4252555413299346431	198726729009619	1798726729.009513	1798726729.009513	0.9427667772731508	1	\N	4337944974066456377	3663124733328470833	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x2a59713f626d6a3d	{"country":"DE"}	user-38	39
4252555413299346431	198726729012206	1798726729.012101	1798726729.012101	0.9429786394133974	1	\N	655214107025594311	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0c67713f3b8f693d	{"country":"FR"}	user-39	40
4252555413299346431	198726729014536	1798726729.014457	1798726729.014457	0.943095434148089	1	\N	4082700672749927746	2953538405669222977	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb46e713fc314693d	{"country":"DE"}	user-40	41
4252555413299346431	198726729016617	1798726729.016542	1798726729.016542	0.9435432633456555	1	\N	1306687825596428376	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0d8c713f2e3f673d	{"country":"FR"}	user-41	42
4252555413299346431	198726729024926	1798726729.024786	1798726729.024786	0.9438336179046706	1	\N	1682421481236309925	1394249869423416155	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x149f713fb80e663d	{"country":"DE"}	user-42	43
4252555413299346431	198726729031777	1798726729.031642	1798726729.031642	0.9440097632954283	1	\N	2271350786160036300	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa0aa713f0556653d	{"country":"FR"}	user-43	44
4252555413299346431	198726729036644	1798726729.036527	1798726729.036527	0.9441014797096816	1	\N	4378706529531903358	4406355879674590445	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa2b0713fd9f5643d	{"country":"DE"}	user-44	45
4252555413299346431	198726729039325	1798726729.039236	1798726729.039236	0.945723986638477	1	\N	3534313510051101618	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf81a723f86505e3d	{"country":"FR"}	user-45	46
4252555413299346431	198726729045650	1798726729.04556	1798726729.04556	0.054001638010782206	0	\N	3986529072440132074	2059896990009692044	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xf32c723fd2305d3d	{"country":"DE"}	user-46	47
4252555413299346431	198726729048387	1798726729.048299	1798726729.048299	0.9748127543306554	1	\N	2940208096561526127	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x548d793f7c55ce3c	{"country":"FR"}	user-47	48
4252555413299346431	198726729050805	1798726729.050724	1798726729.050724	0.9750720062941337	1	\N	546644871385188150	605048679230759875	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x529e793fcb35cc3c	{"country":"DE"}	user-48	49
4252555413299346431	198726729055951	1798726729.055852	1798726729.055852	0.9753209460011444	1	\N	3863835868868619999	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa2ae793fba2bca3c	{"country":"FR"}	user-49	50
4252555413299346431	198726729058535	1798726729.058455	1798726729.058455	0.9755614120244265	1	\N	2644928566990599607	2430445031480827090	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x65be793f6f33c83c	{"country":"DE"}	user-50	51
4252555413299346431	198726729060698	1798726729.060619	1798726729.060619	0.9757941339359508	1	\N	2276077675227461822	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa5cd793f614bc63c	{"country":"FR"}	user-51	52
4252555413299346431	198726729065696	1798726729.065612	1798726729.065612	0.9760196915123397	1	\N	2463923795076103683	2382116988110524228	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6ddc793f5a72c43c	{"country":"DE"}	user-52	53
4252555413299346431	198726729067827	1798726729.067747	1798726729.067747	0.9762485331182837	1	\N	1000640056947935255	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x6deb793f7092c23c	{"country":"FR"}	user-53	54
4252555413299346431	198726729073215	1798726729.073131	1798726729.073131	0.9764646593269312	1	\N	853546972581567600	360811568810815286	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x97f9793f30cdc03c	{"country":"DE"}	user-54	55
4252555413299346431	198726729075215	1798726729.075139	1798726729.075139	0.976674089845444	1	\N	1733932917343170555	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x50077a3ffb15bf3c	{"country":"FR"}	user-55	56
4252555413299346431	198726729077306	1798726729.077228	1798726729.077228	0.9768773560938575	1	\N	2306167279941133389	4563006929004962349	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa2147a3fb36bbd3c	{"country":"DE"}	user-56	57
4252555413299346431	198726729093100	1798726729.092893	1798726729.092893	0.9770775604576607	1	\N	4488717389474700734	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc1217a3fd7c7bb3c	{"country":"FR"}	user-57	58
4252555413299346431	198726729096398	1798726729.096308	1798726729.096308	0.9772716319722499	1	\N	1021027178301287343	4069883339676641607	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x792e7a3fd830ba3c	{"country":"DE"}	user-58	59
4252555413299346431	198726729098855	1798726729.098766	1798726729.098766	0.977460112701623	1	\N	237147199517726938	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xd33a7a3f92a5b83c	{"country":"FR"}	user-59	60
4252555413299346431	198726729101558	1798726729.101473	1798726729.101473	0.977643423783207	1	\N	3582195696963171992	469257932178951740	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xd7467a3f2325b73c	{"country":"DE"}	user-60	61
4252555413299346431	198726729104422	1798726729.104324	1798726729.104324	0.9778189277973506	1	\N	3496376578291021027	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x57527a3f14b5b53c	{"country":"FR"}	user-61	62
4252555413299346431	198726729109416	1798726729.109328	1798726729.109328	0.977994714402895	1	\N	2178501269728318003	3663375634282970720	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xdd5d7a3f6e44b43c	{"country":"DE"}	user-62	63
4252555413299346431	198726729111722	1798726729.111614	1798726729.111614	0.9781657451768953	1	\N	2481107603337162607	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x12697a3fc0ddb23c	{"country":"FR"}	user-63	64
4252555413299346431	198726729116448	1798726729.116354	1798726729.116354	0.02166763377577007	0	\N	2242400490169545633	2546525716391854054	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xfd737a3f5280b13c	{"country":"DE"}	user-64	65
4252555413299346431	198726729118807	1798726729.118675	1798726729.118675	0.9786635998055766	1	\N	272997022118372338	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xb3897a3fadc9ae3c	{"country":"FR"}	user-65	66
4252555413299346431	198726729124585	1798726729.124476	1798726729.124476	0.978820985355899	1	\N	2029630187597167340	113516485253788	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x03947a3f9d7fad3c	{"country":"DE"}	user-66	67
4252555413299346431	198726729126764	1798726729.126682	1798726729.126682	0.9789747335226991	1	\N	2829749339763310094	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x179e7a3f2e3dac3c	{"country":"FR"}	user-67	68
4252555413299346431	198726729132084	1798726729.131924	1798726729.131924	0.9791250261838352	1	\N	3844710883194128004	4227196958302559264	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf0a77a3ffe01ab3c	{"country":"DE"}	user-68	69
4252555413299346431	198726729135340	1798726729.135256	1798726729.135256	0.9792727539832456	0	\N	3861094231043615896	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x9fb17a3f2fcca93c	{"country":"FR"}	user-69	70
4252555413299346431	198726729140433	1798726729.140343	1798726729.140343	0.9794047800937743	1	\N	769986869819450942	3682538448450590998	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x46ba7a3f4eb7a83c	{"country":"DE"}	user-70	71
4252555413299346431	198726729142665	1798726729.142585	1798726729.142585	0.9795468598204752	1	\N	1689332958090741118	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x95c37a3f588da73c	{"country":"FR"}	user-71	72
4252555413299346431	198726729148384	1798726729.148264	1798726729.148264	0.9796856090377003	1	\N	796531457771795680	4485504829591483406	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xadcc7a3f5e6aa63c	{"country":"DE"}	user-72	73
4252555413299346431	198726729150724	1798726729.150642	1798726729.150642	0.979821256549091	1	\N	4605264075445579238	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x91d57a3fe44da53c	{"country":"FR"}	user-73	74
4252555413299346431	198726729152890	1798726729.152813	1798726729.152813	0.979954047582151	1	\N	3217126297490921438	3552384000906392653	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x45de7a3f6937a43c	{"country":"DE"}	user-74	75
4252555413299346431	198726729160715	1798726729.160579	1798726729.160579	0.9800841192046084	1	\N	662812710530774390	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xcbe67a3fa126a33c	{"country":"FR"}	user-75	76
4252555413299346431	198726729163499	1798726729.163387	1798726729.163387	0.9802115888054096	1	\N	4324041032828274025	3967436389883312456	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x26ef7a3f4e1ba23c	{"country":"DE"}	user-76	77
4252555413299346431	198726729165841	1798726729.165758	1798726729.165758	0.9803358077000459	0	\N	677209968836958744	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4af77a3fcd16a13c	{"country":"FR"}	user-77	78
4252555413299346431	198726729167969	1798726729.167892	1798726729.167892	0.980447092812484	1	\N	1257220110145300487	261337672692216933	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x95fe7a3f6b2da03c	{"country":"DE"}	user-78	79
4252555413299346431	198726729170065	1798726729.169955	1798726729.169955	0.980568908827605	1	\N	2583574295469132127	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x90067b3ff42d9f3c	{"country":"FR"}	user-79	80
4252555413299346431	198726729172191	1798726729.172112	1798726729.172112	0.01931179033132258	0	\N	2575164082323969841	835285961265828421	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x620e7b3fc2339e3c	{"country":"DE"}	user-80	81
4252555413299346431	198726729174162	1798726729.174085	1798726729.174085	0.9808429041787575	1	\N	3437634896158768424	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x85187b3f58ef9c3c	{"country":"FR"}	user-81	82
4252555413299346431	198726729176186	1798726729.17611	1798726729.17611	0.9809567115673347	1	\N	3392251150804608978	1258447254348444143	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xfb1f7b3fac009c3c	{"country":"DE"}	user-82	83
4252555413299346431	198726729178107	1798726729.178029	1798726729.178029	0.9810684558382744	1	\N	3701729432429459857	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x4d277b3f53169b3c	{"country":"FR"}	user-83	84
4252555413299346431	198726729180165	1798726729.180081	1798726729.180081	0.9811782099643376	1	\N	139007097962415539	1871933337574500080	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7f2e7b3f28309a3c	{"country":"DE"}	user-84	85
4252555413299346431	198726729182082	1798726729.182004	1798726729.182004	0.9812849968781591	1	\N	506415091778196886	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x7e357b3f3550993c	{"country":"FR"}	user-85	86
4252555413299346431	198726729184160	1798726729.184084	1798726729.184084	0.9813910036817054	1	\N	2297303974207179808	2553178877871140923	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x713c7b3fe571983c	{"country":"DE"}	user-86	87
4252555413299346431	198726729186122	1798726729.18604	1798726729.18604	0.9814951900984027	1	\N	1584705059236838378	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x45437b3f6697973c	{"country":"FR"}	user-87	88
4252555413299346431	198726729188263	1798726729.188172	1798726729.188172	0.9815976142205227	1	\N	3694300022265021212	4037388799402952000	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xfb497b3f9ac0963c	{"country":"DE"}	user-88	89
4252555413299346431	198726729190557	1798726729.190482	1798726729.190482	0.9816984214351865	1	\N	2722560747690071769	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x96507b3f31ed953c	{"country":"FR"}	user-89	90
4252555413299346431	198726729192579	1798726729.192503	1798726729.192503	0.9817975462905565	1	\N	2313187665662259522	347343803253996225	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x16577b3f501d953c	{"country":"DE"}	user-90	91
4252555413299346431	198726729194501	1798726729.194421	1798726729.194421	0.9818950434903041	1	\N	3433600425416225198	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x795d7b3fd950943c	{"country":"FR"}	user-91	92
4252555413299346431	198726729196612	1798726729.196535	1798726729.196535	0.981990962814807	1	\N	2621534857779330998	705536868249065597	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc2637b3fb087933c	{"country":"DE"}	user-92	93
4252555413299346431	198726729198573	1798726729.198495	1798726729.198495	0.9820855804530357	1	\N	2872928414089442309	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf6697b3f43c1923c	{"country":"FR"}	user-93	94
4252555413299346431	198726729200710	1798726729.200634	1798726729.200634	0.9821785398171822	1	\N	3443290637270023843	2670517641754578552	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0e707b3f50fe913c	{"country":"DE"}	user-94	95
4252555413299346431	198726729202601	1798726729.202525	1798726729.202525	0.9822700366687467	1	\N	4541742613169302414	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0d767b3f6e3e913c	{"country":"FR"}	user-95	96
4252555413299346431	198726729204761	1798726729.204667	1798726729.204667	0.9823601139900178	1	\N	2589691546329627034	4410188675457866764	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xf47b7b3f8681903c	{"country":"DE"}	user-96	97
4252555413299346431	198726729207020	1798726729.206904	1798726729.206904	0.9824488834642856	1	\N	1412630277117871143	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xc5817b3f5cc78f3c	{"country":"FR"}	user-97	98
4252555413299346431	198726729209537	1798726729.209453	1798726729.209453	0.9825362921648726	1	\N	3421438482585064296	1082246671265161423	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x80877b3f0d108f3c	{"country":"DE"}	user-98	99
4252555413299346431	198726729211584	1798726729.21149	1798726729.21149	0.9826223810094089	1	\N	2088931181643150305	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x248d7b3f825b8e3c	{"country":"FR"}	user-99	100
3310427345083753373	198726729444473	1798726729.443748	1798726729.443748	0.5	0	\N	4169673701427343566	757337252840541294	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"DE"}	user-0	1
3310427345083753373	198726729498264	1798726729.498177	1798726729.498177	0.5	1	\N	2337473949016607524	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\x0000003f0000003f	{"country":"FR"}	user-1	2
3310427345083753373	198726729537577	1798726729.537499	1798726729.537499	0.5	0	\N	2389562631381307880	4260838330400689285	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"DE"}	user-2	3
3310427345083753373	198726729554323	1798726729.554242	1798726729.554242	0.5	0	\N	2181155685475877497	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\x0000003f0000003f	{"country":"FR"}	user-3	4
3310427345083753373	198726729705245	1798726729.705149	1798726729.705149	0.99	1	\N	3226179936015420211	2670030279225350961	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-4	5
3310427345083753373	198726729724634	1798726729.724507	1798726729.724507	0.99	1	\N	3633672754318530170	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-5	6
3310427345083753373	198726729742211	1798726729.742125	1798726729.742125	0.99	1	\N	3755323051173439964	958423313645797466	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-6	7
3310427345083753373	198726729763048	1798726729.762875	1798726729.762875	0.99	1	\N	3101639252948867414	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-7	8
3310427345083753373	198726729799109	1798726729.799007	1798726729.799007	0.99	0	\N	150197053495149285	1005239209736498795	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-8	9
3310427345083753373	198726729823049	1798726729.822911	1798726729.822911	0.01	0	\N	2115031644245552705	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xa4707d3f0ad7233c	{"country":"FR"}	user-9	10
3310427345083753373	198726729844731	1798726729.844588	1798726729.844588	0.99	1	\N	1163951845666791796	444888496822161253	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-10	11
3310427345083753373	198726729854788	1798726729.854708	1798726729.854708	0.99	1	\N	3264892825898057086	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-11	12
3310427345083753373	198726729864739	1798726729.864641	1798726729.864641	0.99	1	\N	2275927386806069620	1075989012959527953	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-12	13
3310427345083753373	198726729874825	1798726729.874737	1798726729.874737	0.99	1	\N	1281680066546110435	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-13	14
3310427345083753373	198726729885869	1798726729.885749	1798726729.885749	0.99	1	\N	620617046606863148	3389890640715184255	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-14	15
3310427345083753373	198726729896232	1798726729.896137	1798726729.896137	0.99	1	\N	1414263086830648083	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-15	16
3310427345083753373	198726729915773	1798726729.915629	1798726729.915629	0.99	1	\N	3935812677334625601	2177332254909678850	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-16	17
3310427345083753373	198726729933224	1798726729.933135	1798726729.933135	0.99	1	\N	4318152413380169958	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-17	18
3310427345083753373	198726729953539	1798726729.953416	1798726729.953416	0.99	1	\N	3205988883883504134	1531855069866145931	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-18	19
3310427345083753373	198726729970018	1798726729.969899	1798726729.969899	0.99	1	\N	1791742257739393386	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-19	20
3310427345083753373	198726729989549	1798726729.989436	1798726729.989436	0.99	1	\N	2450492278351849390	3073221882403006989	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-20	21
3310427345083753373	198726729999434	1798726729.999352	1798726729.999352	0.99	1	\N	3106034950678458698	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-21	22
3310427345083753373	198726730009042	1798726730.008912	1798726730.008912	0.99	1	\N	3286090773830427489	1813563705772790993	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-22	23
3310427345083753373	198726730018550	1798726730.018469	1798726730.018469	0.99	1	\N	2919279556110359882	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-23	24
3310427345083753373	198726730027761	1798726730.027679	1798726730.027679	0.99	1	\N	4206871564470250258	2291549948819784669	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-24	25
3310427345083753373	198726730034874	1798726730.034795	1798726730.034795	0.99	1	\N	4604753404958734692	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-25	26
3310427345083753373	198726730044751	1798726730.044644	1798726730.044644	0.99	1	\N	3145881605991909345	419884541549479363	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-26	27
3310427345083753373	198726730050928	1798726730.05084	1798726730.05084	0.99	1	\N	3136211245975703659	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-27	28
3310427345083753373	198726730059618	1798726730.059533	1798726730.059533	0.01	0	\N	3066296184989368350	718996266524913256	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xa4707d3f0ad7233c	{"country":"DE"}	user-28	29
3310427345083753373	198726730077442	1798726730.077337	1798726730.077337	0.99	1	\N	1266335646251911465	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-29	30
3310427345083753373	198726730090503	1798726730.090421	1798726730.090421	0.99	1	\N	4421043636040032080	4074869871974185860	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-30	31
3310427345083753373	198726730107382	1798726730.107293	1798726730.107293	0.99	1	\N	1623854779224750807	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-31	32
3310427345083753373	198726730124717	1798726730.124621	1798726730.124621	0.99	0	\N	1237159054495651710	3077382012022182838	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-32	33
3310427345083753373	198726730142635	1798726730.142535	1798726730.142535	0.99	1	\N	382721532244949701	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-33	34
3310427345083753373	198726730184412	1798726730.184311	1798726730.184311	0.99	1	\N	723890592176835760	1235426445887975344	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-34	35
3310427345083753373	198726730200524	1798726730.200416	1798726730.200416	0.99	1	\N	2188699858793930357	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-35	36
3310427345083753373	198726730215154	1798726730.215061	1798726730.215061	0.99	1	\N	4127084259096058510	1961879388399085724	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-36	37
3310427345083753373	198726730224160	1798726730.224072	1798726730.224072	0.99	0	\N	1008824936355649223	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-37	38
3310427345083753373	198726730233881	1798726730.233789	1798726730.233789	0.99	1	\N	2074262214144457536	599630728082222403	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-38	39
3310427345083753373	198726730239777	1798726730.239686	1798726730.239686	0.99	1	\N	2543321618751442242	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-39	40
3310427345083753373	198726730247992	1798726730.247881	1798726730.247881	0.99	1	\N	4440976049997139696	1960455397472124132	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-40	41
3310427345083753373	198726730256467	1798726730.256376	1798726730.256376	0.01	0	\N	3013850930464783503	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	b	\\xa4707d3f0ad7233c	{"country":"FR"}	user-41	42
3310427345083753373	198726730262549	1798726730.262471	1798726730.262471	0.99	1	\N	2619217437437338165	671136956228206310	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-42	43
3310427345083753373	198726730270790	1798726730.270713	1798726730.270713	0.99	1	\N	780241095046035200	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-43	44
3310427345083753373	198726730280722	1798726730.280617	1798726730.280617	0.99	1	\N	4069290617095185295	884315619700269464	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-44	45
3310427345083753373	198726730287423	1798726730.287343	1798726730.287343	0.99	1	\N	1702980149876756194	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-45	46
3310427345083753373	198726730295942	1798726730.295862	1798726730.295862	0.99	1	\N	4102332374341989409	3337437921803255595	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-46	47
3310427345083753373	198726730304645	1798726730.304549	1798726730.304549	0.99	1	\N	1607596072195496115	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-47	48
3310427345083753373	198726730311160	1798726730.311077	1798726730.311077	0.99	1	\N	562968572301818865	1034127735093562478	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-48	49
3310427345083753373	198726730319564	1798726730.319483	1798726730.319483	0.99	1	\N	1079709482979406422	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-49	50
3310427345083753373	198726730328945	1798726730.328862	1798726730.328862	0.99	0	\N	2104225528951088612	726629319791253373	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-50	51
3310427345083753373	198726730333640	1798726730.333555	1798726730.333555	0.99	1	\N	2024484010255005229	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-51	52
3310427345083753373	198726730338459	1798726730.33838	1798726730.33838	0.99	1	\N	3764250226707284211	3757125518806752776	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-52	53
3310427345083753373	198726730346907	1798726730.346811	1798726730.346811	0.99	1	\N	1785620557514071706	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-53	54
3310427345083753373	198726730352507	1798726730.35241	1798726730.35241	0.99	1	\N	1039945168491487696	4406672357073677095	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-54	55
3310427345083753373	198726730357714	1798726730.357624	1798726730.357624	0.99	1	\N	3458100241654895851	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-55	56
3310427345083753373	198726730366713	1798726730.366593	1798726730.366593	0.99	1	\N	4369659633068648368	3256191827625990077	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-56	57
3310427345083753373	198726730371924	1798726730.371841	1798726730.371841	0.99	1	\N	2620058534455962726	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-57	58
3310427345083753373	198726730377121	1798726730.37703	1798726730.37703	0.99	1	\N	3680445181679875969	3554071933908345223	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-58	59
3310427345083753373	198726730386396	1798726730.386302	1798726730.386302	0.99	1	\N	4183439307012290201	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-59	60
3310427345083753373	198726730391934	1798726730.391848	1798726730.391848	0.99	1	\N	1649576400512717157	248713753015440993	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-60	61
3310427345083753373	198726730396731	1798726730.396651	1798726730.396651	0.99	0	\N	3254386283569522197	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-61	62
3310427345083753373	198726730405624	1798726730.405507	1798726730.405507	0.99	1	\N	834724269625291223	2450518327183628864	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-62	63
3310427345083753373	198726730410784	1798726730.410698	1798726730.410698	0.99	1	\N	3856064135876290662	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-63	64
3310427345083753373	198726730415844	1798726730.415748	1798726730.415748	0.99	1	\N	2219427181747639709	2212021391999111650	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-64	65
3310427345083753373	198726730424135	1798726730.424029	1798726730.424029	0.99	1	\N	3250322674224090687	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-65	66
3310427345083753373	198726730429386	1798726730.429304	1798726730.429304	0.99	1	\N	73559604031752316	2102988716322003421	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-66	67
3310427345083753373	198726730434427	1798726730.434342	1798726730.434342	0.99	0	\N	894909250412076762	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-67	68
3310427345083753373	198726730453823	1798726730.453709	1798726730.453709	0.99	1	\N	3348349893979319198	186530365576382239	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-68	69
3310427345083753373	198726730459050	1798726730.458942	1798726730.458942	0.99	0	\N	3644860057972142000	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-69	70
3310427345083753373	198726730464144	1798726730.464045	1798726730.464045	0.99	1	\N	1786825094967384970	230133306977601057	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-70	71
3310427345083753373	198726730473055	1798726730.472924	1798726730.472924	0.99	1	\N	2399489209713821574	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-71	72
3310427345083753373	198726730478613	1798726730.47853	1798726730.47853	0.99	1	\N	2473314372282040438	2841986539756107271	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-72	73
3310427345083753373	198726730483792	1798726730.483697	1798726730.483697	0.99	1	\N	621563472209255863	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-73	74
3310427345083753373	198726730492359	1798726730.492265	1798726730.492265	0.99	1	\N	2661224535275099782	2506184067028107248	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-74	75
3310427345083753373	198726730497538	1798726730.497451	1798726730.497451	0.99	1	\N	1130455220317003390	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-75	76
3310427345083753373	198726730502737	1798726730.50265	1798726730.50265	0.99	1	\N	3841848478571797864	488561670720412907	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-76	77
3310427345083753373	198726730512069	1798726730.511938	1798726730.511938	0.99	1	\N	1243134234123526842	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-77	78
3310427345083753373	198726730518093	1798726730.518006	1798726730.518006	0.99	0	\N	3154530043513667532	4295332538512117511	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-78	79
3310427345083753373	198726730523341	1798726730.523237	1798726730.523237	0.99	1	\N	1126911674588093762	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-79	80
3310427345083753373	198726730529080	1798726730.528989	1798726730.528989	0.99	1	\N	3543142728991972166	3078329493496440149	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-80	81
3310427345083753373	198726730538529	1798726730.538397	1798726730.538397	0.99	1	\N	248707735598413227	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-81	82
3310427345083753373	198726730544597	1798726730.544504	1798726730.544504	0.99	1	\N	329563759118056788	3369643620130401689	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-82	83
3310427345083753373	198726730550201	1798726730.55011	1798726730.55011	0.99	0	\N	1561731619834035513	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-83	84
3310427345083753373	198726730555603	1798726730.555515	1798726730.555515	0.99	1	\N	459744093937683734	3653723454402332574	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-84	85
3310427345083753373	198726730564606	1798726730.564488	1798726730.564488	0.99	1	\N	3781998196945003664	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-85	86
3310427345083753373	198726730570729	1798726730.57064	1798726730.57064	0.99	0	\N	410407069116807437	3637152940349002390	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-86	87
3310427345083753373	198726730575733	1798726730.575621	1798726730.575621	0.99	1	\N	2065450664032619185	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-87	88
3310427345083753373	198726730580852	1798726730.580762	1798726730.580762	0.99	1	\N	1780405530610327968	4102466596295100992	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-88	89
3310427345083753373	198726730589401	1798726730.589276	1798726730.589276	0.99	1	\N	2714146265068882886	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-89	90
3310427345083753373	198726730595291	1798726730.595195	1798726730.595195	0.99	1	\N	1818721636937903169	1414612223788243109	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-90	91
3310427345083753373	198726730601242	1798726730.601122	1798726730.601122	0.99	1	\N	602802327545910604	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-91	92
3310427345083753373	198726730606984	1798726730.606865	1798726730.606865	0.99	1	\N	4501899937791229187	2477350498304585941	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-92	93
3310427345083753373	198726730617223	1798726730.617101	1798726730.617101	0.99	1	\N	1415665183013688096	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-93	94
3310427345083753373	198726730623319	1798726730.623225	1798726730.623225	0.99	1	\N	4368150261379472567	215416722969437588	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-94	95
3310427345083753373	198726730628703	1798726730.62861	1798726730.62861	0.99	1	\N	1133454135987671598	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-95	96
3310427345083753373	198726730634117	1798726730.634017	1798726730.634017	0.99	1	\N	1819262326253604586	2780934708197021539	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-96	97
3310427345083753373	198726730643350	1798726730.643245	1798726730.643245	0.99	1	\N	2916369219196739234	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-97	98
3310427345083753373	198726730649382	1798726730.649283	1798726730.649283	0.99	1	\N	1939485243226190993	1409676987156400475	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"DE"}	user-98	99
3310427345083753373	198726730654559	1798726730.65447	1798726730.65447	0.99	1	\N	2138756112971428998	\N	3554d2b8-a1e3-4099-0538-65de8576d146	1	a	\\xa4707d3f0ad7233c	{"country":"FR"}	user-99	100
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.events (decider, id, digest, amount, added_by) FROM stdin;
4252555413299346431	198726728862735	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	2899315899172469310
4252555413299346431	198726728873488	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	2023414655717904350
4252555413299346431	198726728883204	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2495098523069796426
4252555413299346431	198726728887148	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3314488149455579924
4252555413299346431	198726728895884	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2237667484972762143
4252555413299346431	198726728899618	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3386302430723480221
4252555413299346431	198726728907483	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3010209033309538125
4252555413299346431	198726728915086	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	818434918069528046
4252555413299346431	198726728922325	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	773478483057009921
4252555413299346431	198726728932911	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4349025292554556028
4252555413299346431	198726728943462	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3596233348674208220
4252555413299346431	198726728954860	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	978285675373454319
4252555413299346431	198726728959772	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3872650870121093965
4252555413299346431	198726728968329	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1115500859437504666
4252555413299346431	198726728974785	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	616287038343052009
4252555413299346431	198726728984767	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	688196134695030843
4252555413299346431	198726728989329	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3369525563710280487
4252555413299346431	198726728996024	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	4308821942118921908
4252555413299346431	198726729006719	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2220990063189977836
4252555413299346431	198726729012206	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4144111929167872104
4252555413299346431	198726729016617	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	574992287325167667
4252555413299346431	198726729031777	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1199365443700680804
4252555413299346431	198726729039325	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3165972242514500662
4252555413299346431	198726729048387	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3146914890356581780
4252555413299346431	198726729055951	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	490651771009586284
4252555413299346431	198726729060698	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1541091764581053527
4252555413299346431	198726729067827	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1409130339257917635
4252555413299346431	198726729075215	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1812700172314404311
4252555413299346431	198726729093100	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3044838397130133100
4252555413299346431	198726729098855	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1043752166970373498
4252555413299346431	198726729104422	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1542694193555743707
4252555413299346431	198726729111722	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	972771468193021001
4252555413299346431	198726729118807	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3149695847437028302
4252555413299346431	198726729126764	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	439153980932755461
4252555413299346431	198726729135340	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	4406223492299781595
4252555413299346431	198726729142665	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2443510857313186597
4252555413299346431	198726729150724	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2239408952326569224
4252555413299346431	198726729160715	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1650918949321592963
4252555413299346431	198726729165841	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3126380601709387056
4252555413299346431	198726729170065	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2584046454259179606
4252555413299346431	198726729174162	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3071186060265377080
4252555413299346431	198726729178107	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3863923751294588854
4252555413299346431	198726729182082	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4588504869684702150
4252555413299346431	198726729186122	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2311493804198526334
4252555413299346431	198726729190557	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4238366740825583435
4252555413299346431	198726729194501	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	588573346373191292
4252555413299346431	198726729198573	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1044647997258445869
4252555413299346431	198726729202601	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1617824153773820678
4252555413299346431	198726729207020	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2478919438815069436
4252555413299346431	198726729211584	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	672336506233590664
3310427345083753373	198726729498264	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1603723891217102949
3310427345083753373	198726729554323	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3781226097181297489
3310427345083753373	198726729724634	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2519297270177157032
3310427345083753373	198726729763048	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2356450818086726265
3310427345083753373	198726729823049	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3255256475549117667
3310427345083753373	198726729854788	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	164190925118685632
3310427345083753373	198726729874825	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1254479028060518931
3310427345083753373	198726729896232	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	599128332000725343
3310427345083753373	198726729933224	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4505569302515009861
3310427345083753373	198726729970018	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1530516030814222465
3310427345083753373	198726729999434	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1139339633760096803
3310427345083753373	198726730018550	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2548183347413963590
3310427345083753373	198726730034874	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	208282259791392556
3310427345083753373	198726730050928	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2731257796407101499
3310427345083753373	198726730077442	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3524321367201013058
3310427345083753373	198726730107382	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1531923650364027027
3310427345083753373	198726730142635	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2380917452037516629
3310427345083753373	198726730200524	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	414955454858515690
3310427345083753373	198726730224160	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3988294661812657090
3310427345083753373	198726730239777	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	588724620098328256
3310427345083753373	198726730256467	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	582020670851251173
3310427345083753373	198726730270790	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	710505484977801340
3310427345083753373	198726730287423	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1937244936801805352
3310427345083753373	198726730304645	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4204716669953178203
3310427345083753373	198726730319564	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2006611146163192040
3310427345083753373	198726730333640	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3449598492475828585
3310427345083753373	198726730346907	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1620774384157764504
3310427345083753373	198726730357714	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1085486197312402766
3310427345083753373	198726730371924	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3482313308043352599
3310427345083753373	198726730386396	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1218287317241350689
3310427345083753373	198726730396731	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	1720940342517163665
3310427345083753373	198726730410784	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1102711774305778096
3310427345083753373	198726730424135	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3406549180792461961
3310427345083753373	198726730434427	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3846955201836518846
3310427345083753373	198726730459050	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	3866357015386957222
3310427345083753373	198726730473055	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	2024564926738142514
3310427345083753373	198726730483792	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	73007574897931709
3310427345083753373	198726730497538	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1226830984925933516
3310427345083753373	198726730512069	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	770876952075383443
3310427345083753373	198726730523341	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4126036995636178118
3310427345083753373	198726730538529	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3912268037972611914
3310427345083753373	198726730550201	3eeb7e96-e59c-e40f-9cb1-a089daba079f	0	1778239923570664719
3310427345083753373	198726730564606	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	4361853250915228385
3310427345083753373	198726730575733	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	862616912396547675
3310427345083753373	198726730589401	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	935479650286482681
3310427345083753373	198726730601242	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3506522672175022730
3310427345083753373	198726730617223	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	459026829282376200
3310427345083753373	198726730628703	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	1667611242834528912
3310427345083753373	198726730643350	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3096687429345735389
3310427345083753373	198726730654559	3eeb7e96-e59c-e40f-9cb1-a089daba079f	1	3559243936826108055
\.


--
-- Data for Name: examples; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.examples (decider, place, id, number, arm, first, reward, before, weight, features, context) FROM stdin;
3310427345083753373	1	198726729444473	1	b	1	0	\N	1	\N	\N
3310427345083753373	2	198726729498264	2	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	3	198726729537577	3	b	1	0	\N	1	\N	\N
3310427345083753373	4	198726729554323	4	b	1	0	\N	1	\N	\N
3310427345083753373	5	198726729705245	5	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	6	198726729724634	6	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	7	198726729742211	7	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	8	198726729763048	8	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	9	198726729799109	9	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	10	198726729823049	10	b	1	0	\N	1	\N	\N
3310427345083753373	11	198726729844731	11	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	12	198726729854788	12	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	13	198726729864739	13	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	14	198726729874825	14	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	15	198726729885869	15	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	16	198726729896232	16	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	17	198726729915773	17	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	18	198726729933224	18	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	19	198726729953539	19	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	20	198726729970018	20	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	21	198726729989549	21	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	22	198726729999434	22	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	23	198726730009042	23	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	24	198726730018550	24	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	25	198726730027761	25	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	26	198726730034874	26	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	27	198726730044751	27	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	28	198726730050928	28	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	29	198726730059618	29	b	1	0	\N	1	\N	\N
3310427345083753373	30	198726730077442	30	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	31	198726730090503	31	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	32	198726730107382	32	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	33	198726730124717	33	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	34	198726730142635	34	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	35	198726730184412	35	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	36	198726730200524	36	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	37	198726730215154	37	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	38	198726730224160	38	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	39	198726730233881	39	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	40	198726730239777	40	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	41	198726730247992	41	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	42	198726730256467	42	b	1	0	\N	1	\N	\N
3310427345083753373	43	198726730262549	43	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	44	198726730270790	44	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	45	198726730280722	45	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	46	198726730287423	46	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	47	198726730295942	47	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	48	198726730304645	48	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	49	198726730311160	49	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	50	198726730319564	50	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	51	198726730328945	51	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	52	198726730333640	52	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	53	198726730338459	53	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	54	198726730346907	54	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	55	198726730352507	55	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	56	198726730357714	56	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	57	198726730366713	57	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	58	198726730371924	58	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	59	198726730377121	59	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	60	198726730386396	60	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	61	198726730391934	61	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	62	198726730396731	62	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	63	198726730405624	63	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	64	198726730410784	64	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	65	198726730415844	65	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	66	198726730424135	66	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	67	198726730429386	67	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	68	198726730434427	68	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	69	198726730453823	69	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	70	198726730459050	70	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	71	198726730464144	71	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	72	198726730473055	72	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	73	198726730478613	73	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	74	198726730483792	74	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	75	198726730492359	75	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	76	198726730497538	76	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	77	198726730502737	77	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	78	198726730512069	78	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	79	198726730518093	79	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	80	198726730523341	80	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	81	198726730529080	81	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	82	198726730538529	82	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	83	198726730544597	83	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	84	198726730550201	84	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	85	198726730555603	85	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	86	198726730564606	86	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	87	198726730570729	87	a	1	0	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	88	198726730575733	88	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	89	198726730580852	89	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	90	198726730589401	90	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	91	198726730595291	91	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	92	198726730601242	92	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	93	198726730606984	93	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	94	198726730617223	94	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	95	198726730623319	95	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	96	198726730628703	96	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
3310427345083753373	97	198726730634117	97	a	1	1	\N	1	{"kind":"hat","style":{"f32":"AAAAPwAAgL8="}}	\N
\.


--
-- Data for Name: heads; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.heads (decider, revision, edition, last_id, count, step, recorded, last_example, swept, "time", clock, model) FROM stdin;
4252555413299346431	2809326530851612974	4057647857210350094	198726729211584	100	100	100	0	0	1798726729.214243	1798726729.214243	\\x7b226d6574686f64223a202274686f6d70736f6e222c2022636f756e74223a203130302c202270656e64696e67223a20302c20227265736f6c766564223a203130302c202261736b6564223a2066616c73652c20227265636f726473223a205b325d2c20226465636973696f6e73223a205b325d2c20226f776e223a205b322c20305d2c20227461626c6573223a205b305d2c202275736564223a2031332c20227370616e73223a205b31335d2c202263656c6c73223a205b31375d2c2022646966666572656e74223a20322c20226c6f6e67657374223a20302e3030393831313837383230343334353730332c202273756d6d6564223a20747275652c20226c6f77223a20302e302c202268696768223a20312e302c2022677261646573223a205b31315d2c202264656c617973223a205b332c2034385d2c20226f726967696e223a20312e302c2022626c6f636b73223a205b335d2c202273756d73223a205b322c20322c2032345d7d0a01000000000000005f0000000000000000000000000000000000000000005640cbebc405d0745940cbebc405d07459409e60486b719c574000000000000000000100000000000000050000000000000000000000000000000000000000000000306df2a4beaa5f40306df2a4beaa5f40000000000000000000000000000000005f000000000000000500000000000000000000000000000000000000000000000000000000000000000000000000000001000000000000001000000000000000698f3a1299cdda41020000000000000011000000000000001000000000000000fb043f1299cdda410400000000000000210000000000000010000000000000005517431299cdda4106000000000000003100000000000000080000000000000014cf441299cdda41070000000000000039000000000000000800000000000000af24471299cdda410800000000000000410000000000000008000000000000001d20491299cdda410a00000000000000490000000000000008000000000000008be04a1299cdda410b0000000000000051000000000000000400000000000000d4644b1299cdda410d000000000000005500000000000000040000000000000014e84b1299cdda410e000000000000005900000000000000040000000000000065714c1299cdda410f000000000000005d0000000000000004000000000000002bf64c1299cdda411000000000000000610000000000000004000000000000000d894d1299cdda41110000000000000000000000000000000000000000002e40dddddddddddded3fdcdddddddddded3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002e409a9999999999e93f333333333333034000000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002e40dddddddddddded3fdddddddddddded3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002040000000000000f03f0000000000000000000000000000000000000000000000000000000000002040000000000000f03f0000000000000000000000000000000000000000000000000000000000001c40dcb66ddbb66deb3fdcb66ddbb66deb3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002040000000000000ec3fffffffffffffeb3f000000000000000000000000000000000000000000000840000000000000f03f000000000000000000000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f00000000000000000000000000000000000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004052400000000000405440000000000080564000000000008057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c057400000000000c0574000000000000000000000000000000840000000000000104000000000000010400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000014400000000000001440000000000000144000000000000000000000000000005340000000000040554000000000008057400000000000c058400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940010000000000000014e84b1299cdda415800000000000000000000000000000059000000000000002bf64c1299cdda410800000000000000000000000000000061000000000000000d894d1299cdda4104000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000aac9c088ab0f51408cf8ffaeb2675040f6eaff7971189040abc9c088ab0f51408df8ffaeb2675040a317c3b1f3f317c01e7f3486c57d16c01e7f3486c57d164054fa152cb2280a40e84503202d63f53f2c430fbb7b2a524054fa152cb2280a40e84503202d63f53f0000000000000000000000000000000000000000000000003cc148931858f93fd8127f66c312e43f6914d6499f9941403cc148931858f93fd8127f66c312e43f0000000000000000000000000000000000000000000000001060b3ed6f4b5240c0f33e924ee89540a0124ea8b4cb4a401060b3ed6f4b5240c0f33e924ee895401060b3ed6f4b52c0c0f33e924ee895c0c0f33e924ee895400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
3310427345083753373	429791575856011539	615734036856174911	198726730654559	100	100	100	97	0	1798726730.65718	1798726730.65718	\\x7b226d6574686f64223a2022636f6e7465787475616c222c2022636f756e74223a203130302c202270656e64696e67223a20302c20227265736f6c766564223a203130302c202261736b6564223a2066616c73652c20227265636f726473223a205b325d2c20226465636973696f6e73223a205b325d2c20226f776e223a205b322c20305d2c20227461626c6573223a205b305d2c202275736564223a2031332c20227370616e73223a205b31335d2c202263656c6c73223a205b31355d2c2022646966666572656e74223a20322c20226c6f6e67657374223a20302e3033303637323037333336343235373831322c202273756d6d6564223a20747275652c20226c6f77223a20302e302c202268696768223a20312e302c2022677261646573223a205b31315d2c202264656c617973223a205b332c2034385d2c20226f726967696e223a20302e302c2022626c6f636b73223a205b335d2c202273756d73223a205b322c20322c2032345d7d0a01000000000000005e00000000000000000000000000000000000000000055407ef0c1071ffc57407ef0c1071ffc5740a2d6af14a87555400000000000000000010000000000000006000000000000000000000000000000000000000000000000000000002073400000000000207340000000000000000000000000000000005e0000000000000006000000000000000000000000000000000000000000000000000000000000000000000000000000010000000000000010000000000000004f5a791299cdda41020000000000000011000000000000001000000000000000e3dd861299cdda41040000000000000021000000000000001000000000000000bb7d931299cdda4106000000000000003100000000000000080000000000000050e3961299cdda41070000000000000039000000000000000800000000000000e0489a1299cdda4108000000000000004100000000000000080000000000000063449e1299cdda41090000000000000049000000000000000800000000000000b77ca11299cdda410a00000000000000510000000000000004000000000000000135a31299cdda410b0000000000000055000000000000000400000000000000f9d6a41299cdda410c0000000000000059000000000000000400000000000000c878a61299cdda410d000000000000005d000000000000000400000000000000253ba81299cdda410e0000000000000061000000000000000400000000000000d6e2a91299cdda410f0000000000000000000000000000000000000000002840555555555555ed3f555555555555ed3f00000000000000000100000000000000000000000000104000000000000000000000000000000000000000000000000000000000000000000000000000002e40000000000000f03f000000000000000000000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002e40bcbbbbbbbbbbeb3fbcbbbbbbbbbbfb3f00000000000000000100000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000002040000000000000ec3fffffffffffffeb3f000000000000000000000000000000000000000000002040000000000000ec3f000000000000ec3f000000000000000000000000000000000000000000002040000000000000e83f000000000000f83f000000000000000000000000000000000000000000002040000000000000ec3fffffffffffffeb3f000000000000000000000000000000000000000000001040000000000000e83f000000000000e83f000000000000000000000000000000000000000000001040000000000000e83fffffffffffffe73f000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f0000000000000000000000000000000000000000000000000000000000001040000000000000f03f000000000000000000000000000000000000000000000000000000000000f03f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043400000000000004e4000000000000054400000000000c05640000000000040574000000000004057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000008057400000000000805740000000000080574000000000000000000000000000000000000000000000f03f000000000000084000000000000014400000000000001440000000000000144000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000184000000000000018400000000000001840000000000000000000000000000043400000000000804e400000000000c05440000000000000584000000000008058400000000000805840000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400000000000005940000000000000594000000000000059400100000000000000f9d6a41299cdda41580000000000000000000000000000005900000000000000253ba81299cdda41080000000000000000000000000000006100000000000000d6e2a91299cdda410400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010b829175df45440023efe9541a95540e8c62b85d1f9bf4010b829175df45440023efe9541a9554047161b24e66d524081ea69f8421c534081ea69f8421c5340d4712aad5f292040d97ce8562a532040cca9fc8ba5408940d4712aad5f292040d97ce8562a532040d4712aad5f292040d97ce8562a532040d97ce8562a532040d4712aad5f291040da7ce8562a531040cca9fc8ba5407940d4712aad5f291040da7ce8562a531040d4712aad5f291040da7ce8562a531040da7ce8562a5310400400f6090020734016c0201f004fdd405a7ffd287cb073400400f6090020734016c0201f004fdd400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
\.


--
-- Data for Name: keyed; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.keyed (decider, digest, rank, id, arm, probability, current) FROM stdin;
4252555413299346431	7fad6a4d-0041-a937-5e2e-f646ad05bae1	0	198726728851359	a	0.5	t
4252555413299346431	c6c289e4-9e9c-05b2-1458-60387b73bcb1	0	198726728862735	b	0.5	t
4252555413299346431	d92b69cf-b82c-ecab-45c7-53f56002b2c0	0	198726728871265	a	0.8333333333308212	t
4252555413299346431	92303aa0-8483-6e18-e31f-c3165e4301ae	0	198726728873488	a	0.8749999999953954	t
4252555413299346431	beb21809-1d95-bc1c-f52a-8ebe5c69218f	0	198726728880846	a	0.8000000000013041	t
4252555413299346431	5d652c98-a791-ef10-a915-3b4da6fe1a78	0	198726728883204	a	0.8204692898264506	t
4252555413299346431	724cae30-0cc4-6646-28ca-14bcae9e95ed	0	198726728885277	a	0.8312717300686776	t
4252555413299346431	09208114-0b67-7b45-dbe9-83b2f0d4ae02	0	198726728887148	a	0.8376205026487877	t
4252555413299346431	4c485bf5-8487-304a-a08f-fe56bf090576	0	198726728893928	a	0.8415652992329334	t
4252555413299346431	14817f52-178f-6bc3-d9bd-e29d8e163b17	0	198726728895884	a	0.8473928353495055	t
4252555413299346431	e4abd15e-d0ac-9427-4078-67b96764cd65	0	198726728897805	a	0.8509432750721144	t
4252555413299346431	7c40c449-6682-3b3a-aadf-56ae1ab1a8d1	0	198726728899618	a	0.8531549552491144	t
4252555413299346431	d2254ef9-34d9-7f55-d313-47c5894e666a	0	198726728905590	a	0.8545243591874584	t
4252555413299346431	7dbf3115-760d-ec34-9f5e-9d29719836d1	0	198726728907483	a	0.8573950900258401	t
4252555413299346431	14a5778f-aade-ef87-0eb1-0998278b9302	0	198726728912735	a	0.8591684413345935	t
4252555413299346431	0e51228e-46bd-0714-e1c8-a7aa0a33aad5	0	198726728915086	a	0.8602405323412325	t
4252555413299346431	14c483dd-b461-a16a-c89a-1f6edfd9539e	0	198726728920111	a	0.8608449223374574	t
4252555413299346431	9da2aeb2-4657-b466-0901-810a3f2d705f	0	198726728922325	a	0.8626122588733347	t
4252555413299346431	fd921258-21fd-97e4-fb6b-77dd76912e94	0	198726728930492	a	0.8636852265500987	t
4252555413299346431	3312ebe0-4d1d-4250-7614-8b9a309b1294	0	198726728932911	a	0.8642956450614653	t
4252555413299346431	a2b61a68-9a37-960a-824d-8e7fcf77eff5	0	198726728940202	a	0.8645877601823193	t
4252555413299346431	0c77d166-5c3d-6b9e-42f8-644b029c3784	0	198726728943462	b	0.1217092112921112	t
4252555413299346431	d5a733e4-9095-7b55-bb7f-b555e53a2392	0	198726728946204	a	0.9635473560837017	t
4252555413299346431	a82c5058-288f-9879-c023-1a79b84b2670	0	198726728954860	a	0.9643105525298605	t
4252555413299346431	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	0	198726728957462	a	0.9572770116966848	t
4252555413299346431	28b08f2c-dad5-d649-e905-7da3c3c499b9	0	198726728959772	a	0.9453643880101782	t
4252555413299346431	de7e0810-272d-723b-36d1-6863aaf40cb2	0	198726728966096	a	0.9469879497893834	t
4252555413299346431	e73404b0-52be-2839-9fe4-d7e4ebbe620b	0	198726728968329	a	0.9482378519306826	t
4252555413299346431	06329c1e-fd66-4043-682d-a58ad692ed14	0	198726728972525	a	0.9492107621804728	t
4252555413299346431	b47bc1ef-55ed-a62e-03f7-a0dddbec5117	0	198726728974785	a	0.9482233161684587	t
4252555413299346431	cb40381d-0888-3797-95d2-eb0a86531968	0	198726728980914	a	0.9394696209642884	t
4252555413299346431	8748622b-0619-4e77-0eb5-2ca0dcf64709	0	198726728984767	a	0.9405472409878857	t
4252555413299346431	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	0	198726728987160	a	0.9413840200651843	t
4252555413299346431	3e281f8d-c5bd-5718-28a5-f7a29010b017	0	198726728989329	a	0.9421392832407743	t
4252555413299346431	a2517010-df0f-40f9-6cfd-3cdbb34df557	0	198726728993824	a	0.942653903905184	t
4252555413299346431	80431c9e-71dd-1590-ea2c-d71f909184a9	0	198726728996024	a	0.9429972435708167	t
4252555413299346431	64d093f5-3e3b-505e-d9e7-0d4c33dc910f	0	198726728998146	a	0.9367813138701604	t
4252555413299346431	ac2aaadd-2c49-ccde-c0bd-59a9880a4cf7	0	198726729006719	a	0.9420662965897649	t
4252555413299346431	8b343ea0-78b8-750a-8a3c-e61047f22f2f	0	198726729009619	a	0.9427667772731508	t
4252555413299346431	5c138c76-4b5f-3642-6ba1-c43a7a772208	0	198726729012206	a	0.9429786394133974	t
4252555413299346431	a5980545-0339-6907-907c-4502cbb9a5c3	0	198726729014536	a	0.943095434148089	t
4252555413299346431	49436c56-05b5-c523-52f1-67ecd9964958	0	198726729016617	a	0.9435432633456555	t
4252555413299346431	6d894aa3-ee80-2549-d7f3-40e7c1cf0d1c	0	198726729024926	a	0.9438336179046706	t
4252555413299346431	85858a4c-30f2-3472-a743-93aa9696f807	0	198726729031777	a	0.9440097632954283	t
4252555413299346431	24cb9a87-7223-5a2a-6403-c997db3ae8d0	0	198726729036644	a	0.9441014797096816	t
4252555413299346431	4f5dddf0-1d13-76ae-0422-99f0b65d329a	0	198726729039325	a	0.945723986638477	t
4252555413299346431	a004198c-7d4c-eaf7-f89c-2279815b2bb7	0	198726729045650	b	0.054001638010782206	t
4252555413299346431	cefdd5fb-dd55-bb91-fcef-28c347b410f8	0	198726729048387	a	0.9748127543306554	t
4252555413299346431	41643ac6-414c-e80b-ae17-b888fad779b6	0	198726729050805	a	0.9750720062941337	t
4252555413299346431	1879c048-d754-636c-23e0-222c87f01039	0	198726729055951	a	0.9753209460011444	t
4252555413299346431	1576edbf-0f60-31f5-c124-e24feef8b52a	0	198726729058535	a	0.9755614120244265	t
4252555413299346431	7ff44a5a-d43e-3130-c3dc-93ec3e98b8f8	0	198726729060698	a	0.9757941339359508	t
4252555413299346431	0b5427c6-dd9a-d6d1-1e17-1424a2cf9443	0	198726729065696	a	0.9760196915123397	t
4252555413299346431	c7858410-5a02-bb2a-17fd-485d4f35ce80	0	198726729067827	a	0.9762485331182837	t
4252555413299346431	909e57e7-2d57-2ff0-8d83-6033ff2c6403	0	198726729073215	a	0.9764646593269312	t
4252555413299346431	0b4251e8-8d1a-193c-a118-55ad61e1e4ce	0	198726729075215	a	0.976674089845444	t
4252555413299346431	ce8f625b-169b-6fb9-3774-6988393608c7	0	198726729077306	a	0.9768773560938575	t
4252555413299346431	09aa118f-f2ae-4da9-9214-ee8ddcd62dc5	0	198726729093100	a	0.9770775604576607	t
4252555413299346431	5bf5df7e-a13c-9891-d2a1-7be29f87f9fc	0	198726729096398	a	0.9772716319722499	t
4252555413299346431	54e50915-7b12-60e9-15e3-7529293028c6	0	198726729098855	a	0.977460112701623	t
4252555413299346431	bd6db553-f482-5b8b-53f8-404c5b611abb	0	198726729101558	a	0.977643423783207	t
4252555413299346431	4c21dfdf-ff66-d315-eeba-f81bd7ab4be8	0	198726729104422	a	0.9778189277973506	t
4252555413299346431	5377083e-a769-00dc-4dfb-760683056346	0	198726729109416	a	0.977994714402895	t
4252555413299346431	b096ad96-3167-123e-ba2e-35d7941ca07b	0	198726729111722	a	0.9781657451768953	t
4252555413299346431	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	0	198726729116448	b	0.02166763377577007	t
4252555413299346431	b42b8c3a-970a-9b41-356c-60704240ed9f	0	198726729118807	a	0.9786635998055766	t
4252555413299346431	369654f8-aea7-ae5c-33eb-457dd5b3fc84	0	198726729124585	a	0.978820985355899	t
4252555413299346431	471c4a09-06d5-ff51-08ec-a1d77983597c	0	198726729126764	a	0.9789747335226991	t
4252555413299346431	53d25c10-212b-ccd1-be54-8eb54e9a1452	0	198726729132084	a	0.9791250261838352	t
4252555413299346431	995b386f-f39f-b419-e536-678c27a56000	0	198726729135340	a	0.9792727539832456	t
4252555413299346431	fa1015eb-652a-55b0-3b1f-6a7cafd3d112	0	198726729140433	a	0.9794047800937743	t
4252555413299346431	985aa8f2-ea7f-39cb-322b-51673c9eb150	0	198726729142665	a	0.9795468598204752	t
4252555413299346431	c609cd9d-0ae8-fc5a-c390-7690a1504b08	0	198726729148384	a	0.9796856090377003	t
4252555413299346431	0a8586f2-a4a4-e6ba-07d9-3122fdbbc840	0	198726729150724	a	0.979821256549091	t
4252555413299346431	23f4208b-cdf2-54f9-3700-5fa3d9f65062	0	198726729152890	a	0.979954047582151	t
4252555413299346431	18483ba1-8312-8794-b18a-ae01d5ede0bd	0	198726729160715	a	0.9800841192046084	t
4252555413299346431	d7ecc4d5-6734-9541-ac69-27b4ebaa6177	0	198726729163499	a	0.9802115888054096	t
4252555413299346431	def2f8cb-d6ea-70e0-0c89-41af86f00a3a	0	198726729165841	a	0.9803358077000459	t
4252555413299346431	1ec020a6-b838-d058-fc73-7bbff08ab6aa	0	198726729167969	a	0.980447092812484	t
4252555413299346431	9dea21de-c62c-565a-4fa2-55cb1b9e7bca	0	198726729170065	a	0.980568908827605	t
4252555413299346431	13d7aba9-69b5-a3a1-76d6-6209d9f25405	0	198726729172191	b	0.01931179033132258	t
4252555413299346431	07f3ab36-f5fb-5899-5cb5-0bdca2a58f5a	0	198726729174162	a	0.9808429041787575	t
4252555413299346431	e9ed7f77-0b13-7346-351f-20cbdf7681aa	0	198726729176186	a	0.9809567115673347	t
4252555413299346431	d918381c-2225-a767-5333-b9f96912e692	0	198726729178107	a	0.9810684558382744	t
4252555413299346431	ed74eb42-357c-3f76-2cb8-a81f3b513d7e	0	198726729180165	a	0.9811782099643376	t
4252555413299346431	475db796-6739-0a08-135b-af2383121c46	0	198726729182082	a	0.9812849968781591	t
4252555413299346431	df7bd5dc-b0b9-502f-57b5-9dc4395c92dc	0	198726729184160	a	0.9813910036817054	t
4252555413299346431	6886f97b-5786-23f0-ec60-e5b5f7a33195	0	198726729186122	a	0.9814951900984027	t
4252555413299346431	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	0	198726729188263	a	0.9815976142205227	t
4252555413299346431	97b17992-61fd-6c64-3bab-1e358b8d8aa9	0	198726729190557	a	0.9816984214351865	t
4252555413299346431	9ac9285c-a1fa-d9af-3626-097106a809bd	0	198726729192579	a	0.9817975462905565	t
4252555413299346431	1086a6e0-7655-1cd1-8786-50b35986e864	0	198726729194501	a	0.9818950434903041	t
4252555413299346431	0a682ced-4aa4-624c-d6e2-5f543bf8e5e8	0	198726729196612	a	0.981990962814807	t
4252555413299346431	4e737446-f2b5-e1c6-1e3d-ce117f567547	0	198726729198573	a	0.9820855804530357	t
4252555413299346431	65fe3a8d-4722-bddf-f29d-bc4ec1a37d1f	0	198726729200710	a	0.9821785398171822	t
4252555413299346431	84153719-bc99-c0b5-105e-1840ded8904c	0	198726729202601	a	0.9822700366687467	t
4252555413299346431	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	0	198726729204761	a	0.9823601139900178	t
4252555413299346431	0d1d3416-8535-1c2f-d352-ad09ad93f972	0	198726729207020	a	0.9824488834642856	t
4252555413299346431	7ec11b98-62f4-581d-e707-e529eee722f3	0	198726729209537	a	0.9825362921648726	t
4252555413299346431	87820e70-7b71-8ccf-3c97-6efa36df04bb	0	198726729211584	a	0.9826223810094089	t
3310427345083753373	7fad6a4d-0041-a937-5e2e-f646ad05bae1	0	198726729444473	b	0.5	t
3310427345083753373	c6c289e4-9e9c-05b2-1458-60387b73bcb1	0	198726729498264	a	0.5	t
3310427345083753373	d92b69cf-b82c-ecab-45c7-53f56002b2c0	0	198726729537577	b	0.5	t
3310427345083753373	92303aa0-8483-6e18-e31f-c3165e4301ae	0	198726729554323	b	0.5	t
3310427345083753373	beb21809-1d95-bc1c-f52a-8ebe5c69218f	0	198726729705245	a	0.99	t
3310427345083753373	5d652c98-a791-ef10-a915-3b4da6fe1a78	0	198726729724634	a	0.99	t
3310427345083753373	724cae30-0cc4-6646-28ca-14bcae9e95ed	0	198726729742211	a	0.99	t
3310427345083753373	09208114-0b67-7b45-dbe9-83b2f0d4ae02	0	198726729763048	a	0.99	t
3310427345083753373	4c485bf5-8487-304a-a08f-fe56bf090576	0	198726729799109	a	0.99	t
3310427345083753373	14817f52-178f-6bc3-d9bd-e29d8e163b17	0	198726729823049	b	0.01	t
3310427345083753373	e4abd15e-d0ac-9427-4078-67b96764cd65	0	198726729844731	a	0.99	t
3310427345083753373	7c40c449-6682-3b3a-aadf-56ae1ab1a8d1	0	198726729854788	a	0.99	t
3310427345083753373	d2254ef9-34d9-7f55-d313-47c5894e666a	0	198726729864739	a	0.99	t
3310427345083753373	7dbf3115-760d-ec34-9f5e-9d29719836d1	0	198726729874825	a	0.99	t
3310427345083753373	14a5778f-aade-ef87-0eb1-0998278b9302	0	198726729885869	a	0.99	t
3310427345083753373	0e51228e-46bd-0714-e1c8-a7aa0a33aad5	0	198726729896232	a	0.99	t
3310427345083753373	14c483dd-b461-a16a-c89a-1f6edfd9539e	0	198726729915773	a	0.99	t
3310427345083753373	9da2aeb2-4657-b466-0901-810a3f2d705f	0	198726729933224	a	0.99	t
3310427345083753373	fd921258-21fd-97e4-fb6b-77dd76912e94	0	198726729953539	a	0.99	t
3310427345083753373	3312ebe0-4d1d-4250-7614-8b9a309b1294	0	198726729970018	a	0.99	t
3310427345083753373	a2b61a68-9a37-960a-824d-8e7fcf77eff5	0	198726729989549	a	0.99	t
3310427345083753373	0c77d166-5c3d-6b9e-42f8-644b029c3784	0	198726729999434	a	0.99	t
3310427345083753373	d5a733e4-9095-7b55-bb7f-b555e53a2392	0	198726730009042	a	0.99	t
3310427345083753373	a82c5058-288f-9879-c023-1a79b84b2670	0	198726730018550	a	0.99	t
3310427345083753373	f1c7d7e0-3c42-0e23-6e79-1a98ed8c2205	0	198726730027761	a	0.99	t
3310427345083753373	28b08f2c-dad5-d649-e905-7da3c3c499b9	0	198726730034874	a	0.99	t
3310427345083753373	de7e0810-272d-723b-36d1-6863aaf40cb2	0	198726730044751	a	0.99	t
3310427345083753373	e73404b0-52be-2839-9fe4-d7e4ebbe620b	0	198726730050928	a	0.99	t
3310427345083753373	06329c1e-fd66-4043-682d-a58ad692ed14	0	198726730059618	b	0.01	t
3310427345083753373	b47bc1ef-55ed-a62e-03f7-a0dddbec5117	0	198726730077442	a	0.99	t
3310427345083753373	cb40381d-0888-3797-95d2-eb0a86531968	0	198726730090503	a	0.99	t
3310427345083753373	8748622b-0619-4e77-0eb5-2ca0dcf64709	0	198726730107382	a	0.99	t
3310427345083753373	ef1e7cf7-b80b-d58a-7c3a-494ddbef0a06	0	198726730124717	a	0.99	t
3310427345083753373	3e281f8d-c5bd-5718-28a5-f7a29010b017	0	198726730142635	a	0.99	t
3310427345083753373	a2517010-df0f-40f9-6cfd-3cdbb34df557	0	198726730184412	a	0.99	t
3310427345083753373	80431c9e-71dd-1590-ea2c-d71f909184a9	0	198726730200524	a	0.99	t
3310427345083753373	64d093f5-3e3b-505e-d9e7-0d4c33dc910f	0	198726730215154	a	0.99	t
3310427345083753373	ac2aaadd-2c49-ccde-c0bd-59a9880a4cf7	0	198726730224160	a	0.99	t
3310427345083753373	8b343ea0-78b8-750a-8a3c-e61047f22f2f	0	198726730233881	a	0.99	t
3310427345083753373	5c138c76-4b5f-3642-6ba1-c43a7a772208	0	198726730239777	a	0.99	t
3310427345083753373	a5980545-0339-6907-907c-4502cbb9a5c3	0	198726730247992	a	0.99	t
3310427345083753373	49436c56-05b5-c523-52f1-67ecd9964958	0	198726730256467	b	0.01	t
3310427345083753373	6d894aa3-ee80-2549-d7f3-40e7c1cf0d1c	0	198726730262549	a	0.99	t
3310427345083753373	85858a4c-30f2-3472-a743-93aa9696f807	0	198726730270790	a	0.99	t
3310427345083753373	24cb9a87-7223-5a2a-6403-c997db3ae8d0	0	198726730280722	a	0.99	t
3310427345083753373	4f5dddf0-1d13-76ae-0422-99f0b65d329a	0	198726730287423	a	0.99	t
3310427345083753373	a004198c-7d4c-eaf7-f89c-2279815b2bb7	0	198726730295942	a	0.99	t
3310427345083753373	cefdd5fb-dd55-bb91-fcef-28c347b410f8	0	198726730304645	a	0.99	t
3310427345083753373	41643ac6-414c-e80b-ae17-b888fad779b6	0	198726730311160	a	0.99	t
3310427345083753373	1879c048-d754-636c-23e0-222c87f01039	0	198726730319564	a	0.99	t
3310427345083753373	1576edbf-0f60-31f5-c124-e24feef8b52a	0	198726730328945	a	0.99	t
3310427345083753373	7ff44a5a-d43e-3130-c3dc-93ec3e98b8f8	0	198726730333640	a	0.99	t
3310427345083753373	0b5427c6-dd9a-d6d1-1e17-1424a2cf9443	0	198726730338459	a	0.99	t
3310427345083753373	c7858410-5a02-bb2a-17fd-485d4f35ce80	0	198726730346907	a	0.99	t
3310427345083753373	909e57e7-2d57-2ff0-8d83-6033ff2c6403	0	198726730352507	a	0.99	t
3310427345083753373	0b4251e8-8d1a-193c-a118-55ad61e1e4ce	0	198726730357714	a	0.99	t
3310427345083753373	ce8f625b-169b-6fb9-3774-6988393608c7	0	198726730366713	a	0.99	t
3310427345083753373	09aa118f-f2ae-4da9-9214-ee8ddcd62dc5	0	198726730371924	a	0.99	t
3310427345083753373	5bf5df7e-a13c-9891-d2a1-7be29f87f9fc	0	198726730377121	a	0.99	t
3310427345083753373	54e50915-7b12-60e9-15e3-7529293028c6	0	198726730386396	a	0.99	t
3310427345083753373	bd6db553-f482-5b8b-53f8-404c5b611abb	0	198726730391934	a	0.99	t
3310427345083753373	4c21dfdf-ff66-d315-eeba-f81bd7ab4be8	0	198726730396731	a	0.99	t
3310427345083753373	5377083e-a769-00dc-4dfb-760683056346	0	198726730405624	a	0.99	t
3310427345083753373	b096ad96-3167-123e-ba2e-35d7941ca07b	0	198726730410784	a	0.99	t
3310427345083753373	ad400d06-2536-0f24-8d5f-3c89ace4fc2e	0	198726730415844	a	0.99	t
3310427345083753373	b42b8c3a-970a-9b41-356c-60704240ed9f	0	198726730424135	a	0.99	t
3310427345083753373	369654f8-aea7-ae5c-33eb-457dd5b3fc84	0	198726730429386	a	0.99	t
3310427345083753373	471c4a09-06d5-ff51-08ec-a1d77983597c	0	198726730434427	a	0.99	t
3310427345083753373	53d25c10-212b-ccd1-be54-8eb54e9a1452	0	198726730453823	a	0.99	t
3310427345083753373	995b386f-f39f-b419-e536-678c27a56000	0	198726730459050	a	0.99	t
3310427345083753373	fa1015eb-652a-55b0-3b1f-6a7cafd3d112	0	198726730464144	a	0.99	t
3310427345083753373	985aa8f2-ea7f-39cb-322b-51673c9eb150	0	198726730473055	a	0.99	t
3310427345083753373	c609cd9d-0ae8-fc5a-c390-7690a1504b08	0	198726730478613	a	0.99	t
3310427345083753373	0a8586f2-a4a4-e6ba-07d9-3122fdbbc840	0	198726730483792	a	0.99	t
3310427345083753373	23f4208b-cdf2-54f9-3700-5fa3d9f65062	0	198726730492359	a	0.99	t
3310427345083753373	18483ba1-8312-8794-b18a-ae01d5ede0bd	0	198726730497538	a	0.99	t
3310427345083753373	d7ecc4d5-6734-9541-ac69-27b4ebaa6177	0	198726730502737	a	0.99	t
3310427345083753373	def2f8cb-d6ea-70e0-0c89-41af86f00a3a	0	198726730512069	a	0.99	t
3310427345083753373	1ec020a6-b838-d058-fc73-7bbff08ab6aa	0	198726730518093	a	0.99	t
3310427345083753373	9dea21de-c62c-565a-4fa2-55cb1b9e7bca	0	198726730523341	a	0.99	t
3310427345083753373	13d7aba9-69b5-a3a1-76d6-6209d9f25405	0	198726730529080	a	0.99	t
3310427345083753373	07f3ab36-f5fb-5899-5cb5-0bdca2a58f5a	0	198726730538529	a	0.99	t
3310427345083753373	e9ed7f77-0b13-7346-351f-20cbdf7681aa	0	198726730544597	a	0.99	t
3310427345083753373	d918381c-2225-a767-5333-b9f96912e692	0	198726730550201	a	0.99	t
3310427345083753373	ed74eb42-357c-3f76-2cb8-a81f3b513d7e	0	198726730555603	a	0.99	t
3310427345083753373	475db796-6739-0a08-135b-af2383121c46	0	198726730564606	a	0.99	t
3310427345083753373	df7bd5dc-b0b9-502f-57b5-9dc4395c92dc	0	198726730570729	a	0.99	t
3310427345083753373	6886f97b-5786-23f0-ec60-e5b5f7a33195	0	198726730575733	a	0.99	t
3310427345083753373	98cc8e8a-2682-b9a1-fb05-ffe5b9a3ae13	0	198726730580852	a	0.99	t
3310427345083753373	97b17992-61fd-6c64-3bab-1e358b8d8aa9	0	198726730589401	a	0.99	t
3310427345083753373	9ac9285c-a1fa-d9af-3626-097106a809bd	0	198726730595291	a	0.99	t
3310427345083753373	1086a6e0-7655-1cd1-8786-50b35986e864	0	198726730601242	a	0.99	t
3310427345083753373	0a682ced-4aa4-624c-d6e2-5f543bf8e5e8	0	198726730606984	a	0.99	t
3310427345083753373	4e737446-f2b5-e1c6-1e3d-ce117f567547	0	198726730617223	a	0.99	t
3310427345083753373	65fe3a8d-4722-bddf-f29d-bc4ec1a37d1f	0	198726730623319	a	0.99	t
3310427345083753373	84153719-bc99-c0b5-105e-1840ded8904c	0	198726730628703	a	0.99	t
3310427345083753373	6f57cbfc-b588-f8c1-bbdb-f10433cc1136	0	198726730634117	a	0.99	t
3310427345083753373	0d1d3416-8535-1c2f-d352-ad09ad93f972	0	198726730643350	a	0.99	t
3310427345083753373	7ec11b98-62f4-581d-e707-e529eee722f3	0	198726730649382	a	0.99	t
3310427345083753373	87820e70-7b71-8ccf-3c97-6efa36df04bb	0	198726730654559	a	0.99	t
\.


--
-- Data for Name: offers; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.offers (decider, digest, arms) FROM stdin;
4252555413299346431	3554d2b8-a1e3-4099-0538-65de8576d146	["a", "b"]
3310427345083753373	3554d2b8-a1e3-4099-0538-65de8576d146	["a", "b"]
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: hannan; Owner: -
--

COPY hannan.receipts (call, "time") FROM stdin;
2995142634933995949	2026-12-31 14:18:48.651031+00
4620510980122449825	2026-12-31 14:18:49.213706+00
1922714138237796240	2026-12-31 14:18:49.386237+00
2607814631227973027	2026-12-31 14:18:50.656691+00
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


