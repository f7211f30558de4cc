import campaigns.models.base
import catalogue.models
import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

from campaigns.schema import CreateModels


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('princesses', '0001_initial'),
    ]

    operations = [
        CreateModels(
            migrations.CreateModel(
                name='Combatant',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('kind', models.CharField(choices=[('hero', 'Hero'), ('lesser', 'Lesser'), ('mundane', 'Mundane'), ('greater', 'Greater')], default='hero', max_length=10)),
                    ('agility', models.SmallIntegerField(default=2, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(6)])),
                    ('vigor', models.SmallIntegerField(default=2, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(6)])),
                    ('spirit', models.SmallIntegerField(default=2, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(6)])),
                    ('arcs', models.SmallIntegerField(default=1, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(3)])),
                    ('weapon', catalogue.models.RuleKey(default='facets-weapon/bare-hands', max_length=80)),
                    ('armour', catalogue.models.RuleKey(default='facets-armour/clothing', max_length=80)),
                    ('shield', models.BooleanField(default=False)),
                    ('venom', models.CharField(blank=True, max_length=120, verbose_name='poison')),
                    ('size', models.SmallIntegerField(choices=[(-2, 'Tiny'), (-1, 'Small'), (0, 'Human-sized'), (1, 'Large'), (2, 'Enormous'), (3, 'Gigantic'), (4, 'Colossal')], default=0)),
                    ('numbers', models.SmallIntegerField(choices=[(0, 'Alone'), (1, 'A handful'), (2, 'A band'), (3, 'A company'), (4, 'A host'), (5, 'An army')], default=0)),
                    ('steps', models.SmallIntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(5)], verbose_name='health steps marked')),
                    ('scratches', models.SmallIntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(9)])),
                    ('scratch_slots', models.SmallIntegerField(default=3, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(9)])),
                    ('condition_slots', models.SmallIntegerField(default=3, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(9)])),
                    ('is_dead', models.BooleanField(default=False, verbose_name='dead')),
                    ('rested', models.SmallIntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(99)])),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('holder', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member', verbose_name='player')),
                    ('princess', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='facets_combatant_ref'), models.CheckConstraint(condition=models.Q(('steps__range', (0, 5))), name='facets_combatant_steps_range'), models.CheckConstraint(condition=models.Q(('scratches__range', (0, 9))), name='facets_combatant_scratches_range'), models.CheckConstraint(condition=models.Q(('numbers__range', (0, 5))), name='facets_combatant_numbers_range')],
                },
            ),
            migrations.CreateModel(
                name='Conflict',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('distance', models.SmallIntegerField(choices=[(0, 'Close'), (1, 'Near'), (2, 'Medium'), (3, 'Long'), (4, 'Far'), (5, 'Distant')], default=1)),
                    ('size_lowers', models.BooleanField(default=False, verbose_name="size lowers the smaller side's harm")),
                    ('first_turn', models.BooleanField(default=True)),
                    ('acted', models.BooleanField(default=False)),
                    ('trait', models.CharField(choices=[('agility', 'Agility'), ('vigor', 'Vigor'), ('spirit', 'Spirit')], default='agility', max_length=10)),
                    ('result', models.CharField(blank=True, max_length=500)),
                    ('dealt', models.SmallIntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)])),
                    ('taken', models.SmallIntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(20)])),
                    ('can_block', models.BooleanField(default=False)),
                    ('is_pending', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('foe', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='facets.combatant')),
                    ('hero', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='facets.combatant')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='facets_conflict_ref'), models.UniqueConstraint(fields=('hero', 'foe'), name='facets_one_conflict_a_pair'), models.CheckConstraint(condition=models.Q(('hero', models.F('foe')), _negated=True), name='facets_two_sides')],
                },
            ),
            migrations.CreateModel(
                name='Exposure',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('rule', catalogue.models.RuleKey(max_length=80)),
                    ('attack', models.SmallIntegerField(choices=[(0, 'None'), (1, 'Light'), (2, 'Regular'), (3, 'Heavy'), (4, 'Massive')], default=2)),
                    ('scale', models.SmallIntegerField(choices=[(-2, 'Tiny'), (-1, 'Small'), (0, 'Human-sized'), (1, 'Large'), (2, 'Enormous'), (3, 'Gigantic'), (4, 'Colossal')], default=0)),
                    ('potency', models.CharField(blank=True, max_length=120)),
                    ('age', models.SmallIntegerField(default=0, validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(9999)])),
                    ('is_due', models.BooleanField(default=True)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('combatant', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='exposures', to='facets.combatant')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='facets_exposure_ref')],
                },
            ),
            migrations.CreateModel(
                name='Facet',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('kind', models.CharField(choices=[('facet', 'Facet'), ('condition', 'Condition'), ('scar', 'Scar')], default='facet', max_length=10)),
                    ('applies', models.BooleanField(default=True)),
                    ('audience', models.TextField(blank=True, default='*')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('combatant', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='facets', to='facets.combatant')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='facets_facet_ref')],
                },
            ),
            migrations.CreateModel(
                name='Tempo',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('scene', models.SmallIntegerField(default=1, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(9999)])),
                    ('turn', models.SmallIntegerField(default=1, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(9999)])),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='facets_tempo_ref'), models.UniqueConstraint(fields=('campaign',), name='facets_one_tempo')],
                },
            ),
        ),
    ]
