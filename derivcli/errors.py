"""The one exception that commands report to the learner without a traceback."""


class DerivError(Exception):
    """Something the learner can put right. The message names the cause and the place."""
