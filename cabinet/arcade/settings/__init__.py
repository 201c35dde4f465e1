"""What the owner has set."""
