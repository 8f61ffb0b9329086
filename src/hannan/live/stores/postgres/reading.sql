-- What every transaction needs, and how a worker learns what the others have done.

-- Plans are kept, and cannot see that a range of ids is short. So they must neither read a table
-- as if it were still small, nor start helpers and a compiler because it has become large.
-- The timeout ends the wait of a session whose worker was killed before it could cancel.
CREATE FUNCTION hannan.tune() RETURNS json LANGUAGE plpgsql AS $$
BEGIN
    RETURN to_json(ARRAY[set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
        set_config('enable_bitmapscan', 'off', true), set_config('enable_sort', 'off', true),
        set_config('max_parallel_workers_per_gather', '0', true),
        set_config('plan_cache_mode', 'force_generic_plan', true),
        set_config('extra_float_digits', '1', true), set_config('lock_timeout', '20s', true)]);
END $$;

CREATE FUNCTION hannan.digest(words text) RETURNS uuid LANGUAGE sql STABLE
AS $$ SELECT left(encode(sha256(convert_to(words, 'UTF8')), 'hex'), 32)::uuid $$;

CREATE FUNCTION hannan.now() RETURNS float8 LANGUAGE sql VOLATILE
AS $$ SELECT date_part('epoch', clock_timestamp()) $$;

-- Decisions as Python's `Decision` has them, and beside them the text of each offer, once.
CREATE FUNCTION hannan.packed(me bigint, decisions hannan.decisions[], whole boolean) RETURNS json
LANGUAGE plpgsql STABLE AS $$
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

-- The settlements in a range of steps, and their decisions.
CREATE FUNCTION hannan.settled(me bigint, after bigint, through bigint) RETURNS json
LANGUAGE plpgsql STABLE AS $$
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

-- Where the log ends, as Python's `Edge` has it. The clock adds up the server's forward steps.
CREATE TYPE hannan.edge AS (
    revision bigint, last_id bigint, time float8, clock float8, oldest float8, last_example bigint,
    count bigint, step bigint, unsaved bigint, recorded bigint, last_offer uuid
);

CREATE FUNCTION hannan.edge_of(me bigint) RETURNS hannan.edge LANGUAGE plpgsql STABLE AS $$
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

-- What follows a worker's `Mark`, as of one moment. It starts again from the head if that has
-- changed, or if the worker has heard of something that a failover or a restore has since undone.
CREATE FUNCTION hannan.news(me bigint, mark jsonb) RETURNS json LANGUAGE plpgsql STABLE AS $$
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
