"""The SQL of a Decider's rarer calls. The protocol `Transaction` says what each method does.

Writers take turns on the head, while decisions and rewards go on being logged. A statement
whose answer is not needed waits, and travels with the next one whose answer is.
"""

import json
import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from hannan.live.model.settings import Settings
from hannan.live.stores.postgres.connections import Connection
from hannan.live.stores.postgres.news import Mark, News, unpacked
from hannan.live.stores.protocol import EXPIRED, PENDING, Decision, Head, Lesson

_PAGE = 10_000
_LONG_MESSAGE = 2**20
# The advisory lock on the head. Those who add to the log have another, which is the id itself.
_HEAD_LOCK = "~{me}::bigint"
_SETUP = "SET LOCAL extra_float_digits = 1; SET LOCAL jit = off"
_READ = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_SETUP}"
# The timeout frees the head if its holder has frozen, or its host has vanished.
_WRITE = f"""BEGIN ISOLATION LEVEL READ COMMITTED; {_SETUP}; SELECT hannan.commit_durably();
    SET LOCAL idle_in_transaction_session_timeout = {{}}"""
_SWEEP = f"""WITH page AS (
        SELECT id, clock, status FROM hannan.decisions
        WHERE decider = {{me}} AND id > {{after}} AND id <= {{last}} ORDER BY id LIMIT {_PAGE}
    ), edge AS (
        SELECT coalesce(min(id) FILTER (WHERE status = {PENDING} AND clock > {{cutoff}}) - 1,
            max(id), {{after}}) AS stop, count(*) = {_PAGE} AND max(clock) <= {{cutoff}} AS more
        FROM page
    ), overdue AS (%s WHERE decider = {{me}} AND id > {{after}} AND id <= (SELECT stop FROM edge)
        AND status = {PENDING} %s)
    SELECT json_build_array(stop, more,
        hannan.packed({{me}}, ARRAY(SELECT d FROM overdue ORDER BY (d).id), false)) FROM edge"""
_FIND_OVERDUE = _SWEEP % ("SELECT d FROM hannan.decisions d", "")
_EXPIRE = _SWEEP % (
    f"UPDATE hannan.decisions d SET status = {EXPIRED}, reward = {{reward}}",
    "RETURNING d",
)
# A ticket whose reward has yet to be folded must stay, as the fold reads its row.
_PRUNE = f"""WITH edge AS (
        SELECT max(id) AS stop FROM (
            SELECT id, clock FROM hannan.decisions
            WHERE decider = {{me}} AND id > {{after}} AND id <= {{last}} ORDER BY id LIMIT {{limit}}
        ) page WHERE clock <= {{clock}}
    ), gone AS (
        DELETE FROM hannan.decisions
        WHERE decider = {{me}} AND id > {{after}} AND id <= (SELECT stop FROM edge)
        AND status <> {PENDING} AND id NOT IN (SELECT id FROM hannan.rewards WHERE decider = {{me}})
        RETURNING id
    ) SELECT json_build_array(stop, (SELECT count(*) FROM gone)) FROM edge"""


