"""Forty-nine challenges, seven from each opponent. Each is one fixed deal with a goal.

rounds     what the player did in each round, read from a game's events
goals      what a challenge can ask for
bans       what a challenge can forbid
challenge  a challenge, its deal, and how a try at it stands
opponents  the challenges themselves, a module for each opponent
"""
