"""Deleting what only pruned decisions used, a slice at a time."""

from hannan.live.stores.pacing import in_slices
from hannan.live.stores.postgres.transaction import Transaction
from hannan.live.stores.protocol import Store

# Not as a join, which without statistics may be planned to read the whole log for each slice.
_PRUNED = "(SELECT id FROM hannan.decisions WHERE decider = {me} AND id = old.id) IS NULL"
_EXAMPLES = f"DELETE FROM hannan.examples old WHERE decider = {{me}} AND id > 0 AND {_PRUNED}"
_KEYS = f"""WITH page AS (SELECT ARRAY(SELECT digest FROM hannan.keyed
        WHERE decider = {{me}} AND digest > {{after}} ORDER BY digest LIMIT {{limit}}) AS digests
    ), gone AS (DELETE FROM hannan.keyed old WHERE decider = {{me}}
        AND digest = ANY((SELECT digests FROM page)::uuid[]) AND {_PRUNED})
    SELECT to_json(digests[cardinality(digests)]) FROM page"""
_UNUSED = """SELECT to_json(ARRAY(SELECT digest FROM hannan.offers WHERE decider = {me}
    EXCEPT SELECT offer FROM hannan.decisions WHERE decider = {me}))"""
_OFFERS = """DELETE FROM hannan.offers WHERE decider = {me} AND digest = ANY({unused})
    AND digest NOT IN (SELECT offer FROM hannan.decisions WHERE decider = {me} AND id > {last})"""


def tidy(store: Store, keys: bool) -> None:
    def drop_keys(tx: Transaction, after: str, limit: int) -> tuple[str | None, int]:
        return tx.ask(_KEYS, after=after, limit=limit), 0

    def find_offers(tx: Transaction) -> tuple[int, list[str]]:
        tx.take_time()
        return tx.edge.last_id, tx.ask(_UNUSED)

    def drop_offers(tx: Transaction, start: int, limit: int) -> tuple[int | None, int]:
        # The long search took no lock, so what has been decided since is checked under one.
        tx.send_last(_OFFERS, unused=unused[start : start + limit], last=last_id)
        return start + limit if start + limit < len(unused) else None, 0

    store.run(Transaction.send, _EXAMPLES, writing=True)
    if keys:
        in_slices(store, drop_keys, "0" * 32)
    last_id, unused = store.run(find_offers, writing=False)
    if unused:
        in_slices(store, drop_offers, 0)
