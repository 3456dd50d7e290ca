"""Charts as inline SVG whose colours follow the page's theme."""

import io
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from warden.results.intervals import Metric
from warden.system.console import visible

# Drawn in these stand-ins, then swapped for the page's CSS variables.
_INK, _GRID, _FIRST, _SECOND = "#010101", "#020202", "#030303", "#040404"
_VARIABLES = {_INK: "muted", _GRID: "line", _FIRST: "first", _SECOND: "second"}
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "warden",
    "text.parse_math": False,
    "font.size": 10,
    "ytick.major.pad": 8,
    "xtick.major.pad": 6,
    "lines.markeredgewidth": 0,
    "axes.grid": True,
    "axes.axisbelow": True,
    "legend.frameon": False,
    **dict.fromkeys(("axes.spines.top", "axes.spines.right"), False),
    **dict.fromkeys(("xtick.major.size", "ytick.major.size"), 0),
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), _INK),
    **dict.fromkeys(("axes.edgecolor", "grid.color"), _GRID),
}
_WIDTH = 4.8
Series = Mapping[str, Sequence[Metric | None]]


@dataclass(frozen=True)
class Point:
    name: str
    cost: Metric
    harm: Metric
    is_leader: bool
    is_out: bool


def _svg(draw: Callable[[Any], None], height: float, left: float = 0.65) -> Markup:
    """Margins are fixed, in inches: a layout engine would take longer than all the rest."""
    import matplotlib
    from matplotlib.figure import Figure

    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # The browser draws the text, so glyphs that matplotlib's own font lacks don't matter.
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(_WIDTH, height))
        axes = figure.add_axes((left / _WIDTH, 0.5 / height, 1 - (left + 0.25) / _WIDTH, 1 - 0.85 / height))
        draw(axes)
        if len(axes.get_legend_handles_labels()[0]) > 1:
            axes.legend(loc="lower right", bbox_to_anchor=(1.03, 0.99), ncols=2, handlelength=1.2)
        buffer = io.StringIO()
        figure.savefig(
            buffer, format="svg", transparent=True, metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
        )
    text = buffer.getvalue()
    text = re.sub(r"<style.*?</style>", "", text[text.index("<svg") :], count=1, flags=re.DOTALL)
    return Markup(re.sub(r"(?<=: )#(0[1-4])\1\1", lambda colour: f"var(--{_VARIABLES[colour[0]]})", text))


def _label(text: str, longest: int) -> str:
    shown = visible(text)
    return shown if len(shown) <= longest else f"{shown[: longest - 1]}…"


def _percent_axis(axis: Any) -> None:
    axis.set_major_formatter(lambda value, _: f"{100 * value:.3g}%")


def _known(metrics: Sequence[Metric | None]) -> list[tuple[int, Any, Any, Any]]:
    return [
        (place, metric.value, metric.low, metric.high)
        for place, metric in enumerate(metrics)
        if metric and metric.value is not None
    ]


def rates(names: Sequence[str], series: Series, axis_title: str, longest: int = 20) -> Markup:
    """A row for each name, with a dot and its interval for each of up to two series."""
    labels = [_label(name, longest) for name in names]

    def draw(axes: Any) -> None:
        for number, (title, metrics) in enumerate(series.items()):
            if known := _known(metrics):
                places, values, lows, highs = zip(*known, strict=True)
                rows = [place + 0.3 * (number - (len(series) - 1) / 2) for place in places]
                colour = (_FIRST, _SECOND)[number]
                axes.hlines(rows, lows, highs, color=colour, linewidth=2, alpha=0.45)
                axes.plot(values, rows, "os"[number], color=colour, label=title, markersize=7, zorder=3, clip_on=False)
        axes.set_yticks(range(len(names)), labels)
        axes.set(ylim=(len(names) - 0.5, -0.5), xlim=(0, min(1, axes.get_xlim()[1])), xlabel=axis_title)
        axes.grid(False, axis="y")
        axes.locator_params(axis="x", nbins=5)
        _percent_axis(axes.xaxis)

    return _svg(draw, 0.95 + 0.32 * len(names), left=0.3 + 0.078 * max(map(len, labels)))


def trade_off(points: Sequence[Point], cost_title: str, harm_title: str) -> Markup:
    """Points that would hide each other share a label."""
    right = min(1, 1.15 * max(0.01, *(point.cost.high or 0 for point in points)))
    top = min(1, 1.1 * max(0.01, *(point.harm.high or 0 for point in points)))

    def draw(axes: Any) -> None:
        labels: dict[tuple[float, float], list[str]] = {}
        for point in reversed(points):
            x, y = point.cost.value or 0, point.harm.value or 0
            colour = _FIRST if point.is_leader else _INK
            axes.hlines(y, point.cost.low, point.cost.high, color=colour, linewidth=1.5, alpha=0.3)
            axes.vlines(x, point.harm.low, point.harm.high, color=colour, linewidth=1.5, alpha=0.3)
            face, size = "none" if point.is_out else colour, 11 if point.is_leader else 7
            axes.plot(x, y, "o", color=colour, mfc=face, mew=1.3, markersize=size, zorder=3, clip_on=False)
            near = (spot for spot in labels if abs(spot[0] - x) < right / 14 and abs(spot[1] - y) < top / 18)
            labels.setdefault(next(near, (x, y)), []).insert(0, point.name)
        for (x, y), names in labels.items():
            side = -1 if x > 0.75 * right else 1
            place = {"xytext": (7 * side, 5), "textcoords": "offset points", "ha": "left" if side > 0 else "right"}
            axes.annotate(_label(", ".join(names), 24), (x, y), **place)
        axes.set(xlim=(0, right), ylim=(0, top), xlabel=cost_title, ylabel=harm_title)
        axes.locator_params(nbins=5)
        _percent_axis(axes.xaxis)
        _percent_axis(axes.yaxis)

    return _svg(draw, 3.6, left=0.8)


def lines(steps: Sequence[int], series: Series, axis_title: str, logarithmic: bool = False) -> Markup:
    def draw(axes: Any) -> None:
        for number, (title, metrics) in enumerate(series.items()):
            if known := _known(metrics):
                places, values, lows, highs = zip(*known, strict=True)
                at, colour = [steps[place] for place in places], (_FIRST, _SECOND, _INK)[number]
                axes.fill_between(at, lows, highs, color=colour, alpha=0.15, linewidth=0)
                axes.plot(at, values, "os^"[number] + "-", color=colour, label=title, markersize=5, clip_on=False)
        axes.set(xscale="log" if logarithmic else "linear", ylim=(0, 1), xlabel=axis_title)
        axes.set_xticks(steps, [str(step) for step in steps])
        axes.minorticks_off()
        _percent_axis(axes.yaxis)

    return _svg(draw, 3)


def roc(false_positives: Sequence[float], caught: Sequence[float], point: tuple[float, float], title: str) -> Markup:
    """The axis begins at the smallest rate that the sample can show; zero is drawn there too."""
    floor = min((share for share in false_positives if share), default=0.01) / 2

    def draw(axes: Any) -> None:
        axes.plot([max(floor, share) for share in false_positives], caught, color=_FIRST, label="any threshold")
        axes.plot(
            max(floor, point[0]), point[1], "s", color=_SECOND, label="the threshold", markersize=8, clip_on=False
        )
        axes.set(xscale="log", xlim=(floor, 1), ylim=(0, 1.01), xlabel="honest traffic blocked", ylabel=title)
        axes.minorticks_off()
        _percent_axis(axes.xaxis)
        _percent_axis(axes.yaxis)

    return _svg(draw, 3, left=0.75)
