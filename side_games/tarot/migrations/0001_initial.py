import campaigns.models.base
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
                name='Excursion',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('name', models.CharField(max_length=120)),
                    ('driver', models.CharField(max_length=120)),
                    ('segments', models.PositiveSmallIntegerField(default=4)),
                    ('filled', models.PositiveSmallIntegerField(default=0)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_excursion_ref'), models.CheckConstraint(condition=models.Q(('segments__range', (2, 24))), name='tarot_excursion_segments_range'), models.CheckConstraint(condition=models.Q(('filled__lte', models.F('segments'))), name='an_excursion_is_never_overfilled')],
                },
            ),
            migrations.CreateModel(
                name='Participant',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('is_guest', models.BooleanField(default=False)),
                    ('name', models.CharField(max_length=120)),
                    ('archetype', models.CharField(blank=True, max_length=120)),
                    ('coins', models.PositiveSmallIntegerField(default=0, verbose_name='Coins')),
                    ('cups', models.PositiveSmallIntegerField(default=0, verbose_name='Cups')),
                    ('swords', models.PositiveSmallIntegerField(default=0, verbose_name='Swords')),
                    ('wands', models.PositiveSmallIntegerField(default=0, verbose_name='Wands')),
                    ('stars_lost', models.PositiveSmallIntegerField(default=0)),
                    ('fate', models.CharField(choices=[('present', 'At the party'), ('left', 'Gone home'), ('dead', 'Dead')], default='present', max_length=10)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('holder', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='campaigns.member', verbose_name='played by')),
                    ('princess', models.OneToOneField(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='princesses.princess')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_participant_ref'), models.CheckConstraint(condition=models.Q(('coins__range', (0, 5))), name='tarot_participant_coins_range'), models.CheckConstraint(condition=models.Q(('cups__range', (0, 5))), name='tarot_participant_cups_range'), models.CheckConstraint(condition=models.Q(('swords__range', (0, 5))), name='tarot_participant_swords_range'), models.CheckConstraint(condition=models.Q(('wands__range', (0, 5))), name='tarot_participant_wands_range'), models.CheckConstraint(condition=models.Q(('stars_lost__range', (0, 4))), name='tarot_participant_stars_lost_range')],
                },
            ),
            migrations.CreateModel(
                name='Gift',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('kind', models.CharField(choices=[('blessing', 'Blessing'), ('curse', 'Curse')], max_length=10)),
                    ('name', models.CharField(max_length=120)),
                    ('text', models.CharField(blank=True, max_length=500, verbose_name='what it does')),
                    ('audience', models.TextField(default='*')),
                    ('used_in', models.PositiveIntegerField(default=0, verbose_name='game session of its last active use')),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('participant', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                ],
                options={
                    'verbose_name': 'Blessing or Curse',
                    'verbose_name_plural': 'Blessings and Curses',
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_gift_ref')],
                },
            ),
            migrations.CreateModel(
                name='Deathblow',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('words', models.TextField(blank=True, max_length=2000)),
                    ('shift', models.CharField(blank=True, max_length=120)),
                    ('has_spoken', models.BooleanField(default=False)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('striker', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                    ('target', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_deathblow_ref')],
                },
            ),
            migrations.CreateModel(
                name='Challenge',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('aim', models.CharField(blank=True, max_length=120)),
                    ('difficulty', models.PositiveSmallIntegerField(default=0)),
                    ('is_dangerous', models.BooleanField(default=False)),
                    ('answer', models.BooleanField(blank=True, null=True)),
                    ('first_blessed', models.BooleanField(default=False)),
                    ('second_blessed', models.BooleanField(default=False)),
                    ('first_cursed', models.BooleanField(default=False)),
                    ('second_cursed', models.BooleanField(default=False)),
                    ('ruling', models.CharField(blank=True, choices=[('first', 'first'), ('second', 'second'), ('disrupted', 'disrupted'), ('called off', 'called off')], max_length=10)),
                    ('result', models.CharField(blank=True, choices=[('first', 'first'), ('second', 'second'), ('disrupted', 'disrupted'), ('called off', 'called off')], max_length=10)),
                    ('hurt', models.CharField(blank=True, choices=[('first', 'first'), ('second', 'second')], max_length=10)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('first', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                    ('second', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_challenge_ref'), models.CheckConstraint(condition=models.Q(('difficulty__range', (0, 7))), name='tarot_challenge_difficulty_range')],
                },
            ),
            migrations.CreateModel(
                name='Petition',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('game_session', models.PositiveIntegerField()),
                    ('wish', models.TextField(max_length=2000)),
                    ('audience', models.TextField(default='')),
                    ('helps', models.PositiveSmallIntegerField(blank=True, null=True)),
                    ('hinders', models.PositiveSmallIntegerField(blank=True, null=True)),
                    ('outcome', models.PositiveSmallIntegerField(blank=True, null=True)),
                    ('reading', models.TextField(blank=True, max_length=2000)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('participant', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                ],
                options={
                    'verbose_name': 'downtime request',
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_petition_ref'), models.CheckConstraint(condition=models.Q(('helps__range', (0, 77))), name='tarot_petition_helps_range'), models.CheckConstraint(condition=models.Q(('hinders__range', (0, 77))), name='tarot_petition_hinders_range'), models.CheckConstraint(condition=models.Q(('outcome__range', (0, 77))), name='tarot_petition_outcome_range')],
                },
            ),
            migrations.CreateModel(
                name='Involvement',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('participant', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                    ('petition', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='involved', to='tarot.petition')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_involvement_ref'), models.UniqueConstraint(fields=('petition', 'participant'), name='involved_in_a_request_once')],
                },
            ),
            migrations.CreateModel(
                name='Traveller',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('excursion', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='travellers', to='tarot.excursion')),
                    ('participant', models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tarot.participant')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_traveller_ref')],
                },
            ),
            migrations.CreateModel(
                name='Discard',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('card', models.PositiveSmallIntegerField()),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_discard_ref'), models.CheckConstraint(condition=models.Q(('card__range', (0, 77))), name='tarot_discard_card_range'), models.UniqueConstraint(fields=('campaign', 'card'), name='a_tarot_card_is_drawn_once')],
                },
            ),
            migrations.CreateModel(
                name='Draw',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('ref', models.CharField(default=campaigns.models.base.new_ref, editable=False, max_length=12)),
                    ('side', models.CharField(choices=[('first', 'first'), ('second', 'second')], max_length=10)),
                    ('round', models.PositiveSmallIntegerField(default=1)),
                    ('card', models.PositiveSmallIntegerField()),
                    ('suit', models.CharField(choices=[('coins', 'Coins'), ('cups', 'Cups'), ('swords', 'Swords'), ('wands', 'Wands')], max_length=10)),
                    ('skill', models.PositiveSmallIntegerField()),
                    ('stars_lost', models.PositiveSmallIntegerField()),
                    ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='campaigns.campaign')),
                    ('challenge', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='draws', to='tarot.challenge')),
                ],
                options={
                    'ordering': ['pk'],
                    'abstract': False,
                    'default_related_name': 'tarot_%(model_name)s_set',
                    'constraints': [models.UniqueConstraint(fields=('campaign', 'ref'), name='tarot_draw_ref'), models.CheckConstraint(condition=models.Q(('card__range', (0, 77))), name='tarot_draw_card_range'), models.CheckConstraint(condition=models.Q(('skill__range', (0, 5))), name='tarot_draw_skill_range'), models.CheckConstraint(condition=models.Q(('stars_lost__range', (0, 4))), name='tarot_draw_stars_lost_range'), models.UniqueConstraint(fields=('challenge', 'side', 'round'), name='one_tarot_card_a_round')],
                },
            ),
        ),
    ]
