from tests.support.screens import visit


async def test_settings_show_at_once_and_are_saved():
    async with visit("s right down right down down space down space", saved=True, speed=None) as v:
        assert v.text.isascii()
    async with visit(balance=None, saved=True, speed=None) as v:
        assert v.text.isascii()
        assert (v.app.look.theme, v.app.look.four_colours, v.casino.preferences.speed) == ("midnight", True, "slow")


async def test_a_flag_holds_for_one_visit():
    async with visit(saved=True, ascii=True) as v:
        assert v.text.isascii()
    async with visit(saved=True) as v:
        assert not v.text.isascii()


async def test_the_terminals_colours_can_be_said():
    async with visit("s down down right right", saved=True) as v:
        assert "◂ 256 ▸" in v.text
        before = v.app.look
        await v.press("right")
        assert v.app.look != before
    async with visit(saved=True) as v:
        assert v.casino.preferences.colours == "16"


async def test_without_colour_the_chosen_row_still_stands_out(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with visit("s down") as v:
        strips = v.app.screen._compositor.render_strips()
        reversed_text = "".join(part.text for strip in strips for part in strip if part.style and part.style.reverse)
        assert "Theme" in reversed_text
        assert "Speed" not in reversed_text
