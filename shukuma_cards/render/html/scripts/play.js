// The play page.
