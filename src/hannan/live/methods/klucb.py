"""As `ucb`, with the tighter bound that the Kullback-Leibler divergence of two coins gives."""

from hannan.live.methods.ucb import UCBMethod


class KLUCBMethod(UCBMethod):
    kl = True


METHOD = KLUCBMethod
