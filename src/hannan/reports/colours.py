"""The colours of every plot and page."""

import colorsys

# Paul Tol's colours, which colour-blind readers can tell apart.
PALETTE = (
    *("#0077bb", "#ee7733", "#009988", "#cc3311", "#33bbee"),
    *("#aa4499", "#ddaa33", "#332288", "#999933", "#882255"),
)
INK, MUTED, FAINT = "#1f2933", "#66727f", "#d9dee3"


def colours(count: int) -> list[str]:
    """As many different colours. Beyond the palette, each hue is far from those just before it."""
    more = (
        colorsys.hls_to_rgb(0.3 + 0.618 * i, (0.3, 0.7, 0.5)[i % 3], 0.55)
        for i in range(count - len(PALETTE))
    )
    return [*PALETTE[:count], *("#" + bytes(round(255 * v) for v in rgb).hex() for rgb in more)]
