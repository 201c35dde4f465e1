"""The modes of play, such as one game or a Cup. Each is a chain of acts and games."""
