"""What the cabinet does between games, a file for each. A screen has the same file name as its act."""
