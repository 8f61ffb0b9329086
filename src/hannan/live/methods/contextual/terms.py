"""The terms of contexts and of arms' features, read from their stored JSON by compiled code.

A term is a name with a text, word, tag or place in a vector, or the name of a number. It is known
by a hash. Each context is read several times, which through Python objects would be the main cost.
"""

import codecs
import functools
import math
import string
from typing import Self

import numpy as np
from numpy.typing import NDArray

from hannan.core.arrays import Integers
from hannan.core.jit.kernel import inline_kernel
from hannan.core.jit.state import State

# JSON as UTF-16, whose units are also what its escapes spell.
Units = NDArray[np.uint16]

# The kinds of term. ENTRY and NUMBER are quantities. All before NUMBER have a token to match by.
VALUE, WORD, TAG, ENTRY, NUMBER, PRESENCE = range(6)
MAX_WORDS = 256
# As many as a context of the largest size could have in vectors.
MOST_TERMS = 50_000
# A long list counts for as much as so many features.
_WORTH_OF_A_LIST = 8
# A whole number of so many digits may be a code, which another call could give as text.
_CODE_DIGITS = 3
_LARGEST = 1e150

_QUOTE, _ESCAPE, _COMMA, _OPEN, _CLOSE, _LIST, _END_OF_LIST, _MINUS, _POINT = b'"\\,{}[]-.'
_SPACE, _PADDING, _ZERO, _NINE, _A, _E, _N, _U = b" =09aenu"
_BASE64 = f"{string.ascii_uppercase}{string.ascii_lowercase}{string.digits}+/"
_SEXTETS = np.array([max(_BASE64.find(chr(unit)), 0) for unit in range(128)])
# Kana and Chinese characters, which are written without spaces, so that each counts as a word.
_FIRST_UNSPACED, _LAST_UNSPACED = 0x3040, 0x9FFF
# The constants of the 64-bit FNV-1a hash.
_BASIS, _PRIME = 0xCBF29CE484222325 - 2**64, 0x100000001B3
_BEYOND_UNITS = 1 << 16

TERM = np.dtype(
    [
        ("key", "<i8"),  # the hash of its token and its name
        ("token", "<i8"),  # that of its text, word or tag, or of its place and its vector's length
        ("name", "<i8"),  # and that of its feature's name
        ("value", "<f8"),  # of a NUMBER or an ENTRY, and otherwise 1
        ("share", "<f4"),  # below 1 in a long list
        ("kind", "<i4"),
        ("place", "<i4"),  # among those that the scales know
        ("name_start", "<i4"),  # the rest say where it stands in the JSON
        ("name_stop", "<i4"),
        ("start", "<i4"),
        ("stop", "<i4"),
    ]
)


def units(text: str) -> Units:
    return np.frombuffer(codecs.utf_16_le_encode(text)[0], np.uint16)


