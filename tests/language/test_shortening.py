import pytest

from pkmwiki.text import cut_to, shortened, width


@pytest.mark.parametrize(
    ("text", "most", "expected"),
    [
        ("fits as it is", 13, "fits as it is"),
        ("two\n lines", 20, "two lines"),
        ("ends with a whole word", 17, "ends with a whole…"),
        ("ends with a whole word", 16, "ends with a…"),
        ("a " + "x" * 30, 10, "a xxxxxxxx…"),
        ("用 Docker 部署一个网站", 20, "用 Docker 部署一…"),
    ],
)
def test_text_is_shortened_to_a_width(text, most, expected):
    assert shortened(text, most) == expected


@pytest.mark.parametrize("text", ["汉字" * 20 + "a" * 90, "a" * 30 + "汉字" * 20, "汉 a " * 30])
def test_a_cut_is_a_start_of_the_text_and_never_too_wide(text):
    for most in range(100):
        assert text.startswith(cut_to(text, most))
        assert width(cut_to(text, most)) <= most
