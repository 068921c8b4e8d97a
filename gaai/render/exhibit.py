"""Any exhibit as HTML."""

from gaai.exhibits import Exhibit, Table
from gaai.render.controls import table_cell
from gaai.render.markup import Markup, tag


def exhibit(value: Exhibit, root: str = "") -> Markup:
    """A titled figure. `root` is the relative address of the site's root, for links."""
    body = None
    if isinstance(value, Table):
        head = tag("thead", tag("tr", (tag("th", column, scope="col") for column in value.columns)))
        rows = (tag("tr", (table_cell(cell, root) for cell in row)) for row in value.rows)
        body = tag("table", head, tag("tbody", rows))
    return tag("figure", tag("figcaption", value.title), body, class_="gaai-figure")
