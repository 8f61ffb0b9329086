"""`AsyncDecider`, and how it gathers calls."""

import asyncio
import contextlib
import sqlite3
import threading

import pytest

import hannan as hn
from hannan.live.errors import UnavailableError
from hannan.live.gathering import Gatherer


def test_it_has_every_public_call_of_a_decider():
    public = [
        {name for name in dir(kind) if name[0] != "_"} for kind in (hn.Decider, hn.AsyncDecider)
    ]
    assert public[0] == public[1]


@pytest.mark.parametrize("kind", ["memory", "sqlite", "postgres"])
def test_concurrent_callers_each_get_their_own_answer(kind, tmp_path, request):
    where = {"path": tmp_path / "shop.db"} if kind == "sqlite" else {}
    if kind == "postgres":
        where = {"path": request.getfixturevalue("postgres_url"), "name": "shop"}

    async def visit(shop, n):
        offer = [None, ["a"], ["b", "c"], ["z"]][n % 4]
        ticket = await shop.decide(offer, context={"n": n}, key=str(n))
        assert ticket.arm in (offer or "abc")
        if n % 3:
            return await shop.resolve(ticket.id, reward="many" if n == 4 else n)
        return await shop.add_reward(key=str(n), amount=n)

    async def main():
        async with hn.AsyncDecider(**where, arms=["a", "b", "c"]) as shop:
            assert await shop.arms == ["a", "b", "c"]
            visits = (visit(shop, n) for n in range(40))
            return await asyncio.gather(*visits, return_exceptions=True), await shop.log()

    outcomes, log = asyncio.run(main())
    refused = [n for n, outcome in enumerate(outcomes) if outcome != "counted"]
    assert refused == sorted([4, *range(3, 40, 4)])
    assert all(isinstance(outcomes[n], hn.HannanError) for n in refused)
    assert len(log) == 30
    for key, context, reward in log.select("key", "context", "reward").rows():
        assert (context, reward) == (f'{{"n":{key}}}', None if key == "4" else int(key))


def test_the_loop_runs_on_while_the_store_is_locked_and_closing_finishes_the_calls(tmp_path):
    async def main():
        async with hn.AsyncDecider(tmp_path / "shop.db", arms=["a"]) as shop:
            with contextlib.closing(sqlite3.connect(tmp_path / "shop.db")) as holder:
                holder.execute("BEGIN IMMEDIATE")
                waiting = asyncio.create_task(shop.decide())
                await asyncio.sleep(0.1)
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(shop.decide(), 0.1)
                assert not waiting.done()
        return await waiting

    ticket = asyncio.run(main())
    assert hn.Decider(tmp_path / "shop.db").log()["id"].to_list() == [ticket.id]


def gathered(work, items, around=contextlib.nullcontext):
    async def main():
        gatherer = Gatherer(around)
        calls = (gatherer.batched("lane", None, work, item) for item in items)
        return await asyncio.gather(*calls, return_exceptions=True)

    return [item for item, result in zip(items, asyncio.run(main()), strict=True) if result != item]


@pytest.mark.parametrize(
    ("error", "batches", "failed"), [(hn.HannanError, 7, [2]), (UnavailableError, 1, range(8))]
)
def test_gathered_calls_share_an_outage_but_not_a_mistake(error, batches, failed):
    seen = []

    def work(items):
        seen.append(items)
        if 2 in items:
            raise error
        return items

    assert gathered(work, range(8)) == list(failed)
    assert (seen[0], len(seen)) == (list(range(8)), batches)


def test_no_call_is_acknowledged_if_the_shared_sync_fails():
    @contextlib.contextmanager
    def failing_sync():
        yield
        raise UnavailableError

    assert gathered(list, [1, 2], failing_sync) == [1, 2]


def test_a_call_that_arrives_during_an_outage_does_not_wait_for_a_second_timeout():
    tried, timed_out = [], threading.Event()

    def work():
        tried.append(timed_out.wait(60))
        raise UnavailableError

    async def main():
        gatherer, calls = Gatherer(), []
        for _ in range(2):
            calls.append(asyncio.create_task(gatherer.alone("lane", work)))
            await asyncio.sleep(0.05)
        timed_out.set()
        return await asyncio.gather(*calls, return_exceptions=True)

    assert [type(result) for result in asyncio.run(main())] == [UnavailableError] * 2
    assert tried == [True]
