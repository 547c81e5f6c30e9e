from scripts.page_types import FILE, declarations


def test_the_pages_types_are_those_of_the_servers_records():
    assert FILE.read_text("utf-8") == declarations(), "Run python -m scripts.page_types"
