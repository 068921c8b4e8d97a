"""A table drawn again, for the option that a reader has picked."""

from gaai.audit import find_table
from gaai.render.markup import Markup
from gaai.render.table_html import table_html


def redraw(table_id: str, option: str, root: str = "") -> Markup:
    return table_html(table_id, find_table(table_id, option), root)
