"""The protocol, as pure functions of the log: time is always passed in."""
