"""The drills from format 1 to format 2."""

from casino_tui.store.version_1 import Json

# The drills' count becomes the player's one count, unless they counted at the table, where it could only be Hi-Lo.
CARRY_COUNT = """
INSERT INTO preferences
SELECT player, 'count', json_quote(json_extract(progress, '$.system')) FROM drills
WHERE key = 'setup' AND CASE WHEN json_valid(progress) THEN json_extract(progress, '$.system') END IN ('ko', 'omega-2')
AND player NOT IN (SELECT player FROM preferences WHERE key = 'standard' AND value = '"hi-lo"')
"""


def setup(old: Json) -> Json:
    return {key: value for key, value in old.items() if key != "system"} | {"answers": "chosen"}


def progress(old: Json) -> Json:
    return old | {"best_seconds": {}}
