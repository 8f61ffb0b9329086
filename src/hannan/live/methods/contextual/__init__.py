"""The contextual method: one logistic model over pairs of an arm's and a context's terms."""

from hannan.live.methods.contextual.method import Contextual

METHOD = Contextual
