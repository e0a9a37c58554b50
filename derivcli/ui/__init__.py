"""Screens and reports."""
