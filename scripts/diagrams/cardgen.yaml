# One card for each diagram that a game can ask for.
title: Diagrams
