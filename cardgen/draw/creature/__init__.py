"""Pictures of creatures: a portrait for the card, and a view from above for its hex tile."""

from cardgen.draw.creature.bodies import BY_NAME
from cardgen.draw.creature.views import side_view, top_view

BODIES = tuple(BY_NAME)

__all__ = ["BODIES", "side_view", "top_view"]
