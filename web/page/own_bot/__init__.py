"""A user's bot at the table. None of this is loaded until one is used.

worker   the worker that runs its code, and the ways in which that can fail
session  the bot that is open in this tab
seat     its seat in a match
"""
