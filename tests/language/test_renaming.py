import pytest

from cardgen.language.plural_rules import usual_rule
from cardgen.language.renaming import Renaming
from cardgen.language.translation import Translation

WARDENS = {"Marines": "Sky wardens"}
FRENCH = [
    Translation(english, forms, usual_rule("fr").index_for)
    for english, forms in {
        ("Marines",): ("Soldats de marine",),
        ("%(num)s marine", "%(num)s marines"): ("%(num)s soldat de marine", "%(num)s soldats de marine"),
        ("Crew",): ("Équipage",),
    }.items()
]


@pytest.mark.parametrize(
    ("words", "message", "renamed"),
    [
        (WARDENS, "**Marines.** Submarines carry marines.", "**Sky wardens.** Submarines carry Sky wardens."),
        (WARDENS, "%(marines)s marine", "%(marines)s Sky warden"),
        ({"marines": "wardens"}, "Marines, marines", "Wardens, wardens"),
        ({"Marines": "Sky Wardens", "marines": "sky wardens"}, "Marines, marines", "Sky Wardens, sky wardens"),
        ({"marines": "harpies"}, "1 marine", "1 marine"),
        ({"marines": "men-at-arms"}, "1 marine", "1 marine"),
        ({"marines": "harpies", "marine": "harpy"}, "1 marine, 2 marines", "1 harpy, 2 harpies"),
        ({"port": "starboard", "starboard": "port"}, "port and starboard", "starboard and port"),
        ({"hit": "blow", "to hit": "to land"}, "a hit, to\N{NBSP}hit", "a blow, to land"),
        ({"crew": "%(crew)s 5%"}, "crew %(crew)s", "%%(crew)s 5%% %(crew)s"),
        ({"船員": "水夫"}, "全船員は", "全水夫は"),
    ],
)
def test_in_english(words, message, renamed):
    assert Renaming(list(words.items()), [], is_english=True).of(message) == renamed


@pytest.mark.parametrize(
    ("words", "message", "renamed"),
    [
        ({"Marines": "gardes"}, "Soldats de marine : les soldats de marine", "Gardes : les gardes"),
        ({"soldats de marine": "gardes"}, "Soldats de marine", "Gardes"),
        ({"Marines": "gardes"}, "1 soldat de marine", "1 soldat de marine"),
        ({"Marines": "gardes", "marine": "garde"}, "1 soldat de marine", "1 garde"),
        ({"Crew": "troupe", "l'équipage": "la troupe"}, "Équipage : l’équipage", "Troupe : la troupe"),
    ],
)
def test_in_french(words, message, renamed):
    assert Renaming(list(words.items()), FRENCH, is_english=False).of(message) == renamed
