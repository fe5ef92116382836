"""Keys and the mouse, turned into actions."""
