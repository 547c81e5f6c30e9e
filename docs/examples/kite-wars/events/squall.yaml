kind: event
name: Sudden Squall
text: The wind rises one step. Every ship under sail **loses 1 MV**, and no fire can start.
rounds: 3
