"""The parts that screens are built from. Each draws itself and adds its control to the canvas."""
