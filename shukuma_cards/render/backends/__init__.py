"""The file formats that pages are drawn into."""
