"""Many battles, and what they say of the odds and of each card's worth."""
