"""The pictures, type and sounds, all drawn from vectors or synthesised, so they are sharp at any size."""
