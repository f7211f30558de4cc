"""The last phase of a turn: what befalls each realm."""
