"""What a book, an event or the browser app gets unless the user says otherwise."""

USUAL_COUNT = 50
USUAL_ROUNDS = 6
USUAL_MAX_FINDS = 3
USUAL_TOLERANCE = 1.1
USUAL_PRIZES = 3
USUAL_TEAM_BEST = 3
USUAL_PORT = 8104
"""The browser app keeps to one if it can, since a browser remembers games and drafts by port."""
