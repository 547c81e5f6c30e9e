game: diagrams
kind: frigate
name: Amity
weapons: [{name: chaser, facing: fore}, {name: cannon, facing: both}]
---
game: diagrams
kind: cruiser
name: Borealis
weapons: [{name: lance, facing: fore}, {name: battery, facing: both}]
---
game: diagrams
kind: cutter
name: Curlew
---
game: diagrams
kind: airship
name: Dauntless
---
game: diagrams
kind: fortress
name: Eyrie
