"""Pictures of creatures: a portrait for the card, and a view from above for its hex tile."""

from cardgen.draw.creature.views import side_view, top_view

__all__ = ["side_view", "top_view"]
