"""Mathematics laid out in the cells of a terminal."""

from derivcli.notation.layout.breaking import typeset
from derivcli.notation.layout.linear import inline

__all__ = ["inline", "typeset"]
