"""What every stage of a conversion uses: the neutral stat block, the limits, and ways to read words and values."""
