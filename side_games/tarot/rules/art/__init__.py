"""Our own drawings of the 78 cards, as SVG."""
