"""A fast copy of the rules, which plays thousands of deals at once."""
