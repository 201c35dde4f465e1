"""One file that holds all that makes a cabinet its owner's: config, branding, games, scores and takings."""
