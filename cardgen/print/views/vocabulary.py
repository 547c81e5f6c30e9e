"""The filters and drawings that any template may use."""

from collections.abc import Callable

from cardgen.core.problems import counted
from cardgen.draw.badge import copy_disc
from cardgen.draw.calibration import calibration_back, calibration_front
from cardgen.draw.colors import deep, ink_on, is_light, shade
from cardgen.draw.compass import compass, wind_arrow
from cardgen.draw.counters import counters
from cardgen.draw.ruler import ruler
from cardgen.draw.terrain import sample
from cardgen.draw.text_width import width_of
from cardgen.draw.tile import copy_number
from cardgen.draw.track import boxes, cells, choices, log, ruling
from cardgen.draw.wind_rose import wind_rose
from cardgen.language.emphasis import emphasis
from cardgen.language.formats import and_list, dice_text, die_text, number, or_list
from cardgen.language.messages import card_text, translated
from cardgen.language.units import measure
from cardgen.print.views.pictures import long_track
from cardgen.print.views.running_text import listing_grids, narrowed, pair_rows, with_unit
from cardgen.print.views.titles import words
from cardgen.print.views.words import (
    as_text,
    faces,
    figure,
    hex_size,
    isolated,
    signed,
    starts_right_to_left,
    times,
    unbroken,
)
from cardgen.read.spelling import sentence
from cardgen.rules.printed_names import printed_name

FILTERS: dict[str, Callable[..., object]] = {
    "signed": signed,
    "figure": figure,
    "counted": counted,  # English only. The games that users have copied from the bundled ones have it
    "sentence": sentence,
    "deep": deep,
    "ink_on": ink_on,
    "is_light": is_light,
    "shade": shade,
    "emphasis": emphasis,
    "words": words,
    "isolated": isolated,
    "width": width_of,
    "with_unit": with_unit,
    "pair_rows": pair_rows,
    "narrowed": narrowed,
    "listing_grids": listing_grids,
    "unbroken": unbroken,
    "faces": faces,
    "times": times,
    "hex_size": hex_size,
    "text": as_text,
    "translated": translated,
    "card_text": card_text,
    "printed_name": printed_name,
    "number": number,
    "and_list": and_list,
    "or_list": or_list,
    "dice": dice_text,
    "die": die_text,
    "measure": measure,
}
TESTS: dict[str, Callable[..., bool]] = {"right_to_left": starts_right_to_left}
DRAW = {
    "boxes": boxes,
    "cells": cells,
    "choices": choices,
    "log": log,
    "ruling": ruling,
    "long_track": long_track,
    "wind_rose": wind_rose,
    "copy_number": copy_number,
    "copy_disc": copy_disc,
    "counters": counters,
    "terrain": sample,
    "compass": compass,
    "wind_arrow": wind_arrow,
    "ruler": ruler,
    "calibration_front": calibration_front,
    "calibration_back": calibration_back,
}
