"""docs/owner.md, in the real program. tests/owner/test_browser.py does the same with a browser."""

from helpers import pigasus
from owner_page import Phone, link_on_screen, program_config, tapped
from program import Program

from cabinet.config.reading import load_config


def test_an_owner_learns_the_code_sets_a_price_and_restores_a_backup_which_restarts_the_cabinet(tmp_path):
    with Program(tmp_path, program_config('[service]\ncode = "3142"')) as cabinet:
        cabinet.until("act", act="attract")
        code = pigasus("doctor", "--code", "--config", cabinet.config, "--data-dir", cabinet.data).stdout.strip()
        phone = Phone(link_on_screen(cabinet, opening=tapped(code)))
        assert "Saved" in phone.ask("settings/set", name="price", value=2)[1]
        backup = phone.ask("cabinet/backup")[1]
        phone.ask("settings/set", name="price", value=0)
        phone.ask("cabinet/code", code="2121")
        assert phone.ask("cabinet/restore", backup[:-300])[0] == 400
        assert "The backup is good" in phone.ask("cabinet/restore", backup)[1]
        cabinet.wait_for(lambda: cabinet.log.count("listening") == 2, "a restart")

        # The menu has Give a credit only if the cabinet that is now running has a price.
        phone = Phone(link_on_screen(cabinet, steps=2))
        assert ('<option value="2" selected>' in phone.ask("settings")[1], "2121" in phone.ask("cabinet")[1]) == (
            True,
            True,
        )
        assert "This page is locked" in phone.ask("cabinet/lock", b"")[1]
    assert load_config(cabinet.config).credits.price == 2
