"""How the expert thinks: clues, belief, the network and the search."""
