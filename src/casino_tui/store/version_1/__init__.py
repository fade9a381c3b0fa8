"""The step from format 1 to format 2. It imports nothing of the games, whose rules and names are free to change."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
