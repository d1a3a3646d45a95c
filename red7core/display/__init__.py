"""What each screen shows, as plain data made from a view. The page only has to draw it."""