class Terms(State):
    """The terms that have been read since `size` was 0."""

    terms: NDArray[np.void]
    letters: Units
    size: int = 0

    @classmethod
    def room(cls, terms: int) -> Self:
        return cls(terms=np.empty(terms, TERM), letters=_letters())

    def read_all(self, text: Units, ends: Integers) -> None:
        """Read a dict for each of `ends`, which get the sizes so far."""
        at = 0
        for row in range(len(ends)):
            at = self.read(text, at)
            ends[row] = self.size

    def read(self, text: Units, at: int) -> int:
        """Add the terms of the dict that starts at `at`, and return where it ends."""
        at += 1
        while at < len(text) and text[at] != _CLOSE:
            name_start, first = at + 1 + (text[at] == _COMMA), self.size
            name, at, _ = _hashed(text, name_start)
            name_stop, at = at - 1, at + 1
            if text[at] == _QUOTE:
                at = self.read_text(text, at + 1)
            elif text[at] == _LIST:
                at = self.read_tags(text, at + 1)
            elif text[at] == _OPEN:
                at = self.read_vector(text, at + len('{"f32":"'))
            else:
                at = self.read_plain(text, at)
            share = math.sqrt(min(_WORTH_OF_A_LIST / max(self.size - first, 1), 1.0))
            for term in self.terms[first : self.size]:
                term["token"] += (self.size - first) * _PRIME if term["kind"] == ENTRY else 0
                term["key"] = _mixed(name + (name >> 29), term["token"])
                term["name"], term["share"] = name, share
                term["name_start"], term["name_stop"] = name_start, name_stop
        return at + 1

    def read_text(self, text: Units, at: int) -> int:
        """The whole text is a term, and so is each of its words if it has several."""
        token, stop, several = _hashed(text, at)
        self.add(token, VALUE, 1.0, at, stop - 1)
        first, word, start = self.size, _BASIS, at
        while several and at < stop and self.size - first < MAX_WORDS:
            unit, after = _unit(text, at)
            letter = int(np.int64(self.letters[unit]))
            alone = _FIRST_UNSPACED <= letter <= _LAST_UNSPACED
            if (alone or not letter) and start < at:
                self.add_once(first - 1, word, WORD, start, at)
            if alone:
                self.add_once(first - 1, _mixed(_BASIS, letter), WORD, at, after)
            word, start = (_mixed(word, letter), start) if letter and not alone else (_BASIS, after)
            at = after
        return stop

    def read_tags(self, text: Units, at: int) -> int:
        first = self.size
        while text[at] != _END_OF_LIST:
            start = at + 1 + (text[at] == _COMMA)
            token, at, _ = _hashed(text, start)
            self.add_once(first, token, TAG, start, at - 1)
        return at + 1

    def read_vector(self, text: Units, at: int) -> int:
        bits = held = single = taken = 0
        while text[at] != _QUOTE:
            bits, held = bits << 6 & 0xFFFF | int(_SEXTETS[text[at] & 127]), held + 6
            if held >= 8 and text[at] != _PADDING:
                held -= 8
                single |= (bits >> held & 0xFF) << 8 * (taken & 3)
                taken += 1
                if not taken & 3:
                    value = float(np.uint32(single).view(np.float32))
                    self.add(_mixed(_BASIS, _BEYOND_UNITS + taken), ENTRY, value, at, at)
                    single = 0
            at += 1
        return at + len('"}')

    def read_plain(self, text: Units, at: int) -> int:
        """A number, a boolean or null."""
        token, stop, whole = _BASIS, at, True
        while text[stop] != _COMMA and text[stop] != _CLOSE:
            token = _mixed(token, int(np.int64(text[stop])))
            whole &= _ZERO <= text[stop] <= _NINE
            stop += 1
        if text[at] <= _NINE:
            self.add(_BASIS + NUMBER, NUMBER, _number(text, at, stop), at, at)
            self.add(_BASIS + PRESENCE, PRESENCE, 1.0, at, at)
        if (whole and stop - at >= _CODE_DIGITS) or (text[at] > _NINE and text[at] != _N):
            self.add(token, VALUE, 1.0, at, stop)
        return stop

    def add_once(self, first: int, token: int, kind: int, start: int, stop: int) -> None:
        for term in self.terms[first : self.size]:
            if term["token"] == token:
                return
        self.add(token, kind, 1.0, start, stop)

    def add(self, token: int, kind: int, value: float, start: int, stop: int) -> None:
        if self.size < len(self.terms):
            term = self.terms[self.size]
            term["token"], term["kind"], term["value"] = token, kind, value
            term["start"], term["stop"] = start, stop
            self.size += 1


@inline_kernel
def is_quantity(kind: int) -> bool:
    return ENTRY <= kind <= NUMBER


@functools.cache
def _letters() -> Units:
    """Each unit in lower case, or 0 if it is no part of a word."""
    codes = np.arange(_BEYOND_UNITS, dtype="<u4")
    # The vowels of many scripts are marks, which are neither letters nor digits.
    inside = np.strings.isalnum(codes.view("<U1")) | ((codes >= 0x300) & (codes < 0x2000))
    codes[ord("İ")] = ord("i")  # the only one whose lower case is longer
    return units((codes * inside).tobytes().decode("utf-32-le").lower()).copy()


@inline_kernel
def _mixed(state: int, unit: int) -> int:
    return (state ^ unit) * _PRIME


@inline_kernel
def _unit(text: Units, at: int) -> tuple[int, int]:
    """The unit that is written at `at`, and where the next starts."""
    if text[at] != _ESCAPE:
        return int(np.int64(text[at])), at + 1
    if text[at + 1] != _U:  # a letter stands for a control character
        return _SPACE if text[at + 1] >= _A else int(np.int64(text[at + 1])), at + 2
    unit = 0
    for digit in text[at + 2 : at + 6]:
        unit = 16 * unit + int(np.int64(digit)) - (_ZERO if digit <= _NINE else _A - 10)
    return unit, at + 6


@inline_kernel
def _hashed(text: Units, at: int) -> tuple[int, int, bool]:
    """The string that goes on at `at`: its hash, its end, and whether it has several words."""
    state, several = _BASIS, False
    while text[at] != _QUOTE:
        unit, at = _unit(text, at)
        state = _mixed(state, unit)
        several |= unit <= _SPACE or _FIRST_UNSPACED <= unit <= _LAST_UNSPACED
    return state, at + 1, several


@inline_kernel
def _number(text: Units, start: int, stop: int) -> float:
    """To about 15 digits, and no larger than can safely be squared."""
    digits, decimals, exponent, sign = 0.0, 0, 0, 1
    in_fraction = in_exponent = False
    for unit in text[start:stop]:
        digit = int(np.int64(unit)) - _ZERO
        if not 0 <= digit <= 9:
            in_fraction |= unit == _POINT
            in_exponent |= unit == _E
            sign = -1 if in_exponent and unit == _MINUS else sign
        elif in_exponent:
            exponent = 10 * exponent + digit
        else:
            digits = 10.0 * digits + digit
            decimals += in_fraction
    size = min(digits * 10.0 ** (sign * exponent - decimals), _LARGEST)
    return -size if text[start] == _MINUS else size
