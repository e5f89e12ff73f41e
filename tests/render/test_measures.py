import ast
from pathlib import Path

import pytest

from shukuma_cards import ShukumaError, render
from shukuma_cards.render.layout.blocks import no_room
from shukuma_cards.render.layout.fitting import first_that_fits

RENDER = Path(render.__file__).parent


def bare_floats(source: str) -> list[tuple[int, float]]:
    """The line and value of each, in any function's body or defaults."""
    return sorted(
        {
            (node.lineno, node.value)
            for function in ast.walk(ast.parse(source))
            if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
            for node in ast.walk(function)
            if isinstance(node, ast.Constant)
            and isinstance(node.value, float)
            and node.value not in (0.0, 1.0)
        }
    )


def test_no_function_in_render_holds_an_unnamed_measure() -> None:
    modules = sorted(RENDER.rglob("*.py"))
    assert RENDER / "layout/style.py" in modules
    unnamed = [
        f"{path.relative_to(RENDER)}:{line}: {value}"
        for path in modules
        for line, value in bare_floats(path.read_text("utf-8"))
    ]
    assert unnamed == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("def f(size): return size * -0.6", [0.6]),
        ("def f(pad=0.5, *, lift=2.0): pass", [0.5, 2.0]),
        ("class A:\n def f(self):\n  def g(): return 0.3", [0.3]),
        ("f = lambda size: size * 0.7", [0.7]),
        ("def f(size): return 0.0, 1.0, size / 2", []),
        ("GAP = 0.6\nclass A:\n hairline = 0.35", []),
    ],
)
def test_floats_are_found_in_functions_and_nowhere_else(source: str, found: list[float]) -> None:
    assert [value for _, value in bare_floats(source)] == found


def test_the_first_layout_that_fits_is_taken_though_a_later_one_fits_better() -> None:
    assert first_that_fits([30, 12, 20, 5], lambda height: height <= 20) == 12


def test_no_layout_is_made_after_the_one_that_fits() -> None:
    heights = iter([30, 20, 10, 5])
    assert first_that_fits(heights, lambda height: height <= 20) == 20
    assert list(heights) == [10, 5]


def test_the_last_layout_is_taken_when_none_fits() -> None:
    assert first_that_fits(iter(["long", "longer", ""]), lambda text: False) == ""


@pytest.mark.parametrize("heights", [[30, 25], []])
def test_the_given_error_is_raised_when_none_fits(heights: list[int]) -> None:
    with pytest.raises(ShukumaError, match="no room"):
        first_that_fits(heights, lambda height: height <= 20, or_raise=no_room)


def test_the_given_error_is_not_raised_when_only_the_last_fits() -> None:
    assert first_that_fits([30, 20], lambda height: height <= 20, or_raise=no_room) == 20


def test_having_no_layouts_to_fall_back_on_is_a_mistake() -> None:
    with pytest.raises(ValueError, match="no layouts"):
        first_that_fits([], bool)
