# Your decisions on this assignment. quizgen grade applies them every time, and says what each one changed.
# To use an example, remove the # and the space that start its lines. Students see each why and comment.
format: 1

# Parts that count for nobody. A problem's id alone stands for all its parts; the class report shows the ids.
# void: [{last_part}]

# Parts whose points everyone gets. papers narrows a decision to some codes, versions or students' ids.
# credit:
#   - part: {last_part}
#     papers: [{paper}]
#     why: This part was misprinted.

# Other answers that earn the points, or some of them.
# accept:
#   - part: {part}
#     answer: {answer}
#     papers: [{paper}]
#   - part: {part}
#     mistake: {mistake}
#     credit: 50%

# For everyone, in this order: another total, a curve, and extra points.
# out_of: 20
# scale: 105%
# bonus: 1

# One student, by id, name or paper's code. Parts are numbered as on their own paper.
# students:
#   {student}:
#     {column}: {{points: 0.5, why: The working is right.}}
#     late: 10%         # of their score, or as in: 2 points
#     bonus: 1
#     comment: Come and see me about this one.
#     excused: false    # true gives no score, and is not an absence
