"""The parts that screens are composed of. Each keeps its own state and handles its own actions."""
