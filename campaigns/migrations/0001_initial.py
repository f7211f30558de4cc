import campaigns.models.base
import campaigns.models.campaign
import campaigns.models.chronicle
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

from campaigns.schema import CreateModels


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        CreateModels(
            migrations.CreateModel(
                name='Campaign',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('name', models.CharField(max_length=120)),
                    ('slug', models.SlugField(max_length=60, unique=True)),
                    ('game_session', models.PositiveIntegerField(default=1)),
                    ('rules_stamp', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('stamp', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('push_buys_dice', models.BooleanField(default=False, verbose_name='a Push may buy +1d')),
                    ('wild_dice_wait', models.BooleanField(default=False, verbose_name='wild dice count in Chaos Grows')),
                    ('scars_reward', models.BooleanField(default=False, verbose_name='a heart scar gives Standing and XP')),
                    ('lasting_harm', models.BooleanField(default=False, verbose_name='lasting Harm')),
                    ('real_dice', models.BooleanField(default=True, verbose_name='players may type real dice')),
                    ('side_games', models.JSONField(blank=True, default=list)),
                    ('deleted_at', models.DateTimeField(editable=False, null=True)),
                ],
                options={
                    'abstract': False,
                },
            ),
            migrations.CreateModel(
                name='Member',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=150)),
                    ('role', models.CharField(choices=[('gm', 'GM'), ('player', 'Player'), ('watcher', 'Watcher')], max_length=10)),
                    ('removed_at', models.DateTimeField(null=True)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL)),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_member_ref'), models.UniqueConstraint(fields=('campaign', 'user'), name='one_seat_per_user')],
                },
            ),
            migrations.CreateModel(
                name='JournalEntry',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120, verbose_name='title')),
                    ('kind', models.CharField(choices=[('person', 'Person'), ('place', 'Place'), ('lore', 'Lore')], default='lore', max_length=10)),
                    ('text', models.TextField(blank=True)),
                    ('audience', models.TextField(default='*')),
                    ('links', models.JSONField(default=dict)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('author', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ],
                options={
                    'verbose_name_plural': 'journal entries',
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_journalentry_ref')],
                },
            ),
            migrations.CreateModel(
                name='Entry',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('kind', models.CharField(max_length=40)),
                    ('game_session', models.PositiveIntegerField()),
                    ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                    ('lines', models.JSONField(default=list)),
                    ('folded', campaigns.models.chronicle.FoldedLines(default='', editable=False)),
                    ('audience', models.TextField()),
                    ('undone', models.BooleanField(default=False)),
                    ('key', models.CharField(max_length=64)),
                    ('lands_on', models.CharField(blank=True, max_length=200)),
                    ('news', models.JSONField(default=dict)),
                    ('undo_schema', models.PositiveSmallIntegerField(default=0)),
                    ('undo_data', models.JSONField(default=list)),
                    ('gm_undo_only', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('actor', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ],
                options={
                    'verbose_name_plural': 'entries',
                    'ordering': ['pk'],
                    'abstract': False,
                    'indexes': [models.Index(fields=['campaign', '-id'], name='entries_newest_first'), models.Index(fields=['campaign', 'game_session'], name='entries_by_game_session')],
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_entry_ref'), models.UniqueConstraint(fields=('campaign', 'key'), name='a_move_applies_once')],
                },
            ),
            migrations.CreateModel(
                name='Clock',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=360)),
                    ('kind', models.CharField(choices=[('friendly', 'Friendly'), ('hostile', 'Hostile'), ('project', 'Project'), ('big picture', 'Big picture')], default='friendly', max_length=20)),
                    ('segments', models.PositiveSmallIntegerField(default=4)),
                    ('filled', models.PositiveSmallIntegerField(default=0)),
                    ('audience', models.TextField(default='*')),
                    ('name_only', models.BooleanField(default=False)),
                    ('part_of', models.CharField(blank=True, max_length=20)),
                    ('put_away', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('maker', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_clock_ref'), models.CheckConstraint(condition=models.Q(('segments__range', (2, 24))), name='campaigns_clock_segments_range'), models.CheckConstraint(condition=models.Q(('filled__lte', models.F('segments'))), name='clock_is_never_overfilled')],
                },
            ),
            migrations.CreateModel(
                name='Picture',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('caption', models.CharField(blank=True, max_length=120)),
                    ('data', models.TextField()),
                    ('width', models.PositiveSmallIntegerField()),
                    ('height', models.PositiveSmallIntegerField()),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('entry', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='pictures', to='campaigns.journalentry')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_picture_ref')],
                },
            ),
            migrations.CreateModel(
                name='Revision',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('kind', models.CharField(choices=[('person', 'Person'), ('place', 'Place'), ('lore', 'Lore')], max_length=10)),
                    ('text', models.TextField(blank=True)),
                    ('audience', models.TextField(default='*')),
                    ('deed', models.CharField(max_length=10)),
                    ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                    ('author', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('entry', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='revisions', to='campaigns.journalentry')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_revision_ref')],
                },
            ),
            migrations.CreateModel(
                name='FormerName',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('key', models.CharField(max_length=100)),
                    ('name', models.TextField()),
                    ('audience', models.TextField(default='*')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_formername_ref')],
                },
            ),
            migrations.CreateModel(
                name='Invitation',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('token', models.CharField(default=campaigns.models.campaign.new_token, max_length=32, unique=True)),
                    ('role', models.CharField(choices=[('gm', 'GM'), ('player', 'Player'), ('watcher', 'Watcher')], default='player', max_length=10)),
                    ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                    ('expires_at', models.DateTimeField(null=True)),
                    ('revoked', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='campaigns_invitation_ref')],
                },
            ),
        ),
    ]
