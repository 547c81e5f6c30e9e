"""Pictures of a ship, drawn from its stats."""

from cardgen.drawing.ship.side import side_view
from cardgen.drawing.ship.top import top_view

__all__ = ["side_view", "top_view"]
