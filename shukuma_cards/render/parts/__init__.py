"""Pieces that several pages share: boards, answers, heads, rules and ruled lines."""
