"""Running bots in another process, so that the game never waits for one."""
