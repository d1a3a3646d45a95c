"""The sentences that a player reads or hears, made from typed data, and their catalogues."""
