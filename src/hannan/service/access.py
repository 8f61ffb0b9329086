"""Who may call the service: its tokens, and the addresses that need none."""

import hmac
import ipaddress
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from hannan.core.errors import HannanError

# What may follow "Bearer" in a header, and be typed in a browser's prompt.
_TOKEN = re.compile("[!-~]+")


@dataclass(frozen=True)
class Tokens:
    """The tokens that allow everything, and those that only allow decisions and rewards."""

    full: list[str] = field(default_factory=list, repr=False)
    limited: list[str] = field(default_factory=list, repr=False)

    @classmethod
    def read(cls, full_file: Path | None, limited_file: Path | None) -> Self:
        """Those in the environment and in the files."""
        return cls(_read("HANNAN_TOKEN", full_file), _read("HANNAN_DECIDE_TOKEN", limited_file))

    def __bool__(self) -> bool:
        return bool(self.full or self.limited)


def is_among(offered: bytes, tokens: list[str]) -> bool:
    return any(hmac.compare_digest(offered, token.encode()) for token in tokens)


def is_loopback(host: str) -> bool:
    """Judged without a look-up, as anybody can point a name of theirs at 127.0.0.1."""
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def check_address(host: str, tokens: Tokens) -> None:
    if not (tokens or is_loopback(host)):
        raise HannanError(
            f"{host!r} is not a loopback address, so listening on it needs a token; "
            "set HANNAN_TOKEN, or give --token-file"
        )


def _read(variable: str, file: Path | None) -> list[str]:
    tokens = _parse(variable, os.environ[variable]) if variable in os.environ else []
    if file is not None:
        try:
            tokens += _parse(str(file), file.read_text("utf-8-sig", errors="replace"))
        except OSError as error:
            raise HannanError(f"cannot read the tokens in {file}: {error.strerror}") from None
    return tokens


def _parse(source: str, text: str) -> list[str]:
    """An empty source is refused: it would leave open a service that was meant to be shut."""
    tokens = [line.strip() for line in text.splitlines() if line.strip()]
    if not tokens or not all(map(_TOKEN.fullmatch, tokens)):
        raise HannanError(f"{source} must hold a token on each line, in ASCII and without spaces")
    return tokens
