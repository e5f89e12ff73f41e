"""Books as plain values: recipes, editions and printers."""
