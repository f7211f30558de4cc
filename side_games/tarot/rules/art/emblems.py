"""Path data around the origin. Pips reach 12 units from it, and emblems about 30."""

import math


def ring(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def _point_on_circle(radius: float, turns: float, x: float = 0, y: float = 0) -> str:
    return f"{x + radius * math.sin(math.tau * turns):.1f} {y - radius * math.cos(math.tau * turns):.1f}"


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> str:
    corners = []
    for corner in range(2 * points):
        radius = inner if corner % 2 else outer
        corners.append(_point_on_circle(radius, corner / points / 2, x, y))
    return f"M{'L'.join(corners)}Z"


def rays(count: int, start: float, end: float, x: float = 0, y: float = 0) -> str:
    lines = []
    for ray in range(count):
        turns = ray / count
        lines.append(f"M{_point_on_circle(start, turns, x, y)}L{_point_on_circle(end, turns, x, y)}")
    return "".join(lines)


# Each is a filled shape, and the lines drawn over it.
PIPS = {
    "coins": (ring(10.5), ring(8) + star(5, 6.5, 2.6)),
    "cups": ("M-8-10H8C8-2 5 1 1.5 2V7L6 11H-6L-1.5 7V2C-5 1-8-2-8-10Z", "M-7-6H7"),
    "swords": ("M0-13 3-9V4H7V6.5H1.4V10L2.6 11.5 0 13-2.6 11.5-1.4 10V6.5H-7V4H-3V-9Z", "M0-8V3"),
    "wands": ("M-1.6 13V-7Q-5-10 0-13Q5-10 1.6-7V13ZM2 0Q3-6 9-6Q8 0 2 0ZM-2 6Q-3 0-9 0Q-8 6-2 6Z", ""),
}
# By rank: Page, Knight, Queen and King.
COURTS = {
    11: ("M-18 12Q-16-4 2-4Q18-2 18 12ZM4-4Q6-20 24-20Q20-6 4-4Z", "M-17 7H17M4-4 18-16"),
    12: ("M-13 16Q-12 4-1-3L-13 1-18-5-5-16-3-22 2-17Q19-12 15 16Z", "M-5-10h1M5-12Q13-5 10 11"),
    13: ("M-17 13-21-8Q-10 4 0-15Q10 4 21-8L17 13Z" + ring(3, 0, -18), "M-18 8H18"),
    14: ("M-19 14-22-12-10-2 0-14 10-2 22-12 19 14Z", "M-19 8H19M0-14V-24M-4-20H4"),
}
MAJORS = (
    # A jester's cap
    ("M-17 18Q-16-2-27 0Q-20-16-7-2Q-8-16 0-24Q8-16 7-2Q20-16 27 0Q16-2 17 18Z",
     "M-18 23H18" + ring(3, -28, 4) + ring(3, 28, 4) + ring(3, 0, -27)),
    # A wand beneath infinity
    ("M-2 0H2V30H-2Z" + star(4, 7, 2, -15, 12) + star(4, 7, 2, 15, 12),
     "M0-16C-26-38-26 6 0-16C26-38 26 6 0-16Z"),
    # A crescent between pillars
    ("M-27-22H-19V24H-27ZM19-22H27V24H19ZM-13-2A13 13 0 1 0 13-2A14 14 0 0 1-13-2Z", ring(7, 0, -9)),
    # A starry crown
    ("M-20 18-25-6Q-12 8 0-11Q12 8 25-6L20 18Z" + star(5, 7, 3, 0, -22) + star(5, 5, 2, -22, -16)
     + star(5, 5, 2, 22, -16), "M-20 24H20"),
    # An orb
    (ring(18, 0, 10) + "M-2-30H2V-24H8V-20H2V-8H-2V-20H-8V-24H-2Z", "M-18 10Q0 19 18 10M0-8V14"),
    # Crossed keys
    (ring(8, -17, 19) + ring(8, 17, 19),
     "M-11 13 20-22M11 13-20-22M20-22l7 6M15-16l6 5M-20-22l-7 6M-15-16l-6 5"),
    # A heart within a heart
    ("M0 26C-44-4-18-36 0-13C18-36 44-4 0 26Z", "M0 13C-20-1-8-14 0-3C8-14 20-1 0 13Z"),
    # A canopied car
    ("M-22-4H22L17 13H-17ZM-24-19Q0-34 24-19Z", "M-18-19V-4M18-19V-4" + ring(8, -14, 22) + ring(8, 14, 22)),
    # A lion
    (star(14, 30, 22), ring(16) + "M-8-5h3M5-5h3M-3 2H3L0 6ZM-7 9Q-2 12 0 6Q2 12 7 9"),
    # A lantern
    (star(6, 10, 5, 0, 5) + "M-16-11 0-22 16-11ZM-15 22H15V27H-15Z", "M-14-11V22M14-11V22" + ring(4, 0, -26)),
    # A wheel
    (ring(6), ring(26) + ring(19) + rays(8, 6, 31)),
    # Scales
    ("M-30 6H-10Q-20 20-30 6ZM10 6H30Q20 20 10 6ZM-11 27 0 20 11 27Z",
     "M0-27V21M-30 6-20-17H20L30 6M-10 6-20-17M10 6 20-17"),
    # A figure, upside down
    (ring(6, 0, 19) + "M-24-29H24V-25H-24Z",
     "M0-25V13M0-4 12-11 0-17M0 10-10 4 0-1 10 4Z" + ring(10, 0, 19)),
    # A scythe
    ("M14-26Q-16-32-28-4Q-10-20 12-17Z" + star(5, 7, 4, -14, 16), "M15-29 3 30M8 5l10 3"),
    # Two cups and a stream
    ("M-28-24H-8Q-8-10-18-9Q-28-10-28-24ZM8 8H28Q28 22 18 23Q8 22 8 8Z",
     "M-18-9V-2M-24-2h12M18 23v6M12 29h12M-6-22C14-22 0 0 16 4M-3-26C20-26 6-4 21 3"),
    # A horned mask
    ("M-14-8Q-28-14-22-30Q-19-17-7-14H7Q19-17 22-30Q28-14 14-8Q17 12 0 29Q-17 12-14-8Z",
     "M-10-3l7 4M10-3l-7 4M-6 12Q0 17 6 12"),
    # A tower and its lightning
    ("M-17 29-14-8-18-11V-21H-12V-16H-7V-21H-1V-16H4V-21H10V-11L6-8 9 29ZM24-30 13-13H19L14 2 29-17H22Z",
     "M-4-4v7M-8 29V19Q-4 13 0 19V29"),
    # A star over water
    (star(8, 24, 8, 0, -7), "M-24 23q6-5 12 0t12 0t12 0t12 0M-12 30q6-5 12 0t12 0"),
    # A crescent
    ("M8-26A27 27 0 1 0 24 14A22 22 0 0 1 8-26Z" + star(4, 8, 2.5, 18, -8), ""),
    # A smiling sun
    (ring(16), rays(16, 21, 30) + "M-7-4h2M5-4h2M-7 5Q0 12 7 5"),
    # A trumpet and its banner
    ("M-28-10H2Q14-11 20-22V6Q14-5 2-6H-28ZM-19-2H1V24L-9 17-19 24Z", "M25-8h6M25-17l5-4M25 1l5 4"),
    # A globe
    (ring(20), "M-20 0H20M0-20Q-18 0 0 20Q18 0 0-20" + rays(24, 25, 29)),
)  # fmt: skip
