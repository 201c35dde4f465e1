"""One game with real guests at it: pauses, stand-ins, latecomers and private hands."""
