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
