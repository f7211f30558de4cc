"""How the demo's princesses and kingdom spend what they earn."""

from catalogue.queries import book_of
from catalogue.rules.actions import ACTIONS_OF, TRACKS
from kingdoms.moves import assets, growth, projects
from kingdoms.rules.growth import usual_plan
from play.free_time.moves import activities as free_time
from play.game_sessions.moves import advancement
from play.game_sessions.queries.advancement import princess_triggers
from princesses.models import Princess
from princesses.moves import advances, creation, retirement
from princesses.queries import abilities_open_to, must_retire
from pw_site.demo import cast
from pw_site.demo.table import DemoTable


def review(table: DemoTable, princess: Princess) -> None:
    answers = {
        trigger.name: (trigger.xp, table.rng.choice(TRACKS)) for trigger in princess_triggers(princess)
    }
    table.play_as(princess, advancement.review, answers)


def settle_what_she_owes(table: DemoTable, princess: Princess) -> None:
    rng = table.rng
    holder = princess.holder
    for _ in range(princess.obsessions_owed):
        table.play_as(princess, free_time.choose_obsession, "obsession/manifestation")
    for attribute, actions in ACTIONS_OF.items():
        if getattr(princess, f"{attribute}_advances"):
            weakest = min(actions, key=lambda each: getattr(princess, each))
            table.attempt(advances.raise_action, princess, weakest, by=holder)
    if princess.heart_advances:
        plain = [rule for rule in abilities_open_to(princess) if not rule.details.choose]
        if plain:
            table.attempt(advances.learn_ability, princess, rng.choice(plain).key, by=holder)
    for _ in range(princess.scars_owed):
        borne = {trait.rule for trait in princess.traits.all()}
        new_scars = [rule.key for rule in book_of(table.campaign).of("scar") if rule.key not in borne]
        table.play_as(princess, retirement.take_scar, rng.choice(new_scars))
        if must_retire(Princess.objects.get(pk=princess.pk)):
            table.play_as(princess, retirement.retire, rng.choice(Princess.Retirement.values))
            successor = {**rng.choice(cast.PRINCESSES), "name": rng.choice(cast.SUCCESSORS)}
            table.play(creation.create_princess, kingdom=table.kingdom, holder=holder, by=holder, **successor)
            break


def grow_kingdom(table: DemoTable) -> None:
    kingdom = table.kingdom
    book = book_of(table.campaign)
    for _ in range(kingdom.advances + kingdom.improvements_owed):
        kind = table.rng.choice(["boon", "improvement"])
        plain = [rule for rule in book.of(kind) if not rule.details.choose]
        table.attempt(assets.add_asset, kingdom, table.rng.choice(plain).key)
    table.attempt(growth.advance_tier, kingdom)
    if not kingdom.projects.filter(is_open=True).exists() and kingdom.land <= 5:
        reward = "shield" if kingdom.shield < kingdom.land else "land"
        plan = usual_plan(reward, kingdom.shield, 0)
        table.attempt(projects.start_project, kingdom, plan.name, reward, plan.clocks[:2], plan.price)
