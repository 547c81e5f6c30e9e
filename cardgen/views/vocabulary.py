"""The filters and drawings that any template may use."""

from collections.abc import Callable

from cardgen.definitions.spelling import sentence
from cardgen.drawing.badge import copy_disc
from cardgen.drawing.calibration import calibration_back, calibration_front
from cardgen.drawing.colors import deep, ink_on, is_light, shade
from cardgen.drawing.compass import compass, wind_arrow
from cardgen.drawing.counters import counters
from cardgen.drawing.ruler import ruler
from cardgen.drawing.terrain import sample
from cardgen.drawing.tile import copy_number
from cardgen.drawing.track import boxes, log, ruling
from cardgen.problems import counted
from cardgen.views.calidar_words import unbroken
from cardgen.views.emphasis import emphasis
from cardgen.views.frames import figure_cells
from cardgen.views.titles import words
from cardgen.views.words import figure, isolated, signed, starts_right_to_left

FILTERS: dict[str, Callable[..., object]] = {
    "signed": signed,
    "figure": figure,
    "counted": counted,
    "sentence": sentence,
    "deep": deep,
    "ink_on": ink_on,
    "is_light": is_light,
    "shade": shade,
    "emphasis": emphasis,
    "words": words,
    "isolated": isolated,
    "cells": figure_cells,
    "unbroken": unbroken,
}
TESTS: dict[str, Callable[..., bool]] = {"right_to_left": starts_right_to_left}
DRAW = {
    "boxes": boxes,
    "log": log,
    "ruling": ruling,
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
