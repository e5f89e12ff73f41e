"""What every reader shares: the decoder, pages and their account, and the table reader."""
