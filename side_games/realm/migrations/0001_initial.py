import campaigns.models.base
import catalogue.models
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('kingdoms', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Realm',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('colour', models.PositiveSmallIntegerField(default=0)),
                ('state', models.CharField(choices=[('active', 'Active'), ('abandoned', 'Abandoned'), ('ended', 'Ended')], default='active', max_length=10)),
                ('economy', models.SmallIntegerField(default=3)),
                ('loyalty', models.SmallIntegerField(default=3)),
                ('stability', models.SmallIntegerField(default=3)),
                ('funding', models.PositiveIntegerField(default=5)),
                ('armies', models.PositiveSmallIntegerField(default=1)),
                ('silent_turns', models.PositiveIntegerField(default=0)),
                ('ready_at', models.CharField(blank=True, max_length=30)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('claimant', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('kingdom', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='kingdoms.kingdom')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Note',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('turn', models.PositiveIntegerField()),
                ('phase', models.CharField(choices=[('proclamations', 'Proclamations'), ('orders', 'Orders'), ('defence', 'Defence'), ('difficulty', 'Difficulty')], max_length=20)),
                ('text', models.TextField()),
                ('why', models.TextField(blank=True)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='notes', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Leader',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('office', models.CharField(blank=True, max_length=120)),
                ('is_ruler', models.BooleanField(default=False)),
                ('is_npc', models.BooleanField(default=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='leaders', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Holding',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('rule', catalogue.models.RuleKey(max_length=80)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='holdings', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Hex',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('column', models.PositiveSmallIntegerField()),
                ('row', models.PositiveSmallIntegerField()),
                ('terrain', catalogue.models.RuleKey(max_length=80)),
                ('explored_by', models.TextField(blank=True)),
                ('has_monster', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='hexes', to='realm.realm')),
            ],
            options={
                'verbose_name_plural': 'hexes',
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Flag',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=40)),
                ('amount', models.SmallIntegerField(default=1)),
                ('last_turn', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('against', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Effect',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=500)),
                ('stat', models.CharField(choices=[('economy', 'Economy'), ('loyalty', 'Loyalty'), ('stability', 'Stability'), ('all', 'All')], max_length=10)),
                ('amount', models.SmallIntegerField()),
                ('turns_left', models.PositiveSmallIntegerField(null=True)),
                ('began', models.PositiveIntegerField()),
                ('cause', models.CharField(blank=True, max_length=40)),
                ('is_difficulty', models.BooleanField(default=False)),
                ('is_war_scar', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='effects', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Edge',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=500)),
                ('tags', models.CharField(max_length=120)),
                ('amount', models.SmallIntegerField(default=0)),
                ('gives_advantage', models.BooleanField(default=False)),
                ('is_used_up', models.BooleanField(default=True)),
                ('last_turn', models.PositiveIntegerField(null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('against', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='edges', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Bond',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=[('war', 'War'), ('marriage', 'Marriage'), ('trade', 'Trade route')], max_length=10)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('one', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
                ('other', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.realm')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Settlement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('is_underground', models.BooleanField(default=False)),
                ('level', models.PositiveSmallIntegerField(default=1)),
                ('mayor', models.CharField(blank=True, max_length=120)),
                ('in_rebellion', models.BooleanField(default=False)),
                ('siege', models.PositiveSmallIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('hex', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='settlements', to='realm.hex')),
                ('part_of', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.settlement')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Resource',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('bonus', models.PositiveSmallIntegerField(default=1)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('source', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.hex')),
                ('settlement', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.settlement')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='SpyNetwork',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('is_discovered', models.BooleanField(default=False)),
                ('audience', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('realm', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='networks', to='realm.realm')),
                ('settlement', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='realm.settlement')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='World',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('turn', models.PositiveIntegerField(default=1)),
                ('phase', models.CharField(choices=[('proclamations', 'Proclamations'), ('orders', 'Orders'), ('defence', 'Defence'), ('difficulty', 'Difficulty')], default='proclamations', max_length=20)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_realm_ref'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('economy__range', (-99, 99))), name='realm_realm_economy_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('loyalty__range', (-99, 99))), name='realm_realm_loyalty_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('stability__range', (-99, 99))), name='realm_realm_stability_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('funding__range', (0, 9999))), name='realm_realm_funding_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('armies__range', (1, 99))), name='realm_realm_armies_range'),
        ),
        migrations.AddConstraint(
            model_name='realm',
            constraint=models.CheckConstraint(condition=models.Q(('colour__range', (0, 11))), name='realm_realm_colour_range'),
        ),
        migrations.AddIndex(
            model_name='note',
            index=models.Index(fields=['campaign', 'turn'], name='notes_by_turn'),
        ),
        migrations.AddConstraint(
            model_name='note',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_note_ref'),
        ),
        migrations.AddConstraint(
            model_name='leader',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_leader_ref'),
        ),
        migrations.AddConstraint(
            model_name='holding',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_holding_ref'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_hex_ref'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.CheckConstraint(condition=models.Q(('column__range', (0, 23))), name='realm_hex_column_range'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.CheckConstraint(condition=models.Q(('row__range', (0, 23))), name='realm_hex_row_range'),
        ),
        migrations.AddConstraint(
            model_name='hex',
            constraint=models.UniqueConstraint(fields=('campaign', 'column', 'row'), name='one_hex_to_a_place'),
        ),
        migrations.AddConstraint(
            model_name='flag',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_flag_ref'),
        ),
        migrations.AddConstraint(
            model_name='effect',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_effect_ref'),
        ),
        migrations.AddConstraint(
            model_name='edge',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_edge_ref'),
        ),
        migrations.AddConstraint(
            model_name='bond',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_bond_ref'),
        ),
        migrations.AddConstraint(
            model_name='bond',
            constraint=models.CheckConstraint(condition=models.Q(('one', models.F('other')), _negated=True), name='a_bond_takes_two'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_settlement_ref'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.CheckConstraint(condition=models.Q(('level__range', (1, 10))), name='realm_settlement_level_range'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.CheckConstraint(condition=models.Q(('siege__range', (0, 10))), name='realm_settlement_siege_range'),
        ),
        migrations.AddConstraint(
            model_name='settlement',
            constraint=models.UniqueConstraint(fields=('hex', 'is_underground'), name='one_settlement_to_a_space'),
        ),
        migrations.AddConstraint(
            model_name='resource',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_resource_ref'),
        ),
        migrations.AddConstraint(
            model_name='spynetwork',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_spynetwork_ref'),
        ),
        migrations.AddConstraint(
            model_name='world',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='realm_world_ref'),
        ),
        migrations.AddConstraint(
            model_name='world',
            constraint=models.UniqueConstraint(fields=('campaign',), name='one_world'),
        ),
    ]
