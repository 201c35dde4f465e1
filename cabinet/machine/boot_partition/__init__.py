"""Takes up what an owner has put on the card's boot partition, which any laptop can write. See docs/kiosk.md."""
