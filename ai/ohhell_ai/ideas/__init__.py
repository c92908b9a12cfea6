"""Which named idea says why a bot's move is better than the one that tempts.

An idea is told only if its test fits the position, and the bot's own estimates show its effect.
"""
