"""Games between devices, with no sockets and no ciphers of its own: the page lends it both.

host    the player who opened the table. Their device deals, and plays the bots
guest   any other player. A guest's device never learns the seed until the game is over
fact    one thing that a player has said, such as a turn. Facts are only ever added
page    some facts of one device, as one signed and encrypted Nostr event
mark    a hash that names a point in the game, and so all that led to it

What a device believes depends only on which facts it holds, never on the order in which they came.
That is why messages may be lost, doubled or late. docs/online.md describes the protocol.
"""
