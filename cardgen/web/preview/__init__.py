"""The live page: `watcher` notices a save, `painter` redraws, `state` holds the result and `server` hands it out."""
