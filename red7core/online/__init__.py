"""Games between devices, with no sockets and no ciphers of its own: the page lends it both.

host    the player who opened the table. Their device seats the guests, and is then like any other
keeper  the person whose device plays the bots: the host, or the next person once the host is gone
fact    one thing that a player has said, such as a turn. Facts are only ever added
page    some facts of one device, as one signed and encrypted Nostr event
stage   the game between two turns, as everybody knows it
mark    a hash that names a stage, and so all that led to it
secret  a person's part of the key that locks the face-down cards. It is revealed when the game is over
pass    one person's shuffling of face-down cards. After two people's, nobody knows the order
share   what one person gives up so that a card can be opened. It takes everybody's but one's own
slot    a place in a shuffled deck, which stands for the card that lies there

What a device believes depends only on which facts it holds, never on the order in which they came.
That is why messages may be lost, doubled or late. docs/online.md describes the protocol.
"""
