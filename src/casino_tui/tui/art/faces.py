"""Pictures for the larger cards: the courts, and suits that are too small to be drawn as curves."""

SMALL_SUITS = {
    "S": "...#... ..###.. .#####. ####### ####### ...#... ..###..",
    "H": ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
    "D": "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
    "C": "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###..",
}
"""Each suit's rows, from the top."""

# # is the suit's own colour, y gold, s skin, k black, b brown hair, u blue and w a white beard.
COURTS: dict[int, dict[str, tuple[str, ...]]] = {
    5: {
        "K": ("y.y.y", "yyyyy", "sssss", "sksks", "sssss", "wwkww", "#www#", "##w##", "#uyu#", "#uyu#"),
        "Q": ("..y..", ".yyy.", "bsssb", "bkskb", "bsssb", "bs#sb", "b.s.b", "#yyy#", "##u##", "#uuu#"),
        "J": ("...y.", "####y", "#####", "bkskb", "bsssb", ".sss.", "uuyuu", "##y##", "#uyu#", "##y##"),
    },
    7: {
        "K": (
            *("y..y..y", "yy.y.yy", "yy#y#yy", "wsssssw", "wsksksw", "wsssssw", "wwwkwww"),
            *(".wwwww.", "##www##", "#y#w#y#", "#uyyyu#", "#uu#uu#", "#uyyyu#"),
        ),
        "Q": (
            *("...y...", ".y.#.y.", ".yyyyy.", "bbsssbb", "bsksksb", "bsssssb", "bss#ssb"),
            *("bbsssbb", "b#ysy#b", "###y###", "#u###u#", "#uu#uu#", "#uuyuu#"),
        ),
        "J": (
            *(".....yy", ".####y.", "#######", "bbbsssb", "bsksksb", "bsssssb", ".sskss."),
            *("..sss..", "uuyyyuu", "u##y##u", "u#uyu#u", "u##y##u", "uyyyyyu"),
        ),
    },
}
"""By width in pixels."""
COURT_COLOURS = {"y": "yellow", "s": "skin", "k": "black", "b": "brown", "u": "blue", "w": "edge"}
