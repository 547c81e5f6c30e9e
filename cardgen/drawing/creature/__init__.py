"""Pictures of creatures: a portrait for the card, and a view from above for its hex tile."""

from cardgen.drawing.creature.bodies import BY_NAME
from cardgen.drawing.creature.views import side_view, top_view

BODIES = tuple(BY_NAME)

__all__ = ["BODIES", "side_view", "top_view"]
