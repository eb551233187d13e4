"""A rule for how to work, a requirement of the product, or a wish for one task. All sentences are made up."""

import pytest
from projects.logs import briefing, edits, log, runs, says, user
from support import take

from pkmwiki.projects.conventions import rule_in


@pytest.mark.parametrize(
    "sentence",
    [
        "use uv, not pip",
        "Never commit to main directly.",
        "commit messages should be in English",
        "can you stop using emojis?",
        "please don't run the dev server, I have it running",
        "Update the script to run the linter before pushing",
        "以后都用 pnpm，不要用npm",
        "コミットする前に必ずテストを実行してください",
        "Nunca uses npm en el repo",
        "Всегда пиши тесты",
    ],
)
def test_a_convention(sentence):
    assert rule_in(sentence).is_convention


@pytest.mark.parametrize("sentence", ["All prices must be whole cents", "The list should show names instead of ids"])
def test_a_requirement(sentence):
    assert not rule_in(sentence).is_convention


@pytest.mark.parametrize(
    "sentence",
    [
        "Don't push yet",
        "The button should be blue",
        "Remove the banner and make sure the dialog fills the window",
        "find a way to keep the link always visible",
        "now we should add a tour, and we must update the help",
        "parse_row should not take a flag",
        "run the worker with no stdin",
        "这个按钮不要显示",
    ],
)
def test_a_wish_for_one_task(sentence):
    assert rule_in(sentence) is None


def test_a_briefing_keeps_the_two_apart_and_takes_neither_from_a_linter(wiki, tmp_path):
    linter = user("cart.go:9:4: QF1012: Always use Fprintf instead of Sprintf here and in tests")
    take(wiki, log(1, user("Never use mocks. All prices must be whole cents."), edits("a.go"), linter, edits("a.go")))
    told = briefing(wiki, tmp_path / "shop")
    assert "conventions\n- “Never use mocks.” [2026-03-01]\n\n" in told
    assert "required of the product\n- “All prices must be whole cents.” [2026-03-01]\n\n" in told


def test_a_log_in_chinese(wiki, tmp_path):
    error, cause = "错误：找不到优惠券表 coupons_2024", "原因是测试数据库缺少最新的迁移，所以表不存在。"
    done = "购物车现在会先把每个价格四舍五入到分，" + "然后再把所有商品的价格相加得到总价，" * 12 + "最后显示。"
    asked = user(f"提交信息必须用英文。运行时报错：\n{error}")
    take(wiki, log(1, asked, says(cause), edits("db.py"), runs("pytest"), says(done)))
    told = briefing(wiki, tmp_path / "shop")
    assert "conventions\n- “提交信息必须用英文。”" in told
    assert "Ended: “购物车现在会先" in told
    assert cause in briefing(wiki, tmp_path / "shop", error).split("\n## ")[1]
