"""Changing one value in a YAML file, and leaving every other character as its author typed it.

`document` is an index into what `read.yaml.nodes.parse` returns. `key` holds field names and list indexes as the
schema reader gives them, and finds them however they were spelt. With the document's `rule`, it finds synonyms and
shorthands too.
`file` is for messages. Each result is parsed and compared with what was meant: an edit that would change anything
else raises CardgenError.
"""

from cardgen.write.rewriting.comments import comments_of, set_comments_above
from cardgen.write.rewriting.documents import add_document, document_text, insert_document, remove_document
from cardgen.write.rewriting.encoding import encode
from cardgen.write.rewriting.reverting import reverted
from cardgen.write.rewriting.values import insert_item, move_item, remove_value, set_value

__all__ = [
    "add_document",
    "comments_of",
    "document_text",
    "encode",
    "insert_document",
    "insert_item",
    "move_item",
    "remove_document",
    "remove_value",
    "reverted",
    "set_comments_above",
    "set_value",
]
