"""Games, scoreboards and rules, to and from their files."""
