"""Reading a page of working: its claims, its own names and its assumptions."""
