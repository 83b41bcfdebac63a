format: 1
title: Stored quiz
course: STAT 101
stories: stories.yaml
pages: 1
problems:
  - flags.yaml
  - {from: weights.yaml, points: 4}
