"""Fills a page's template. Jinja escapes every value, so users' text stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutor.safe import printable


def render(template: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return printable(environment.get_template(template).render(values)) + "\n"
