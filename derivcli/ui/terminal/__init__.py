"""Showing a screen and waiting for a reply, in a full window or as piped lines."""
