"""The screens between games. Each has the same file name as its act."""
