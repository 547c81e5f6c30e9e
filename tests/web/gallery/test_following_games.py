from tests.web.own_games import GAME, GAME_FILE


def test_the_preview_follows_a_game_and_its_templates(own_games, write, start):
    def gull(state):
        return next(card for card in state["cards"] if card["name"] == "Gull")

    def price():
        return preview.ask("working", id=card["id"])[0]["figure"]

    preview = start()
    card = gull(preview.until_cards(Gull="current", Heron="current", Squall="current"))
    assert (card["game"], price()) == ("Pirates", "17 MCr")
    for file, text in (
        (GAME_FILE, GAME.replace("tax: 5", "tax: 6")),
        ("games/pirates/ship.html", '{% extends "plain/card.html" %}'),
    ):
        write(file, text)
        card = gull(preview.until(lambda state, key=card["key"]: gull(state)["key"] != key))
        assert (card["status"], price()) == ("current", "18 MCr")

    write(GAME_FILE, GAME.replace("jumps[drive]", "jumps[driv]"))
    state = preview.until(lambda state: state["problems"])
    assert state["problems"][0]["place"].startswith(f"{GAME_FILE}:32")
    assert (gull(state)["status"], price()[:2]) == ("out-of-date", "18")
