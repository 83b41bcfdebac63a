import pytest

from quizgen.render.math.as_text import text_math


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\frac{\text{TP}}{\text{TP} + \text{FP}} \approx 0.24", "TP / (TP + FP) ≈ 0.24"),
        (r"\frac{1,026}{1{,}140}", "1,026/1,140"),
        (r"\frac{\text{actual positives}}{N}", "actual positives / N"),
        (r"\frac{a}{2b}", "a/(2b)"),
        (r"\frac{1}{p(1-p)}", "1 / (p(1 − p))"),
        (r"\frac{P(A)}{P(B)}", "P(A)/P(B)"),
        (r"\frac{(a)(b)}{(c)(d)}", "((a)(b))/((c)(d))"),
        (r"\frac{\frac{1}{2}}{\frac{3}{4}}", "(1/2)/(3/4)"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{1}{2}\,x", "(1/2) x"),
        (r"\frac{0}{0} \quad \text{(undefined)}", "0/0 (undefined)"),
        (r"\frac{1}{2} + \frac{1}{3}", "1/2 + 1/3"),
        (r"a \div \frac{b}{c}", "a ÷ (b/c)"),
        (r"{\frac{1}{2}}^2", "(1/2)²"),
        (r"(a+b)^2", "(a + b)²"),
        (r"p^{2} + x^{2.5} + y^{20}", "p² + x^2.5 + y^20"),
        (r"e^{2x}", "e^(2x)"),
        (r"\frac{1}{1+e^{-z}}", "1 / (1 + e^(−z))"),
        (r"\sqrt{ab}", "√(ab)"),
        (r"\frac{1}{\sqrt{2}}", "1/√2"),
        (r"-\ln 2", "−ln 2"),
        (r"1 - \log_2(0.5)", "1 − log2(0.5)"),
        (r"3 \times -2", "3 × −2"),
        (r"\frac{\text{LR}^+}{\text{LR}^-}", "LR+/LR−"),
        (r"\hat{p}", "p-hat"),
        (r"\mathbf{x}", "x"),
        (r"\begin{aligned}a&=b\\&=c\end{aligned}", "a = b = c"),
    ],
)
def test_text_keeps_the_meaning(tex, text):
    assert text_math(tex, False) == text
