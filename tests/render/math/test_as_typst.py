import pypdfium2
import pytest

from quizgen.render.math.as_typst import inline_math
from quizgen.render.pdf.typesetting import compile_pdf


@pytest.mark.parametrize(("tex", "sign"), [(r"85.98\%", "%"), ("0.25/4", "/")])
def test_no_space_parts_a_number_from_its_sign(tex, sign):
    with pypdfium2.PdfDocument(compile_pdf(inline_math(tex), tagged=False, font="")) as document:
        text = document[0].get_textpage()
        boxes = {text.get_text_range(index, 1): text.get_charbox(index) for index in range(text.count_chars())}
    digit = tex.replace("\\", "").partition(sign)[0][-1]
    # A space is over 3 points wide.
    assert boxes[sign][0] - boxes[digit][2] < 2
