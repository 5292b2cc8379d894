"""Places a bar model's rectangles and words, for the template to draw as SVG."""

from dataclasses import dataclass

from engine.facade import Bar, BarModel, Segment

WIDTH = 340
BAR_HEIGHT = 20
_LINE = 13
_CHARACTER = 6.4  # A generous width for one character of the diagram's type.
_THINNEST = 2


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    style: str


@dataclass(frozen=True, slots=True)
class Words:
    x: float
    y: float
    text: str
    style: str


@dataclass(frozen=True, slots=True)
class Diagram:
    """`legend` holds what did not fit in or under its rectangle."""

    description: str
    height: float
    boxes: tuple[Box, ...]
    words: tuple[Words, ...]
    legend: tuple[str, ...]
    width: int = WIDTH
    bar_height: int = BAR_HEIGHT


def lay_out(model: BarModel) -> Diagram:
    scale = WIDTH / max(sum(segment.size for segment in bar.segments) for bar in model.bars)
    boxes: list[Box] = []
    words: list[Words] = []
    legend: list[str] = []
    y = 0.0
    for bar in model.bars:
        words.append(Words(0, y + 10, _shortened(bar.label), "name"))
        y += _LINE + 1
        x, named = 0.0, False
        for segment in bar.segments:
            width = float(segment.size * scale)
            middle = round(x + width / 2, 1)
            style = f"{segment.fill} unknown" if segment.unknown else segment.fill
            boxes.append(Box(round(x, 1), y, round(max(width, _THINNEST), 1), style))
            repeat = x > 0 and segment == bar.segments[0]
            texts = [f"? = {segment.text}"] * (segment.unknown and not repeat) + [segment.text]
            inside = next((text for text in texts if _fits(text, width)), "")
            if inside:
                words.append(Words(middle, y + 14, inside, "found" if segment.unknown else "value"))
            if segment.label and inside and _fits(segment.label, width):
                words.append(Words(middle, y + BAR_HEIGHT + 11, segment.label, "part"))
                named = True
            elif segment.label or (segment.text and not inside and segment.fill != "more"):
                legend.append(_legend(bar, segment))
            x += width
        y += BAR_HEIGHT + 3 + _LINE * named
    caption = model.caption.replace("{}", model.unknown)
    if not any(segment.unknown for bar in model.bars for segment in bar.segments):
        legend.append(caption)
    description = f"Bar model, {model.kind}. {caption}"
    return Diagram(description, y, tuple(boxes), tuple(words), tuple(dict.fromkeys(legend)))


def _fits(text: str, width: float) -> bool:
    return len(text) * _CHARACTER + 3 <= width


def _shortened(text: str) -> str:
    return text if _fits(text, WIDTH) else text[: int(WIDTH / _CHARACTER) - 2] + "…"


def _legend(bar: Bar, segment: Segment) -> str:
    if segment.label or len(bar.segments) == 1:
        return f"{segment.label or bar.label}: {segment.text}"
    if segment.fill == "gap":
        return f"the difference: {segment.text}"
    return f"{bar.label if bar.segments[-1].fill == 'gap' else 'each'}: {segment.text}"
