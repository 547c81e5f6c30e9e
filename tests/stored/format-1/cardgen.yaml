format: 1
title: Stored
print: {paper: a4, size: poker, layout: cards, theme: ink-saver, back_offset: [0, 0]}
rules:
  weapons:
    harpoon: {damage: 2d6+1, range: 1-3, shots: 1, crew: 3}
  hulls:
    crystal: {sr_factor: 1.5, ar: 25, picture: clipper}
  realms:
    meryath: {marines: sky wardens, color: blue}
