"""The learner's history in SQLite: the only package with SQL."""
