"""Telling a database's address from a file's name."""

import os
import re

_LIBPQ_WORD = r"(host|hostaddr|port|dbname|user|service|sslmode)\s*="
_ADDRESS = re.compile(
    rf"""postgres[\w+]*:/                # a Path keeps only one of the two slashes
    | \w:/+[^/:]*:.*@                    # any other URL with a password
    | (password|\bpwd)\s*=               # libpq's other form, and those of other drivers
    | ^\s*(dbname|service)\s*=
    | ^\s*\w+\s*=.*\s{_LIBPQ_WORD} | ^\s*{_LIBPQ_WORD}.*\s\w+\s*=""",
    re.IGNORECASE | re.VERBOSE,
)


def is_url(source: object) -> bool:
    """True for a near miss too, whose password would otherwise become part of a file's name."""
    return isinstance(source, str | os.PathLike) and bool(_ADDRESS.search(os.fspath(source)))
