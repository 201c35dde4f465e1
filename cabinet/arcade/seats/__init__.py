"""What belongs to a seat: its pig, its place, its lamp and the health of its buttons."""
