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
                name='Princess',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('pronouns', models.CharField(blank=True, max_length=120)),
                    ('court', catalogue.models.RuleKey(max_length=80)),
                    ('specialty', models.CharField(blank=True, max_length=120, verbose_name='Specialty')),
                    ('weapon', models.CharField(blank=True, max_length=120)),
                    ('indulgence', models.CharField(blank=True, max_length=120)),
                    ('notes', models.TextField(blank=True)),
                    ('weapon_lost', models.BooleanField(default=False)),
                    ('is_npc', models.BooleanField(default=False, verbose_name='NPC')),
                    ('retirement', models.CharField(blank=True, choices=[('stays', 'Stays in the kingdom'), ('leaves', 'Leaves for the controlled lands')], max_length=10)),
                    ('is_lent', models.BooleanField(default=False)),
                    ('is_claimable', models.BooleanField(default=False, verbose_name='open to be claimed')),
                    ('portrait_stamp', models.CharField(blank=True, max_length=12)),
                    ('lofty', models.PositiveSmallIntegerField(default=0, verbose_name='Lofty')),
                    ('flowing', models.PositiveSmallIntegerField(default=0, verbose_name='Flowing')),
                    ('supple', models.PositiveSmallIntegerField(default=0, verbose_name='Supple')),
                    ('solid', models.PositiveSmallIntegerField(default=0, verbose_name='Solid')),
                    ('flash', models.PositiveSmallIntegerField(default=0, verbose_name='Flash')),
                    ('swift', models.PositiveSmallIntegerField(default=0, verbose_name='Swift')),
                    ('grace', models.PositiveSmallIntegerField(default=0, verbose_name='Grace')),
                    ('pulse', models.PositiveSmallIntegerField(default=0, verbose_name='Pulse')),
                    ('stylish', models.PositiveSmallIntegerField(default=0, verbose_name='Stylish')),
                    ('chatty', models.PositiveSmallIntegerField(default=0, verbose_name='Chatty')),
                    ('foxy', models.PositiveSmallIntegerField(default=0, verbose_name='Foxy')),
                    ('tender', models.PositiveSmallIntegerField(default=0, verbose_name='Tender')),
                    ('stress', models.PositiveSmallIntegerField(default=0, verbose_name='Stress')),
                    ('spark', models.PositiveSmallIntegerField(default=5, verbose_name='Spark')),
                    ('healing', models.PositiveSmallIntegerField(default=0, verbose_name='healing clock')),
                    ('scars_owed', models.PositiveSmallIntegerField(default=0, verbose_name='heart scars owed')),
                    ('obsessions_owed', models.PositiveSmallIntegerField(default=0, verbose_name='obsessions owed')),
                    ('specialty_used_in', models.PositiveSmallIntegerField(default=0, verbose_name='game session in which her Specialty last marked XP')),
                    ('believed_in', models.PositiveSmallIntegerField(default=0, verbose_name='game session in which she last formed or altered a belief')),
                    ('shattered_in', models.PositiveSmallIntegerField(default=0, verbose_name='game session in which a belief last shattered')),
                    ('tasted_in', models.PositiveSmallIntegerField(default=0, verbose_name='game session in which new food last cleared Stress')),
                    ('insight_xp', models.PositiveSmallIntegerField(default=0, verbose_name='Insight XP')),
                    ('prowess_xp', models.PositiveSmallIntegerField(default=0, verbose_name='Prowess XP')),
                    ('resolve_xp', models.PositiveSmallIntegerField(default=0, verbose_name='Resolve XP')),
                    ('heart_xp', models.PositiveSmallIntegerField(default=0, verbose_name='Heart XP')),
                    ('insight_advances', models.PositiveSmallIntegerField(default=0, verbose_name='Insight advances')),
                    ('prowess_advances', models.PositiveSmallIntegerField(default=0, verbose_name='Prowess advances')),
                    ('resolve_advances', models.PositiveSmallIntegerField(default=0, verbose_name='Resolve advances')),
                    ('heart_advances', models.PositiveSmallIntegerField(default=0, verbose_name='Heart advances')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('holder', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='princesses', to='campaigns.member')),
                    ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='princesses', to='kingdoms.kingdom')),
                    ('lent_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                    ('predecessor', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='successor', to='princesses.princess')),
                ],
                options={
                    'verbose_name_plural': 'princesses',
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_princess_ref'), models.CheckConstraint(condition=models.Q(('lofty__range', (0, 4))), name='princesses_princess_lofty_range'), models.CheckConstraint(condition=models.Q(('flowing__range', (0, 4))), name='princesses_princess_flowing_range'), models.CheckConstraint(condition=models.Q(('supple__range', (0, 4))), name='princesses_princess_supple_range'), models.CheckConstraint(condition=models.Q(('solid__range', (0, 4))), name='princesses_princess_solid_range'), models.CheckConstraint(condition=models.Q(('flash__range', (0, 4))), name='princesses_princess_flash_range'), models.CheckConstraint(condition=models.Q(('swift__range', (0, 4))), name='princesses_princess_swift_range'), models.CheckConstraint(condition=models.Q(('grace__range', (0, 4))), name='princesses_princess_grace_range'), models.CheckConstraint(condition=models.Q(('pulse__range', (0, 4))), name='princesses_princess_pulse_range'), models.CheckConstraint(condition=models.Q(('stylish__range', (0, 4))), name='princesses_princess_stylish_range'), models.CheckConstraint(condition=models.Q(('chatty__range', (0, 4))), name='princesses_princess_chatty_range'), models.CheckConstraint(condition=models.Q(('foxy__range', (0, 4))), name='princesses_princess_foxy_range'), models.CheckConstraint(condition=models.Q(('tender__range', (0, 4))), name='princesses_princess_tender_range'), models.CheckConstraint(condition=models.Q(('insight_xp__range', (0, 5))), name='princesses_princess_insight_xp_range'), models.CheckConstraint(condition=models.Q(('prowess_xp__range', (0, 5))), name='princesses_princess_prowess_xp_range'), models.CheckConstraint(condition=models.Q(('resolve_xp__range', (0, 5))), name='princesses_princess_resolve_xp_range'), models.CheckConstraint(condition=models.Q(('heart_xp__range', (0, 7))), name='princesses_princess_heart_xp_range'), models.CheckConstraint(condition=models.Q(('spark__range', (0, 5))), name='princesses_princess_spark_range')],
                },
            ),
            migrations.CreateModel(
                name='Portrait',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('picture', models.TextField()),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='portrait', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_portrait_ref')],
                },
            ),
            migrations.CreateModel(
                name='Item',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('is_fine', models.BooleanField(default=False, verbose_name='fine')),
                    ('quality', models.PositiveSmallIntegerField(null=True)),
                    ('lasts_the_affair', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='items', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_item_ref')],
                },
            ),
            migrations.CreateModel(
                name='Hold',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('count', models.PositiveSmallIntegerField(default=1)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='holds', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_hold_ref')],
                },
            ),
            migrations.CreateModel(
                name='Harm',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('level', models.PositiveSmallIntegerField()),
                    ('text', models.CharField(blank=True, max_length=120)),
                    ('lasts_the_affair', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='harms', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_harm_ref'), models.CheckConstraint(condition=models.Q(('level__range', (1, 3))), name='princesses_harm_level_range'), models.UniqueConstraint(fields=('princess', 'level'), name='one_box_per_harm_level')],
                },
            ),
            migrations.CreateModel(
                name='BonusDot',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('rule', catalogue.models.RuleKey(max_length=80)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='bonus_dots', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_bonusdot_ref')],
                },
            ),
            migrations.CreateModel(
                name='Belief',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('text', models.CharField(max_length=500)),
                    ('is_shattered', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='beliefs', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_belief_ref')],
                },
            ),
            migrations.CreateModel(
                name='PrivateNote',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('text', models.TextField(blank=True, verbose_name='private notes')),
                    ('audience', models.TextField(blank=True, default='')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='private_note', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_privatenote_ref')],
                },
            ),
            migrations.CreateModel(
                name='Trait',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('rule', catalogue.models.RuleKey(max_length=80)),
                    ('choice', models.CharField(blank=True, max_length=120)),
                    ('from_the_start', models.BooleanField(default=False)),
                    ('is_gem', models.BooleanField(default=False, verbose_name='a fairy who has turned into a gem')),
                    ('name', models.CharField(blank=True, max_length=120)),
                    ('options', models.JSONField(default=list)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='traits', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='princesses_trait_ref')],
                },
            ),
        ),
    ]
