"""Pictures of a ship, drawn from its stats."""

from cardgen.draw.ship.side import side_view
from cardgen.draw.ship.top import top_view

__all__ = ["side_view", "top_view"]
