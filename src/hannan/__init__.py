"""No-regret online learning: experts, convex optimisation, bandits and forecast combination.

The public API is this module's names, `hannan.environments` and `hannan.compiled`. `__init__.pyi`
lists them; each is imported on first use, so that the command starts quickly.
"""

import lazy_loader

from hannan.core.saving import migrations as _migrations  # noqa: F401

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__version__ = "0.3.0"
