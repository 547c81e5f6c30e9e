kind: frigate
name: Amity
weapons: [{name: chaser, facing: fore}, {name: cannon, facing: both}]
---
kind: cruiser
name: Borealis
weapons: [{name: lance, facing: fore}, {name: battery, facing: both}]
---
kind: cutter
name: Curlew
---
kind: airship
name: Dauntless
---
kind: fortress
name: Eyrie
