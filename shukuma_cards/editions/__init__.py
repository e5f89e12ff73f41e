"""What to print: chosen cards, their keys, books, events and hidden words."""
