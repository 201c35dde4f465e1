"""Each game's own screen."""
