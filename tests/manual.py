"""Runs a page's examples in order, in the current folder and one namespace.

`python` blocks are executed, `console` blocks have their `$ hannan` lines run, and a block opened
as ```toml title="NAME"``` (in any language) is written to the file NAME.

As a script it runs the page that it is given with the `hannan` beside its Python. It needs no test
tools, so it cannot hide a dependency that the package fails to declare.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path


def blocks(page):
    """Each block's language, title and text."""
    return re.findall(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', page, re.M | re.S)


def commands(console):
    """The arguments of each `$ hannan` line."""
    lines = re.findall(r"^\$ hannan (.*)", console.replace("\\\n", " "), re.M)
    return [shlex.split(line, comments=True) for line in lines]


def examples(page):
    return [block for block in blocks(page) if block[1] or block[0] in ("python", "console")]


def run_examples(page, run_command):
    namespace = {"__name__": "__main__"}
    for language, title, text in examples(page):
        if title:
            Path(title).write_text(text, "utf-8")
        elif language == "python":
            exec(compile(text, "<example>", "exec"), namespace)
        else:
            for arguments in commands(text):
                run_command(arguments)


if __name__ == "__main__":
    hannan, page = Path(sys.executable).with_name("hannan"), Path(sys.argv[1]).read_text("utf-8")
    assert examples(page), f"{sys.argv[1]} has no examples"
    run_examples(page, lambda arguments: subprocess.run([hannan, *arguments], check=True))
