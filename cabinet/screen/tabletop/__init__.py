"""What every game's screen shares: panels, hands, races and the Rubber Pig."""
