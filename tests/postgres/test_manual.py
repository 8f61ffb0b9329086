"""The examples of docs/postgres.md, which the manual's own tests cannot run without a server."""

import re
from pathlib import Path

import hannan as hn

MANUAL = Path(__file__).parents[2] / "docs/postgres.md"


def test_the_examples_run(run_page, postgres_url):
    hn.Decider("prices.db", arms=["low", "high"]).close()
    text = MANUAL.read_text("utf-8").replace("postgresql://localhost/shop", postgres_url)
    text = text.replace("```py\n", "```python\n").replace("```sh\n", "```console\n")
    run_page(re.sub("(?m)^hannan ", "$ hannan ", text))
    assert hn.Decider(postgres_url, name="restored").log()["reward"].to_list() == [0.7]
