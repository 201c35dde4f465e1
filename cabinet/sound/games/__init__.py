"""What each game sounds like: a file for each, and a row in the catalogue."""
