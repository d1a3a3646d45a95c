"""What the drawings of all screens are made from."""
