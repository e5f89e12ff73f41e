"""The plain recursive solver that the fast one is held to, and measured against."""

from shukuma_cards.game.grid import NEIGHBOURS

END = ""


def dict_trie(words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = word
    return root


def plain_solve(tiles, trie):
    """{word: {start: fewest blanks}}"""
    found = {}
    used = [False] * len(tiles)

    def visit(tile, node, start, blanks):
        if END in node:
            starts = found.setdefault(node[END], {})
            starts[start] = min(blanks, starts.get(start, blanks))
        used[tile] = True
        for other in NEIGHBOURS[tile]:
            if not used[other]:
                enter(other, node, start, blanks)
        used[tile] = False

    def enter(tile, node, start, blanks):
        face = tiles[tile]
        if face == "*":
            for letter, child in node.items():
                if letter != END:
                    visit(tile, child, start, blanks + 1)
        elif face in node:
            visit(tile, node[face], start, blanks)

    for start in range(len(tiles)):
        enter(start, trie, start, 0)
    return found
