"""A masquerade, with one contest half played and one request answered."""

from pw_site.demo.table import DemoTable
from side_games.tarot.models import Challenge, Participant, Petition
from side_games.tarot.moves import challenges, downtime, excursions, gifts, participants


def play(table: DemoTable) -> None:
    for place, princess in enumerate(table.princesses[:2]):
        archetype = ("The Lost Heir", "The Clever Youngest")[place]
        table.play_as(
            princess, participants.join_party, archetype, coins=1, cups=3 - place, swords=2, wands=2 + place
        )
    table.play(
        participants.invite_guest, "The Marquis of Moths", archetype="The Smiling Rival", cups=3, swords=3
    )
    table.play(participants.invite_guest, "Dame Thimble", archetype="The Godmother", coins=4, wands=3)
    party = list(Participant.objects.filter(campaign=table.campaign))
    first = party[0]
    marquis, dame = party[-2:]
    table.play(gifts.add_gift, first, "blessing", "Glass slippers", "She never puts a foot wrong.")
    table.play(
        gifts.add_gift, marquis, "curse", "Secret: drawn to candles", "He cannot look away from a flame."
    )
    table.play(participants.cross_stars, marquis, 1)
    table.play(excursions.start_excursion, "the night market", "Old Barnaby", 4, [dame])
    table.play(downtime.request_downtime, first, "Find out who pays the Marquis's tailor.")
    petition = Petition.objects.filter(campaign=table.campaign).latest("pk")
    table.play(
        downtime.draw_spread, petition, party[1:2], "The bills lead somewhere closer to home than you hoped."
    )
    table.play(challenges.face_challenge, first, "wands", 2, "Name the face behind the owl mask")
    if table.attempt(challenges.start_contest, first, marquis, "The last waltz"):
        contest = Challenge.objects.filter(campaign=table.campaign).latest("pk")
        for side in ("first", "second", "second"):
            table.play(challenges.draw_in_contest, contest, side, "cups")
