format: 1
stories:
  cracked-tiles:
    setting: A kiln uses a camera to flag cracked tiles.
    case: [tile, tiles]
    positive_case: [cracked tile, cracked tiles]
    negative_case: [whole tile, whole tiles]
    was_positive: [was cracked, were cracked]
    was_negative: [was whole, were whole]
    labels: [cracked, whole]
    miss: a cracked tile is sold
    false_alarm: a whole tile is ground up
