"""How the player is getting on: results, and the rating, stars and achievements that follow from them."""
