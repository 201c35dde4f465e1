"""One file that holds all that makes a cabinet its owner's: config, logo, packs, games, scores and takings."""
