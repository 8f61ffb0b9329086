"""One self-contained page, and the same content as a fragment for a notebook.

Everything passed in is text: it is escaped here, and there is no way to pass markup.
"""

import base64
import html
import itertools
from collections.abc import Iterable, Sequence
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Self

from hannan.core.errors import HannanError
from hannan.core.files import PathLike, replacing
from hannan.core.text import format_cell, looks_numeric, printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# A table for people: its headings and its rows.
Shown = tuple[list[str], list[tuple[object, ...]]]

_MOST_NARROW_COLUMNS = 4

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class Section:
    """One job's part of a page. Each method adds to its end, and returns it."""

    def __init__(self, title: str, conclusion: str) -> None:
        self.title = title
        self._parts = [_tag("p", conclusion, "conclusion")]

    def heading(self, text: str) -> Self:
        return self._add(_tag("h3", text))

    def text(self, text: str) -> Self:
        return self._add(_tag("p", text))

    def note(self, text: str) -> Self:
        """Small print: a caveat, a definition or a credit."""
        return self._add(_tag("p", text, "note"))

    def facts(self, facts: Iterable[tuple[str, object]]) -> Self:
        """A few headline figures side by side, each under its name."""
        items = (f"<div>{_tag('dt', k)}{_tag('dd', format_cell(v))}</div>" for k, v in facts)
        return self._add(f"<dl>{''.join(items)}</dl>")

    def table(
        self,
        columns: Sequence[str],
        rows: Iterable[Sequence[object]],
        *,
        highlight: int = -1,
        most: int = 100,
        cut: str = "The first {} of {:,} rows.",
    ) -> Self:
        """A table with numbers rounded, and row `highlight` in bold.

        Past `most` rows it ends with the note `cut`, which is given both counts.
        """
        remaining = iter(rows)
        shown = list(itertools.islice(remaining, most))
        styles = ["number" * holds_numbers(row[i] for row in shown) for i in range(len(columns))]
        names = [format_cell(name) for name in columns]
        head = "".join(map(_tag, itertools.repeat("th"), names, styles))

        def cell(value: object, name: str, style: str) -> str:
            # On a phone, a table of many columns shows each row as a card, with these names.
            text = _escape(format_cell(value))
            return f'<td{_class(style)} data-name="{_escape(name)}">{text}</td>'

        lines = enumerate("".join(map(cell, row, names, styles)) for row in shown)
        body = "\n".join(f"<tr{_class('chosen' * (i == highlight))}>{td}</tr>" for i, td in lines)
        parts = f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>"
        cards = _class("cards" * (len(columns) > _MOST_NARROW_COLUMNS))
        self._add(f'<div class="wide"><table{cards}>{parts}</table></div>')
        more = sum(1 for _ in remaining)
        return self.note(cut.format(most, most + more)) if more else self

    def figure(self, figure: "Figure", caption: str) -> Self:
        """A figure, over a caption that says how to read it. It is left laid out for a phone."""
        from hannan.reports.figures import make_narrow, to_svg

        def image(style: str) -> str:
            source = f"data:image/svg+xml;base64,{base64.b64encode(to_svg(figure)).decode()}"
            return f'<img class="{style}" src="{source}" alt="{_escape(caption)}">'

        broad = image("broad")
        make_narrow(figure)
        return self._add(f"<figure>{broad}{image('narrow')}{_tag('figcaption', caption)}</figure>")

    def fragment(self) -> str:
        """HTML for `_repr_html_`. Its styles touch nothing else in the notebook."""
        # The two other classes keep MathJax from reading dollar signs as mathematics.
        classes = "hannan tex2jax_ignore mathjax_ignore"
        return f'<div class="{classes}"><style>{_style("section")}</style>{self._body()}</div>'

    def _body(self) -> str:
        return "\n".join(self._parts)

    def _add(self, markup: str) -> Self:
        self._parts.append(markup)
        return self


def holds_numbers(cells: Iterable[object]) -> bool:
    """Whether a column is aligned right. One name such as "20%" does not make it so."""
    filled = [cell for cell in cells if format_cell(cell)]
    return bool(filled) and all(map(looks_numeric, filled))


def write_page(path: PathLike, *sections: Section, title: str | None = None) -> None:
    """Write the sections as one page. Without a `title`, the first section's serves."""
    if Path(path).suffix.lower() not in (".html", ".htm"):  # it may be the user's data
        raise HannanError(f"cannot write {path}: its name must end in .html or .htm")
    heading = title or sections[0].title
    body = "\n".join(
        f"<section>{_tag('h2', part.title) * (part.title != heading)}{part._body()}</section>"
        for part in sections
    )
    page = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
{_tag("title", heading)}
<style>{_style("page")}{_style("section")}</style>
</head>
<body>
<main class="hannan">
{_tag("h1", heading)}
{body}
<footer>Made with Hannan</footer>
</main>
</body>
</html>
"""
    with replacing(path) as file:
        file.write(page.encode())


def _style(name: str) -> str:
    return resources.files("hannan.reports").joinpath(f"{name}.css").read_text("utf-8")


def _escape(text: str) -> str:
    return html.escape(printable(text))


def _class(style: str) -> str:
    return f' class="{style}"' if style else ""


def _tag(tag: str, text: str, style: str = "") -> str:
    return f"<{tag}{_class(style)}>{_escape(text)}</{tag}>"
