import campaigns.models.base
import catalogue.models
import django.db.models.deletion
from django.db import migrations, models

from campaigns.schema import CreateModels


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('kingdoms', '0001_initial'),
    ]

    operations = [
        CreateModels(
            migrations.CreateModel(
                name='Faction',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('kind', models.CharField(choices=[('faction', 'Faction'), ('kingdom', 'Kingdom'), ('person', 'Important person'), ('monsters', 'Elementals & Monsters')], default='faction', max_length=10)),
                    ('tier', models.PositiveSmallIntegerField(default=0, verbose_name='Tier')),
                    ('rule', catalogue.models.RuleKey(blank=True, max_length=80)),
                    ('notes', models.TextField(blank=True)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('realm', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='as_faction', to='kingdoms.kingdom')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='factions_faction_ref')],
                },
            ),
            migrations.CreateModel(
                name='Measure',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('last_session', models.PositiveIntegerField(null=True)),
                    ('asset', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='measure', to='kingdoms.asset')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('clock', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='measure', to='campaigns.clock')),
                    ('faction', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='measures', to='factions.faction')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='factions_measure_ref')],
                },
            ),
            migrations.CreateModel(
                name='Relation',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('level', models.SmallIntegerField(default=0, verbose_name='relations')),
                    ('bond', models.CharField(blank=True, choices=[('patron', 'Patron'), ('opposed', 'Opposed'), ('neighbour', 'Neighbour')], max_length=10)),
                    ('reputation', models.CharField(blank=True, max_length=120)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('clock', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='relation', to='campaigns.clock')),
                    ('faction', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='relations', to='factions.faction')),
                    ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='relations', to='kingdoms.kingdom')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='factions_relation_ref'), models.CheckConstraint(condition=models.Q(('level__range', (-3, 3))), name='factions_relation_level_range'), models.UniqueConstraint(fields=('kingdom', 'faction'), name='one_relation_per_pair')],
                },
            ),
            migrations.CreateModel(
                name='Stance',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('leads', models.BooleanField(default=False)),
                    ('lasting', models.SmallIntegerField(choices=[(-1, 'opposes'), (0, 'is neutral'), (1, 'supports')], default=0)),
                    ('for_now', models.SmallIntegerField(choices=[(-1, 'opposes'), (0, 'is neutral'), (1, 'supports')], default=0)),
                    ('for_now_in', models.PositiveIntegerField(default=0, verbose_name='game session in which the passing stance holds')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('clock', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='stances', to='campaigns.clock')),
                    ('faction', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='stances', to='factions.faction')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='factions_stance_ref'), models.UniqueConstraint(fields=('clock', 'faction'), name='one_stance_per_faction')],
                },
            ),
        ),
    ]
