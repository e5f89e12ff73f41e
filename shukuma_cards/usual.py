"""What a book or an event gets unless the user says otherwise."""

USUAL_COUNT = 50
USUAL_ROUNDS = 6
USUAL_MAX_FINDS = 3
USUAL_TOLERANCE = 1.1
USUAL_PRIZES = 3
USUAL_TEAM_BEST = 3