class Transaction:
    def __init__(self, connection: Connection, decider: int, longest_pause: float | None) -> None:
        """A writer is one that says how many seconds it may pause between two statements."""
        self._connection, self._decider = connection, decider
        self.writing = longest_pause is not None
        pause = round(1000 * (longest_pause or 0))
        self._waiting = [_WRITE.format(pause) if self.writing else _READ]
        self._at_commit: list[str] = []

    def ask(self, template: str, **values: Any) -> Any:
        self.send(template, **values)
        return self._flush()

    def send(self, template: str, **values: Any) -> None:
        if sum(map(len, self._waiting)) > _LONG_MESSAGE:
            self._flush()
        self._waiting.append(self._connection.filled(template, me=self._decider, **values))

    def commit(self) -> None:
        if self._at_commit:
            # Those who decide are held up only while the server works through this one message.
            self.send("SELECT pg_advisory_xact_lock({me})")
        self._waiting += [*self._at_commit, "COMMIT"]
        self._flush()

    def try_head(self) -> bool:
        """Take the head for this writer, unless another has it."""
        return bool(self.ask(f"SELECT to_json(pg_try_advisory_xact_lock({_HEAD_LOCK}))"))

    def head(self) -> Head:
        """The model as it was stored. `backlog` has the rest."""
        if self.writing:
            self.send(f"SELECT pg_advisory_xact_lock({_HEAD_LOCK})")
        news = self._news = self._news_after(Mark())
        self._swept, model = news.swept, bytes.fromhex(news.model or "")
        return news.revision, news.first_id, float(news.time), float(news.clock), model

    def backlog(self) -> Iterator[News]:
        """All that the head lacks, which `set_head` then takes to have been folded in."""
        yield self._news
        while not self._news.complete:
            self._news = self._news_after(self._news.end)
            yield self._news

    def set_head(self, last_id: int, model: bytearray) -> None:
        self.send(
            """UPDATE hannan.heads SET edition = edition + 1, last_id = {last_id},
                last_reward = {last_reward}, swept = {swept},
                time = {time}, clock = {clock}, model = {model}
            WHERE decider = {me};
            DELETE FROM hannan.rewards
            WHERE decider = {me} AND number > {folded} AND number <= {last_reward}""",
            last_id=last_id,
            last_reward=self._news.last_reward,
            folded=self._folded,
            swept=self._swept,
            time=self._news.time,
            clock=self._news.clock,
            model=bytes(model),
        )

    def revise(self) -> None:
        change = "UPDATE hannan.heads SET revision = {revision} WHERE decider = {me}"
        self._at_commit.append(
            self._connection.filled(change, me=self._decider, revision=secrets.randbits(63))
        )

    def settings(self) -> tuple[Settings, int | None]:
        query = "SELECT json_build_array(settings, random_key) FROM hannan.deciders WHERE id = {me}"
        text, key = self.ask(query)
        values = json.loads(text)
        return Settings(**values | {"feedback_range": tuple(values["feedback_range"])}), key

    def arms(self) -> tuple[list[str], list[str]]:
        query = "SELECT json_build_array(arms, removed_arms) FROM hannan.deciders WHERE id = {me}"
        present, removed = self.ask(query)
        return present, removed

    def add_arm(self, name: str, position: int) -> None:
        self.send(
            """UPDATE hannan.deciders SET arms = arms || to_jsonb({name}::text),
                removed_arms = removed_arms - {name}::text WHERE id = {me}""",
            name=name,
        )

    def remove_arm(self, name: str, position: int) -> None:
        self.send(
            """UPDATE hannan.deciders SET arms = arms - {name}::text,
                removed_arms = removed_arms || to_jsonb({name}::text) WHERE id = {me}""",
            name=name,
        )

    def expire(self, cutoff: float, reward: float | None) -> Iterator[Decision]:
        more = self._news.oldest is not None and self._news.oldest <= cutoff
        while more:
            self._swept, more, overdue = self.ask(
                _EXPIRE if self.writing else _FIND_OVERDUE,
                after=self._swept,
                last=self._news.last_id,
                cutoff=cutoff,
                reward=reward,
            )
            yield from unpacked(overdue)

    def swept(self) -> int:
        return self._swept

    def decisions(self, after: int, last: int, limit: int) -> Sequence[Decision]:
        query = """SELECT hannan.packed({me}, ARRAY(
            SELECT d FROM hannan.decisions d WHERE decider = {me} AND id > {after} AND id <= {last}
            ORDER BY id LIMIT {limit}), true)"""
        return unpacked(self.ask(query, after=after, last=last, limit=limit))

    def prune(self, after: int, last: int, clock: float, limit: int) -> tuple[int | None, int]:
        stop, deleted = self.ask(_PRUNE, after=after, last=last, clock=clock, limit=limit)
        return stop, deleted

    def tidy(self, keys: bool) -> None:
        if keys:
            self.send(
                """DELETE FROM hannan.keys k WHERE decider = {me} AND NOT EXISTS (
                    SELECT FROM hannan.decisions d WHERE d.decider = {me} AND d.id = k.id)"""
            )
        # The long search runs while others decide. What they add meanwhile is checked at the end.
        unused = self.ask(
            """SELECT to_json(ARRAY(SELECT digest FROM hannan.offers WHERE decider = {me}
                EXCEPT SELECT offer FROM hannan.decisions WHERE decider = {me}))"""
        )
        change = """DELETE FROM hannan.offers WHERE decider = {me} AND digest = ANY({unused})
            AND digest NOT IN (
                SELECT offer FROM hannan.decisions WHERE decider = {me} AND id > {last})"""
        last = self._news.last_id
        self._at_commit.append(
            self._connection.filled(change, me=self._decider, unused=unused, last=last)
        )

    def add_lessons(self, lessons: Sequence[Sequence[Any]], after: int = 0) -> None:
        """`after` is the number to go on from if there are none yet."""
        for start in range(0, len(lessons), _PAGE):
            self.send(
                """INSERT INTO hannan.lessons
                    (decider, number, ticket, arm, reward, weight, context)
                SELECT {me}, place + coalesce(
                    (SELECT max(number) FROM hannan.lessons WHERE decider = {me}), {after}),
                    (l->>0)::bigint, l->>1, (l->>2)::float8, (l->>3)::float8, l->>4
                FROM jsonb_array_elements({lessons}) WITH ORDINALITY AS given (l, place)""",
                after=after,
                lessons=json.dumps(lessons[start : start + _PAGE]),
            )

    def last_lesson(self) -> int:
        return self.ask("SELECT max(number) FROM hannan.lessons WHERE decider = {me}") or 0

    def lessons(self, after: int, through: int) -> Sequence[Lesson]:
        query = """SELECT json_agg(json_build_array(ticket, arm, reward, weight, context)
            ORDER BY number) FROM hannan.lessons
            WHERE decider = {me} AND number > {after} AND number <= {through}"""
        return [
            Lesson(ticket, arm, float(reward), float(weight), context)
            for ticket, arm, reward, weight, context in self.ask(
                query, after=after, through=through
            )
            or ()
        ]

    def drop_lessons(self, through: int) -> None:
        self.send(
            """DELETE FROM hannan.lessons WHERE decider = {me} AND number <= {through}
            AND number < (SELECT max(number) FROM hannan.lessons WHERE decider = {me})""",
            through=through,
        )

    def edition(self, name: str) -> int:
        query = "SELECT edition FROM hannan.blobs WHERE decider = {me} AND name = {name}"
        return self.ask(query, name=name) or 0

    def blob(self, name: str) -> tuple[int, bytes] | None:
        query = """SELECT json_build_array(edition, encode(data, 'hex')) FROM hannan.blobs
            WHERE decider = {me} AND name = {name}"""
        found = self.ask(query, name=name)
        return None if found is None else (found[0], bytes.fromhex(found[1]))

    def set_blob(self, name: str, edition: int, data: bytes) -> bool:
        change = """INSERT INTO hannan.blobs AS old VALUES ({me}, {edition}, {name}, {data})
            ON CONFLICT (decider, name) DO UPDATE SET edition = {edition}, data = excluded.data
            WHERE old.edition < {edition} RETURNING 1"""
        return bool(self.ask(change, name=name, edition=edition, data=bytes(data)))

    def _flush(self) -> Any:
        statements, self._waiting = self._waiting, []
        return self._connection.ask(";\n".join(statements))

    def _news_after(self, mark: Mark) -> News:
        news = News(**self.ask("SELECT hannan.news({me}, {mark}, true)", mark=json.dumps(mark)))
        if news.model is not None:
            self._folded = news.first_reward
        return news
