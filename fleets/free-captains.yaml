kind: fleet
name: Free Captains
color: "#a32a1e"
emblem: moon
units:
  - Alorean Clipper
  - Vagabond
  - Carrion Wind
  - Sailing Airship
briefing: You are the faster while the wind holds. Fall on one ship together, and keep out of the galleon's broadside.
