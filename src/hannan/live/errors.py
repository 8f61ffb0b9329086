"""The kinds of `HannanError` that a service must tell apart without reading the message."""

from hannan.core.errors import HannanError


class UnknownTicketError(HannanError):
    """The id or the key was never given a ticket, or its decision has been pruned."""


class ConflictError(HannanError):
    """The call contradicts what is stored, such as an earlier reward for the same ticket."""


class UnavailableError(HannanError):
    """The store cannot be used: it is locked, full, damaged, closed or out of reach."""


class ForeignFileError(UnavailableError):
    """The file is not a Decider's."""


class MissingError(HannanError):
    """There is no such Decider: it was never created, or was deleted or replaced while open."""
