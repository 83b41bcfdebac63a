"""The fixed words of a page, in one table. Layouts print these, and hold none of their own for students to read."""

from msgspec import Struct


class Labels(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Each is plain text. A {} stands for the number or unit that goes with it."""

    # A paper.
    name: str = "Name"
    id: str = "ID"
    section: str = "Section"
    paper: str = "Paper"
    version: str = "Version"
    page: str = "Page"
    of: str = "of"
    question: str = "Question"
    continued: str = "{}, continued"
    point: str = "{} point"
    points: str = "{} points"
    answer: str = "Answer"
    formula_sheet: str = "Formula sheet"
    answer_sheet: str = "Answer sheet"
    use_answer_sheet: str = "Write your answers on the answer sheet, at the end."
    beside_question: str = "Answer this part beside its question, and hand in that page too."
    blank_side: str = "This side is left blank. You may use it for working."
    logo: str = "Logo"

    # A box's instruction.
    choose_one: str = "choose one"
    choose_several: str = "choose all that apply"
    in_a_phrase: str = "a word or short phrase"
    in_words: str = "answer in words"
    on_the_page: str = "answer on the page"
    for_working: str = "for your working"
    in_unit: str = "in {}"
    in_percent: str = "in percent"
    whole_number: str = "whole number"
    nearest_whole_number: str = "nearest whole number"
    decimal: str = "{} decimal"
    decimals: str = "{} decimals"
    significant_figure: str = "{} significant figure"
    significant_figures: str = "{} significant figures"
    or_undefined: str = "or undefined"

    # A key.
    key: str = "Key"
    marking_grid: str = "Marking grid"
    marking_grid_note: str = "Every paper’s answers, in the order of the papers. The worked solutions follow."
    student: str = "Student"
    answers: str = "Answers"
    solution: str = "Solution"
    solutions: str = "Solutions"
    written: str = "written"
    by_hand: str = "by hand"

    # A feedback sheet.
    feedback: str = "Feedback"
    part: str = "Part"
    asked: str = "Asked"
    you_wrote: str = "You wrote"
    result: str = "Result"
    points_earned: str = "Points"
    right: str = "Right"
    partly_right: str = "Partly right"
    follows_through: str = "Follows through"
    wrong: str = "Wrong"
    no_answer: str = "No answer"
    marked_by_hand: str = "Marked by hand"
    not_counted: str = "Not counted"
    given_to_all: str = "Given to all"
    accepted: str = "Accepted"
    regraded: str = "Regraded"
    before_adjustments: str = "Points on the questions"
    scaled: str = "Scaled"
    late: str = "Late"
    bonus: str = "Bonus"
    what_to_practice: str = "What to practice"
    nothing_to_practice: str = "You lost no points on any question."
    mistake_to_avoid: str = "A mistake to avoid: {}"
    for_new_problems: str = "For new problems like these, run:"


LABELS = Labels()


def with_number(number: object, one: str, several: str) -> str:
    """Fill in the label for one, or the label for several."""
    return (one if str(number) == "1" else several).replace("{}", str(number))
