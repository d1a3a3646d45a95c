"""A bot that the player wrote, as the page runs it.

session  the bot that is open in this tab, and the requests to its sandbox
worker   the Python inside the sandbox, which answers them
finding  which of the things in its files are bots
"""
