"""Derive linear regression at a whiteboard, with the mathematics checked."""
