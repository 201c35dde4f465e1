"""The owner's own cards, sounds and music: finds them, and prepares them for the screen, phones and speaker."""
