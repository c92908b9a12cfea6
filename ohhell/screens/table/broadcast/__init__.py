"""The table as a spectator sees it, in a demo or a replay."""
