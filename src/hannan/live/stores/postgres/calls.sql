-- `decide`, `resolve` and `add_reward`, each in one round trip.
--
-- A Decider has three advisory locks, which are taken in this order: the head's (~id), for changing
-- the model; the gate (id # 1), which these calls share and a reset holds alone; and, after any
-- rows' locks, the log's (id), under which ids and steps are given out and committed in order.

-- The edge is that before the call added its decisions or settlements. The id is one of its own.
CREATE TYPE hannan.result AS (refused text, added int, edge hannan.edge, id bigint, details json);

-- The oldest of a key's tickets whose arm is offered, or else the new one. It becomes current.
CREATE FUNCTION hannan.ticket_for(me bigint, draw jsonb, new_id bigint, offered jsonb) RETURNS jsonb
LANGUAGE plpgsql STRICT AS $$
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

-- Log a worker's draws, unless the arms or the settings have changed since they were made. The id
-- of each is the result's id plus its place, and the details have the tickets of those with keys.
CREATE FUNCTION hannan.append(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
LANGUAGE plpgsql AS $$
DECLARE
    draws CONSTANT jsonb := request->'draws';
    since CONSTANT bigint := request->'since';
    offered CONSTANT uuid := hannan.digest(request->>'offer');
    arms jsonb;
    edge hannan.edge;
    repeated boolean;
    first bigint;
    elapsed float8;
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
            elapsed := edge.time - coalesce(
                (SELECT time FROM hannan.decisions WHERE decider = me AND id = edge.last_id),
                (SELECT time FROM hannan.heads WHERE decider = me));
            first := least(abs(elapsed) * 5e5, 2 ^ 44);
            first := CASE WHEN elapsed < 0 THEN floor(random() * (first + 65536)) ELSE first END;
            first := greatest(edge.last_id + first, edge.last_id + 1, since + 1);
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

-- Note changes of rewards for every model to replay, unless they were checked by old settings.
CREATE FUNCTION hannan.settle(
    me bigint, changes hannan.settlements[], request jsonb, refusal text, own bigint, details json
) RETURNS hannan.result LANGUAGE plpgsql AS $$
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

-- Write rewards, which come in the order of their ids so that two calls cannot deadlock. The
-- details have each ticket's status and reward before, from which the worker words the outcome.
CREATE FUNCTION hannan.resolve(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
LANGUAGE plpgsql AS $$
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

-- Add an event to a ticket's reward. The details have the reward before, and any earlier amount.
CREATE FUNCTION hannan.add_reward(me bigint, this_call bigint, request jsonb) RETURNS hannan.result
LANGUAGE plpgsql AS $$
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

-- Make this transaction's commit wait for the disk, whatever the server's own setting.
CREATE FUNCTION hannan.be_durable() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;
END $$;

-- A whole call. The first commit releases the locks without waiting for the disk or a standby.
-- The second does that waiting, together with other workers, before the answer leaves.
CREATE PROCEDURE hannan.submit(
    me bigint, this_call bigint, request jsonb, INOUT answer json DEFAULT NULL
) LANGUAGE plpgsql AS $$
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
