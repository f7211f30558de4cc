import campaigns.models.base
import catalogue.models
import django.db.models.deletion
from django.db import migrations, models

from campaigns.schema import CreateModels


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        CreateModels(
            migrations.CreateModel(
                name='Kingdom',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('focus', catalogue.models.RuleKey(max_length=80)),
                    ('coterie', models.CharField(blank=True, max_length=120)),
                    ('terrain', models.TextField(blank=True)),
                    ('castle', models.TextField(blank=True)),
                    ('notes', models.TextField(blank=True)),
                    ('founding', models.CharField(blank=True, max_length=20)),
                    ('tier', models.PositiveSmallIntegerField(default=0, verbose_name='Tier')),
                    ('treasure', models.PositiveSmallIntegerField(default=2, verbose_name='Treasure')),
                    ('standing', models.PositiveSmallIntegerField(default=0, verbose_name='Standing')),
                    ('chaos', models.PositiveSmallIntegerField(default=0, verbose_name='Chaos')),
                    ('wild', models.PositiveSmallIntegerField(default=1, verbose_name='Wild')),
                    ('land', models.PositiveSmallIntegerField(default=1, verbose_name='Land')),
                    ('shield', models.PositiveSmallIntegerField(default=1, verbose_name='Shield')),
                    ('xp', models.PositiveSmallIntegerField(default=0, verbose_name='Kingdom XP')),
                    ('advances', models.PositiveSmallIntegerField(default=0, verbose_name='banked advances')),
                    ('improvements_owed', models.PositiveSmallIntegerField(default=0)),
                    ('subjects_owed', models.PositiveSmallIntegerField(default=0, verbose_name='subject groups owed')),
                    ('shield_problems', models.PositiveSmallIntegerField(default=0)),
                    ('shield_damaged', models.BooleanField(default=False, verbose_name='damaged shields')),
                    ('fallen', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='kingdoms_kingdom_ref'), models.CheckConstraint(condition=models.Q(('tier__range', (0, 10))), name='kingdoms_kingdom_tier_range'), models.CheckConstraint(condition=models.Q(('treasure__range', (0, 999))), name='kingdoms_kingdom_treasure_range'), models.CheckConstraint(condition=models.Q(('standing__range', (0, 12))), name='kingdoms_kingdom_standing_range'), models.CheckConstraint(condition=models.Q(('chaos__range', (0, 9))), name='kingdoms_kingdom_chaos_range'), models.CheckConstraint(condition=models.Q(('wild__range', (0, 99))), name='kingdoms_kingdom_wild_range'), models.CheckConstraint(condition=models.Q(('land__range', (1, 99))), name='kingdoms_kingdom_land_range'), models.CheckConstraint(condition=models.Q(('shield__range', (0, 99))), name='kingdoms_kingdom_shield_range'), models.CheckConstraint(condition=models.Q(('xp__range', (0, 9))), name='kingdoms_kingdom_xp_range'), models.CheckConstraint(condition=models.Q(('advances__range', (0, 99))), name='kingdoms_kingdom_advances_range')],
                },
            ),
            migrations.CreateModel(
                name='Asset',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('rule', catalogue.models.RuleKey(max_length=80)),
                    ('choice', models.CharField(blank=True, max_length=120)),
                    ('note', models.CharField(blank=True, max_length=500)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='assets', to='kingdoms.kingdom')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='kingdoms_asset_ref')],
                },
            ),
            migrations.CreateModel(
                name='Project',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('reward', models.CharField(blank=True, choices=[('land', '1 Land'), ('shield', '1 Shield'), ('wild', '1 less Wild'), ('improvement', 'An improvement'), ('subjects', 'A subject group'), ('mend', 'Mended shields')], max_length=20)),
                    ('is_open', models.BooleanField(default=True)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='projects', to='kingdoms.kingdom')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='kingdoms_project_ref')],
                },
            ),
            migrations.CreateModel(
                name='Stage',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('clock', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='stage', to='campaigns.clock')),
                    ('project', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='stages', to='kingdoms.project')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='kingdoms_stage_ref')],
                },
            ),
            migrations.CreateModel(
                name='Subject',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120, verbose_name='type')),
                    ('trait', models.CharField(max_length=10)),
                    ('are_fairies', models.BooleanField(default=False, verbose_name='fairies')),
                    ('harm', models.PositiveSmallIntegerField(default=0, verbose_name='Harm')),
                    ('acted_in', models.PositiveIntegerField(default=0, verbose_name='game session in which they last acted')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='subjects', to='kingdoms.kingdom')),
                ],
                options={
                    'verbose_name': 'subject group',
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='kingdoms_subject_ref'), models.CheckConstraint(condition=models.Q(('harm__range', (0, 4))), name='kingdoms_subject_harm_range')],
                },
            ),
            migrations.CreateModel(
                name='Quirk',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('rule', catalogue.models.RuleKey(max_length=80)),
                    ('choice', models.CharField(blank=True, max_length=120)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('subject', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='quirks', to='kingdoms.subject')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='kingdoms_quirk_ref')],
                },
            ),
        ),
    ]
