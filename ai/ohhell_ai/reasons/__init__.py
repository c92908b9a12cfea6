"""Why one move is better than another, from the figures that a bot compared.

A bot gives an `Estimate` of each move. `compare` finds what separates two of them, as facts, and `voice`
puts the facts into words, in the first person or the second.
"""
