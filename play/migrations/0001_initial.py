import campaigns.models.base
import catalogue.models
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('kingdoms', '0001_initial'),
        ('princesses', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Affair',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('step', models.CharField(choices=[('affair', 'Affair'), ('rewards', 'Rewards Earned'), ('chaos', 'Chaos Grows'), ('complications', 'Complications'), ('free-time', 'Free Time'), ('winding-down', 'Winding Down'), ('done', 'Done')], default='affair', max_length=20)),
                ('succeeded', models.BooleanField(default=True, verbose_name='success')),
                ('threat_tier', models.PositiveSmallIntegerField(null=True, verbose_name="threat's Tier")),
                ('standing_adjustment', models.SmallIntegerField(default=0, verbose_name='Standing adjustment')),
                ('treasure_found', models.SmallIntegerField(default=0, verbose_name='Treasure found')),
                ('wilds', models.CharField(choices=[('none', 'No time in the wilds'), ('quiet', 'Quiet in the wilds'), ('rough', 'A bit rough in the wilds'), ('noisy', 'Noisy in the wilds'), ('rowdy', 'Rowdy in the wilds')], max_length=10, verbose_name='time in the wilds')),
                ('surges', models.PositiveSmallIntegerField(default=0, verbose_name='local surges')),
                ('chaos_adjustment', models.SmallIntegerField(default=0, verbose_name='Chaos adjustment')),
                ('complication_die', models.PositiveSmallIntegerField(null=True)),
                ('complication_adds_chaos', models.BooleanField(default=False, verbose_name='adding Chaos')),
                ('complication_adjustment', models.SmallIntegerField(default=0, verbose_name='complication adjustment')),
                ('closing_chaos_adjustment', models.SmallIntegerField(default=0, verbose_name='Chaos adjustment')),
                ('prompt', models.CharField(blank=True, max_length=1000)),
                ('discussion_adjustment', models.SmallIntegerField(default=0, verbose_name='Kingdom XP adjustment')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='affairs', to='kingdoms.kingdom')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Aid',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=[('assist', 'Assist'), ('set-up', 'Set Up'), ('bargain', "Devil's Bargain"), ('order', 'Order')], max_length=10)),
                ('text', models.CharField(max_length=500)),
                ('dice', models.SmallIntegerField(default=0)),
                ('effect', models.SmallIntegerField(default=0)),
                ('position', models.SmallIntegerField(default=0)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('giver', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ('subject', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='kingdoms.subject')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='AppliedStep',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('step', models.CharField(choices=[('affair', 'Affair'), ('rewards', 'Rewards Earned'), ('chaos', 'Chaos Grows'), ('complications', 'Complications'), ('free-time', 'Free Time'), ('winding-down', 'Winding Down'), ('done', 'Done')], max_length=20)),
                ('sums', models.JSONField()),
                ('affair', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='applied', to='play.affair')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='FreeTimeLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(max_length=30)),
                ('label', models.CharField(max_length=120)),
                ('actions', models.SmallIntegerField()),
                ('affair', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='free_time', to='play.affair')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='GroupAction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('position', models.CharField(default='risky', max_length=10, verbose_name='Position')),
                ('effect', models.SmallIntegerField(default=2, verbose_name='Effect')),
                ('their_tier', models.PositiveSmallIntegerField(null=True, verbose_name='opposing Tier')),
                ('scale', models.SmallIntegerField(default=0)),
                ('goal', models.CharField(blank=True, max_length=500)),
                ('action', models.CharField(max_length=10)),
                ('is_open', models.BooleanField(default=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('clock', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.clock')),
                ('leader', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Mark',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('game_session', models.PositiveIntegerField()),
                ('name', models.CharField(max_length=20)),
                ('detail', models.CharField(blank=True, max_length=80)),
                ('amount', models.IntegerField(default=1)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='kingdoms.kingdom')),
                ('princess', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Participant',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('affair', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='party', to='play.affair')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='outings', to='princesses.princess')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Proposal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('position', models.CharField(default='risky', max_length=10, verbose_name='Position')),
                ('effect', models.SmallIntegerField(default=2, verbose_name='Effect')),
                ('their_tier', models.PositiveSmallIntegerField(null=True, verbose_name='opposing Tier')),
                ('scale', models.SmallIntegerField(default=0)),
                ('action', models.CharField(blank=True, max_length=10)),
                ('goal', models.CharField(blank=True, max_length=500)),
                ('is_set', models.BooleanField(default=False)),
                ('is_open', models.BooleanField(default=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Reflection',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('track', models.CharField(max_length=10)),
                ('affair', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='reflections', to='play.affair')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Remark',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('text', models.CharField(max_length=500)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('proposal', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='remarks', to='play.proposal')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Roll',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(max_length=30)),
                ('choices', models.JSONField()),
                ('pool', models.SmallIntegerField()),
                ('faces', models.JSONField()),
                ('typed', models.BooleanField(default=False)),
                ('position', models.CharField(blank=True, max_length=10)),
                ('effect', models.SmallIntegerField(null=True)),
                ('audience', models.TextField(default='*')),
                ('resisted', models.BooleanField(default=False)),
                ('tags', models.JSONField(default=list)),
                ('surge', models.PositiveSmallIntegerField(default=0, verbose_name='row of its local surge')),
                ('game_session', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('princess', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='rolls', to='princesses.princess')),
                ('roller', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='GroupPart',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('group', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='parts', to='play.groupaction')),
                ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ('roll', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='play.roll')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Consequence',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('kind', models.CharField(choices=[('harm', 'Harm'), ('ticks', 'Ticks'), ('chaos', 'Chaos'), ('other', 'Trouble'), ('surge', 'Wild surge')], max_length=10)),
                ('level', models.PositiveSmallIntegerField(default=2)),
                ('text', models.TextField(blank=True)),
                ('effect', models.CharField(blank=True, max_length=30)),
                ('is_stubborn', models.BooleanField(default=False)),
                ('can_be_resisted', models.BooleanField(default=True)),
                ('is_shielded', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('clock', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.clock')),
                ('princess', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ('protected', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ('roll', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='play.roll')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Scene',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('position', models.CharField(default='risky', max_length=10, verbose_name='Position')),
                ('effect', models.SmallIntegerField(default=2, verbose_name='Effect')),
                ('their_tier', models.PositiveSmallIntegerField(null=True, verbose_name='opposing Tier')),
                ('scale', models.SmallIntegerField(default=0)),
                ('threat', models.CharField(blank=True, max_length=120)),
                ('in_the_wilds', models.BooleanField(default=False)),
                ('wild_dice', models.PositiveSmallIntegerField(default=0, verbose_name='wild dice')),
                ('surges', models.PositiveSmallIntegerField(default=0, verbose_name='local surges')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('kingdom', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='kingdoms.kingdom')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Trouble',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('name', models.CharField(max_length=120)),
                ('text', models.TextField()),
                ('effect', models.CharField(blank=True, max_length=30)),
                ('audience', models.TextField(default='*')),
                ('is_open', models.BooleanField(default=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='troubles', to='kingdoms.kingdom')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Use',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                ('rule', catalogue.models.RuleKey(max_length=80)),
                ('period', models.CharField(max_length=10)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ('kingdom', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='kingdoms.kingdom')),
                ('princess', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.AddConstraint(
            model_name='affair',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_affair_ref'),
        ),
        migrations.AddConstraint(
            model_name='aid',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_aid_ref'),
        ),
        migrations.AddConstraint(
            model_name='appliedstep',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_appliedstep_ref'),
        ),
        migrations.AddConstraint(
            model_name='appliedstep',
            constraint=models.UniqueConstraint(fields=('affair', 'step'), name='a_step_applies_once'),
        ),
        migrations.AddConstraint(
            model_name='freetimeline',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_freetimeline_ref'),
        ),
        migrations.AddConstraint(
            model_name='groupaction',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_groupaction_ref'),
        ),
        migrations.AddIndex(
            model_name='mark',
            index=models.Index(fields=['kingdom', 'game_session'], name='marks_by_game_session'),
        ),
        migrations.AddConstraint(
            model_name='mark',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_mark_ref'),
        ),
        migrations.AddConstraint(
            model_name='participant',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_participant_ref'),
        ),
        migrations.AddConstraint(
            model_name='proposal',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_proposal_ref'),
        ),
        migrations.AddConstraint(
            model_name='reflection',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_reflection_ref'),
        ),
        migrations.AddConstraint(
            model_name='reflection',
            constraint=models.UniqueConstraint(fields=('affair', 'princess'), name='one_reflection_each'),
        ),
        migrations.AddConstraint(
            model_name='remark',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_remark_ref'),
        ),
        migrations.AddConstraint(
            model_name='roll',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_roll_ref'),
        ),
        migrations.AddConstraint(
            model_name='grouppart',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_grouppart_ref'),
        ),
        migrations.AddConstraint(
            model_name='consequence',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_consequence_ref'),
        ),
        migrations.AddConstraint(
            model_name='scene',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_scene_ref'),
        ),
        migrations.AddConstraint(
            model_name='trouble',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_trouble_ref'),
        ),
        migrations.AddConstraint(
            model_name='use',
            constraint=models.UniqueConstraint(fields=('campaign', 'ref'), name='play_use_ref'),
        ),
    ]
