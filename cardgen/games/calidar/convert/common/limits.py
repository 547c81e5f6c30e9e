"""Bounds on what `convert` reads, well above real bestiaries."""

from cardgen.core.files import MEGABYTE

FILE_BYTES = 64 * MEGABYTE
YAML_BYTES = 10 * MEGABYTE  # it parses ten times slower than JSON
XML_BYTES = 48 * MEGABYTE
YAML_VALUES = 2_000_000  # with aliases expanded
XML_ELEMENTS = 2_000_000
NESTING = 60
LINES = 2_000_000
RECORDS = 200_000
PARAGRAPHS = 500  # traits and actions of one creature
TEXT_CHARS = 10_000  # of one trait or action
CELL_CHARS = 200_000  # of a cell that holds a list of traits or actions
FIGURE_CHARS = 1_000  # a name, an armor class, an attack line
ASIDE_CHARS = 20_000  # beyond this a comment says how much more there is
