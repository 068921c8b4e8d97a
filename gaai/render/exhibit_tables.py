"""The exhibits that are tables. A bar chart is one too, so that its numbers can be read, heard and copied."""

from gaai.exhibits import Bar, Bars, Table
from gaai.render.controls import scroller, table_cell, unseen, verdict_symbol
from gaai.render.markup import Markup, classes, join, tag

# In characters: a verdict's shape and the space around it.
_SYMBOL_WIDTH = 4


def table(value: Table, root: str) -> Markup:
    head = tag("tr", (tag("th", column, scope="col") if column else tag("td") for column in value.columns))
    rows = (
        tag("tr", [table_cell(cell, root, heads_row=not column and bool(cell)) for column, cell in enumerate(row)])
        for row in value.rows
    )
    return scroller(tag("table", tag("thead", head), tag("tbody", rows), class_="gaai-grid"), value.title)


def bar_chart(chart: Bars) -> Markup:
    longest = max((value for bar in chart.bars for value in bar.values), default=0) or 1
    label_width = max((len(bar.label) for bar in chart.bars), default=0) + _SYMBOL_WIDTH
    head = tag("tr", tag("td", style=f"width:{label_width}ch"), (tag("th", name, scope="col") for name in chart.series))
    rows = tag("tbody", (_bar_row(bar, longest) for bar in chart.bars))
    credit = tag("p", chart.credit, class_="gaai-credit") if chart.credit else None
    return join(tag("table", tag("thead", head), rows, class_="gaai-bars"), credit)


def _bar_row(bar: Bar, longest: float) -> Markup:
    symbol = verdict_symbol(bar.verdict, named=True) if bar.verdict else None
    label = tag("th", symbol, bar.label, unseen(" (the one asked about)") if bar.picked else None, scope="row")
    cells = (
        tag("td", tag("span", class_="gaai-bar", style=f"--length:{value / longest:.3f}"), f"{value:.1f}%")
        for value in bar.values
    )
    style = classes(bar.verdict and f"gaai-{bar.verdict}", "gaai-picked" if bar.picked else None)
    return tag("tr", label, cells, class_=style)
