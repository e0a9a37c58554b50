"""Verdicts on formulas, numbers and pages, and fresh problems."""
