"""The tools of drawing: the window, the canvas, layout, colours and motion."""
