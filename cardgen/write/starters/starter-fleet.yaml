kind: fleet
${game}name: $name
color: $color    # for all its cards, sheets and tiles
emblem: $emblem    # or $emblems
${limit}units:    # your own cards, or bundled ones
$units
  # - {card: $first, count: 2}
  # - {card: $first, names: [Hammer, Tongs]$quality}

# briefing: For this side's eyes, on its roster.
